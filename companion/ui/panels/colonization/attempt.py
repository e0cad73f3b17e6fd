"""An attempt to colonize on one page: the coins to add, the odds, and the face that came up."""

from collections.abc import Callable
from functools import partial

from companion.engine import FACES, Choice, Option, Several, Value
from companion.games.colonization.colonizing import colonizing_rolls, target
from companion.games.colonization.pieces import face
from companion.games.colonization.state import State
from companion.table.client import Client
from companion.table.editing import toggled
from companion.ui.panels.colonization.coins import STASH, draw_coin
from companion.ui.theme import px
from companion.ui.widgets.buttons import Hotspot
from companion.ui.widgets.dice import draw_die
from companion.ui.widgets.layout import Block, Column, Row
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words


def _draw_coin(colour: str, option: Option, added: bool, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 14, "highlight" if added else "")
    coin, words = rect.inset(px(6), px(10)).cut_top(rect.h * 0.56)
    draw_coin(pen, coin, STASH, colour, face(option.value)[0])
    ink = "highlight" if added else "muted"
    pen.text("added" if added else option.detail, words, 18, ink, added, "center")


def coin_picker(
    state: State, client: Client, blank: Choice, pick: Callable[[Value], None]
) -> Block:
    """The coins that could mark the colony, each with what it would score."""
    assert client.form is not None
    colour = state.setup.players[client.form.offer.actor or 0].colour
    coins = (
        Hotspot(
            it.label, partial(pick, it.value), partial(_draw_coin, colour, it, False), px(132)
        ).meant(f"option {it.value!r}")
        for it in blank.options
    )
    return Row(coins, 8)


def _draw_face(value: Value, wins: bool, pen: Pen, rect: Rect) -> None:
    die, words = rect.cut_top(rect.h - px(28))
    draw_die(pen, die, "piecepack", value, ring="good" * wins)
    pen.text("wins" if wins else "fails", words, 18, "good" if wins else "muted", wins, "center")


def _throw(client: Client, coins: Value, value: Value) -> None:
    client.fill(coins)
    if client.form and client.form.roll and client.opened:  # unless the coins won by themselves
        client.fill((value,))


def attempt(
    state: State, client: Client, blank: Several, draft: Value, change: Callable[[Value], None]
) -> Block:
    assert client.form is not None
    assert blank.preview is not None
    colour = state.setup.players[client.form.offer.actor or 0].colour
    winning = colonizing_rolls(target(state, client.form.values).value, draft)
    coins = (
        Hotspot(
            it.label,
            partial(change, toggled(blank, draft, it.value)),
            partial(_draw_coin, colour, it, it.value in draft),
            px(116),
        ).meant(f"option {it.value!r}")
        for it in blank.options
    )
    faces = (
        Hotspot(
            f"Face {it}",
            partial(_throw, client, draft, it),
            partial(_draw_face, it, it in winning),
            px(112),
        )
        for it in FACES["piecepack"]
    )
    odds = Words(blank.preview(draft), 28, "highlight", bold=True, align="center")
    how = "Then tap the face that came up. For the camera or a roll on screen, tap Done."
    rows = [Row(keys, 8).growing(most=px(156)) for keys in (coins, faces)]
    return Column([rows[0], odds, rows[1], Words(how, 17, "muted", align="center")], 12).growing(
        1000
    )
