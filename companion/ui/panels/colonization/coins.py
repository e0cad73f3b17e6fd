"""Where each player's six coins are."""

from functools import partial

from companion.engine import Seat
from companion.games.colonization.pieces import COINS, face
from companion.games.colonization.state import State
from companion.ui.panels.colonization.tiles import text_size
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Column, Drawing
from companion.ui.widgets.pen import Pen, Rect, text_width

STASH, DISCARDED, COLONY, LOST = "stash", "discarded", "colony", "lost"


def place_of(state: State, seat: Seat, coin: int) -> str:
    piles = zip((STASH, DISCARDED, LOST), state.purses[seat], strict=True)
    return next((name for name, pile in piles if coin in pile), COLONY)


def draw_coin(pen: Pen, rect: Rect, place: str, colour: str, mark: str) -> None:
    side = min(rect.w, rect.h)
    coin = rect.centred(side, side)
    if place == LOST:
        pen.icon("close", coin.inset(side * 0.15), "muted")
        return
    if place == COLONY:
        pen.box(coin, "panel", 6, colour)
    else:
        pen.disc(coin, colour if place == STASH else "raised")
    ink = {STASH: theme.on(colour), DISCARDED: "muted", COLONY: colour}[place]
    pen.text(mark, coin, text_size(side * 0.56), ink, True, "center")


def _draw_purse(state: State, seat: Seat, pen: Pen, rect: Rect) -> None:
    colour = state.setup.players[seat].colour
    step = rect.w / (len(COINS) + 1)
    shape, rest = rect.cut_left(step)
    pen.player(colour, shape.centred(px(24), px(24)))
    for coin in sorted(COINS):
        slot, rest = rest.cut_left(step)
        place = place_of(state, seat, coin)
        draw_coin(pen, slot.inset(px(2), 0), place, colour, face(coin)[0])


def _draw_key(pen: Pen, rect: Rect) -> None:
    places = (STASH, DISCARDED, COLONY, LOST)
    needs = [text_width(place, 14) + px(22) for place in places]
    scale = rect.w / sum(needs)
    for place, need in zip(places, needs, strict=True):
        slot, rect = rect.cut_left(need * scale)
        sign, word = slot.cut_left(px(17))
        draw_coin(pen, sign.cut_left(px(14))[0], place, "text", "")
        pen.text(place, word, 14, "muted")


def coin_table(state: State) -> Block:
    height = px(28 if theme.portrait else 34)
    rows = (Drawing(partial(_draw_purse, state, seat), height) for seat in state.setup.seats)
    return Column([*rows, Drawing(_draw_key, px(22))], 4, pad=12, fill="panel")
