"""Draws rounded boxes, text and icons. Text is never markup, so a name stays a name."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from kivy.core.text import Label as CoreLabel
from kivy.graphics import BorderImage, Color, Line, Rectangle

from companion.table.look import ICON_FONT, SHAPES, icon_codes
from companion.table.look.scripts import is_own, signs
from companion.ui.theme import px, theme
from companion.ui.widgets import lettering
from companion.ui.widgets.textures import Pixels

SHRINKS = (1, 0.9, 0.8, 0.7)
SMALLEST_TEXT = 11
LONGEST_WORD = 16


class Rect(NamedTuple):
    """In pixels, with y upwards as in Kivy."""

    x: float
    y: float
    w: float
    h: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def cut_left(self, width: float) -> tuple["Rect", "Rect"]:
        """The slice, and the rest."""
        return self._replace(w=width), self._replace(x=self.x + width, w=self.w - width)

    def cut_right(self, width: float) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.w - width)[::-1]

    def cut_top(self, height: float) -> tuple["Rect", "Rect"]:
        rest = self.h - height
        return self._replace(y=self.y + rest, h=height), self._replace(h=rest)

    def centred(self, width: float, height: float) -> "Rect":
        return self.inset((self.w - width) / 2, (self.h - height) / 2)


def around(x: float, y: float, width: float, height: float | None = None) -> Rect:
    return Rect(x, y, 0, 0).centred(width, width if height is None else height)


@lru_cache(maxsize=128)
def _disc(radius: int, flat: int = 1) -> Pixels:
    """A smooth disc, since Kivy's own have jagged edges. `flat` sides stretch into a box."""
    rows, offsets = [], [max(0, step + 0.5 - flat) for step in range(radius + 1)]
    for y in offsets:
        cover = (radius + 1.5 - flat - math.hypot(x, y) for x in offsets)
        half = [bytes((255, 255, 255, round(255 * min(1, max(0, part))))) for part in cover]
        rows.append(b"".join(half[::-1] + half))
    pixels = b"".join(rows[::-1] + rows)
    # A box's corners are drawn pixel for pixel, so smoothing would only cost time.
    return Pixels((2 * radius + 2, 2 * radius + 2), pixels, smooth=not flat)


@lru_cache(maxsize=400)
def _label(text: str, size: int, bold: bool, font: str, width: int | None, align: str) -> Any:
    label = CoreLabel(text=text, font_size=size, bold=bold, font_name=font, halign=align)
    label.text_size = (width, None)
    label.refresh()
    label.texture.min_filter = label.texture.mag_filter = "nearest"
    return label


@cache
def _ruler(size: int, bold: bool) -> Any:
    ruler = CoreLabel(font_size=size, bold=bold)
    ruler.resolve_font_name()
    return ruler


@lru_cache(maxsize=4000)
def _extent(text: str, size: int, bold: bool) -> tuple[int, int]:
    if not is_own(text):
        return sum(it.width for it in lettering.pieces(text, size, bold)), _extent(
            "Ag", size, bold
        )[1]
    width, height = _ruler(size, bold).get_extents(text)
    return width, height


