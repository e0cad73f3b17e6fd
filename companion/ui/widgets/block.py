"""The piece that every screen is made of."""

import math
from collections.abc import Hashable, Iterator
from typing import Any, Self

from kivy.graphics import Canvas

from companion.ui.widgets import paintings
from companion.ui.widgets.pen import Pen, Rect

_UNUSED = Pen()


class Block:
    """Subclasses override `paint`, and `height_for` if their height follows from their width.

    A screen's blocks are made anew at each tap, and as Kivy widgets they took twice as long.
    """

    covers = False  # nothing behind it can be tapped
    surface: Any = None  # the Kivy widget that the blocks within it lie on

    def __init__(self, height: float = 0) -> None:
        self.least_height = height
        self.wide: float | None = None
        self.grow = 0.0
        self.most_height = math.inf
        self.rect, self.pen, self.canvas = Rect(0, 0, 0, 0), _UNUSED, Canvas()
        self.parent: Block | None = None
        self.children: list[Block] = []  # the last lies on top

    def add_widget(self, block: "Block") -> None:
        block.parent = self
        self.children.append(block)
        self.canvas.add(block.canvas)

    def walk(self) -> Iterator["Block"]:
        """Itself and all within it, in the order drawn."""
        waiting: list[Block] = [self]
        while waiting:
            block = waiting.pop()
            yield block
            waiting += block.children[::-1]

    def outer(self) -> Iterator["Block"]:
        """The blocks around it, from the inside out."""
        block = self.parent
        while block is not None:
            yield block
            block = block.parent

    @property
    def lies_on(self) -> Any:
        """The Kivy widget whose coordinates its `rect` is in."""
        return next((it.surface for it in self.outer() if it.surface is not None), None)

    @property
    def on_screen(self) -> Rect:
        """Differs from `rect` within something that scrolls."""
        rect, surface = self.rect, self.lies_on
        x, y = rect[:2] if surface is None else surface.to_window(rect.x, rect.y)
        return rect._replace(x=x, y=y)

    def growing(self, share: float = 1, most: float = math.inf) -> Self:
        """Takes a share of the spare height in a column, or of the width in a row."""
        self.grow, self.most_height = share, most
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.wide = self.wide if width is None else width
        self.least_height = self.least_height if height is None else height
        return self

    def height_for(self, width: float) -> float:
        return self.least_height

    def place(self, rect: Rect) -> None:
        x, y, width, height = rect
        left, bottom = round(x), round(y)
        self.rect = Rect(left, bottom, round(x + width) - left, round(y + height) - bottom)
        if type(self).paint is not Block.paint:
            self.redraw()

    def redraw(self) -> None:
        look = self.look()
        key: Hashable = (self.paint.__qualname__, look, self.rect) if look else None
        self.pen, drawn = paintings.painted(key, lambda pen: self.paint(pen, self.rect))
        self.canvas.before.clear()
        self.canvas.before.add(drawn)

    def look(self) -> Hashable:
        """All that `paint` depends on but the size and the theme, if the painting can be kept."""
        return None

    def paint(self, pen: Pen, rect: Rect) -> None:
        """A plain block is a gap."""
