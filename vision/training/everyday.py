"""The dice that come in most boxes, seen close and from above, where they look as flat as cards."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.training import decals, pieces
from vision.training.layout import Layout, view
from vision.training.paint import Rng, brightness, hsv, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import SIDE, LabelledScene, ground

THEME = "everyday"


def _body(rng: Rng) -> Picture:
    white = hsv(rng.random(), rng.uniform(0, 0.07), rng.uniform(0.8, 1))
    ivory = hsv(rng.uniform(0.08, 0.16), rng.uniform(0.08, 0.45), rng.uniform(0.65, 1))
    bright = hsv(pick(rng, [0, 0.14, rng.random()]), rng.uniform(0.7, 1), rng.uniform(0.55, 1))
    return pick(rng, [white, ivory, bright, hsv(0, 0, 0.1)], [48, 30, 17, 5])


def die(rng: Rng) -> Piece:
    """Opaque and well rounded, with bold pips."""
    piece, body = pieces.pipped(rng), _body(rng)
    finish = piece.finish._replace(clear=0, swirl=0, gloss=spread(rng, 0.05, 0.8))
    if finish.sphere > 1:
        finish = finish._replace(rounding=rng.uniform(0.06, 0.2))
    flat = min(0.6, (finish.sphere**2 - 0.25) ** 0.5 - 0.02)
    ink = hsv(rng.random(), rng.uniform(0, 0.2), rng.uniform(0.01, 0.14))
    inks = np.tile(ink if brightness(body) > 0.45 else 1 - ink, (6, 1))
    faces, marks = list(range(classes.PIPS, classes.DIGITS)), decals.pips(rng, flat, least=0.078)
    return replace(piece, body=body, inks=inks, finish=finish, faces=faces, decals=marks, frosted=0)


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    die_px = spread(rng, 34, 100)
    tilt = min(abs(rng.normal(0, pick(rng, [3, 14], [3, 2]))), 30)
    camera = view(rng, die_px, tilt, away=(2.5, 16))
    layout, piece = Layout(rng, camera, ground(rng, camera, photos, 0.5)), die(rng)
    if not layout.things and rng.random() < 0.25:  # a table the colour of the dice
        layout.table = layout.table * 0.1 + piece.body * rng.uniform(0.65, 0.9)
    for at in layout.spots(int(0.3 * (SIDE / die_px) ** 2) + 3):
        layout.put(piece, at)
        piece = piece if rng.random() < 0.4 else die(rng)
    return layout.photographed(THEME, torch=0.35)
