"""Colours, shapes and sizes. Sizes are given as on a 1280x800 screen and scaled from there."""

from functools import cache

from kivy.metrics import dp
from kivy.utils import get_color_from_hex

DARK = {
    "ground": "0e131f",
    "panel": "182033",
    "raised": "243049",
    "line": "3a4763",
    "text": "eef2fa",
    "muted": "a3aec4",
    "accent": "ffc857",
    "on_accent": "0e131f",
    "highlight": "ffc857",
    "good": "57d9a0",
    "bad": "ff8585",
    "red": "ff7474",
    "blue": "5aa9ff",
    "yellow": "ffc857",
    "green": "57d9a0",
    "purple": "c79bff",
    "orange": "ffa05c",
    "black": "c3c9d6",
}
LIGHT = {
    "ground": "e9edf4",
    "panel": "ffffff",
    "raised": "e1e7f2",
    "line": "b7c1d4",
    "text": "141b2d",
    "muted": "4a566e",
    "accent": "ffc233",
    "on_accent": "141b2d",
    "highlight": "4338ca",
    "good": "0a6e48",
    "bad": "b3261e",
    "red": "bb2430",
    "blue": "145cc0",
    "yellow": "f7c600",
    "green": "0a6e48",
    "purple": "7238c4",
    "orange": "f57c00",
    "black": "20242e",
}
# On a light ground these stay true for shapes, and are too pale for words.
PALE = ("yellow", "orange")
PALETTES = {"dark": DARK, "light": LIGHT}
SHAPES = {
    "red": "circle",
    "blue": "triangle",
    "yellow": "square",
    "green": "hexagon",
    "purple": "rhombus",
    "orange": "pentagon",
    "black": "star",
}


@cache
def _rgba(code: str) -> tuple[float, ...]:
    return tuple(get_color_from_hex(code))


class Theme:
    def __init__(self) -> None:
        self.palette = DARK
        self.scale = self.text_scale = 1.0
        self.portrait = False

    def fit(self, width: float, height: float) -> None:
        self.portrait = height > width
        self.scale = max(0.6, min(max(width, height) / 1280, min(width, height) / 800))

    def colour(self, name: str) -> tuple[float, ...]:
        """A name from the palette, or hex digits for the colours of real things."""
        return _rgba(self.palette.get(name, name))

    def is_pale(self, name: str) -> bool:
        return self.palette is LIGHT and name in PALE

    def ink(self, name: str) -> str:
        """What words of this colour are written in."""
        return "text" if self.is_pale(name) else name

    def on(self, fill: str) -> str:
        """What is drawn on top of this colour."""
        return "text" if self.is_pale(fill) else "panel"

    @property
    def target(self) -> int:
        """The side of the smallest thing to tap, in pixels."""
        return max(px(52), int(dp(48) + 0.99))


theme = Theme()


def px(size: float) -> int:
    return round(size * theme.scale)
