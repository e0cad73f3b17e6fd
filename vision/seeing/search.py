"""Goes through the finder's finds, likeliest first, and looks no longer at each than it must."""

import cv2
import numpy as np

from vision.readings import Box, DiceKind, Picture
from vision.seeing.again import SecondLooks
from vision.seeing.examiner import Examiner
from vision.seeing.finder import (
    CLOSE,
    FAINTEST,
    HINT,
    LARGEST_PX,
    LEVEL_STEP,
    LIKELY,
    Find,
    Finder,
    area,
    closest_scale,
    finest_scale,
    overlap,
    shared_area,
)
from vision.seeing.networks import shipped
from vision.seeing.overlooked import SAFE_PX, like_the_dice
from vision.seeing.sifting import explained, is_new, nested
from vision.seeing.sighting import PLAIN, PRESENT, STRONG, Sighting
from vision.seeing.upright import quarter_turns, turned_back

QUICK = 0.5  # the scale of the first look, as a share of the finest
AMPLE_PX = 17  # if every die is this wide there, none is likely to be too small to show
EASIEST_PX = 28  # what a die of known width is shrunk to
ENOUGH_PX = 25  # and what will do in a closer look, if the dice are not small
MOST_LOOKED_AT, MOST_HINTS = 60, 10
FRUITLESS, DIMMEST = 12, 0.3  # after so many glances at nothing, the least score that gets one
WORTH_A_LOOK, WORTH_A_PEEP = 1.6, 1.3  # times closer than the last: at all, and round the dice
DIM = 100  # a picture with nothing brighter is brightened


