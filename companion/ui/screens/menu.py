"""What can be done with a match besides playing it."""

from companion.table.table import Table
from companion.ui.screens.log import LogScreen
from companion.ui.screens.settings import SettingsScreen
from companion.ui.sharing.matches import save_match_file
from companion.ui.shell import Screen, Shell
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Column, Grid
from companion.ui.widgets.page import page


class MenuScreen(Screen):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self._table = table

    def build(self) -> Block:
        shell, match, watch = self.shell, self._table.match, self._table.stopwatch
        tiles = [
            Button("Resume the clock", watch.resume, icon="play")
            if watch.paused
            else Button("Pause the clock", watch.pause, icon="pause", detail="Until the next move"),
            Button("Log", lambda: shell.push(LogScreen(shell, match)), icon="format-list-bulleted"),
            Button("Save a match file", lambda: save_match_file(shell, match), icon="export"),
            Button("Settings", lambda: shell.push(SettingsScreen(shell)), icon="cog"),
            Button("Home", shell.go_home, icon="home", detail="The match is saved"),
        ]
        back = Button("Back to the match", shell.pop, "primary", size=26)
        return page("Menu", shell.pop, Column([Grid(tiles, 300, tallest=150, gap=12)]), [back])
