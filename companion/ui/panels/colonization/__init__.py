"""Colonization's star map and coins."""

from collections.abc import Callable

from companion.engine import Choice, Value
from companion.games.colonization.pieces import TILES, Tile
from companion.games.colonization.state import State
from companion.table.table import Table
from companion.ui.panels import Panel
from companion.ui.panels.colonization.coins import coin_table
from companion.ui.panels.colonization.star_map import StarMap
from companion.ui.panels.colonization.tiles import colony_rows, tile_picker
from companion.ui.shell import Shell
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Column, Row


class ColonizationPanel(Panel):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell, table)
        self.title = "Map" if self._state.mapped else ""

    @property
    def _state(self) -> State:
        state = self.seen.view
        assert isinstance(state, State)
        return state

    def _just_drawn(self) -> Tile | None:
        last = self.table.match.last
        return TILES[last.move.values["tile"]] if last and last.move.kind == "draw" else None

    def board(self) -> Block:
        stars = Column([StarMap(self._state, self._just_drawn())], pad=16, fill="panel").growing()
        coins = coin_table(self._state)
        if theme.portrait:
            return Column([stars, coins])
        return Row([stars, Column([coins]).sized(width=px(340))], 14)

    def glance(self) -> Block:
        return coin_table(self._state)

    def picker(self, blank: Choice, pick: Callable[[Value], None]) -> Block | None:
        form = self.table.host.form
        if not self._state.mapped:
            return None
        if blank.key == "tile" or (form and form.offer.deed and blank.key == "planet"):
            return tile_picker(blank, pick)
        return StarMap(self._state, self._just_drawn(), blank, pick)

    def extras(self) -> list[Block]:
        state = self._state
        if not state.mapped:
            return colony_rows(state)
        return []


PANEL = ColonizationPanel
