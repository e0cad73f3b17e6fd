"""What can be built and upgraded, with what each would be worth."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from companion.engine import Choice, Offer, Option, Seat
from companion.games.colony.box import card_name
from companion.games.colony.cards import DESIGNS
from companion.games.colony.scoring import goal, provisional, worth
from companion.games.colony.state import Card, State, distinct
from companion.ui.panels.colony.emblems import COLOURS, draw_emblem
from companion.ui.play.forms import Opener, meaning
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Action, Hotspot
from companion.ui.widgets.fields import Change
from companion.ui.widgets.layout import Block, Grid, Row
from companion.ui.widgets.pen import Pen, Rect, text_width

FEW = 1  # so few cards in a stack are worth saying
IN_A_ROW = 7


def _gain(state: State, seat: Seat, card: Card) -> tuple[str, str]:
    """In words, with their colour."""
    more, target = worth(state, seat, card), goal(state)
    if more is None:
        return "? VP", "muted"
    now = provisional(state._replace(turn=seat))
    if target and now < target <= now + more:
        return f"{more:+} wins", "highlight"
    return f"{more:+} VP", "good" if more > 0 else "muted"


def _draw_tile(
    kind: str, name: str, gain: tuple[str, str], aside: str, off: bool, pen: Pen, rect: Rect
) -> None:
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else "")
    inner = rect.inset(px(8), px(3))
    head, foot = inner.cut_top(inner.h - max(px(21), inner.h * 0.36))
    size = 16 if rect.w < px(140) else 19
    pen.text(name, head, size, "muted" if off else "text", True, "center", elide=True)
    emblem, foot = foot.cut_left(foot.h)
    draw_emblem(pen, emblem, kind, "muted" * off)
    points, middle = foot.cut_right(0 if off else text_width(gain[0], size, True) + px(2))
    pen.text(aside, middle, 13, "muted", align="center", elide=True)
    pen.text("" if off else gain[0], points, size, gain[1], True, "right")


def _draw_link(label: str, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel", 12, "line")
    pen.text(label, rect.inset(px(8), px(3)), 16, "highlight", True, "center")


def build_grid(
    state: State,
    seat: Seat,
    blank: Choice,
    pick: Change,
    links: Iterable[tuple[str, Action]],
    roomy: bool,
) -> Block:
    tiles: list[Block] = []
    for option in blank.options:
        gain = _gain(state, seat, Card(option.value, state.colonies[seat].next_number))
        left = state.stacks[option.value]
        aside = f"{left} left" if roomy or left <= FEW * (not state.solo) else ""
        draw = partial(_draw_tile, option.value, option.label, gain, aside, not left)
        tile = Hotspot(option.label, partial(pick, option.value), draw, px(60))
        tiles.append(tile.meant(f"option {option.value!r}"))
    tiles += [Hotspot(label, action, partial(_draw_link, label)) for label, action in links]
    return Grid(tiles, 150 if roomy else 108, tallest=130 if roomy else 84, gap=5)


def _draw_upgrade(kind: str, option: Option, gain: tuple[str, str], pen: Pen, rect: Rect) -> None:
    off = bool(option.refusal)
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else "")
    head, rest = rect.inset(px(10), px(4)).cut_top((rect.h - px(8)) / 2)
    emblem, head = head.cut_left(px(32))
    draw_emblem(pen, emblem.cut_left(px(26))[0], kind, "muted" * off)
    points, name = head.cut_right(px(62))
    pen.text(option.label, name, 18, "muted" if off else "text", True, elide=True)
    pen.text(gain[0], points, 17, "muted" if off else gain[1], True, "right")
    pen.text("Built this turn" if off else DESIGNS[kind].upgraded, rest, 16, "muted")


def upgrade_grid(state: State, seat: Seat, blank: Choice, pick: Change) -> Block:
    tiles = []
    for option in blank.options:
        card = state.colonies[seat].card(option.value)
        gain = _gain(state, seat, card._replace(upgraded=True))
        draw = partial(_draw_upgrade, card.kind, option, gain)
        tile = Hotspot(option.label, partial(pick, option.value), draw, px(68))
        tiles.append(tile.meant(f"option {option.value!r}"))
    return Grid(tiles, 220, tallest=110, gap=6)


def _draw_shortcut(name: str, gain: tuple[str, str], off: bool, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel" if off else "ground", 12, "raised" if off else "line")
    words, foot = rect.inset(px(4), px(3)).cut_top(rect.h - px(26))
    pen.text(name, words, 14, "muted" if off else "text", True, "center", elide=True)
    width = text_width(gain[0], 14, True) + px(18)
    arrow, points = foot.centred(min(width, foot.w), foot.h).cut_left(px(16))
    pen.icon("arrow-up-bold", arrow, "muted" if off else "highlight")
    pen.text(gain[0], points, 14, "muted" if off else gain[1], True, elide=True)


def upgrade_shortcuts(
    state: State, upgrade: Callable[[Card], None], off: bool, crowded: bool
) -> Block | None:
    """One tap for each of the active player's cards that can be upgraded, if they fit."""
    cards, tiles = distinct(state.colony.upgradable), []
    for card in cards:
        gain = _gain(state, state.turn, card._replace(upgraded=True))
        draw = partial(_draw_shortcut, state.name_of(card), gain, off)
        tile = Hotspot(f"Upgrade {state.name_of(card)}", partial(upgrade, card), draw, px(58))
        tiles.append(tile.meant(f"Upgrade card {state.colony.key(card)}."))
    rows = 1 if crowded and (theme.scale < 1 or theme.portrait) else 2
    return Grid(tiles, 78, gap=5) if 0 < len(cards) <= IN_A_ROW * rows else None


def _draw_use(kind: str, label: str, off: bool, pen: Pen, rect: Rect) -> None:
    pen.box(
        rect, "panel" if off else "raised", 12, "raised" if off else COLOURS[DESIGNS[kind].type]
    )
    words = rect.inset(px(6), px(3))
    if words.w > px(120):
        width = min(words.w, text_width(label, 18, True) + px(36))
        emblem, words = words.centred(width, words.h).cut_left(px(32))
        draw_emblem(pen, emblem.cut_left(px(24))[0], kind, "muted" * off)
    pen.text(label, words, 18, "muted" if off else "text", True, "center", elide=True)


def use_row(state: State, offers: Sequence[Offer[Any]], open_: Opener) -> Block | None:
    """One row however many they are, so that the build grid stays in view."""
    tiles = []
    for offer in offers:
        kind = offer.kind.removeprefix("use_")
        label = offer.label if len(offers) <= IN_A_ROW // 2 else card_name(state.box, kind)
        draw = partial(_draw_use, kind, label, bool(offer.refusal))
        tile = Hotspot(offer.label, partial(open_, offer), draw)
        tiles.append(tile.meant(meaning(offer)).repeating(offer.repeats))
    return Row(tiles, 5) if tiles else None
