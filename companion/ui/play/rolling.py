"""Entering a roll, and showing one that was taken."""

from collections.abc import Callable
from functools import partial

from companion.engine import FACES, Roll, Rolled, Value
from companion.table.editing import by_total, shows_dice
from companion.table.filler import Filler
from companion.table.form import Form
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Hotspot
from companion.ui.widgets.dice import draw_die, draw_pair, draw_total
from companion.ui.widgets.layout import Block, Grid, Row
from companion.ui.widgets.pen import Pen, Rect, around
from companion.ui.widgets.words import Words


def _in_a_row(dice: list[Hotspot], side: float) -> Row:
    row = Row(dice, 10)
    width = max(side, theme.target) * len(dice) + row.gap * (len(dice) - 1)
    return row.sized(width=width).growing(2000, most=side)


def _dice_row(
    roll: Roll, values: tuple[Value, ...], tap: Callable[[int], None], rings: dict[int, str]
) -> Row:
    side = px(min(76 if roll.bag else 104, 460 / roll.count))
    dice = [
        Hotspot(
            f"Die {index + 1}",
            partial(tap, index),
            partial(
                draw_die,
                dice=roll.dice,
                value=value,
                frosted=index >= roll.count - roll.frosted,
                ring=rings.get(index, ""),
            ),
            side * 0.66,
        )
        for index, value in enumerate(values)
    ]
    return _in_a_row(dice, side)


def taken_dice(roll: Roll, rolled: Rolled, values: Value, tap: Callable[[int], None]) -> Row:
    if rolled.total_only:
        total = Hotspot("Die 1", partial(tap, 0), partial(draw_total, total=sum(values)), px(68))
        return _in_a_row([total], px(104))
    return _dice_row(roll, values, tap, {})


def _pairs(filler: Filler, roll: Roll) -> Block:
    def key(pair: tuple[str, ...]) -> Hotspot:
        return Hotspot(
            " + ".join(pair),
            partial(filler.fill, pair),
            partial(draw_pair, pair=pair),
            px(58),
            pair,
        )

    return Grid(map(key, roll.pairs()), 72, tallest=84, gap=6)


def _faces(filler: Filler, roll: Roll) -> Block:
    keys = (
        Hotspot(
            f"Face {face}",
            partial(filler.set_face, face),
            partial(draw_die, dice=roll.dice, value=face),
            px(64),
            ("face", roll.dice, face),
        )
        for face in FACES[roll.dice]
    )
    return Grid(keys, 76, tallest=88)


def _draw_total_key(total: int, chosen: bool, pen: Pen, rect: Rect) -> None:
    """With a dot for each way to throw it."""
    pen.box(rect, "raised", 14, "highlight" if chosen else "")
    figure, foot = rect.inset(0, rect.h * 0.08).cut_top(rect.h * 0.68)
    pen.text(
        str(total),
        figure,
        min(40, figure.h / theme.scale / 1.2) / theme.text_scale,
        bold=True,
        align="center",
    )
    ways, (x, y) = 6 - abs(total - 7), foot.middle
    for dot in range(ways):
        pen.disc(around(x + (dot - (ways - 1) / 2) * px(8), y, px(5)), "muted")


def _totals(filler: Filler, form: Form) -> Block:
    now = None if None in form.draft else sum(form.draft)
    keys = (
        Hotspot(
            f"Total {n}",
            partial(filler.fill_total, n),
            partial(_draw_total_key, n, n == now),
            look=("total", n, n == now),
        )
        for n in range(2, 13)
    )
    return Grid(keys, 62, tallest=96, gap=6)


def roll_editor(filler: Filler, form: Form, roll: Roll, totals: bool) -> list[Block]:
    def select(slot: int) -> None:
        form.slot = slot

    blocks: list[Block] = []
    totals = by_total(form, roll, totals)
    if not totals and shows_dice(form, roll):
        rings = dict.fromkeys(form.doubtful, "bad") | ({} if roll.bag else {form.slot: "highlight"})
        blocks.append(_dice_row(roll, form.draft, select, rings))
    if form.doubt:
        blocks.append(Words(form.doubt, 20, "highlight", bold=True, align="center"))
    ask = "Tap what the table shows" if form.read or filler.opened else roll.label
    keys = (
        _pairs(filler, roll)
        if roll.bag
        else _totals(filler, form)
        if totals
        else _faces(filler, roll)
    )
    return [*blocks, Words(ask, 17, "muted", align="center"), keys]