def _pieces(word: str, size: int, bold: bool, width: int) -> list[str]:
    """Breaks a path or a long name that is wider than its line. Ordinary words shrink instead."""
    longest = LONGEST_WORD // (2 if word and east_asian_width(word[0]) == "W" else 1)
    if len(word) <= longest or _extent(word, size, bold)[0] <= width:
        return [word]
    pieces, rest = [], signs(word)
    while rest:
        starts = list(accumulate(rest[: max(1, 4 * width // size)]))
        fit = max(1, bisect(starts, width, key=lambda it: _extent(it, size, bold)[0]))
        pieces.append("".join(rest[:fit]))
        rest = rest[fit:]
    return pieces


@lru_cache(maxsize=2000)
def _wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = (
            piece for word in paragraph.split(" ") for piece in _pieces(word, size, bold, width)
        )
        lines.append(first)
        for word in words:
            if _extent(f"{lines[-1]} {word}", size, bold)[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def font_px(size: float) -> int:
    return max(SMALLEST_TEXT, px(size * theme.text_scale))


@lru_cache(maxsize=200)
def _sizes(size: float, _scales: tuple[float, float]) -> list[int]:
    """Largest first. They pass through the normal sizes, so that larger text is never smaller."""
    scales = (1, 1 / theme.text_scale)
    return sorted(
        {font_px(size * shrink * it) for shrink in SHRINKS for it in scales}, reverse=True
    )


def text_width(text: str, size: float, bold: bool = False) -> int:
    return _extent(text, font_px(size), bold)[0]


def text_height(text: str, size: float, width: float, bold: bool = False) -> int:
    lines = _wrapped(text, font_px(size), bold, int(width))
    return len(lines) * _extent("Ag", font_px(size), bold)[1]


def _shortened(line: str, size: int, bold: bool, width: float) -> str:
    kept = signs(line)
    while len(kept) > 1 and _extent("".join(kept), size, bold)[0] > width:
        kept[-2:] = ["…"]
    return "".join(kept)


def _aligned(rect: Rect, width: int, height: int, align: str) -> Rect:
    x = rect.x + (rect.w - width) * {"left": 0, "center": 0.5, "right": 1}[align]
    return Rect(round(x), round(rect.y + (rect.h - height) / 2), width, height)


class Stroke(NamedTuple):
    """A filled shape, or with `text` some words."""

    rect: Rect
    colour: str
    text: str = ""


class Pen:
    """Draws on the canvas that is open. `strokes` and `clipped` tell tests what it drew."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self.clipped: list[str] = []
        self._sources: list[object] = []

    def keep(self, source: Any) -> Any:
        """Its texture. The source fills that again if the GL context is lost, so it must last."""
        self._sources.append(source)
        return source.texture

    @property
    def texts(self) -> list[str]:
        return [stroke.text for stroke in self.strokes if stroke.text]

    def box(self, rect: Rect, colour: str, radius: float = 16, outline: str = "") -> None:
        if outline:
            self.box(rect, outline, radius)
            rect, radius = rect.inset(max(2, px(2))), radius - 2
        corner = max(1, min(px(radius), int(min(rect.w, rect.h) / 2) - 1, 96))
        self.strokes.append(Stroke(rect, colour))
        Color(*theme.colour(colour))
        BorderImage(
            texture=self.keep(_disc(corner)),
            border=(corner + 1,) * 4,
            pos=(round(rect.x), round(rect.y)),
            size=(round(rect.w), round(rect.h)),
        )

    def disc(self, rect: Rect, colour: str) -> None:
        self.strokes.append(Stroke(rect, colour))
        Color(*theme.colour(colour))
        radius = max(2, min(96, round(rect.w / 2)))
        Rectangle(texture=self.keep(_disc(radius - 1, 0)), pos=rect[:2], size=rect[2:])

    def line(self, points: list[float], colour: str, width: float = 2) -> None:
        Color(*theme.colour(colour))
        Line(points=points, width=max(1.01, px(width) / 2), cap_precision=4, joint_precision=4)

    def frame(self, rect: Rect, colour: str, width: float = 2) -> None:
        x, y, w, h = rect
        self.line([x, y, x + w, y, x + w, y + h, x, y + h, x, y], colour, width)

    def icon(self, name: str, rect: Rect, colour: str = "text") -> None:
        """`name` is one of Material Design Icons, as listed in table/look/icons.json."""
        size = max(4, round(min(rect.w, rect.h)))
        label = _label(chr(icon_codes()[name]), size, False, str(ICON_FONT), None, "left")
        self.strokes.append(Stroke(self._stamp(self.keep(label), rect, colour, "center"), colour))
        if theme.is_pale(colour) and name in SHAPES.values():
            self.icon(f"{name}-outline", rect, "00000070")

    def player(self, colour: str, rect: Rect) -> None:
        self.icon(SHAPES[colour], rect, colour)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 20,
        colour: str = "text",
        bold: bool = False,
        align: str = "left",
        elide: bool = False,
    ) -> None:
        """Wraps, then shrinks, to fit. With `elide`, cutting it short is by design."""
        if not text.strip():
            return
        colour = theme.ink(colour)
        for pixels in _sizes(size, (theme.scale, theme.text_scale)):
            lines = _wrapped(text, pixels, bold, int(rect.w))
            room = max(1, int((rect.h + 2) // _extent("Ag", pixels, bold)[1]))
            if len(lines) <= room and all(_extent(s, pixels, bold)[0] <= rect.w for s in lines):
                break
        else:
            kept = (*lines[: room - 1], " ".join(lines[room - 1 :]))
            lines = tuple(_shortened(line, pixels, bold, rect.w) for line in kept if line)
            self.clipped += [] if elide else [text]
        if is_own(text):
            label = _label("\n".join(lines), pixels, bold, "Roboto", None, align)
            drawn = self._stamp(self.keep(label), rect, colour, align)
        else:
            drawn = self._letter(lines, pixels, bold, rect, colour, align)
        self.strokes.append(Stroke(drawn, colour, text))

    def _letter(
        self, lines: Sequence[str], size: int, bold: bool, rect: Rect, colour: str, align: str
    ) -> Rect:
        """Text in several fonts, all on the baselines of the app's own."""
        widths, step = [_extent(it, size, bold)[0] for it in lines], _extent("Ag", size, bold)[1]
        whole = _aligned(rect, max(widths, default=0), step * len(lines), align)
        baseline = whole.y + whole.h - _ruler(size, bold).get_ascent()
        for line, width in zip(lines, widths, strict=True):
            x = _aligned(whole, width, step, align).x
            for piece in lettering.pieces(line, size, bold):
                source, coloured = piece.made()
                Color(*((1, 1, 1, 1) if coloured else theme.colour(colour)))
                pos = (x, baseline + piece.rise - piece.height)
                Rectangle(texture=self.keep(source), pos=pos, size=(piece.width, piece.height))
                x += piece.width
            baseline -= step
        return whole

    def _stamp(self, texture: Any, rect: Rect, colour: str, align: str) -> Rect:
        drawn = _aligned(rect, texture.width, texture.height, align)
        Color(*theme.colour(colour))
        Rectangle(texture=texture, pos=drawn[:2], size=texture.size)
        return drawn
