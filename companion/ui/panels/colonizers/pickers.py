"""Picking a card. Every card keeps its place, and one that does not fit is greyed."""

from collections.abc import Sequence
from functools import partial

from companion.engine import Choice, Option, Setup
from companion.games.colonizers import cards
from companion.games.colonizers.cards import PLANETS, named
from companion.games.colonizers.faces import SHIP_ICONS
from companion.ui.panels.colonizers.planets import draw_planet
from companion.ui.theme import px
from companion.ui.widgets.buttons import Button, Hotspot
from companion.ui.widgets.fields import Change
from companion.ui.widgets.layout import Block, Column, Grid, Row
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words

TALLEST = 136


def _draw(option: Option, size: float, pen: Pen, rect: Rect) -> None:
    off = bool(option.refusal)
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else "")
    inner = rect.inset(px(5), px(3))
    label, detail = inner.cut_top(inner.h * (0.5 if len(option.detail) > 12 else 0.6))
    pen.text(option.label, label, size, "muted" if off else "text", True, "center")
    pen.text(option.detail, detail, 16, "muted", align="center")


def _tile(option: Option, pick: Change, size: float = 20) -> Block:
    """A refused card is handed over too, since its refusal may have a way through."""
    draw = partial(_draw, option, size)
    tile = Hotspot(option.label, partial(pick, option.value), draw, px(64))
    return tile.meant(f"option {option.value!r}").growing(most=px(TALLEST))


def _table(tiles: Sequence[Block], columns: int) -> Block:
    padded = [*tiles, *(Block() for _ in range(-len(tiles) % columns))]
    rows = [Row(padded[at : at + columns], 6) for at in range(0, len(padded), columns)]
    return Column((row.growing(most=px(TALLEST)) for row in rows), 6).growing(1000)


def _ships(blank: Choice, pick: Change) -> Block:
    buttons = (
        Button(
            it.label,
            partial(pick, it.value),
            "off" if it.refusal else "plain",
            icon=SHIP_ICONS[it.value],
            size=16,
        ).meant(f"option {it.value!r}")
        for it in blank.options
    )
    return Row(buttons, 6).sized(height=px(62))


def _draw_planet(option: Option, outline: str, pen: Pen, rect: Rect) -> None:
    planet, off = PLANETS[option.value], bool(option.refusal)
    pen.box(rect, "panel" if off else "raised", 12, "raised" if off else outline)
    inner = rect.inset(px(4), px(5))
    picture, words = inner.cut_top(inner.h * 0.36)
    draw_planet(pen, picture, planet.resource, off)
    name, below = words.cut_top(words.h - px(18))
    pen.text(option.label, name, 16, "muted" if off else "text", True, "center")
    pen.text("in play" if off else planet.mission_name, below, 14, "muted", align="center")


def _planets(setup: Setup, blank: Choice, pick: Change) -> Block:
    """Under their hazards. A player's own missions are outlined."""
    hazards: dict[str, list[Block]] = {}
    for option in blank.options:
        outline = "" if option.seat is None else setup.players[option.seat].colour
        draw = partial(_draw_planet, option, outline)
        tile = Hotspot(option.label, partial(pick, option.value), draw, px(96))
        tile.meant(f"option {option.value!r}").growing(most=px(TALLEST))
        hazards.setdefault(PLANETS[option.value].hazard, []).append(tile)
    columns = (
        Column([Words(named(it), 15, "highlight", align="center").sized(height=px(40)), *tiles], 4)
        for it, tiles in hazards.items()
    )
    return Grid(columns, 80, tallest=3 * TALLEST + 52, gap=6)


def _crew(option: Option) -> Option:
    """The colonists above the control, as the two cards lie."""
    detail = "in play" if option.refusal else option.detail
    return option._replace(label="\n".join(map(named, option.value)), detail=detail)


def picker(setup: Setup, blank: Choice, pick: Change) -> Block:
    match blank.key:
        case "ship":
            return _ships(blank, pick)
        case "planet":
            return _planets(setup, blank, pick)
        case "crew":
            return _table(
                [_tile(_crew(it), pick, 19) for it in blank.options], len(cards.COLONISTS)
            )
        case "distance":
            return _table([_tile(it, pick, 26) for it in blank.options], 6)
    return _table([_tile(it, pick) for it in blank.options], 4 if len(blank.options) > 9 else 3)
