"""Keeps what blocks have painted. Most of a screen looks the same after a tap as before it."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from kivy.graphics import Canvas

from companion.ui.theme import theme
from companion.ui.widgets.pen import Pen


@lru_cache(maxsize=300)
def _easel(_look: Hashable) -> list[tuple[Pen, Any]]:
    """Empty until it is painted on."""
    return []


def painted(look: Hashable, paint: Callable[[Pen], None]) -> tuple[Pen, Any]:
    """The pen that drew it, and its canvas. With no `look` it is painted afresh."""
    easel = _easel((look, id(theme.palette), theme.scale, theme.text_scale)) if look else []
    if not easel:
        pen, canvas = Pen(), Canvas()
        with canvas:
            paint(pen)
        easel.append((pen, canvas))
    return easel[0]
