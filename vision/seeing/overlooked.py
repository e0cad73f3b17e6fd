"""With no count to go by, asks whether one of the finds that were left out is a die."""

import math
from collections.abc import Sequence

import numpy as np

from vision.boxes import grown, pixels, width, widths_apart
from vision.readings import Box, Picture
from vision.seeing.choice import UNCLEAR, USUAL_SIZES
from vision.seeing.classes import Shape
from vision.seeing.finder import LIKELY, SUSPECT, area
from vision.seeing.sighting import FAINT, POSSIBLE, STRONG, SURE, Sighting
from vision.words import tr

SAFE_PX = 30  # a smaller die can be lost in a board's print
ODD = 2.0  # how many times wider or narrower than a clear die a faint find may be
APART = 0.6  # widths between the middles of two dice, whose boxes overlap in a slanting row
BUSY, TEEMING = 3, 8  # things the size of the dice
TOO_SMALL = tr("The dice are small for so busy a table: move the camera closer")
HARD_TO_SEE = tr("The dice are hard to see on so busy a table: there may be another")
CUBE_LIKE = 0.2  # the chance of that shape
ALIKE = 35  # in levels of each colour


def like_the_dice(box: Box, dice: Sequence[Box], widest: float = USUAL_SIZES) -> bool:
    """Whether it is as large as one of them, and lies clear of them all."""
    sized = any(1 / USUAL_SIZES < math.sqrt(area(box) / area(it)) < widest for it in dice)
    return sized and all(widths_apart(box, it) > APART for it in dice)


def _tone(picture: Picture, box: Box) -> Picture:
    """Of a thing's body, whatever its marks."""
    step = 1 + int(width(box) / 12)
    points = picture[pixels(grown(box, -0.15 * width(box)))][::step, ::step].reshape(-1, 3)
    return np.sort(points, axis=0)[len(points) // 2].astype(int) if len(points) else np.zeros(3)


def coloured_like(picture: Picture, box: Box, dice: Sequence[Box]) -> bool:
    tone = _tone(picture, box)
    return any(abs(tone - _tone(picture, it)).max() < ALIKE for it in dice)


def _suspect(picture: Picture, other: Sighting, dice: Sequence[Box]) -> bool:
    """A blank, a logo, glare or the picture's edge hides a die's pips, not its shape or colour."""
    look, score = other.look, other.find.score
    likely = score >= (SUSPECT if look.boldest_mark > 0 else LIKELY) or other.presence > POSSIBLE
    cube = score >= SUSPECT and look.shapes[Shape.CUBE] > SURE  # which a lamp may tint otherwise
    if (likely or cube) and not other.cut_off(picture):
        return True
    if score < FAINT and look.shapes[Shape.CUBE] < CUBE_LIKE:
        return False
    return coloured_like(picture, other.find.box, dice)


def _loosely_boxed(other: Sighting) -> bool:
    """Whether it may be a die together with what that lies on."""
    cube = float(other.look.shapes[Shape.CUBE])
    return other.find.score >= STRONG or other.look.boldest_mark > 1 or cube > CUBE_LIKE


def overlooked(picture: Picture, dice: Sequence[Box], seen: Sequence[Sighting]) -> str:
    """Why there may be more dice than these, or nothing."""
    others = [it for it in seen if like_the_dice(it.find.box, dice)]
    things, smallest = sum(not it.cut_off(picture) for it in others), min(map(width, dice))
    if (things >= BUSY and smallest < SAFE_PX) or (things >= TEEMING and smallest < 1.5 * SAFE_PX):
        return TOO_SMALL
    if things >= BUSY and any(it.find.score < FAINT for it in seen if it.find.box in dice):
        return HARD_TO_SEE
    loose = filter(_loosely_boxed, seen)
    others += [it for it in loose if like_the_dice(it.find.box, dice, ODD)]
    return UNCLEAR if any(_suspect(picture, it, dice) for it in others) else ""
