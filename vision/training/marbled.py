"""Small marbled dice whose pips differ from them in hue, and hardly in brightness."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.training import pieces, tables
from vision.training.layout import FINER, Layout, view
from vision.training.paint import Rng, hsv, pick, spread
from vision.training.pieces import Piece
from vision.training.scenes import LabelledScene

THEME = "marbled"


def _die(rng: Rng) -> Piece:
    piece, hue = pieces.pipped(rng), pick(rng, [rng.normal(0, 0.02), 0.12, rng.random()], [3, 1, 2])
    ink = hsv(hue, rng.uniform(0.65, 1), rng.uniform(0.32, 0.8))
    body = hsv(rng.random(), rng.uniform(0, 0.6), spread(rng, 0.04, 0.24))
    other = hsv(hue + rng.uniform(0.2, 0.8), rng.uniform(0.5, 1), rng.uniform(0.2, 0.7))
    vein = pick(rng, [other, 0.6 * body + 0.25 * ink, body + 0.12], [3, 2, 1])
    finish = piece.finish._replace(
        clear=0,
        swirl=spread(rng, 0.6, 4),
        swirl_scale=spread(rng, 5, 40),
        gloss=spread(rng, 0.1, 1),
    )
    return replace(piece, body=body, vein=vein, inks=np.tile(ink, (6, 1)), finish=finish, frosted=0)


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    camera = view(rng, spread(rng, 19, 40), rng.uniform(0, 25), away=(1.2, 4), finer=FINER)
    table = tables.table(rng, camera.side, camera.die_px, photos)
    if rng.random() < 0.65:
        table = table * 0.05 + hsv(rng.random(), rng.uniform(0, 0.12), rng.uniform(0.55, 0.85))
    layout = Layout(rng, camera, (table, []))
    for at in layout.spots(36, 1.2, most=36):
        layout.put(_die(rng), at)
    return layout.photographed(THEME, harshness=0.3)
