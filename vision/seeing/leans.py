"""Spots a cocked die by a lean that neither the camera's slant nor the other dice explain."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vision.readings import Box, Picture

# A lean is how far a top face lies from the middle of its die's box, as a share of the box.
ASKEW = 0.115  # about 25 degrees
SUSPECT = 0.75  # the share of that which is enough for a die that also looks cocked
LOOKS_COCKED, PLAINLY_COCKED = 0.25, 0.6  # by the network, which sees one die and not the camera
ASIDE = 0.04  # allowed on top of that for a camera that is not quite overhead
# Dice lean outward from the point under the lens: by this much over the picture's diagonal,
# from a camera far away to one with a wide lens.
FANS = np.linspace(0, 0.7, 15)[:, None]


class Stance(NamedTuple):
    box: Box
    lean: complex
    cocked: float = 0.0  # the network's chance


def _from_upright(slants: Picture) -> Picture:
    """A slanted camera puts top faces above their dice, never beside or below them."""
    gaps: Picture = np.where(
        slants.imag < 0, np.abs(slants.real) + 0.5 * slants.imag, np.abs(slants)
    )
    return (gaps - ASIDE).clip(0)


def _from_others(slants: Picture, die: int) -> Picture:
    others = np.delete(slants, die, axis=1)
    usual = np.median(others.real, axis=1) + 1j * np.median(others.imag, axis=1)
    gaps: Picture = np.abs(slants[:, die] - usual)
    return gaps


def askew(dice: Sequence[Stance], size: complex) -> list[bool]:
    """For each die in a picture of that width and height. Of two at odds, both are askew."""
    places = np.array([complex(x0 + x1, y0 + y1) for (x0, y0, x1, y1), *_ in dice]) - size
    slants = np.array([it.lean for it in dice]) - FANS * places / (2 * abs(size))
    if len(dice) < 2:
        return [it.cocked > PLAINLY_COCKED or _from_upright(slants).min() > ASKEW for it in dice]
    # Dice that lean alike show how the camera is held, whichever way that is.
    gaps = np.transpose([_from_others(slants, die) for die in range(len(dice))])
    limits = [ASKEW * (SUSPECT if it.cocked > LOOKS_COCKED else 1) for it in dice]
    return [bool(over) for over in gaps[gaps.sum(axis=1).argmin()] > limits]
