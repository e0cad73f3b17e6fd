"""What can be done with a match besides playing it."""

from companion.table.table import Table
from companion.ui.play.forms import offer_button
from companion.ui.screens.details import DetailsScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.phones import PhonesScreen
from companion.ui.screens.player import OfferScreen
from companion.ui.screens.settings import SettingsScreen
from companion.ui.sharing.matches import save_match_file
from companion.ui.shell import Shell
from companion.ui.theme import px
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Column, Grid
from companion.ui.widgets.page import card, page


class MenuScreen(OfferScreen):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell, table)
        self._table = table

    def build(self) -> Block:
        shell, match, watch = self.shell, self._table.match, self._table.stopwatch
        seen = self.client.seen
        offers = (*seen.table_offers(None), *seen.deeds(None))
        changes = [offer_button(seen.game, offer, self.open) for offer in offers]
        tiles = [
            Button("Resume the clock", watch.resume, icon="play")
            if watch.paused
            else Button("Pause the clock", watch.pause, icon="pause", detail="Until the next move"),
            Button("Log", lambda: shell.push(LogScreen(shell, match)), icon="format-list-bulleted"),
            Button("Phones", lambda: shell.push(PhonesScreen(shell)), icon="cellphone"),
            Button(
                "Note and place", lambda: shell.push(DetailsScreen(shell, match)), icon="note-edit"
            ),
            Button("Save a match file", lambda: save_match_file(shell, match), icon="export"),
            Button("Settings", lambda: shell.push(SettingsScreen(shell)), icon="cog"),
            Button("Home", shell.go_home, icon="home", detail="The match is saved"),
        ]
        for button in (*changes, *tiles):
            button.sized(height=px(130))
        body = [
            card("This match. Undo takes any of these back.", [Grid(changes, 220)]),
            card("", [Grid(tiles, 220)]),
        ]
        back = Button("Back to the match", shell.pop, "primary", size=26)
        return page("Menu", shell.pop, Column(body), [back])
