"""The race to the goal: each player's points as a bar, with a block for each lot of cards."""

from functools import partial

from companion.engine import Seat
from companion.games.colony.scoring import goal, marker, scored_lots, worth
from companion.games.colony.state import Card, State
from companion.ui.panels.colony.emblems import draw_emblem
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Column, Drawing
from companion.ui.widgets.pen import Pen, Rect, text_width

SOLO_LENGTH = 20  # in VP, until a solo player has more
SHELTER = "fallout_shelter"
TALLEST = 96


def _outlook(state: State, seat: Seat) -> str:
    target, words = goal(state), []
    if target:
        words.append(f"{max(0, target - marker(state, seat))} to go")
    if state.stacks[SHELTER]:
        more = worth(state, seat, Card(SHELTER, state.colonies[seat].next_number))
        words.append(f"next shelter {more:+}")
    return " · ".join(words)


def _draw_blocks(state: State, seat: Seat, pen: Pen, bar: Rect) -> None:
    colour = state.setup.players[seat].colour
    pen.box(bar, "ground", 8)
    lots = [(card, line) for card, line in scored_lots(state, seat) if line.points > 0]
    step = bar.w / max(goal(state) or SOLO_LENGTH, sum(line.points for _, line in lots))
    for card, (label, points) in sorted(lots, key=lambda lot: -lot[1].points):
        block, bar = bar.cut_left(step * points)
        pen.box(block.inset(px(1), 0), colour, 6)
        if text_width(label, 15, True) < block.w - px(10):
            pen.text(label, block, 15, theme.on(colour), True, "center")
        else:
            side = min(block.w - px(5), block.h * 0.7, px(44))
            draw_emblem(pen, block.centred(side, side), card.kind, theme.on(colour))


def _draw_lane(state: State, seat: Seat, pen: Pen, rect: Rect) -> None:
    player = state.setup.players[seat]
    head, bar = rect.inset(0, px(2)).cut_top(min(px(40), max(px(24), rect.h * 0.36)))
    shape, head = head.cut_left(px(28))
    pen.player(player.colour, shape.cut_left(px(22))[0])
    outlook, name = head.cut_right(head.w * 0.62)
    pen.text(player.name, name, 18, bold=True, elide=True)
    pen.text(_outlook(state, seat), outlook, 16, "muted", align="right")
    _draw_blocks(state, seat, pen, bar)


def lane(state: State, seat: Seat) -> Block:
    return Drawing(partial(_draw_lane, state, seat), px(56))


def race(state: State) -> Block:
    lanes = [lane(state, seat).growing(most=px(TALLEST)) for seat in state.setup.present]
    return Column(lanes, 4)
