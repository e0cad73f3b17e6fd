"""The two minutes of the Trade phase. Running it is no move, and binds nobody."""

import math
from collections.abc import Callable

from companion.games.colonizers.trading import TRADE_SECONDS
from companion.table.stopwatch import Stopwatch
from companion.ui.theme import px
from companion.ui.widgets.buttons import Button, Hotspot
from companion.ui.widgets.layout import Block, Row
from companion.ui.widgets.pen import Pen, Rect


class TradeTimer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._watch = Stopwatch(clock)
        self._face: Block | None = None
        self._drawn = (0, False)
        self.reset()

    @property
    def left(self) -> int:
        return max(0, math.ceil(TRADE_SECONDS - self._watch.seconds))

    @property
    def running(self) -> bool:
        return not self._watch.paused

    def reset(self) -> None:
        self._watch.restart()
        self._watch.pause()

    def pause(self) -> None:
        self._watch.pause()

    def _start_or_pause(self) -> None:
        if self.running:
            self._watch.pause()
        elif self.left:
            self._watch.resume()
        else:
            self._watch.restart()

    def tick(self) -> bool:
        """Redraws the face if it has changed. True once, as the time runs out."""
        ran_out = self.running and not self.left
        if ran_out:
            self.pause()
        if self._face is not None and self._drawn != (self.left, self.running):
            self._face.redraw()
        return ran_out

    def _draw(self, pen: Pen, rect: Rect) -> None:
        left, _ = self._drawn = self.left, self.running
        pen.box(rect, "ground", 14, "highlight" if self.running else "line")
        icon, rest = rect.inset(px(10), px(4)).cut_left(px(32))
        digits, words = rest.cut_right(px(72))
        pen.icon("pause" if self.running else "play", icon.cut_left(px(28))[0], "highlight")
        if self.running:
            label = "Trading"
        else:
            label = {TRADE_SECONDS: "Trade timer", 0: "Time is up"}.get(left, "Paused")
        pen.text(label, words, 17, bold=True)
        colour = "bad" if left <= 10 else "text"
        pen.text(f"{left // 60}:{left % 60:02}", digits, 30, colour, True, "right")

    def block(self) -> Block:
        self._face = Hotspot("Trade timer", self._start_or_pause, self._draw, px(56))
        reset = Button("Reset the timer", self.reset, icon="restart", icon_only=True)
        return Row([self._face, reset], 8)
