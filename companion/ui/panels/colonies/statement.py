"""Upkeep at a glance: a row for each giver, and a column for each taker."""

from collections.abc import Sequence
from functools import partial

from companion.games.colonies.pieces import COLOURS, CREDITS, PLANETS, amount
from companion.games.colonies.state import Delivery
from companion.ui.panels.colonies.tables import RESOURCE_MARKS, columns, rows
from companion.ui.panels.colonies.view import View
from companion.ui.theme import px
from companion.ui.widgets.layout import Block, Drawing
from companion.ui.widgets.pen import Pen, Rect, around
from companion.ui.widgets.words import Words


def _draw_delivery(delivery: Delivery, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 8, "bad" if delivery.intercepted else "")
    inner = rect.inset(px(3), px(2))
    if delivery.credits:
        inner, paid = inner.cut_top(inner.h * 0.55)
        pen.text(amount(CREDITS, delivery.credits), paid, 15, "highlight", align="center")
    goods = [(kind, count) for kind, count in enumerate(delivery.goods) if count]
    if not goods:
        pen.text("nothing", inner, 15, "muted", align="center")
        return
    chips = len(goods) + delivery.intercepted
    cells = columns(inner.centred(min(inner.w, px(44) * chips), inner.h), chips)
    if delivery.intercepted:
        pen.icon("skull", around(*cells[-1].middle, min(px(20), cells[-1].w)), "bad")
    for (kind, count), cell in zip(goods, cells, strict=False):
        if cell.w >= px(34):
            cell, mark = columns(cell, 2)
            pen.icon(RESOURCE_MARKS[kind][0], around(*mark.middle, px(17)), COLOURS[kind])
        pen.text(str(count), cell, 19, COLOURS[kind], True, "center")


def _draw_statement(view: View, deliveries: Sequence[Delivery], pen: Pen, rect: Rect) -> None:
    head, body = rect.cut_top(px(28))
    for planet, cell in zip(PLANETS, columns(head, 6)[1:], strict=True):
        pen.text(f"to {view.rulers[planet]}", cell, 16, COLOURS[planet], True, "center", True)
    cells = [columns(row, 6) for row in rows(body, 5)]
    for planet in PLANETS:
        shape, name = cells[planet][0].cut_left(px(26))
        pen.player(COLOURS[planet], shape.centred(px(20), px(20)))
        pen.text(view.rulers[planet], name, 17, bold=True, elide=True)
    for delivery in deliveries:
        _draw_delivery(delivery, pen, cells[delivery.giver][delivery.taker + 1].inset(px(2)))


def statement(view: View, deliveries: Sequence[Delivery]) -> list[Block]:
    table = Drawing(partial(_draw_statement, view, deliveries), px(278))
    legend = Words("A skull: pirates took it to the markets.", 16, "muted", align="center")
    return [table, legend] if any(delivery.intercepted for delivery in deliveries) else [table]
