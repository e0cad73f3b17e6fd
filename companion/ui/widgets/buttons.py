"""Things to tap."""

from collections.abc import Callable, Hashable
from typing import Literal, Self, TypeAlias

from companion.table.look import SHAPES
from companion.ui.theme import px, theme
from companion.ui.widgets.goods import Cards, draw_cards
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect, text_height, text_width

Action: TypeAlias = Callable[[], object]
Style: TypeAlias = Literal["primary", "plain", "quiet", "chosen", "off"]

# Fill, text and outline.
STYLES: dict[Style, tuple[str, str, str]] = {
    "primary": ("accent", "on_accent", ""),
    "plain": ("raised", "text", ""),
    "quiet": ("panel", "text", ""),
    "chosen": ("raised", "text", "highlight"),
    "off": ("panel", "muted", "raised"),
}


class Tappable(Block):
    """`meaning` tells the shell whether a tap here still means what it did a moment ago."""

    def __init__(self, label: str, action: Action, height: float = 0) -> None:
        super().__init__(max(height, theme.target))
        self.label = self.meaning = label
        self.action = action
        self.pressed = self.repeats = False
        self.at_once = False  # acts before the finger lifts, as a key does

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        """Never smaller than a finger, however small the screen."""
        return super().sized(
            width and max(width, theme.target), height and max(height, theme.target)
        )

    def meant(self, meaning: str) -> Self:
        self.meaning = meaning
        return self

    def repeating(self, repeats: bool = True) -> Self:
        """A quick second tap on it is meant, even though the first changed the screen."""
        self.repeats = repeats
        return self

    def press(self, down: bool) -> None:
        self.pressed = down
        self.canvas.opacity = 0.7 if down else 1

    def tapped(self, x: float) -> None:
        self.action()


class Hotspot(Tappable):
    """A drawing that can be tapped."""

    def __init__(
        self,
        label: str,
        action: Action,
        draw: Callable[[Pen, Rect], None],
        height: float = 0,
        look: Hashable = None,
    ) -> None:
        super().__init__(label, action, height)
        self._draw, self._look = draw, look

    def look(self) -> Hashable:
        return self._look

    def paint(self, pen: Pen, rect: Rect) -> None:
        self._draw(pen, rect)


class Button(Tappable):
    """A label, with an optional icon or player's shape and a line of detail."""

    def __init__(
        self,
        label: str,
        action: Action,
        style: Style = "plain",
        *,
        detail: str = "",
        icon: str = "",
        colour: str = "",
        player: str = "",
        size: float = 20,
        icon_only: bool = False,
        cost: Cards = (),
    ) -> None:
        super().__init__(label, action)
        self._cost = cost
        self.style, self.detail, self._size = style, detail, size
        self._icon = SHAPES[player] if player else icon
        self._colour, self._icon_only = player or colour, icon_only
        self.elide = bool(player)
        if icon_only:
            self.wide = theme.target

    def snug(self) -> Self:
        """Just as wide as its label."""
        width = text_width(self.label, self._size, True) + px(40 + 34 * bool(self._icon))
        return self.sized(width=width)

    def look(self) -> Hashable:
        words = (self.label, self.detail, self._size, self.elide, self.wide)
        return (*words, self.style, self._icon, self._colour, self._icon_only, self._cost)

    def _text_room(self, width: float) -> float:
        return width - px(20) - px(34) * bool(self._icon)

    def height_for(self, width: float) -> float:
        if not self.detail:
            return self.least_height
        label = text_height(self.label, self._size, self._text_room(width), True)
        return max(self.least_height, label + self._detail_height(width - px(22)) + px(12))

    def _detail_height(self, width: float) -> float:
        if self._cost:
            return px(24)
        return text_height(self.detail, 16, width) if self.detail else 0

    def paint(self, pen: Pen, rect: Rect) -> None:
        fill, ink, outline = STYLES[self.style]
        pen.box(rect, fill, 14, outline)
        tint = ink if self.style in ("primary", "off") else self._colour or "highlight"
        if self._icon_only:
            pen.icon(self._icon, rect.centred(px(30), px(30)), self._colour or ink)
            return
        inner, bold = rect.inset(px(10), px(4)), self.style != "quiet"
        room = self._text_room(rect.w)
        detail = self._detail_height(inner.w - 1)
        stacked = text_height(self.label, self._size, inner.w, bold) + detail + px(44)
        if self._icon and not self.wide and inner.h >= stacked - px(22) and inner.w < px(300):
            # A wrapped detail shrinks the icon, so that the tile still matches its neighbours.
            icon = px(44) - max(0, stacked - inner.h)
            top, inner = inner.centred(inner.w, min(stacked, inner.h)).cut_top(icon)
            pen.icon(self._icon, top.inset(0, px(3)), tint)
            line, rest = inner.cut_top(inner.h - detail)
        else:
            tall = min(inner.h - detail, text_height(self.label, self._size, room, bold))
            line, rest = inner.centred(inner.w, tall + detail).cut_top(tall)
            if self._icon:
                width = min(room, text_width(self.label, self._size, bold) + 2)
                mark, line = line.centred(width + px(34), tall).cut_left(px(34))
                pen.icon(self._icon, mark.cut_left(px(27))[0].centred(px(27), px(27)), tint)
        pen.text(self.label, line, self._size, ink, bold, "center", self.elide)
        if self._cost:
            draw_cards(pen, rest.inset(0, px(1)), self._cost, centred=True)
            return
        pen.text(self.detail, rest, 16, ink if self.style == "primary" else "muted", align="center")


class Peek(Tappable):
    """Shows secret lines only while it is pressed."""

    def __init__(self, label: str, secrets: tuple[str, ...]) -> None:
        super().__init__(label, lambda: None, px(30 + 30 * len(secrets)))
        self._secrets = secrets

    def press(self, down: bool) -> None:
        self.pressed = down
        self.redraw()

    def paint(self, pen: Pen, rect: Rect) -> None:
        pen.box(rect, "raised", 14, "highlight" if self.pressed else "")
        text = "\n".join(self._secrets) if self.pressed else self.label
        pen.text(text, rect.inset(px(10), px(4)), 22, bold=self.pressed, align="center")
