"""Small drawings that the other pictures are made of."""

from companion.games.colonies.pieces import ITEM_KEYS, TOKENS, Item
from companion.ui.theme import px, theme
from companion.ui.widgets.goods import draw_card
from companion.ui.widgets.pen import Pen, Rect, around, text_width


def columns(rect: Rect, count: int) -> list[Rect]:
    return [rect._replace(x=rect.x + n * rect.w / count, w=rect.w / count) for n in range(count)]


def rows(rect: Rect, count: int) -> list[Rect]:
    """From the top."""
    height = rect.h / count
    return [rect._replace(y=rect.y + n * height, h=height) for n in reversed(range(count))]


def draw_token(pen: Pen, rect: Rect, item: Item, most: float = 28) -> None:
    side = min(rect.w, rect.h, px(most))
    draw_card(pen, around(*rect.middle, side), TOKENS[ITEM_KEYS[item]])


def draw_amount(
    pen: Pen, rect: Rect, figure: str, item: Item, size: float = 20, ink: str = "text"
) -> None:
    """A figure and its token, in the middle."""
    size /= theme.text_scale
    side = min(rect.h - px(2), px(size * theme.text_scale * 1.15), rect.w * 0.42)
    width = min(text_width(figure, size, True) + px(2), rect.w - side - px(3))
    words, token = rect.centred(width + px(3) + side, rect.h).cut_left(width)
    pen.text(figure, words, size, ink, True, "right")
    draw_token(pen, token.cut_right(side)[0], item, side / theme.scale)