def _brightened(picture: Picture) -> Picture:
    """The finder has seen no picture so dark that nothing in it is half bright."""
    brightest = int(picture[:: 1 + len(picture) // 100].max())
    return cv2.convertScaleAbs(picture, alpha=200 / brightest) if 0 < brightest < DIM else picture


def _vessels_last(finds: list[Find]) -> list[Find]:
    """A lid with dice in it looks like one large die, which would explain them away as pips."""
    strong = [it for it in finds if it.score >= STRONG]

    def vessel(find: Find) -> bool:
        return sum(it.width < find.width / 2 and nested(it.box, find.box) for it in strong) > 1

    return sorted(finds, key=vessel)


def _fruitless(find: Find, seen: list[Sighting]) -> bool:
    """A board's print makes dozens of faint finds, each less likely than those just dismissed."""
    last = seen[-FRUITLESS:]
    return find.score < DIMMEST and len(last) == FRUITLESS and all(it.dismissed for it in last)


def _wedged(finds: list[Find], seen: list[Sighting]) -> list[Find]:
    """Very faint finds, not yet looked at, that touch the plain dice and are of their size."""
    dice = [it.find.box for it in seen if it.presence >= PLAIN]
    return [
        it
        for it in finds
        if it.score < FAINTEST and any(shared_area(it.box, die) for die in dice)
        if like_the_dice(it.box, dice)
    ][:MOST_HINTS]


def _not_found_again(sighting: Sighting, finds: list[Find]) -> bool:
    """A plain die is kept, however roughly it was boxed, unless a closer look has it too."""
    box = sighting.find.box
    return sighting.presence >= PLAIN and not any(overlap(box, it.box) > 0.3 for it in finds)


def _scale_needed(picture: Picture, seen: list[Sighting], expect: int | None) -> float:
    """At which no die is likely to be overlooked, to judge by those seen so far."""
    finest = finest_scale(picture)
    plain = [it.find.width for it in seen if it.presence >= PLAIN and it.legible]
    widths = [it.find.width for it in seen if it.presence >= PRESENT]
    if len(plain) == len(widths) == expect and min(plain) * finest * QUICK >= AMPLE_PX:
        return 0
    if not plain:
        return finest
    wanted = ENOUGH_PX if min(plain) >= SAFE_PX else EASIEST_PX
    easiest = min(closest_scale(picture), wanted / min(plain))
    short = len(widths) < (expect or 0)
    return max(easiest, finest if short else min(finest, wanted / min(widths)))


class Search:
    def __init__(self) -> None:
        self._finder = Finder(shipped("finder"))
        self.examiner = Examiner()
        self._again = SecondLooks(self._finder, self.examiner)

    def sightings(
        self,
        picture: Picture,
        dice: DiceKind,
        die_px: float | None = None,
        expect: int | None = None,
    ) -> list[Sighting]:
        """Left to right."""
        picture = _brightened(picture)
        if die_px:
            scale = min(1.0, EASIEST_PX / die_px)
            finds = self._finder.find(picture, dice == "balls", scale, levels=1)
            return self._again.reviewed(picture, self._examined(picture, finds, dice, []))
        seen = self._searched(picture, dice, expect)
        if quarters := quarter_turns(self.examiner, picture, seen):
            turned = np.rot90(picture, quarters).copy()
            again = (
                turned_back(it, turned, quarters) for it in self._searched(turned, dice, expect)
            )
            return sorted(again, key=lambda it: it.find.box)
        return seen

    def _searched(self, picture: Picture, dice: DiceKind, expect: int | None) -> list[Sighting]:
        """Looks closely only if a quick look finds small dice, or too few."""
        balls, scale = dice == "balls", finest_scale(picture) * QUICK
        faint = self._finder.find(picture, balls, scale, faintest=HINT)
        finds = [it for it in faint if it.score >= FAINTEST]
        seen = self._examined(picture, finds, dice, [])
        if any(it.find.score > LIKELY and it.dismissed for it in seen):
            # The parts of a large logo pass for small dice, and the finder then skips a level.
            skipped = self._finder.find(picture, balls, scale / LEVEL_STEP, levels=1)
            seen = self._examined(picture, [it for it in skipped if is_new(it, finds)], dice, seen)
        while (closer := _scale_needed(picture, seen, expect)) > WORTH_A_LOOK * scale:
            # A small die's box is rough from afar, so it is found again.
            done = [it for it in finds[:MOST_LOOKED_AT] if it.width * scale >= AMPLE_PX]
            fresh = [it for it in self._closer(picture, balls, closer, seen) if is_new(it, done)]
            known = [
                it
                for it in seen
                if it.find.width * scale >= AMPLE_PX or it.clear or _not_found_again(it, fresh)
            ]
            seen, finds, scale = self._examined(picture, fresh, dice, known), done + fresh, closer
        if expect is None:
            seen = self._looked_round(picture, dice, seen, scale)
            seen = self._examined(picture, _wedged(faint, seen), dice, seen)
        return self._again.reviewed(picture, seen)

    def _closer(
        self, picture: Picture, balls: bool, scale: float, seen: list[Sighting]
    ) -> list[Find]:
        """What one more level finds. Very faint finds count if they are of the dice's size."""
        finds = self._finder.find(picture, balls, scale, 1, HINT)
        clear = [it.find.box for it in seen if it.clear]
        hints = [it for it in finds if it.score < FAINTEST and like_the_dice(it.box, clear)]
        small = [it for it in finds if it.score >= FAINTEST and it.width * scale < LARGEST_PX]
        return small + hints[:MOST_HINTS]

    def closely(self, picture: Picture, box: Box) -> Sighting | None:
        """The d6 in that box, boxed as exactly as it can be."""
        finds = self._finder.find_again(picture, box, False, CLOSE)
        if not finds or overlap(finds[0].box, box) < 0.6:
            return None
        return self.examiner.examine(picture, finds[0], "d6", glances=4)

    def _looked_round(
        self, picture: Picture, dice: DiceKind, seen: list[Sighting], scale: float
    ) -> list[Sighting]:
        """With no count to go by: beside each die that no look has yet shown at its best size."""
        plain = [it.find.box for it in seen if it.presence >= PLAIN]
        small = [box for box in plain if area(box) * scale**2 < (ENOUGH_PX / WORTH_A_PEEP) ** 2]
        fresh: list[Find] = []
        for find in self._finder.find_beside(picture, small, dice == "balls"):
            if like_the_dice(find.box, plain) and is_new(find, [*fresh, *(it.find for it in seen)]):
                fresh.append(find)
        return self._examined(picture, fresh, dice, seen)

    def _examined(
        self, picture: Picture, finds: list[Find], dice: DiceKind, known: list[Sighting]
    ) -> list[Sighting]:
        seen = list(known)
        for find in _vessels_last(finds):
            if len(seen) - len(known) == MOST_LOOKED_AT or _fruitless(find, seen[len(known) :]):
                break
            if not explained(find, seen):
                seen.append(self.examiner.examine(picture, find, dice))
        unclear = [it for it in seen[len(known) :] if not it.clear]
        return self._again.resolved(picture, unclear, dice, seen)
