"""Dice whose outline is hard to tell: dark ones with bright logos, and any on its own colour."""

import string
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.training import everyday, fancy, logos, pieces
from vision.training.layout import Layout, view
from vision.training.paint import Rng, blend, fonts, hsv, lettering, pick, spread, stamp
from vision.training.pieces import Piece
from vision.training.scenes import SIDE, LabelledScene, ground
from vision.training.stage import Placed, Viewpoint

THEME = "awkward"


def _dark(rng: Rng) -> Piece:
    piece = pieces.pipped(rng)
    body = hsv(rng.random(), rng.uniform(0, 0.5), spread(rng, 0.02, 0.22))
    vein = pick(rng, [body, hsv(rng.random(), rng.uniform(0.5, 1), rng.uniform(0.15, 0.55))])
    hue = pick(rng, [rng.normal(0, 0.02), 0.13, rng.random()], [2, 1, 2])
    ink = hsv(hue, pick(rng, [0.05, rng.uniform(0.6, 1)], [1, 4]), rng.uniform(0.45, 0.95))
    finish = piece.finish._replace(clear=0, swirl=rng.uniform(0, 1), gloss=spread(rng, 0.2, 1.3))
    return replace(piece, body=body, vein=vein, inks=np.tile(ink, (6, 1)), finish=finish, frosted=0)


def _die(rng: Rng, dark: bool, logo: bool) -> Piece:
    piece = _dark(rng) if dark else everyday.die(rng)
    designs = {pick(rng, [0, 5]): int(rng.integers(logos.TRAINED))}
    return fancy.with_logos(rng, piece, designs) if logo else piece


def _underlaid(rng: Rng, table: Picture, camera: Viewpoint, die: Placed) -> Picture:
    """Something printed in the die's own colour lies under it."""
    letter = lettering(pick(rng, string.ascii_uppercase + string.digits), pick(rng, fonts()))
    sign = logos.logo(int(rng.integers(logos.TRAINED)))
    shape = pick(rng, [letter, sign, np.ones((8, 8), np.float32)], [3, 2, 1])
    middle = camera.project(die.centre[None])[0] + rng.normal(0, 0.25, 2) * camera.die_px
    sides = camera.die_px * spread(rng, 1.4, 2.8) * np.exp(rng.normal(0, 0.12, 2))
    mask = np.zeros((SIDE, SIDE), np.float32)
    stamp(mask, shape, middle.tolist(), sides.tolist())
    return blend(table, die.piece.body * rng.uniform(0.7, 1), mask)


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    die_px, dark, logo = spread(rng, 30, 100), rng.random() < 0.5, rng.random() < 0.5
    camera = view(rng, die_px, rng.uniform(0, 30), away=(1.5, 10))
    layout = Layout(rng, camera, ground(rng, camera, photos, 0.25))
    if not layout.things and rng.random() < 0.4:
        plain = hsv(rng.random(), rng.uniform(0, 0.2), rng.uniform(0.4, 0.85))
        layout.table = layout.table * 0.1 + plain
    for at in layout.spots(int(0.2 * (SIDE / die_px) ** 2) + 2, 1.3):
        piece = _die(rng, dark, logo)
        shown = logo and rng.random() < 0.5
        layout.put(piece, at, piece.faces.index(classes.SYMBOL) if shown else None)
        if rng.random() < (0.1 if dark else 0.7):
            layout.table = _underlaid(rng, layout.table, camera, layout.placed[-1])
    return layout.photographed(THEME, torch=0.25)
