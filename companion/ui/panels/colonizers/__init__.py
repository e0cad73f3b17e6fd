"""Colonizers' missions, colonies and trade timer."""

from collections.abc import Callable
from functools import partial

from companion.engine import Choice, Value
from companion.games.colonizers.cards import PLANETS
from companion.games.colonizers.state import State
from companion.table.table import Table
from companion.ui.panels import Panel
from companion.ui.panels.colonizers import stacks
from companion.ui.panels.colonizers.timer import TradeTimer
from companion.ui.shell import Shell
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Column, Drawing, Grid
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words


def _draw_gap(pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel", 14, "raised")
    pen.text("in play", rect, 15, "muted", align="center")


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
        prompt = self.table.prompt
        return (prompt.round, prompt.turn) if prompt.phase == "Trade" else None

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
        return stacks.colony_count(self._state)

    def lead(self) -> list[Block]:
        self._follow_the_turn()
        return [self.timer.block()] if self._trading else []

    def extras(self) -> list[Block]:
        return stacks.own_missions(self._state)

    def picker(self, blank: Choice, pick: Callable[[Value], None]) -> Block:
        """The planets under their hazards. Each keeps its place while others are in play."""
        free = {option.value for option in blank.options}
        hazards: dict[str, list[Block]] = {}
        for key, planet in PLANETS.items():
            button = Button(planet.resource, partial(pick, key), size=17).meant(f"option {key!r}")
            slot = button if key in free else Drawing(_draw_gap, theme.target)
            hazards.setdefault(planet.hazard, []).append(slot.growing(most=px(64)))
        columns = (
            Column([Words(hazard, 15, "highlight", align="center"), *slots], 4)
            for hazard, slots in hazards.items()
        )
        return Grid(columns, 130, tallest=230, gap=6)


PANEL = ColonizersPanel
