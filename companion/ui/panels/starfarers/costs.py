"""What each thing costs."""

from companion.games.starfarers.box import cost
from companion.games.starfarers.building import BUILDS
from companion.games.starfarers.pieces import RESOURCES
from companion.games.starfarers.state import State
from companion.ui.theme import px
from companion.ui.widgets.goods import cards_of, draw_cards
from companion.ui.widgets.pen import Pen, Rect


def draw_costs(state: State, pen: Pen, rect: Rect) -> None:
    height = min(px(40), rect.h / len(BUILDS))
    for piece in BUILDS:
        row, rect = rect.cut_top(height)
        name, price = row.cut_left(row.w * 0.44)
        pen.text(piece.replace("_", " ").capitalize(), name, 17)
        draw_cards(pen, price.inset(0, px(2)), cards_of(cost(state.box, piece), RESOURCES))


def draw_glance(state: State, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel")
    draw_costs(state, pen, rect.inset(px(16), px(8)))
