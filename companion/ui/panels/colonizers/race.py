"""The race: every mission as a ship on its track, the soonest to arrive first."""

from functools import partial

from companion.games.colonizers.faces import SHIP_ICONS
from companion.games.colonizers.race import arrivals, last_arrival
from companion.games.colonizers.state import Stack, State
from companion.ui.panels.colonizers.planets import draw_planet
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Drawing
from companion.ui.widgets.pen import Pen, Rect, around


def _draw_voyage(mission: Stack, colour: str, pen: Pen, rect: Rect) -> None:
    assert mission.voyage is not None
    ship, distance, markers = mission.voyage
    side = min(rect.h, px(38))
    planet, rect = rect.cut_right(side)
    draw_planet(pen, planet, mission.planet.resource)
    way = rect.centred(rect.w - side, px(4))
    pen.box(way._replace(w=way.w + side / 2), "line", 2)
    flown = way.cut_left(way.w * min(1, markers / distance))[0]
    if markers:
        pen.box(flown._replace(w=max(flown.w, way.h)), colour, 2)
    y = way.middle[1]
    pen.disc(around(flown.x + flown.w, y, side), colour)
    pen.icon(SHIP_ICONS[ship], around(flown.x + flown.w, y, side * 0.7), theme.on(colour))


def _cells(rect: Rect, stacked: bool, first: float) -> tuple[Rect, Rect]:
    return rect.cut_top(rect.h * 0.54) if stacked else rect.cut_left(rect.w * first)


def _draw_track(mission: Stack, colour: str, due: str, last: bool, pen: Pen, rect: Rect) -> None:
    """Given the height, its words take two lines and leave the ship a longer way."""
    assert mission.voyage is not None
    if last:
        pen.box(rect, "raised", 8)
    stacked, (_, distance, markers) = rect.h >= px(36 * theme.text_scale), mission.voyage
    shape, rest = rect.inset(px(4), px(1)).cut_left(px(26))
    pen.player(colour, shape.cut_left(px(20))[0])
    ship, rest = rest.cut_left(px(84 if stacked else 128))
    name, count = _cells(ship, stacked, 0.64)
    pen.text(mission.name, name, 17, bold=True)
    pen.text(f"{markers}/{distance}", count, 15, "muted")
    worth, rest = rest.cut_right(px(58))
    pen.text(f"{mission.points} VP", worth, 19 if stacked else 17, bold=True, align="right")
    goal, way = rest.cut_right(px(124 if stacked else 198))
    planet, when = _cells(goal.cut_left(px(6))[1], stacked, 0.63)
    pen.text(mission.resource, planet, 16)
    pen.text(due, when, 15, "highlight" if last else "muted", last)
    _draw_voyage(mission, colour, pen, way)


def tracks(state: State) -> Block:
    """The mission that would bring the tenth colony is picked out."""
    due, last = {it.mission: it.words for it in arrivals(state)}, last_arrival(state)
    due |= {mission: "" for mission in state.missions() if mission not in due}

    def draw(pen: Pen, rect: Rect) -> None:
        height = rect.h // len(due)
        for mission, words in due.items():
            row, rect = rect.cut_top(height)
            colour = state.setup.players[mission.owner].colour
            _draw_track(mission, colour, words, bool(last and last.mission == mission), pen, row)

    return Drawing(draw, px(26) * len(due)).growing(len(due), most=px(56) * len(due))


def _draw_warning(text: str, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "accent", 10)
    icon, words = rect.inset(px(10), px(2)).cut_left(px(32))
    pen.icon("flag-checkered", icon.cut_left(px(24))[0], "on_accent")
    pen.text(text, words, 18, "on_accent", True, elide=True)


def banner(text: str) -> Block:
    return Drawing(partial(_draw_warning, text), px(38))
