"""Drawings of the colonies, and of all that each player has in play."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Seat
from companion.engine.words import counted, listed
from companion.games.colonizers.cards import RESOURCES, named
from companion.games.colonizers.scoring import MAJORITY, majorities, majorities_of
from companion.games.colonizers.state import LAST_COLONY, Stack, State, progress
from companion.ui.panels.colonizers.planets import draw_planet
from companion.ui.theme import px
from companion.ui.widgets.layout import Block, Column, Drawing, Grid, Row, Spare
from companion.ui.widgets.page import card
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words, heading

NAMED = 128  # the width of a tile that has room for a resource's name


def _draw_bar(pen: Pen, rect: Rect, share: float, colour: str) -> None:
    bar = rect.centred(rect.w, px(8))
    pen.box(bar, "line", 4)
    if share:
        pen.box(bar.cut_left(max(bar.h, bar.w * min(1, share)))[0], colour, 4)


def _draw_stack(stack: Stack, colour: str, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "ground", 12)
    head, rest = rect.inset(px(12), px(7)).cut_top(px(26))
    icon, head = head.cut_left(px(30))
    pen.icon("rocket-launch" if stack.voyage else "home-city", icon.cut_left(px(22))[0], colour)
    points, name = head.cut_right(px(56) if stack.voyage else 0)
    title = f"{stack.name} to {stack.resource}" if stack.voyage else stack.resource
    pen.text(title, name, 19, bold=True)
    line, rest = rest.cut_top(px(22))
    pen.text(f"{stack.crew}, {named(stack.protection)}", line, 15, "muted")
    if stack.voyage:
        pen.text(f"{stack.points} VP", points, 17, "muted", align="right")
        line, bar = rest.cut_top(px(22))
        pen.text(f"{named(stack.voyage.ship)}: {progress(stack.voyage)}", line, 15)
        _draw_bar(pen, bar, stack.voyage.markers / stack.voyage.distance, colour)
    else:
        pen.text(named(stack.growth), rest, 16, "good", bold=True)


def _stack(state: State, stack: Stack) -> Block:
    draw = partial(_draw_stack, stack, state.setup.players[stack.owner].colour)
    return Drawing(draw, px(98 if stack.voyage else 84 if stack.growth else 62))


def _by_arrival(missions: list[Stack]) -> list[Stack]:
    return sorted(missions, key=lambda it: it.voyage.turns_left if it.voyage else 0)


def _draw_resource(state: State, resource: str, holders: list[Seat], pen: Pen, rect: Rect) -> None:
    """In a narrow tile the planet stands for the name."""
    players, inner = state.setup.players, rect.inset(px(6), px(4))
    pen.box(rect, "ground", 12, players[holders[0]].colour if len(holders) == 1 else "")
    owners = sorted(it.owner for it in state.colonies() if it.planet.resource == resource)
    head, below = inner.cut_top(inner.h * 0.54)
    if rect.w >= px(NAMED):
        head, name = head.cut_left(min(head.h, px(32)))
        pen.text(
            named(resource),
            name.cut_left(px(4))[1],
            16,
            "text" if owners else "muted",
            True,
            "center",
        )
    draw_planet(pen, head, resource)
    side = min(below.h, px(34), below.w / 3)
    below = below.centred(side * 3, side)
    for slot in range(3):  # the deck has three planets of each
        spot, below = below.cut_left(side)
        if slot < len(owners):
            pen.player(players[owners[slot]].colour, spot.inset(px(1)))
        else:
            pen.disc(spot.centred(px(8), px(8)), "line")


def majority_grid(state: State) -> Block:
    """In what room the missions leave: with the resources' names, in one row without, or not."""
    held, words = majorities(state), f"The most of a resource: {MAJORITY} VP at the end"

    def tiles() -> Iterator[Block]:
        for it in RESOURCES:
            yield Drawing(partial(_draw_resource, state, it, held.get(it, [])), px(52))

    def titled(block: Block) -> Block:
        return Column([Words(words, 16, "muted", align="center"), block], 4)

    return Spare(
        lambda: titled(Grid(tiles(), NAMED, tallest=124, gap=6)),
        lambda: titled(Row(tiles(), 5).growing(most=px(76))),
        lambda: Row(tiles(), 5),
    ).growing(4)


def _draw_count(state: State, pen: Pen, rect: Rect) -> None:
    title, rest = rect.inset(px(18), px(10)).cut_top(px(30))
    colonies = sorted(state.colonies(), key=lambda colony: colony.owner)
    pen.text(f"{len(colonies)} of {LAST_COLONY} colonies", title, 17, "muted", bold=True)
    step = rest.w / LAST_COLONY
    for index in range(LAST_COLONY):
        slot, rest = rest.cut_left(step)
        if index < len(colonies):
            pen.player(state.setup.players[colonies[index].owner].colour, slot.inset(px(1)))
        else:
            pen.disc(slot.centred(px(12), px(12)), "line")


def colony_count(state: State) -> Block:
    count = Drawing(partial(_draw_count, state), px(76)).growing()
    return Column([count], fill="panel")


def _holdings(state: State, seat: Seat) -> Block:
    player, colonies = state.setup.players[seat], state.colonies(seat)

    def title(pen: Pen, rect: Rect) -> None:
        shape, name = rect.cut_left(px(36))
        pen.player(player.colour, shape.cut_left(px(28))[0])
        pen.text(player.name, name, 22, bold=True, elide=True)

    leads = majorities_of(state, seat)
    bonus = f"+{MAJORITY * len(leads)} VP at the end, so far: most {listed(leads)}"
    stacks = [_stack(state, it) for it in (*_by_arrival(state.missions(seat)), *colonies)]
    blocks = [
        Drawing(title, px(34)),
        Words(bonus, 16, "good") if leads else None,
        *(stacks or [Words("Nothing in play", 18, "muted")]),
    ]
    return card("", blocks, gap=6)


def board(state: State) -> Block:
    lacking = LAST_COLONY - len(state.colonies())
    left = counted(lacking, "more colony ends", "more colonies end")
    players = Grid((_holdings(state, seat) for seat in state.setup.seats), 340, gap=12)
    return Column([heading(f"{left} the game") if lacking > 0 else None, players])
