"""A card at a glance: the die that it makes, or its type's icon in its type's colour."""

from companion.games.colony.cards import DESIGNS, ICONS, PRODUCERS
from companion.ui.widgets.pen import Pen, Rect

COLOURS = {
    "starting": "muted",
    "production": "text",
    "exchange": "teal",
    "trade": "lime",
    "attack": "bad",
    "other": "purple",
    "paragon": "highlight",
    "defense": "indigo",
}


def draw_emblem(pen: Pen, rect: Rect, kind: str, colour: str = "") -> None:
    type_ = DESIGNS[kind].type
    icon = f"dice-{PRODUCERS[kind][1]}" if kind in PRODUCERS else ICONS[type_]
    pen.icon(icon, rect, colour or COLOURS[type_])
