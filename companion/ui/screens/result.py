"""Who won, and why."""

from collections.abc import Callable, Iterable

from companion.engine import Match
from companion.storage.tally import tally
from companion.table.table import Table
from companion.ui.play.actions import undo_buttons
from companion.ui.play.forms import offer_button
from companion.ui.screens.correction import CorrectionScreen
from companion.ui.screens.details import DetailsScreen
from companion.ui.screens.dice import DiceScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.player import PlayerScreen
from companion.ui.screens.share import ShareScreen
from companion.ui.screens.stepping import SteppingScreen
from companion.ui.shell import Shell
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block
from companion.ui.widgets.page import page
from companion.ui.widgets.report import report


def record_tools(shell: Shell, match: Match) -> list[Block]:
    def dice() -> None:
        shell.push(
            DiceScreen(shell, "The dice of this match", tally(match.entries[: match.cursor]))
        )

    log = Button("Log", lambda: shell.push(LogScreen(shell, match)), "quiet").snug()
    return [log, Button("Dice", dice, "quiet").snug()] if match.game.dice else [log]


def record_actions(shell: Shell, match: Match) -> list[Block]:
    return [
        Button("Step through", lambda: shell.push(SteppingScreen(shell, match)), icon="history"),
        Button("Share", lambda: shell.push(ShareScreen(shell, match)), icon="share-variant"),
    ]


def result_page(
    shell: Shell, table: Table, open_match: Callable[[str], None], extras: Iterable[Block] = ()
) -> Block:
    match, client = table.match, table.host
    correct = Button("Correct", lambda: shell.push(CorrectionScreen(shell, table)), "quiet")
    late = Button("Record", lambda: shell.push(PlayerScreen(shell, table, 0)), "quiet")
    play_on = [offer_button(table.game, it, client.open) for it in client.seen.table_offers(None)]
    rematch = Button("Rematch", lambda: open_match(table.rematch().id), icon="replay")
    home = Button("Home", shell.go_home, "primary", size=26)
    actions = [undo_buttons(table), *record_actions(shell, match), *play_on, rematch, home]
    note = Button("Note", lambda: shell.push(DetailsScreen(shell, match)), "quiet")
    tools = [*record_tools(shell, match), note.snug(), late.snug(), correct.snug()]
    return page(table.game.short_title, None, report(match, extras), actions, tools)
