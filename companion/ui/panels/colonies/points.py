"""Who leads, and with what: a bar of points for each player, in whatever room is left."""

from functools import partial

from companion.games.colonies.pieces import ACTIONS, LEVEL_POINTS
from companion.games.colonies.scoring import technology_points
from companion.games.colonies.state import State
from companion.ui.panels.colonies.marks import rows
from companion.ui.theme import px, theme
from companion.ui.widgets.layout import Block, Drawing
from companion.ui.widgets.pen import Pen, Rect, around

THINNEST, THICKEST = 28, 46
SHORTEST_TRACK = 20  # in points


def _draw(state: State, pen: Pen, rect: Rect) -> None:
    seats = state.setup.present
    if rect.h < len(seats) * px(THINNEST):
        return
    most = max(SHORTEST_TRACK, *(technology_points(state, seat) for seat in seats))
    rect = rect.centred(rect.w, min(rect.h, len(seats) * px(THICKEST)))
    for seat, row in zip(seats, rows(rect, len(seats)), strict=True):
        colour, side = state.setup.players[seat].colour, min(row.h * 0.72, px(26))
        shape, track = row.inset(0, row.h * 0.08).cut_left(px(36))
        pen.player(colour, around(*shape.middle, side))
        pen.box(track, "ground", 6)
        step = track.w / most
        for action, level in zip(ACTIONS, state.levels[seat], strict=False):
            if LEVEL_POINTS[level]:
                part, track = track.cut_left(step * LEVEL_POINTS[level])
                pen.box(part.inset(px(1), 0), colour, 6)
                pen.icon(action.icon, around(*part.middle, min(side, part.w)), theme.on(colour))


def point_bars(state: State) -> list[Block]:
    scored = any(technology_points(state, seat) for seat in state.setup.present)
    look = ("points", state.levels, state.setup.players, state.setup.present)
    return [Drawing(partial(_draw, state), look=look).growing()] if scored else []
