"""Goes through the finder's finds, likeliest first, and looks no longer at each than it must."""

from functools import cached_property

from vision.readings import Box, DiceKind, Picture
from vision.seeing import classes
from vision.seeing.classifier import Classifier, Turn
from vision.seeing.crops import MARK_FRAMING, PIP_FRAMING
from vision.seeing.finder import GIANT, Find, Finder, area, shared_area
from vision.seeing.sighting import CLEAR, PLAIN, Sighting

FAINT = 0.5  # the finder's score
MOST_LOOKED_AT = 60
SPECK = 2.5  # how many times narrower than every clear die a faint find may be

# Pips keep upright, since in a slanted view only "up" tells the top face from the front.
PIP_TURNS: tuple[Turn, ...] = (
    (-8, False),
    (8, True),
    (0, True),
    (14, False),
    (-16, True),
    (2, False),
)
MARK_TURNS: tuple[Turn, ...] = tuple((a, False) for a in (0, 25, -25, 60, -60, 110, -110, 180))


def _nested(a: Box, b: Box) -> bool:
    return shared_area(a, b) > 0.75 * min(area(a), area(b))


def _explained(find: Find, dice: list[Sighting]) -> bool:
    """Whether it is a part of these dice, what they lie on, or a speck beside them."""
    if any(_nested(find.box, die.find.box) for die in dice):
        return True
    if find.score >= FAINT:
        return False
    covered = sum(shared_area(find.box, die.find.box) for die in dice)
    smallest = min((area(die.find.box) for die in dice if die.presence >= CLEAR), default=0)
    return area(find.box) < max(2 * covered, smallest / SPECK**2)


def _obvious(sighting: Sighting) -> bool:
    pips = sighting.look.faces[0, classes.PIPS : classes.DIGITS]
    return bool(pips.max() > 0.999) and not sighting.pips_disagree


def _unclear(sighting: Sighting) -> bool:
    faces = sighting.look.faces.mean(axis=0)
    return bool(faces[classes.NOTHING] < 0.85 and (faces.max() < 0.98 or sighting.pips_disagree))


class Search:
    def __init__(self) -> None:
        self._finder = Finder()

    @cached_property
    def pips(self) -> Classifier:
        return Classifier("pips", PIP_FRAMING)

    @cached_property
    def marks(self) -> Classifier:
        return Classifier("marks", MARK_FRAMING)

    def sightings(
        self, picture: Picture, dice: DiceKind, die_px: float | None = None
    ) -> list[Sighting]:
        """Left to right. Of two that lie one within the other, only the likelier die is kept."""
        seen: list[Sighting] = []
        looked_at = 0
        for find in self._finder.find(picture, dice == "balls", die_px):
            if _explained(find, [it for it in seen if it.presence >= PLAIN]):
                continue
            if sighting := self.examine(picture, find, dice):
                seen.append(sighting)
            if (looked_at := looked_at + 1) == MOST_LOOKED_AT:
                break
        kept: list[Sighting] = []
        giant = GIANT * picture.shape[0] * picture.shape[1]
        # A tray around one die can pass for a clearer die than the one in it.
        seen.sort(key=lambda it: CLEAR * (area(it.find.box) > giant) - it.presence)
        for sighting in seen:
            if not any(_nested(sighting.find.box, it.find.box) for it in kept):
                kept.append(sighting)
        return sorted(kept, key=lambda it: it.find.box)

    def examine(self, picture: Picture, find: Find, dice: DiceKind) -> Sighting | None:
        sighting = self._look(picture, find, dice, pipped=dice == "d6")
        # Each network knows the other's faces just well enough to hand them over.
        others = range(classes.DIGITS, classes.BLANK) if dice == "d6" else range(1, classes.DIGITS)
        if sighting and sighting.cube and sighting.face in others and sighting.presence > -3:
            return self._look(picture, find, dice, pipped=dice != "d6")
        return sighting

    def _look(self, picture: Picture, find: Find, dice: DiceKind, pipped: bool) -> Sighting | None:
        """One glance dismisses most faint finds, of which a patterned table makes dozens."""
        classifier, turns = (self.pips, PIP_TURNS) if pipped else (self.marks, MARK_TURNS)
        look = classifier.look(picture, find.box, turns[:1])
        if look.faces[0, classes.NOTHING] > (0.7 if find.score < FAINT else 0.98):
            return None
        if pipped and _obvious(sighting := Sighting(find, look, dice)):
            return sighting
        look = look.joined(classifier.look(picture, find.box, turns[1:2]))
        if not _unclear(sighting := Sighting(find, look, dice)):
            return sighting
        return Sighting(find, look.joined(classifier.look(picture, find.box, turns[2:])), dice)
