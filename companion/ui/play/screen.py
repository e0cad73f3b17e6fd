"""Lays the play screen out, in landscape or portrait."""

from functools import partial

from companion.engine import Match
from companion.table.table import Table
from companion.ui.panels import panel_for
from companion.ui.play.actions import action_buttons, undo_buttons
from companion.ui.play.recent import recent
from companion.ui.play.stage import stage
from companion.ui.play.standings import player_cards, track
from companion.ui.screens.board import BoardScreen
from companion.ui.screens.breakdown import BreakdownScreen
from companion.ui.screens.correction import CorrectionScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.menu import MenuScreen
from companion.ui.screens.result import result_page
from companion.ui.screens.rules import RulesScreen
from companion.ui.sensors.camera import camera_of
from companion.ui.shell import Screen, Shell
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Column, Drawing, Row
from companion.ui.widgets.pen import Pen, Rect, text_width
from companion.ui.widgets.preview import Preview, SensorStates


class PlayScreen(Screen):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.table = shell.table = Table(match, shell.store, shell.clock)
        self.panel = panel_for(shell, self.table)
        self._live: list[Preview | SensorStates] = []
        self._heading = Drawing(self._draw_heading)
        self._time = ""

    def close(self) -> None:
        self.shell.table = None

    def back(self) -> None:
        if self.table.opened:
            self.table.back()
        else:
            self.shell.pop()

    def tick(self) -> None:
        for block in self._live:
            block.refresh()
        if self._time != self._elapsed():
            self._heading.redraw()

    def keep_time(self) -> None:
        self.panel.tick()

    def _elapsed(self) -> str:
        minutes = int(self.table.seconds // 60)
        return "paused" if self.table.stopwatch.paused else f"{minutes // 60}:{minutes % 60:02}"

    def _draw_heading(self, pen: Pen, rect: Rect) -> None:
        title, round_ = self.table.game.short_title, self.table.prompt.round
        self._time = self._elapsed()
        name, rest = rect.cut_left(min(rect.w * 0.56, text_width(title, 25, True) + px(14)))
        pen.text(title, name, 25, bold=True)
        when = f"{self.table.game.round_name} {round_} · " if round_ else ""
        pen.text(when + self._time, rest, 17, "muted")

    def _draw_phases(self, pen: Pen, rect: Rect) -> None:
        """Where the names do not fit, only the current phase keeps its own."""
        phases, gap = self.table.game.phases, px(8)
        room = rect.w - gap * (len(phases) - 1)
        needs = [text_width(phase, 18, True) + px(20) for phase in phases]
        crowded = sum(needs) > room
        if crowded:
            needs = [px(260) if phase == self.table.prompt.phase else px(40) for phase in phases]
        for number, (phase, need) in enumerate(zip(phases, needs, strict=True), 1):
            pill, rect = rect.cut_left(need + (room - sum(needs)) / len(phases))
            rect, now = rect.cut_left(gap)[1], phase == self.table.prompt.phase
            pen.box(pill.centred(pill.w, px(46)), "accent" if now else "panel", 23)
            text = str(number) if crowded and not now else phase
            pen.text(text, pill, 18, "on_accent" if now else "muted", now, "center")

    def _tools(self) -> list[Block]:
        shell, table = self.shell, self.table
        screens = {
            "Rules": partial(RulesScreen, shell, table.game),
            "Correct": partial(CorrectionScreen, shell, table),
            "Menu": partial(MenuScreen, shell, table),
        }
        openers = {self.panel.title: partial(BoardScreen, shell, self.panel)} | screens
        return [
            Button(label, partial(lambda make: shell.push(make()), make), "quiet", size=18).snug()
            for label, make in openers.items()
            if label
        ]

    def _side(self) -> list[Block | None]:
        shell, camera = self.shell, camera_of(self.shell)
        self._live = [SensorStates(shell.sensors)] if shell.sensors.statuses() else []
        if camera:
            roll = self.table.awaited.roll
            preview = Preview(camera, tube=bool(roll and roll.bag))
            self._live.insert(
                0, preview.growing() if theme.portrait else preview.sized(height=px(170))
            )
        sensors = Column(self._live, gap=8, pad=12, fill="panel") if self._live else None
        log = recent(self.table.match, lambda: shell.push(LogScreen(shell, self.table.match)))
        return [sensors, None if camera and theme.portrait else self.panel.glance(), log]

    def build(self) -> Block:
        shell, table = self.shell, self.table
        self._heading, self._live = Drawing(self._draw_heading), []
        if table.match.outcome and not table.opened:
            return result_page(shell, table, self.panel.result())
        cards = player_cards(table, lambda seat: shell.push(BreakdownScreen(shell, table, seat)))
        phases, centre = Drawing(self._draw_phases, px(46)), stage(table, self.panel)
        undo, actions = undo_buttons(table), action_buttons(shell, table)
        if theme.portrait:
            top = Row([self._heading, *self._tools()], 8)
            side = Row([*self._side()]).sized(height=px(176))
            return Column([top, phases, track(table), cards, centre, side, actions, undo], 10)
        left = px(296)
        top = Row([self._heading.sized(width=left + px(6)), phases, *self._tools()], 8)
        middle = Row(
            [cards.sized(width=left), centre, Column(self._side()).sized(width=px(306))], 14
        )
        bottom = Row([undo.sized(width=left + px(140) * bool(table.match.undone)), actions], 14)
        return Column([top, track(table), middle.growing(), bottom], 12)
