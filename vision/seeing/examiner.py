"""Has the right classifier glance at one find, until more glances would change nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from vision.readings import Box, DiceKind, Picture
from vision.seeing import classes
from vision.seeing.classifier import Classifier, Look, Turn
from vision.seeing.crops import MARK_FRAMING, PIP_FRAMING
from vision.seeing.finder import Find
from vision.seeing.networks import shipped
from vision.seeing.sighting import PLAIN, Sighting

# Pips keep upright, since in a slanted view only "up" tells the top face from the front.
PIP_TURNS: tuple[Turn, ...] = (
    *((-8, False), (8, True), (0, True), (14, False)),
    *((-25, True), (25, False), (-40, False), (40, True)),
)
MARK_TURNS: tuple[Turn, ...] = tuple((a, False) for a in (0, 25, -25, 60, -60, 110, -110, 180))
# After so many glances, the chance of one face that makes more of them needless.
PIP_STAGES = {1: 0.99, 2: 0.96, 4: 0.96, 8: 0}
MARK_STAGES = {2: 0.98, 4: 0.93, 8: 0}
HOPELESS = -2.0  # log odds
MUDDLED = 0.6  # the chance of a face, below which another opinion is worth having


def _settled(sighting: Sighting, enough: float) -> bool:
    """Whether more glances would change nothing: it is no wanted die, or its face is plain."""
    glances, best = len(sighting.look.glances), sighting.look.faces[classes.PIPS :].max()
    if sighting.presence < HOPELESS or (glances > 1 and sighting.presence < PLAIN and best < 0.5):
        return True
    borne_out = not sighting.pips_disagree or (sighting.legible and glances > 1)
    return bool(sighting.look.faces.max() >= enough) and borne_out


def _round(picture: Picture, find: Find, others: Sequence[Box] = ()) -> tuple[Picture, Picture]:
    """The part of the picture round a find, and in it the boxes of the find and the others."""
    corner = np.maximum(0, np.subtract(find.box[:2], find.width)).astype(int)
    (left, top), side = corner, round(3.5 * find.width)
    part = picture[top : top + side, left : left + side]
    return part, np.subtract([find.box, *others], np.tile(corner, 2))


class Examiner:
    @cached_property
    def pips(self) -> Classifier:
        return Classifier(shipped("pips"), PIP_FRAMING)

    @cached_property
    def marks(self) -> Classifier:
        return Classifier(shipped("marks"), MARK_FRAMING)

    def examine(self, picture: Picture, find: Find, dice: DiceKind, glances: int = 1) -> Sighting:
        """With at least so many `glances`, unless the first shows that it is nothing."""
        sighting = self._look(picture, find, dice, dice == "d6", glances)
        # Each network knows the other's faces just well enough to hand them over.
        others = range(classes.DIGITS, classes.BLANK) if dice == "d6" else range(1, classes.DIGITS)
        if sighting.cube and sighting.face in others and sighting.presence > -3:
            return self._look(picture, find, dice, dice != "d6", glances)
        return sighting

    def _look(
        self, picture: Picture, find: Find, dice: DiceKind, pipped: bool, least: int
    ) -> Sighting:
        classifier, turns = (self.pips, PIP_TURNS) if pipped else (self.marks, MARK_TURNS)
        look = classifier.look(picture, find.box, turns[:1])
        if (sighting := Sighting(find, look, dice)).dismissed:
            return sighting
        for count, enough in (PIP_STAGES if pipped else MARK_STAGES).items():
            look = look.joined(classifier.look(picture, find.box, turns[len(look.glances) : count]))
            if _settled(sighting := Sighting(find, look, dice), enough) and count >= least:
                break
        return sighting

    def alone(self, picture: Picture, find: Find, others: list[Box]) -> Sighting:
        """A d6 with its neighbours painted out, whose pips would run on into its own."""
        part, boxes = _round(picture, find, others)
        own, *rest = (np.s_[y0:y1, x0:x1] for x0, y0, x1, y1 in boxes.clip(0).round().astype(int))
        cleared = part.copy()
        for span in rest:
            cleared[span] = 0.5 * np.array(cv2.mean(part)[:3])
        cleared[own] = part[own]
        x0, y0, x1, y1 = boxes[0].tolist()
        return replace(self.examine(cleared, Find((x0, y0, x1, y1), find.score), "d6"), find=find)

    def without_glare(self, picture: Picture, sighting: Sighting) -> Sighting:
        """Glints pass for pips. They are white, so coloured pips show without them in colour alone.

        That opinion has half the say, so it can change the face proposed but not make it sure.
        """
        look, best = sighting.look, sighting.look.faces.max()
        if not sighting.pipped or sighting.presence < PLAIN or best >= MUDDLED:
            return sighting
        part, (box,) = _round(picture, sighting.find)
        colours = cv2.convertScaleAbs(part - part.min(axis=2, keepdims=True), alpha=1.3, beta=20)
        other = self.pips.look(colours, tuple(box), PIP_TURNS[:4])
        if other.faces[classes.PIPS : classes.DIGITS].max() < MUDDLED:
            return sighting
        return replace(sighting, look=Look(look.glances[:4]).joined(other))

    def rolled(self, picture: Picture, sighting: Sighting, degrees: int) -> Sighting:
        """One glance at a d6, as if the picture were turned anticlockwise."""
        look = self.pips.look(picture, sighting.find.box, [(-degrees, False)])
        return replace(sighting, look=look)
