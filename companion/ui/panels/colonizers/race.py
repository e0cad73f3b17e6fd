"""The race: every mission as a ship on its track, the soonest to arrive first."""

from functools import partial

from companion.games.colonizers.faces import SHIP_ICONS
from companion.games.colonizers.race import arrivals, last_arrival
from companion.games.colonizers.state import Stack, State
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Column, Drawing
from companion.ui.widgets.pen import Pen, Rect, around


def _draw_voyage(mission: Stack, colour: str, pen: Pen, rect: Rect) -> None:
    assert mission.voyage is not None
    ship, distance, markers = mission.voyage
    side = min(rect.h, px(30))
    way = rect.inset(side / 2, 0).centred(rect.w - side, px(4))
    flown = way.cut_left(way.w * min(1, markers / distance))[0]
    pen.box(way, "line", 2)
    if markers:
        pen.box(flown._replace(w=max(flown.w, way.h)), colour, 2)
    y = way.middle[1]
    pen.disc(around(way.x + way.w, y, px(12)), "muted")
    pen.disc(around(flown.x + flown.w, y, side), colour)
    pen.icon(SHIP_ICONS[ship], around(flown.x + flown.w, y, side * 0.7), theme.on(colour))


def _draw_track(mission: Stack, colour: str, due: str, last: bool, pen: Pen, rect: Rect) -> None:
    assert mission.voyage is not None
    if last:
        pen.box(rect, "raised", 8)
    shape, rest = rect.inset(px(4), px(1)).cut_left(px(26))
    pen.player(colour, shape.cut_left(px(20))[0])
    name, rest = rest.cut_left(px(84))
    pen.text(mission.name, name, 17, bold=True)
    worth, rest = rest.cut_right(px(54))
    pen.text(f"{mission.points} VP", worth, 17, bold=True, align="right")
    when, rest = rest.cut_right(px(78))
    pen.text(due, when, 16, "highlight" if last else "muted", last, "right")
    planet, rest = rest.cut_right(px(116))
    pen.text(mission.resource, planet, 16)
    count, way = rest.cut_right(px(56))
    _, distance, markers = mission.voyage
    pen.text(f"{markers}/{distance}", count, 15, "muted", align="center")
    _draw_voyage(mission, colour, pen, way)


def tracks(state: State) -> Block:
    """The mission that would bring the tenth colony is picked out."""
    due, last = {it.mission: it.words for it in arrivals(state)}, last_arrival(state)
    due |= {mission: "" for mission in state.missions() if mission not in due}
    rows = []
    for mission, words in due.items():
        colour = state.setup.players[mission.owner].colour
        draw = partial(_draw_track, mission, colour, words, bool(last and last.mission == mission))
        rows.append(Drawing(draw, px(24)).growing(most=px(42)))
    return Column(rows, 0).growing(2, most=px(42) * len(rows))
