"""Spots a cocked die by a lean that neither the camera's slant nor the other dice explain."""

from collections.abc import Sequence

import numpy as np

from vision.readings import Box, Picture

# A lean is how far a top face lies from the middle of its die's box, as a share of the box.
ASKEW = 0.115  # about 25 degrees
ASIDE = 0.04  # allowed on top of that for a camera that is not quite overhead
# Dice lean outward from the point under the lens: by this much over the picture's diagonal,
# from a camera far away to one with a wide lens.
FANS = np.linspace(0, 0.6, 13)[:, None]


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


def askew(boxes: Sequence[Box], leans: Sequence[complex], size: complex) -> list[bool]:
    """For each die in a picture of that width and height. Of two at odds, both are askew."""
    places = np.array([complex(x0 + x1, y0 + y1) for x0, y0, x1, y1 in boxes]) - size
    slants = np.array(leans) - FANS * places / (2 * abs(size))
    gaps = _from_upright(slants)
    if len(boxes) > 1:
        gaps = np.maximum(gaps.T, [_from_others(slants, die) for die in range(len(boxes))]).T
    return [bool(gap > ASKEW) for gap in gaps[gaps.sum(axis=1).argmin()]]
