"""Dice among what has pips and is no die: plugs, dominoes and a keyboard's dotted keys."""

from collections.abc import Sequence

import numpy as np

from vision.readings import Picture
from vision.training import boards, components, everyday, household, pieces
from vision.training.layout import Layout, view
from vision.training.paint import Rng, pick, spread
from vision.training.scenes import LabelledScene

THEME = "lookalikes"


def _strewn(table: boards.Setting) -> None:
    """Each end of a plug or a domino is boxed as a thing of its own, as the finder sees it."""
    rng = table.rng
    if rng.random() < 0.45:
        boards.desk(table)
        del table.boxes[1 : -rng.integers(8, 16)]  # or plain keys would crowd out the rest
    make = pick(rng, [household.plug, components.domino], [6, 1])
    for _ in range(rng.integers(3, 8)):
        sprite, at, turn = make(rng), table.anywhere(), rng.uniform(0, 2 * np.pi)
        size = table.unit * spread(rng, 0.7, 1.5)
        table.put(sprite, at, size, turn)
        reach = size * (sprite.height / sprite.width - 1) / 2 * 1j * np.exp(1j * turn)
        ends = (at - reach, at + reach) if make is components.domino else (at - reach,)
        half = 0.45 * size
        table.boxes[-1:] = [
            (it.real - half, it.imag - half, it.real + half, it.imag + half) for it in ends
        ]


def scene(rng: Rng, photos: Sequence[Picture]) -> LabelledScene:
    tilt = rng.uniform(0, 42)
    camera = view(rng, spread(rng, 24, 70), tilt, upright := tilt > 32)
    layout = Layout(rng, camera, boards.game_table(rng, camera, photos, _strewn))
    for at in layout.spots(int(rng.integers(7))):
        layout.put(pick(rng, [everyday.die, pieces.pipped])(rng), at)
    return layout.photographed(THEME, upright)
