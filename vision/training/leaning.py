"""Dice whose top face is not the plainest: cocked ones, glass ones, and ones with no pips there."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.training import decals, everyday, pieces
from vision.training.layout import Layout, view
from vision.training.paint import Rng, hsv, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import SIDE, LabelledScene, ground

THEME = "leaning"


def _glass(rng: Rng) -> Piece:
    """The pips underneath show through."""
    piece = pick(rng, [everyday.die, pieces.pipped])(rng)
    body = hsv(rng.random(), pick(rng, [0.03, rng.uniform(0.1, 0.9)]), rng.uniform(0.8, 1))
    finish = piece.finish._replace(
        clear=rng.uniform(0.8, 1), ghost=rng.uniform(0.2, 0.65), gloss=spread(rng, 0.3, 1), swirl=0
    )
    inks = np.full((6, 3), pick(rng, [0.95, 0.08], [5, 1]))
    return replace(piece, body=body, inks=inks, finish=finish, frosted=-1)


def _pipless(rng: Rng) -> Piece:
    """With a blank or a logo for its six, so that only its sides show pips."""
    piece, blank = pick(rng, [everyday.die, pieces.pipped])(rng), rng.random() < 0.3
    mark = decals.blank() if blank else decals.symbol(rng, rng.uniform(0.55, 0.8))
    face = classes.BLANK if blank else classes.SYMBOL
    return replace(piece, decals=[*piece.decals[:5], mark], faces=[*piece.faces[:5], face])


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    die_px = spread(rng, 30, 64)
    camera = view(rng, die_px, rng.uniform(0, 22))
    layout = Layout(rng, camera, ground(rng, camera, photos, 0.15))
    for at in layout.spots(int(0.4 * (SIDE / die_px) ** 2), 1.5):
        kind = pick(rng, ["cocked", "plain", "glass", "pipless"], [36, 12, 36, 16])
        if kind == "pipless":
            layout.put(_pipless(rng), at, top=5)
        else:
            lean = np.radians(rng.uniform(33, 47)) * (kind == "cocked")
            layout.put(_glass(rng) if kind == "glass" else pieces.pipped(rng), at, lean=lean)
    return layout.photographed(THEME)
