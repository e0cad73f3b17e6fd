"""What can be built and upgraded, with what each would be worth."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.engine import Choice, Option, Seat
from companion.games.colony.cards import DESIGNS
from companion.games.colony.scoring import goal, provisional, worth
from companion.games.colony.state import Card, State, distinct
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Hotspot
from companion.ui.widgets.fields import Change
from companion.ui.widgets.layout import Block, Grid
from companion.ui.widgets.pen import Pen, Rect

MOST_SHORTCUTS = 12


def _gain(state: State, seat: Seat, card: Card) -> tuple[str, str]:
    """In words, with their colour."""
    more, target = worth(state, seat, card), goal(state)
    if more is None:
        return "? VP", "muted"
    now = provisional(state._replace(turn=seat))
    if target and now < target <= now + more:
        return f"{more:+} wins", "highlight"
    return f"{more:+} VP", "good" if more > 0 else "muted"


def _draw(option: Option, gain: tuple[str, str], aside: str, pen: Pen, rect: Rect) -> None:
    off = bool(option.refusal)
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else "")
    foot, name = rect.inset(px(7), px(2)).cut_top(rect.h - px(24))[::-1]
    pen.text(option.label, name, 17, "muted" if off else "text", True, "center", elide=True)
    left, right = foot.cut_left(foot.w * 0.56)
    pen.text(gain[0], left, 16, "muted" if off else gain[1], True)
    pen.text(aside, right, 14, "muted", align="right")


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
        draw = partial(_draw, option, gain, f"{state.stacks[option.value]} left")
        tile = Hotspot(option.label, partial(pick, option.value), draw, px(60))
        tiles.append(tile.meant(f"option {option.value!r}"))
    tiles += [Hotspot(label, action, partial(_draw_link, label)) for label, action in links]
    return Grid(tiles, 150 if roomy else 108, tallest=110 if roomy else 76, gap=5)


def _draw_upgrade(option: Option, gain: tuple[str, str], effect: str, pen: Pen, rect: Rect) -> None:
    off = bool(option.refusal)
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else "")
    head, rest = rect.inset(px(10), px(4)).cut_top((rect.h - px(8)) / 2)
    points, name = head.cut_right(px(58))
    pen.text(option.label, name, 18, "muted" if off else "text", True, elide=True)
    pen.text(gain[0], points, 16, "muted" if off else gain[1], True, "right")
    pen.text(effect, rest, 15, "muted")


def upgrade_grid(state: State, seat: Seat, blank: Choice, pick: Change) -> Block:
    tiles = []
    for option in blank.options:
        card = state.colonies[seat].card(option.value)
        gain = _gain(state, seat, card._replace(upgraded=True))
        effect = "Built this turn" if option.refusal else DESIGNS[card.kind].upgraded
        draw = partial(_draw_upgrade, option, gain, effect)
        tile = Hotspot(option.label, partial(pick, option.value), draw, px(68))
        tiles.append(tile.meant(f"option {option.value!r}"))
    return Grid(tiles, 176, tallest=100, gap=6)


def _draw_shortcut(name: str, gain: tuple[str, str], pen: Pen, rect: Rect) -> None:
    pen.box(rect, "ground", 12, "line")
    foot, words = rect.inset(px(4), px(2)).cut_top(rect.h - px(22))[::-1]
    pen.text(name, words, 15, "text", True, "center", elide=True)
    pen.text(f"2.0: {gain[0]}", foot, 14, gain[1], align="center")


def upgrade_shortcuts(state: State, upgrade: Callable[[Card], None]) -> Block | None:
    """One tap for each of the active player's cards that can be upgraded, if they fit."""
    cards, tiles = distinct(state.colony.upgradable), []
    for card in cards:
        gain = _gain(state, state.turn, card._replace(upgraded=True))
        draw = partial(_draw_shortcut, state.name_of(card), gain)
        tile = Hotspot(f"Upgrade {state.name_of(card)}", partial(upgrade, card), draw)
        tiles.append(tile.meant(f"Upgrade card {card.number}."))
    return Grid(tiles, 90, gap=5) if 0 < len(cards) <= MOST_SHORTCUTS else None
