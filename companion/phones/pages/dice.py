"""Entering a roll, and showing one that was taken."""

from collections.abc import Callable
from functools import cache, partial

from markupsafe import Markup

from companion.engine import FACES, Roll, Rolled, Value
from companion.phones.html import pieces
from companion.phones.pages.page import Page, box, joined, words
from companion.table.editing import by_total, shows_dice
from companion.table.filler import Filler
from companion.table.form import Form

_die: Callable[..., Markup] = cache(pieces.die)
_pair: Callable[..., Markup] = cache(pieces.pair)


def _picture(roll: Roll, values: Value, index: int) -> Markup:
    return _die(roll.dice, values[index], index >= roll.count - roll.frosted)


def taken_dice(
    page: Page,
    roll: Roll,
    rolled: Rolled,
    values: Value,
    change: Callable[[int], None] | None,
    scope: object = None,
) -> Markup:
    """With `change`, each die is a button."""
    if rolled.total_only:
        dice = [(f"Total {sum(values)}", pieces.chip(sum(values)))]
    else:
        dice = [(f"Die {i + 1}: {it}", _picture(roll, values, i)) for i, it in enumerate(values)]
    shown = (
        page.button(label, partial(change, at), f"die {at}", (scope, values), picture=picture)
        if change
        else pieces.still(label, picture)
        for at, (label, picture) in enumerate(dice)
    )
    return box("dice", shown)


def _draft_dice(page: Page, form: Form, roll: Roll, scope: object) -> Markup:
    def die(at: int, value: Value) -> Markup:
        doubted = at in form.doubtful
        return page.button(
            f"Die {at + 1}: {'not entered' if value is None else value}{', in doubt' * doubted}",
            partial(setattr, form, "slot", at),
            f"slot {at}",
            scope,
            picture=_picture(roll, form.draft, at),
            style="doubted" if doubted else "plain",
            on=at == form.slot and not roll.bag,
        )

    return box("dice draft", (die(*it) for it in enumerate(form.draft)))


def roll_editor(page: Page, filler: Filler, form: Form, roll: Roll, scope: object) -> Markup:
    key, totals = partial(page.button, scope=scope), by_total(form, roll, page.situation.totals)
    if roll.bag:
        keys = [
            key(" + ".join(it), partial(filler.fill, it), picture=_pair(it), style="pair")
            for it in roll.pairs()
        ]
    elif totals:
        now = None if None in form.draft else sum(form.draft)
        keys = [
            key(
                str(total),
                partial(filler.fill_total, total),
                f"total {total}",
                style="total",
                odds=6 - abs(total - 7),
                on=total == now or None,
            )
            for total in range(2, 13)
        ]
    else:
        keys = [
            key(
                f"Face {face}",
                partial(filler.set_face, face),
                picture=_die(roll.dice, face, False),
                repeats=True,
            )
            for face in FACES[roll.dice]
        ]
    ask = "Tap what the table shows" if form.read or filler.opened else roll.label
    return joined(
        [
            _draft_dice(page, form, roll, scope) if not totals and shows_dice(form, roll) else None,
            words(form.doubt, "doubt centre"),
            words(ask, "small centre"),
            box("keys", keys, ask),
        ]
    )
