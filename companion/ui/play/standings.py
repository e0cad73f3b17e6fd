"""The score track and the players' cards."""

from collections.abc import Callable
from functools import partial

from companion.engine import Seat
from companion.table.table import Table
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Hotspot
from companion.ui.widgets.layout import Block, Column, Drawing, Grid
from companion.ui.widgets.pen import Pen, Rect, around


def _draw_track(table: Table, goal: int, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel")
    inner = rect.inset(px(40), px(4))
    rail, numbers = inner.cut_top(inner.h - px(22))
    step, y = inner.w / goal, rail.middle[1]
    pen.box(rail.centred(rail.w, px(4)), "raised", 2)
    for score in range(goal + 1):
        x, last = inner.x + score * step, score == goal
        pen.disc(around(x, y, px(11)), "highlight" if last else "line")
        label = around(x, numbers.middle[1], step, numbers.h)
        pen.text(str(score), label, 15, "highlight" if last else "muted", last, "center")
    places = [min(max(total, 0), goal) for total in table.match.totals]
    for seat, place in enumerate(places):
        sharing = places.count(place)
        shift = (places[:seat].count(place) - (sharing - 1) / 2) * min(px(26), step / sharing)
        marker = around(inner.x + place * step + shift, y, px(34 if sharing == 1 else 26))
        pen.player(table.setup.players[seat].colour, marker)


def track(table: Table) -> Block | None:
    goal = table.game.goal(table.match.state)
    return Drawing(partial(_draw_track, table, goal), px(62)) if goal else None


def _draw_card(table: Table, seat: Seat, pen: Pen, rect: Rect) -> None:
    player, active = table.setup.players[seat], table.prompt.turn == seat
    standing = table.game.standing(table.match.state, seat)
    pen.box(rect, "raised" if active else "panel", outline=player.colour if active else "")
    inner = rect.inset(px(16), px(6))
    line = min(px(24), (inner.h - px(40)) / max(1, len(standing.lines)))
    height = min(px(64), inner.h - line * len(standing.lines))
    head, rest = inner.centred(inner.w, height + line * len(standing.lines)).cut_top(height)
    score, head = head.cut_right(px(76))
    size = min(52, height / theme.scale / 1.15) / theme.text_scale
    pen.text(str(table.match.totals[seat]), score, size, player.colour, True, "right")
    if standing.provisional is not None:
        pending, head = head.cut_right(px(64))
        pen.text(f"{standing.provisional} so far", pending, 15, "muted", align="right")
    shape, name = head.cut_left(px(40))
    pen.player(player.colour, shape.cut_left(px(31))[0])
    pen.text(player.name, name, 24, bold=True, elide=True)
    for text in standing.lines:
        row, rest = rest.cut_top(line)
        pen.text(text, row, 16, "muted")


def player_cards(table: Table, show_breakdown: Callable[[Seat], None]) -> Block:
    cards = [
        Hotspot(
            f"Score of {table.setup.name(seat)}",
            partial(show_breakdown, seat),
            partial(_draw_card, table, seat),
            px(96),
        ).growing(most=px(170))
        for seat in table.setup.seats
    ]
    return Grid(cards, 240 if len(cards) != 4 else 300) if theme.portrait else Column(cards, 10)
