"""Dice of one set that a player has pushed together, in short rows and blocks."""

from collections.abc import Sequence

import numpy as np

from vision.readings import Picture
from vision.training import everyday, pieces
from vision.training.layout import Layout, view
from vision.training.paint import Rng, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import SIDE, LabelledScene, ground
from vision.training.stage import UP, Placed, place, rotation

THEME = "blocks"


def block(rng: Rng, die: Piece, at: Picture) -> list[Placed]:
    long, deep = pick(rng, [(2, 1), (3, 1), (4, 1), (5, 1), (2, 2), (3, 2)])
    yaw = pick(rng, [rng.normal(0, 0.04) + rng.integers(2) * np.pi / 2, rng.uniform(0, np.pi)])
    axes = rotation(UP, yaw)[:2, :2] * (1 + spread(rng, 0.005, 0.1))
    cells = np.argwhere(np.ones((long, deep))) - (np.array([long, deep]) - 1) / 2
    return [
        place(rng, die, int(rng.integers(6)), at + axes @ it, yaw=yaw + rng.integers(4) * np.pi / 2)
        for it in cells
    ]


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    die_px, tilt = spread(rng, 24, 60), pick(rng, [rng.uniform(0, 20), rng.uniform(0, 48)])
    camera = view(rng, die_px, tilt, upright := tilt > 28, away=(2, 10))
    layout = Layout(rng, camera, ground(rng, camera, photos, 0.25))
    for at in layout.spots(int(0.3 * (SIDE / die_px) ** 2), 1.5, most=24):
        dice = block(rng, pick(rng, [everyday.die, pieces.pipped], [3, 2])(rng), at)
        if all(layout.is_free(it.centre[:2], 1.42) for it in dice):
            layout.placed += dice
    return layout.photographed(THEME, upright, torch=0.2)
