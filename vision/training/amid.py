"""Small dice amid a game or on a desk, as a player sees them, and the same tables with none."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.training import boards, everyday
from vision.training.layout import Layout, view
from vision.training.paint import Rng, hsv, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import LabelledScene

THEME = "amid"


def _die(rng: Rng, under: Picture) -> Piece:
    """Often coloured like what it lies on, with pips of any colour that shows."""
    piece = everyday.die(rng)
    if rng.random() < 0.35:
        return piece
    vivid = hsv(pick(rng, [0, 0.14, rng.random()]), rng.uniform(0.6, 1), rng.uniform(0.45, 1))
    body = pick(rng, [vivid, (under * rng.uniform(0.9, 1.3)).clip(0.03, 1)], [3, 2])
    while True:
        ink = hsv(pick(rng, [0, 0.13, rng.random()]), rng.random(), rng.uniform(0.05, 1))
        if abs((ink - body) @ [0.15, 0.55, 0.3]) > 0.25:
            return replace(piece, body=body, inks=np.tile(ink, (6, 1)))


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    tilt = rng.uniform(0, 50)
    camera = view(rng, spread(rng, 17, 46), tilt, upright := tilt > 32, stretched=0.3)
    board = pick(rng, [boards.island, boards.desk, None], [6, 2.5, 1.5])
    layout = Layout(rng, camera, boards.game_table(rng, camera, photos, board))
    for at in layout.spots(pick(rng, [0, 5, 10, 14], [1, 2, 4, 3])):
        layout.put(_die(rng, layout.colour_at(at)), at)
    return layout.photographed(THEME, upright)
