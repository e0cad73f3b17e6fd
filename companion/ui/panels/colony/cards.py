"""Drawings of cards: the reminders, and every player's colony."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from companion.engine import Seat
from companion.engine.words import counted
from companion.games.colony.box import card_name, is_described, printed_vp
from companion.games.colony.cards import DESIGNS
from companion.games.colony.reminders import Reminder, reminders
from companion.games.colony.state import Card, State, card_status
from companion.ui.panels.colony.emblems import draw_emblem
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Button, Hotspot
from companion.ui.widgets.dice import draw_die
from companion.ui.widgets.layout import Block, Column, Drawing, Grid, Row
from companion.ui.widgets.page import card as titled
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words, heading

MOST_DRAWN = 9  # more dice are too small to read
Rename = Callable[[str], None]


def _vp_words(state: State, kind: str, upgraded: bool) -> str:
    points = printed_vp(state.box, kind, upgraded)
    return "" if points is None else f"{points} VP"


def _draw_production(reminder: Reminder, pen: Pen, rect: Rect) -> None:
    word, dice = rect.cut_left(px(52))
    pen.text("Take", word, 16, "highlight", True)
    side = min(dice.h, dice.w / len(reminder.dice))
    for face, frosted in reminder.dice:
        slot, dice = dice.cut_left(side)
        draw_die(pen, slot.inset(px(2)), "d6", face, frosted)


def _draw_reminder(reminder: Reminder, pen: Pen, rect: Rect) -> None:
    if 0 < len(reminder.dice) <= MOST_DRAWN:
        _draw_production(reminder, pen, rect)
        return
    name, effect = rect.cut_top(rect.h / 2)
    pen.text(reminder.card, name, 16, "highlight", True, elide=True)
    pen.text(reminder.effect, effect, 16, elide=True)


def reminder_list(state: State, most: int) -> Block | None:
    """Beyond `most`, cards are only named."""
    due = reminders(state)
    shown = len(due) if len(due) <= most else most - 1
    lines = [Drawing(partial(_draw_reminder, it), px(40 * theme.text_scale)) for it in due[:shown]]
    names = ", ".join(reminder.card for reminder in due[shown:])
    more = Words(f"Also {names}", 16, "highlight") if names else None
    return Column([Grid(lines, 250, gap=4), more], 4, 12, "panel") if due else None


def reminder_line(state: State) -> Block | None:
    due = reminders(state)
    if not due:
        return None
    words = " · ".join([f"{due[0].card}: {due[0].effect}", *(it.card for it in due[1:])])
    return Words(words, 16, "highlight", align="center")


def _draw_card(
    kind: str, name: str, described: bool, lines: tuple[str, str], pen: Pen, rect: Rect
) -> None:
    pen.box(rect, "raised", 12)
    head, rest = rect.inset(px(12), px(5)).cut_top(rect.h * 0.36)
    icon, head = head.cut_left(px(30))
    draw_emblem(pen, icon.cut_left(px(24))[0], kind)
    if described:
        pencil, head = head.cut_right(px(20))
        pen.icon("pencil", pencil, "highlight")
    pen.text(name, head, 18, bold=True, elide=True)
    effect, status = rest.cut_top(rest.h / 2)
    pen.text(lines[0], effect, 15, "muted")
    pen.text(lines[1], status, 15)


def _card(state: State, rename: Rename, card: Card, status: str, copies: int = 1) -> Block:
    """A tap on a card that goes by a description names it."""
    name = f"{copies} × " * (copies > 1) + card_name(state.box, card.kind, card.upgraded)
    points = _vp_words(state, card.kind, card.upgraded)
    status = " · ".join(filter(None, (points and points + " each" * (copies > 1), status)))
    lines = (DESIGNS[card.kind].effect(card.upgraded), status)
    described, height = is_described(state.box, card.kind), px(80 * theme.text_scale)
    draw = partial(_draw_card, card.kind, name, described, lines)
    if described:
        return Hotspot(f"Name {card.kind}", partial(rename, card.kind), draw, height)
    return Drawing(draw, height)


def _even(tiles: list[Block]) -> Block:
    """Padded to whole rows, so that every player's cards are the same width."""
    columns = 3 if theme.portrait else 5
    return Grid([*tiles, *(Block() for _ in range(-len(tiles) % columns))], 222, gap=6)


def _colony(state: State, seat: Seat, advise: Callable[[Seat], None], rename: Rename) -> Block:
    player, colony = state.setup.players[seat], state.colonies[seat]

    def draw_owner(pen: Pen, rect: Rect) -> None:
        shape, name = rect.cut_left(px(42))
        pen.player(player.colour, shape.cut_left(px(30))[0])
        chipis = f" · {counted(colony.chipis, 'CHIPI')}" * state.in_turns
        pen.text(player.name + chipis, name, 22, bold=True, elide=True)

    ask = Button("What can I build?", partial(advise, seat), size=18).snug()
    lots = Counter(card._replace(number=0, turned=False) for card in colony.cards)
    tiles = [_card(state, rename, card, card_status(card), copies) for card, copies in lots.items()]
    return titled("", [Row([Drawing(draw_owner), ask.meant(f"Advice for {seat}")]), _even(tiles)])


def colony_board(state: State, advise: Callable[[Seat], None], rename: Rename) -> Block:
    stacks = [
        _card(state, rename, Card(kind, 0), f"{left} left") for kind, left in state.stacks.items()
    ]
    colonies = (_colony(state, seat, advise, rename) for seat in state.setup.clockwise(state.turn))
    return Column([*colonies, titled("", [heading("The stacks"), _even(stacks)])])
