"""Keeps small pictures of whatever moves with no hand on it, to tell tumbling from sliding."""

from collections import deque
from typing import NamedTuple

from vision.readings import Box, Picture
from vision.throws.boxes import grown, holds, meet, middle, sides, width
from vision.throws.lying import Lying
from vision.throws.shots import INNER, SIDE, Shot, best_score, turned

EVERY_SECONDS = 0.03
PERHAPS, PLAINLY = 2, 4  # frames of tumbling
LONG_FLIGHT = 6  # frames
LARGEST = 3.5  # in dice
OTHER_FACE = 0.72  # a score below this, at every angle


class _Sight(NamedTuple):
    at: float
    box: Box
    picture: Picture


class Flights:
    def __init__(self) -> None:
        self._sights: deque[_Sight] = deque(maxlen=200)

    def add(self, shot: Shot, boxes: list[Box], die_px: float) -> None:
        if self._sights and shot.at - self._sights[-1].at < EVERY_SECONDS:
            return
        pixel = INNER * die_px / SIDE
        for box in boxes:
            if min(sides(box)) > 0.7 * die_px and max(sides(box)) < LARGEST * die_px:
                side = max(SIDE, round(max(sides(box)) / pixel)) + 6
                self._sights.append(_Sight(shot.at, box, shot.cut(middle(box), pixel, side)))

    def tumbles(self, dice: list[Lying], since: float) -> int:
        """In how many frames something near these dice showed a face that none shows now."""
        strange, free = set(), set()
        looks = [look for it in dice for look in turned(it.look, range(0, 360, 15))]
        for at, box, picture in reversed(self._sights):
            if at < since:
                break
            if at in strange or not any(meet(box, grown(it.box, 2 * width(it.box))) for it in dice):
                continue
            free.add(at)
            # What shows at the end of the way may be a die that a hand is uncovering.
            if any(holds(grown(it.box, 0.1 * width(it.box)), middle(box)) for it in dice):
                continue
            fits = (n for n, look in enumerate(looks) if best_score(look, picture) >= OTHER_FACE)
            if (fit := next(fits, None)) is None:
                strange.add(at)
            else:
                looks.insert(0, looks.pop(fit))  # it is likely to fit the next sight too
            if len(strange) == PLAINLY:
                break
        # A lone pip is found in any face, so a long flight with no hand on it counts too.
        return max(len(strange), PERHAPS * (len(free) >= LONG_FLIGHT))
