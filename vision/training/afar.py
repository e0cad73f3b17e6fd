"""Well-rounded dice in bold colours, from a player's chair, where a pip may be a pixel."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.training import boards, components, decals, everyday, pieces, tables
from vision.training.layout import FINER, Layout, view
from vision.training.paint import Rng, brightness, hsv, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import LabelledScene

THEME = "afar"
TINY_PX = 24
UPRIGHT, STEEPEST = 25, 1.55  # the tilt from which "up" is kept, and the tangent of the lowest view


def _tone(rng: Rng) -> Picture:
    red = hsv(rng.normal(0.01, 0.015), rng.uniform(0.7, 1), rng.uniform(0.35, 0.85))
    yellow = hsv(rng.uniform(0.1, 0.16), rng.uniform(0.55, 0.95), rng.uniform(0.6, 1))
    vivid = hsv(rng.random(), rng.uniform(0.5, 1), rng.uniform(0.25, 0.95))
    white, black = hsv(0.12, rng.uniform(0, 0.2), 0.92), hsv(0, 0, rng.uniform(0.04, 0.18))
    return pick(rng, [red, yellow, vivid, white, black], [3, 3, 2, 2, 1.3])


def _die(rng: Rng) -> Piece:
    if rng.random() < 0.25:
        return pick(rng, [everyday.die, pieces.pipped])(rng)
    body, ink, contrast = _tone(rng), _tone(rng), pick(rng, [0.13, 0.25], [1, 3])
    while abs(brightness(ink) - brightness(body)) < contrast:
        ink = _tone(rng)
    piece, sphere = pieces.pipped(rng), rng.uniform(0.66, 0.76)
    finish = piece.finish._replace(
        rounding=rng.uniform(0.02, 0.09),
        sphere=sphere,
        clear=piece.finish.clear * (rng.random() < 0.4),
        swirl=0,
        gloss=spread(rng, 0.15, 1.3),
        shine=spread(rng, 25, 300),
    )
    faces = list(range(classes.PIPS, classes.DIGITS))
    marks = decals.pips(rng, (sphere**2 - 0.25) ** 0.5 - 0.02, least=0.075)
    inks = np.tile(ink, (6, 1))
    return replace(piece, body=body, inks=inks, finish=finish, faces=faces, decals=marks, frosted=0)


def _coast(table: boards.Setting) -> None:
    """An island, with small pictures of the dice's own size printed on it."""
    boards.island(table, 2.8)
    for _ in range(table.rng.integers(5)):
        picture = components.vignette(table.rng)
        for _ in range(3):
            table.put(picture, table.anywhere(), table.unit * spread(table.rng, 0.8, 1.8))


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    die_px = pick(rng, [spread(rng, 11.5, TINY_PX), spread(rng, TINY_PX, 52)], [7, 3])
    finer, tilt = FINER if die_px < TINY_PX else 1, rng.uniform(8, 54)
    camera = view(rng, die_px, tilt, upright := tilt > UPRIGHT, stretched=0.5, finer=finer)
    if rng.random() < 0.6:
        table, things = boards.game_table(rng, camera, photos, pick(rng, [_coast, None], [4, 1]))
    else:
        table, things = tables.table(rng, camera.side, camera.die_px, photos), []
        if rng.random() < 0.5:
            table = table * 0.05 + hsv(rng.random(), rng.uniform(0, 0.12), rng.uniform(0.5, 0.85))
    layout, dice = Layout(rng, camera, (table, things)), [_die(rng) for _ in range(7)]
    for spot in layout.spots(int(rng.integers(12, 25 if things else 37)), 0, most=36):
        piece, at, under = pick(rng, dice), spot, layout.colour_at(spot)
        if layout.placed and rng.random() < 0.15:
            at = pick(rng, layout.placed).centre[:2] + rng.normal(0, 1, 2)
        elif rng.random() < 0.2 and abs(brightness(under) - brightness(piece.inks[0])) > 0.25:
            piece = replace(piece, body=(under * rng.uniform(1, 1.3)).clip(0.03, 1))
        if np.hypot(*(camera.eye[:2] - at)) < STEEPEST * camera.eye[2] and layout.is_free(at, 1.1):
            layout.put(piece, at)
    return layout.photographed(THEME, upright, harshness=0.4, torch=0.1)
