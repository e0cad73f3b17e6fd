"""Finds which way is up in a slanted view, since only that tells a die's top from its front."""

import math
from dataclasses import replace
from statistics import fmean

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.seeing.classifier import Look
from vision.seeing.examiner import Examiner
from vision.seeing.finder import Find
from vision.seeing.sighting import PLAIN, Sighting

VOTERS = 4  # dice
ASTRAY = 0.03  # the chance that they are cocked, from which the camera may lie on its side
SLANTED, STEEP = 0.07, 0.17  # how far top faces lie above their dice: to show up, and to prove it
LEAN_WORTH = 10  # in log odds, for each width of a die
OUTVOTED = 2.0  # in log odds: a way that falls so far behind gets no more glances
AS_HELD = 0.7  # the log odds for each die that the picture is the right way up


def _cocked(die: Sighting) -> float:
    return die.look.chance(classes.COCKED)


def _plainness(die: Sighting) -> float:
    return max(1e-3, float(die.look.faces[classes.PIPS : classes.DIGITS].max()))


def _rise(die: Sighting, quarters: int = 0) -> float:
    """How far its top face lies above it, less how far beside it, in the turned picture."""
    lean: complex = (die.stance.lean if die.stance else 0) * 1j ** (1 - quarters)
    return lean.real - abs(lean.imag) / 2


def _fit(die: Sighting, quarters: int) -> float:
    """The right way up, a face is plain, lies on top, and does not look cocked."""
    plain = math.log(_plainness(die) * (1.001 - _cocked(die)))
    return plain + LEAN_WORTH * _rise(die, quarters) + AS_HELD * (not quarters)


def _upright(dice: list[Sighting]) -> bool:
    lowest = min(map(_rise, dice))
    flat = fmean(map(_cocked, dice)) < ASTRAY and lowest > -STEEP
    return all(it.legible for it in dice) and (flat or lowest > STEEP)


def quarter_turns(examiner: Examiner, picture: Picture, seen: list[Sighting]) -> int:
    """Anticlockwise, that stand the picture up. The dice that look most cocked vote."""
    dice = [it for it in seen if it.presence >= PLAIN and it.pipped]
    voters = sorted(dice, key=_cocked)[-VOTERS:]
    if not voters or _upright(voters):
        return 0
    ways: dict[int, list[Sighting]] = {quarters: [] for quarters in range(4)}
    for die in reversed(voters):
        for quarters, way in ways.items():
            way.append(examiner.rolled(picture, die, 90 * quarters) if quarters else die)
        fits = {quarters: sum(_fit(it, quarters) for it in way) for quarters, way in ways.items()}
        best = max(fits, key=fits.__getitem__)
        ways = {n: way for n, way in ways.items() if not n or fits[n] > fits[best] - OUTVOTED}
    return best if fmean(_rise(it, best) for it in ways[best]) >= SLANTED else 0


def turned_back(sighting: Sighting, turned: Picture, quarters: int) -> Sighting:
    """What was seen in the `turned` picture, as it lies in the first."""
    back = np.linalg.matrix_power([[0, -1], [1, 0]], quarters)
    size = np.array(turned.shape[1::-1])
    corners = (np.reshape(sighting.find.box, (2, 2)) - size / 2) @ back.T + abs(back) @ size / 2
    x0, y0, x1, y1 = np.sort(corners, axis=0).ravel().tolist()
    glances = tuple(replace(it, unturn=back @ it.unturn) for it in sighting.look.glances)
    return Sighting(Find((x0, y0, x1, y1), sighting.find.score), Look(glances), sighting.dice)
