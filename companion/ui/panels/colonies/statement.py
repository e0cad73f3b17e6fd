"""Upkeep at a glance: each player's net change, and on request every delivery."""

from collections.abc import Sequence
from functools import partial

from companion.engine import Seat
from companion.games.colonies.pieces import COLOURS, CREDITS, PLANETS
from companion.games.colonies.state import Delivery, State
from companion.games.colonies.statement import net_change
from companion.ui.panels.colonies.marks import columns, draw_amount, rows
from companion.ui.theme import px
from companion.ui.widgets.layout import Block, Column, Drawing
from companion.ui.widgets.pen import Pen, Rect, around
from companion.ui.widgets.words import Words

SHOWN = (*PLANETS, CREDITS)


def _pirate_words(state: State, seat: Seat) -> str:
    own = state.planets[seat]
    lost = sum(sum(it.goods) for it in state.deliveries if it.intercepted and it.taker == own)
    return f"took {lost}\n" * bool(lost) + f"{sum(state.pirates[seat])} waiting"


def _draw_net(state: State, seat: Seat, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 10)
    shape, rest = rect.inset(px(8), px(2)).cut_left(px(30))
    pen.player(state.setup.players[seat].colour, shape)
    pirates, rest = rest.cut_right(px(108))
    net = net_change(state, seat)
    for item, cell in zip(SHOWN, columns(rest, len(SHOWN)), strict=True):
        if net[item]:
            figure = f"{net[item]:+}".replace("-", "−")
            draw_amount(pen, cell, figure, item, 23, "good" if net[item] > 0 else "bad")
    skull, words = pirates.cut_left(px(30))
    pen.icon("skull", skull.inset(px(3)), "bad" if any(state.pirates[seat]) else "muted")
    pen.text(_pirate_words(state, seat), words, 16)


def net_changes(state: State) -> Block:
    return Column((Drawing(partial(_draw_net, state, it), px(62)) for it in state.setup.present), 4)


def _draw_delivery(delivery: Delivery, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 8, "bad" if delivery.intercepted else "")
    inner = rect.inset(px(3), px(2))
    if delivery.intercepted:
        skull, inner = inner.cut_right(px(20))
        pen.icon("skull", around(*skull.middle, px(18)), "bad")
    sent = [it for it in (*enumerate(delivery.goods), (CREDITS, delivery.credits)) if it[1]]
    if not sent:
        pen.text("nothing", inner, 15, "muted", align="center")
        return
    across = 1 + (len(sent) > 3)
    cells = (it for row in rows(inner, -(-len(sent) // across)) for it in columns(row, across))
    for (item, count), cell in zip(sent, cells, strict=False):
        draw_amount(pen, cell, str(count), item, 19 if len(sent) < 3 else 14)


def _draw_deliveries(state: State, made: Sequence[Delivery], pen: Pen, rect: Rect) -> None:
    """A row for each giver, and a column for each taker."""
    head, body = rect.cut_top(px(28))
    for planet, cell in zip(PLANETS, columns(head, 6)[1:], strict=True):
        pen.text(f"to {state.ruler(planet)}", cell, 16, COLOURS[planet], True, "center", True)
    cells = [columns(row, 6) for row in rows(body, 5)]
    for planet in PLANETS:
        shape, name = cells[planet][0].cut_left(px(26))
        pen.player(COLOURS[planet], shape.centred(px(20), px(20)))
        pen.text(state.ruler(planet), name, 17, bold=True, elide=True)
    for delivery in made:
        _draw_delivery(delivery, pen, cells[delivery.giver][delivery.taker + 1].inset(px(2)))


def deliveries(state: State) -> list[Block]:
    table = Drawing(partial(_draw_deliveries, state, state.deliveries), px(340))
    legend = Words("A skull: pirates took it to the markets.", 16, "muted", align="center")
    return [table, legend] if any(it.intercepted for it in state.deliveries) else [table]
