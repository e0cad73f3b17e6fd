"""Where a player's points come from."""

from functools import partial

from companion.engine import Seat
from companion.table.table import Table
from companion.ui.shell import Screen, Shell
from companion.ui.theme import px
from companion.ui.widgets.buttons import Button, Peek
from companion.ui.widgets.layout import Block, Column, Grid
from companion.ui.widgets.page import card, page
from companion.ui.widgets.sheet import score_sheet
from companion.ui.widgets.words import Words


def seat_tabs(table: Table, chosen: Seat | None, holder: object) -> list[Button]:
    """A button for each player, which sets `holder.seat`."""
    return [
        Button(
            player.name,
            partial(setattr, holder, "seat", seat),
            "chosen" if seat == chosen else "plain",
            player=player.colour,
        )
        for seat, player in enumerate(table.setup.players)
    ]


class BreakdownScreen(Screen):
    def __init__(self, shell: Shell, table: Table, seat: Seat) -> None:
        super().__init__(shell)
        self._table, self.seat = table, seat

    def build(self) -> Block:
        table, seat = self._table, self.seat
        game, state, player = table.game, table.match.state, table.setup.players[seat]
        standing = game.standing(state, seat)
        secrets = Peek("Hold to see what is secret", standing.secrets) if standing.secrets else None
        holdings = card("On the table", map(Words, standing.lines)) if standing.lines else None
        sheet = Column([secrets, score_sheet(player, game.scores(state)[seat]), holdings])
        body = Column([Grid(seat_tabs(table, seat, self), 140), sheet.sized(width=px(700))])
        return page("Score", self.shell.pop, body)
