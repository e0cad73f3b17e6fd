"""The palette in use, and sizes. Sizes are given as on a 1280x800 screen and scaled from there."""

from functools import cache

from kivy.metrics import dp
from kivy.utils import get_color_from_hex

from companion.table.look import DARK, LIGHT, PALE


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
