"""Entering a roll, and showing one that was taken."""

from collections.abc import Callable
from functools import partial

from companion.engine import FACES, Roll, Rolled, Value
from companion.table.form import Form
from companion.table.table import Table
from companion.ui.theme import px
from companion.ui.widgets.buttons import Hotspot
from companion.ui.widgets.dice import draw_die, draw_pair
from companion.ui.widgets.layout import Block, Column, Grid, Row
from companion.ui.widgets.words import Words

SOURCES = {
    "touch": "Tapped in",
    "camera": "Read by the camera",
    "tray": "Read by the tray",
    "shaker": "Read by the shaker",
    "screen": "Rolled on screen",
}


def _dice_row(
    roll: Roll, values: tuple[Value, ...], tap: Callable[[int], None], rings: dict[int, str]
) -> Block:
    side = px(min(76 if roll.bag else 120, 460 / roll.count))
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
            side * 0.7,
        )
        for index, value in enumerate(values)
    ]
    row = Row(dice, 12)
    width = max(side, dice[0].least_height) * len(dice) + row.gap * (len(dice) - 1)
    return row.sized(width=width).growing(2000, most=side)


def taken_roll(
    roll: Roll, rolled: Rolled, values: Value, tap: Callable[[int], None]
) -> list[Block]:
    source = SOURCES[rolled.source] + (", then corrected" if rolled.misread else "")
    thing = "ball" if roll.bag else "die"
    caption = Words(f"{source} · tap a {thing} to change it", 17, "muted", align="center")
    return [_dice_row(roll, values, tap, {}), caption]


def _pairs(table: Table, roll: Roll) -> Block:
    def key(pair: tuple[str, ...]) -> Hotspot:
        return Hotspot(
            " + ".join(pair), partial(table.fill, pair), partial(draw_pair, pair=pair), px(68)
        )

    return Grid(map(key, roll.pairs()), 80, tallest=96, gap=6)


def _faces(table: Table, roll: Roll) -> Block:
    keys = (
        Hotspot(
            f"Face {face}",
            partial(table.set_face, face),
            partial(draw_die, dice=roll.dice, value=face),
            px(64),
        )
        for face in FACES[roll.dice]
    )
    return Grid(keys, 76, tallest=88)


def roll_editor(table: Table, form: Form, roll: Roll) -> list[Block]:
    def select(slot: int) -> None:
        form.slot = slot

    blocks: list[Block] = []
    if form.read or form.amend or (not roll.bag and roll.count > 1):
        rings = dict.fromkeys(form.doubtful, "bad") | ({} if roll.bag else {form.slot: "highlight"})
        blocks.append(_dice_row(roll, form.draft, select, rings))
    if form.doubt:
        blocks.append(Words(form.doubt, 20, "highlight", bold=True, align="center"))
    ask = "Tap what the table shows" if form.read or table.opened else roll.label
    keys = _pairs(table, roll) if roll.bag else _faces(table, roll)
    return [*blocks, Column([Words(ask, 18, "muted", align="center")]), keys]
