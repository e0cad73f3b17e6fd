"""Colony's panel: the stacks, the grid of cards, reminders, advice and the ending."""

from collections.abc import Callable
from functools import partial

from companion.engine import Choice, Seat, Several, Value
from companion.games.colony.state import State, Step
from companion.table.table import Table
from companion.ui.panels import Panel
from companion.ui.panels.colony.advice import AdviceScreen
from companion.ui.panels.colony.cards import build_grid, colony_board, reminder_line, reminder_list
from companion.ui.panels.colony.ending import Bests
from companion.ui.panels.colony.stacks import StackPicker
from companion.ui.sensors.camera import camera_of
from companion.ui.shell import Shell
from companion.ui.theme import theme
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Grid
from companion.ui.widgets.words import Words


class ColonyPanel(Panel):
    title = "Cards"
    tiles_first = True  # cards are used before the dice that they bring are spent

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell, table)
        self._stacks, self._bests = StackPicker(), Bests(shell, table.match)

    @property
    def state(self) -> State:
        state = self.seen.view
        assert isinstance(state, State)
        return state

    def _advise(self, seat: Seat) -> None:
        self.shell.push(AdviceScreen(self.shell, self.table, seat))

    def board(self) -> Block:
        return colony_board(self.state, self._advise)

    def glance(self) -> Block | None:
        return reminder_list(self.state, 3 if theme.portrait or camera_of(self.shell) else 6)

    def picker(self, blank: Choice, pick: Callable[[Value], None]) -> Block:
        return build_grid(self.state, blank, pick, partial(self._advise, self.state.turn))

    def gatherer(self, blank: Several, draft: Value, change: Callable[[Value], None]) -> Block:
        return self._stacks.build(blank, draft, change)

    def lead(self) -> list[Block]:
        """In portrait the camera's preview takes the reminders' place."""
        line = reminder_line(self.state) if theme.portrait and camera_of(self.shell) else None
        return [line] if line else []

    def extras(self) -> list[Block]:
        state, blocks = self.state, list[Block]()
        if state.solo and state.step in (Step.WHO_STARTS, Step.PREPARE):
            blocks.append(Words(self._bests.to_beat(), 18, "highlight", align="center"))
        if state.step is Step.ACTIVATE and not (self.table.host.form or state.free_upgrade):
            ask = Button("What can I build?", partial(self._advise, state.turn), icon="help-circle")
            blocks.append(Grid([ask], 200))
        return blocks

    def result(self) -> list[Block]:
        return (
            [Words(self._bests.verdict(), 26, bold=True, align="center")] if self.state.solo else []
        )


PANEL = ColonyPanel
