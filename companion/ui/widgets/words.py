"""Blocks of text."""

from collections.abc import Callable, Hashable, Sequence

from companion.engine import Note, Setup
from companion.ui.theme import px
from companion.ui.widgets.buttons import Tappable
from companion.ui.widgets.keyboard import Typing
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect, text_height, text_width


class Words(Block):
    """As tall as its wrapped text."""

    def __init__(
        self,
        text: str,
        size: float = 20,
        colour: str = "text",
        bold: bool = False,
        align: str = "left",
    ) -> None:
        super().__init__()
        self.text, self._size, self._colour = text, size, colour
        self._bold, self._align = bold, align

    def look(self) -> Hashable:
        return self.text, self._size, self._colour, self._bold, self._align

    def height_for(self, width: float) -> float:
        return max(self.least_height, text_height(self.text, self._size, width - 1, self._bold))

    def paint(self, pen: Pen, rect: Rect) -> None:
        pen.text(self.text, rect, self._size, self._colour, self._bold, self._align)


def heading(text: str) -> Words:
    return Words(text, 18, "muted", bold=True)


class NoteLine(Block):
    """A note on its own strip, led by the player's shape and name."""

    def __init__(self, note: Note, setup: Setup) -> None:
        super().__init__(px(46))
        self._text = note.text
        self._player = None if note.seat is None else setup.players[note.seat]

    def look(self) -> Hashable:
        return self._text, self._player

    def _lead(self, width: float) -> float:
        if self._player is None:
            return 0
        name = text_width(self._player.name, 21, bold=True) + px(12)
        return px(42) + min(max(px(76), name), width * 0.3)

    def height_for(self, width: float) -> float:
        inner = width - px(32)
        wrapped = text_height(self._text, 21, inner - self._lead(inner) - 2)
        return max(self.least_height, wrapped + px(14))

    def paint(self, pen: Pen, rect: Rect) -> None:
        pen.box(rect, "raised", 12)
        inner = rect.inset(px(16), 0)
        lead, rest = inner.cut_left(self._lead(inner.w))
        if self._player:
            shape, name = lead.cut_left(px(42))
            pen.player(self._player.colour, shape.cut_left(px(30))[0])
            pen.text(self._player.name, name.cut_right(px(8))[1], 21, bold=True, elide=True)
        pen.text(self._text, rest, 21)


class TextBox(Tappable):
    """One line, which a tap opens the keyboard for. `change` is told each edit."""

    def __init__(
        self,
        text: str,
        hint: str,
        change: Callable[[str], None],
        longest: int,
        offers: Sequence[str] = (),
    ) -> None:
        super().__init__(f"Type {hint}", self._open)
        self.entry = Typing(text, hint, change, longest, offers)

    def _open(self) -> None:
        *_, screen = self.outer()
        screen.surface.type_into(self.entry)

    def paint(self, pen: Pen, rect: Rect) -> None:
        text = self.entry.text
        pen.box(rect, "ground", 12, outline="line")
        mark, words = rect.inset(px(14), px(2)).cut_right(px(30))
        pen.icon("pencil", mark.cut_right(px(22))[0], "muted")
        pen.text(text or self.entry.hint, words, 21, "text" if text else "muted", elide=True)
