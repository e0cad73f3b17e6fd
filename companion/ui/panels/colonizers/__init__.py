"""Colonizers' race of missions, its colonies, pickers of cards and trade timer."""

from collections.abc import Callable
from functools import partial

from companion.engine import Choice, Value
from companion.games.colonizers.state import TRADE, State
from companion.table.table import Table
from companion.ui.panels import Panel
from companion.ui.panels.colonizers import pickers, race, stacks
from companion.ui.panels.colonizers.timer import TradeTimer
from companion.ui.shell import Shell
from companion.ui.widgets.layout import Block, Column

FEW_MISSIONS = 3  # so many leave room for the majorities


class ColonizersPanel(Panel):
    title = "Cards"

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell, table)
        self.timer = TradeTimer(shell.clock)
        self._trading = self._trade_phase()

    @property
    def _state(self) -> State:
        state = self.seen.view
        assert isinstance(state, State)
        return state

    def _trade_phase(self) -> object:
        """Tells one Trade phase from the next. None in any other phase."""
        prompt = self.seen.prompt
        return (prompt.round, prompt.turn) if prompt.phase == TRADE.key else None

    def _follow_the_turn(self) -> None:
        if self._trading != self._trade_phase():
            self._trading = self._trade_phase()
            self.timer.reset()

    def tick(self) -> None:
        self._follow_the_turn()
        if self.table.stopwatch.paused:
            self.timer.pause()
        if self.timer.tick():
            self.shell.sounds.play("timer")
            self.shell.run(partial(self.shell.tell, "Time is up for trading"))

    def board(self) -> Block:
        return stacks.board(self._state)

    def glance(self) -> Block:
        self._follow_the_turn()
        timer = self.timer.block() if self._trading else None
        return Column([stacks.colony_count(self._state), timer], 8)

    def extras(self) -> list[Block]:
        state = self._state
        if state.in_turns and not state.round:
            return []
        missions = len(state.missions())
        few = [stacks.majority_grid(state)] if missions <= FEW_MISSIONS else []
        return [race.tracks(state), *few] if missions else few

    def picker(self, blank: Choice, pick: Callable[[Value], None]) -> Block:
        return pickers.picker(self._state.setup, blank, pick)


PANEL = ColonizersPanel
