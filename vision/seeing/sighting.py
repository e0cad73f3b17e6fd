"""Turns what the networks made of one find into a die, with its doubts."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vision.readings import DiceKind, Die, Picture
from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.seeing.classifier import Look
from vision.seeing.finder import Find

SURE = 0.9
CERTAIN = 0.995  # needed when the marked pips do not bear the face out
# In log odds: below the first a find is dropped, and from the last it is surely a die.
POSSIBLE, PRESENT, PLAIN = -1.5, 0.0, 1.5
CLEAR = 5.0  # a die so plain that others are measured against it
SMALLEST_PX = 20
HARD_TO_READ = "A face is hard to read"
COCKED = "A die may be cocked"

_PIPS = {classes.PIPS + index: index + 1 for index in range(6)}
MEANINGS: dict[DiceKind, dict[int, int | str]] = {
    "d6": {**_PIPS, **{classes.DIGITS + n: n for n in range(1, 7)}},
    "d10": {classes.DIGITS + n: n or 10 for n in range(10)},
    "piecepack": {
        classes.BLANK: 0,
        classes.SYMBOL: 1,
        **{face: n for face, n in _PIPS.items() if n < 6},
        **{classes.DIGITS + n: n for n in range(2, 6)},
    },
    "balls": {classes.BALLS + index: name for index, name in enumerate(classes.BALL_COLOURS)},
}
SHAPES = {"d6": Shape.CUBE, "piecepack": Shape.CUBE, "d10": Shape.D10, "balls": Shape.BALL}


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    return math.log(chance / (1 - chance))


def pips_agree(centres: Picture, value: int) -> bool:
    """From any angle, every pip of a real face has its mirror image through their middle."""
    if len(centres) != value:
        return False
    offsets = centres - centres.mean(axis=0)
    gaps = np.linalg.norm(offsets[:, None] + offsets, axis=2).min(axis=1)
    return bool(gaps.max() < 2.5)


@dataclass(frozen=True)
class Sighting:
    find: Find
    look: Look
    dice: DiceKind

    @cached_property
    def presence(self) -> float:
        """The log odds that this is one of the wanted dice, from both networks."""
        faces = self.look.faces.mean(axis=0)
        plain = faces[classes.NOTHING] + (faces[classes.BLANK] if self.dice == "d6" else 0)
        chance = min(float(self.look.shapes[SHAPES[self.dice]]), 1 - float(plain))
        if self.dice == "d6":
            chance *= 1 - 0.4 * float(faces[classes.SYMBOL])
        return log_odds(chance) + min(0.5, 3 * log_odds(self.find.score))

    @property
    def shares(self) -> dict[int | str, float]:
        faces = self.look.faces.mean(axis=0)
        shares: dict[int | str, float] = {}
        for face, value in MEANINGS[self.dice].items():
            shares[value] = shares.get(value, 0) + float(faces[face])
        return shares

    @property
    def cube(self) -> bool:
        return SHAPES[self.dice] == Shape.CUBE

    @cached_property
    def face(self) -> int:
        return int(self.look.faces.mean(axis=0).argmax())

    @cached_property
    def lean(self) -> complex | None:
        return self.look.lean(_PIPS.get(self.face, 1)) if self.cube else None

    def lie_doubt(self, picture: Picture) -> str:
        """Why no reading of this die can be sure, however clear its face."""
        x0, y0, x1, y1 = self.find.box
        height, width = picture.shape[:2]
        if min(x0, y0, width - x1, height - y1) < 1 + 0.02 * (x1 - x0):
            return "A die is cut off by the edge of the picture"
        if max(x1 - x0, y1 - y0) < SMALLEST_PX:
            return "A die is too small to read: move the camera closer"
        if self.cube and self.look.chance(classes.COCKED) > 0.25:
            return COCKED
        return ""

    @cached_property
    def pips_disagree(self) -> bool:
        """Whether most copies mark other pips than the face that was read has."""
        if (value := _PIPS.get(self.face)) is None:
            return False
        copies = range(len(self.look.logits))
        agreeing = sum(pips_agree(self.look.mark_centres(copy), value) for copy in copies)
        return 2 * agreeing < len(copies)

    @property
    def legible(self) -> bool:
        """Whether the face is sure, however the die lies."""
        return max(self.shares.values()) >= (CERTAIN if self.pips_disagree else SURE)

    def die(self, picture: Picture) -> Die:
        shares = self.shares
        value = max(shares, key=shares.__getitem__)
        confidence = shares[value]
        if self.pips_disagree and confidence < CERTAIN:
            confidence = min(confidence, 0.8)
        doubt = "" if confidence >= SURE else HARD_TO_READ
        if self.dice == "d6" and self.face == classes.SYMBOL:  # it may as well stand for a one
            value, doubt = 6, "A face shows a logo: teach the camera your dice"
            confidence = float(self.look.faces[:, classes.SYMBOL].mean()) / 2
        doubt = self.lie_doubt(picture) or doubt
        frosted = self.look.chance(classes.FROSTED)
        return Die(
            value, confidence, self.find.box, doubt, frosted > 0.5, max(frosted, 1 - frosted)
        )
