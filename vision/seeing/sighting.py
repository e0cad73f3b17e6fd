"""Turns what the networks made of one find into a die, with its doubts."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vision import doubts
from vision.readings import DiceKind, Die, Picture
from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.seeing.classifier import Look
from vision.seeing.finder import Find
from vision.seeing.leans import LOOKS_COCKED, Stance
from vision.words import tr

SURE = 0.9
FIRM, CERTAIN = 0.98, 0.995  # needed if the marked pips make no face, and if they make another
COUNTED = 4  # times likelier a face is, if they bear it out
UNAIDED = 0.94  # and what it needs without that help
# In log odds: below the first a find is dropped, and from the last it is surely a die.
POSSIBLE, PRESENT, PLAIN = -1.5, 0.0, 1.5
CLEAR = 5.0  # a die so plain that others are measured against it
# What counts against a find: no mark to be seen, a logo as any token has, and no face at the edge.
UNMARKED, LOGO, CUT_OFF = 1.0, 2.0, 5.0
BORNE_OUT = 0.4  # how much of the finder's doubt is left if the pips make a plain face
SELDOM_FROSTED = 3.0  # times rarer frosted dice are on real tables than in training
FAINT, STRONG = 0.5, 0.6  # the finder's score
ASSURED = (0.65, 0.8)  # from where to where that score overcomes the doubt of a logo
ACE = 0.15  # from this chance of a one, a logo is likelier a large pip than a six
SMALLEST_PX = 20
COCKED = tr("A die may be cocked")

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
    pips = [complex(x, y) for x, y in centres.tolist()]
    twice_middle = 2 * sum(pips) / value
    return all(any(abs(pip + other - twice_middle) < 2.5 for other in pips) for pip in pips)


@dataclass(frozen=True)
class Sighting:
    find: Find
    look: Look
    dice: DiceKind

    @cached_property
    def dismissed(self) -> bool:
        """One glance does for most faint finds, of which a patterned table makes dozens."""
        nothing = self.look.glances[0].faces[classes.NOTHING]
        return bool(nothing > (0.7 if self.find.score < FAINT else 0.98))

    @cached_property
    def _counted(self) -> list[int]:
        """The values of pips that the glances marked just as a real face has them."""
        marks = (it.marks for it in self.look.glances)
        return [len(it) for it in marks if 0 < len(it) <= 6 and pips_agree(it, len(it))]

    @cached_property
    def faces(self) -> Picture:
        """The chance of each class. Marked pips help choose among pips, and nothing else."""
        faces = self.look.faces.copy()
        pips = faces[classes.PIPS : classes.DIGITS]
        if (total := pips.sum()) > 0.05:
            for value in self._counted:
                pips[value - 1] *= COUNTED ** (1 / len(self.look.glances))
            pips *= total / pips.sum()
        return faces

    @cached_property
    def presence(self) -> float:
        """The log odds that this is one of the wanted dice, from both networks."""
        faces = self.look.faces
        plain = faces[classes.NOTHING] + (faces[classes.BLANK] if self.dice == "d6" else 0)
        chance = min(float(self.look.shapes[SHAPES[self.dice]]), 1 - float(plain))
        finder = min(0.5, 3 * log_odds(self.find.score))
        borne_out = self.pipped and faces[self.face] >= SURE and not self.pips_disagree
        odds = log_odds(chance) + finder * (BORNE_OUT if borne_out and finder < 0 else 1)
        if self.dice != "d6":
            return odds
        logo = float(faces[classes.SYMBOL])
        against = UNMARKED * min(0, self.look.boldest_mark) - LOGO * logo
        # A plain logo on what the finder is sure of is no token.
        return odds + float(np.interp(self.find.score * (logo > 0.8), ASSURED, (against, 1)))

    def presence_in(self, picture: Picture) -> float:
        """Past the picture's edge a crop is made up, so only a value shows a die there."""
        face = max(self.shares.values())
        return self.presence + CUT_OFF * math.log(max(face, 1e-3)) * self.cut_off(picture)

    def cut_off(self, picture: Picture) -> bool:
        x0, y0, x1, y1 = self.find.box
        height, width = picture.shape[:2]
        return bool(min(x0, y0, width - x1, height - y1) < 1 + 0.02 * (x1 - x0))

    @cached_property
    def shares(self) -> dict[int | str, float]:
        faces = self.faces
        if self.dice == "piecepack":  # any null might be a plain cube, which `presence` weighs
            faces = faces / max(1 - faces[classes.NOTHING], 0.5)
        shares: dict[int | str, float] = {}
        for face, value in MEANINGS[self.dice].items():
            shares[value] = shares.get(value, 0) + float(faces[face])
        return shares

    @property
    def cube(self) -> bool:
        return SHAPES[self.dice] == Shape.CUBE

    @cached_property
    def face(self) -> int:
        return int(self.faces.argmax())

    @property
    def pipped(self) -> bool:
        return self.face in _PIPS

    @cached_property
    def stance(self) -> Stance | None:
        marked = self.cube and self.face != classes.BLANK
        lean = self.look.lean(_PIPS.get(self.face, 1)) if marked else None
        cocked = self.look.chance(classes.COCKED)
        return None if lean is None else Stance(self.find.box, lean, cocked)

    def lie_doubt(self, picture: Picture) -> str:
        """Why no reading of this die can be sure, however clear its face."""
        x0, y0, x1, y1 = self.find.box
        if self.cut_off(picture):
            return doubts.CUT_OFF
        if max(x1 - x0, y1 - y0) < SMALLEST_PX:
            return tr("A die is too small to read: move the camera closer")
        if self.cube and not self.stance and self.look.chance(classes.COCKED) > LOOKS_COCKED:
            return COCKED
        return ""

    @cached_property
    def pips_disagree(self) -> bool:
        """Whether most glances mark other pips than the face that was read has."""
        if (value := _PIPS.get(self.face)) is None:
            return False
        return 2 * self._counted.count(value) < len(self.look.glances)

    @cached_property
    def legible(self) -> bool:
        """Whether the face is sure, however the die lies."""
        if self.face in _PIPS and self.look.faces[self.face] < UNAIDED:
            return False
        others = sum(it != _PIPS.get(self.face) for it in self._counted)
        if self.pips_disagree:
            needed = CERTAIN if others else FIRM
        else:  # a glint passes for a pip in some glances, and not in all
            needed = FIRM if self.pipped and others > 1 else SURE
        return max(self.shares.values()) >= needed

    @property
    def clear(self) -> bool:
        return self.presence >= PLAIN + 1 and self.legible

    @property
    def worth(self) -> tuple[bool, float]:
        """Ranks two sightings of one thing."""
        return self.clear, self.presence

    def die(self, picture: Picture) -> Die:
        shares = self.shares
        value = max(shares, key=shares.__getitem__)
        confidence = shares[value] if self.legible else min(shares[value], 0.8)
        doubt = "" if self.legible else doubts.HARD_TO_READ
        if self.dice == "d6" and self.face == classes.SYMBOL:  # it may as well stand for a one
            value, doubt = (
                1 if shares[1] > ACE else 6,
                tr("A face shows a logo: teach the camera your dice"),
            )
            confidence = float(self.look.faces[classes.SYMBOL]) / 2
        doubt = self.lie_doubt(picture) or doubt
        frosted = self.look.chance(classes.FROSTED)
        frosted /= frosted + SELDOM_FROSTED * (1 - frosted)
        return Die(
            value, confidence, self.find.box, doubt, frosted > 0.5, max(frosted, 1 - frosted)
        )
