"""The race to the goal: each player's points as a bar, with a block for each kind of card."""

from functools import partial

from companion.engine import Player, ScoreLine
from companion.table.seen import Seen
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Column, Drawing
from companion.ui.widgets.pen import Pen, Rect, text_width

SOLO_LENGTH = 20  # in VP, until a solo player has more


def _draw_bar(player: Player, lines: list[ScoreLine], goal: int, pen: Pen, rect: Rect) -> None:
    shape, rest = rect.inset(0, px(3)).cut_left(px(36))
    pen.player(player.colour, shape.cut_left(px(28))[0])
    total = sum(line.points for line in lines)
    words, bar = rest.cut_right(px(84) if goal else 0)
    if goal:
        pen.text(f"{max(0, goal - total)} to go", words, 17, "muted", align="right")
    pen.box(bar, "ground", 8)
    scoring = [line for line in lines if line.points > 0]
    step = bar.w / max(goal or SOLO_LENGTH, sum(line.points for line in scoring))
    for label, points in scoring:
        block, bar = bar.cut_left(step * points)
        pen.box(block.inset(px(1), 0), player.colour, 8)
        fits = text_width(label, 15, True) < block.w - px(10)
        pen.text(label if fits else str(points), block, 15, theme.on(player.colour), True, "center")


def race(seen: Seen) -> Block:
    setup = seen.setup
    bars = [
        Drawing(partial(_draw_bar, setup.players[it], seen.scores[it], seen.goal or 0), px(36))
        for it in setup.present
    ]
    rows = (bar.growing(most=px(60)) for bar in bars)
    return Column(rows, 0).growing(most=px(60) * len(bars))
