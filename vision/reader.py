"""Reads the dice in one picture, and knows when to ask."""

import math
import time
from collections.abc import Iterable
from dataclasses import replace

from vision.lessons.lesson import Lesson
from vision.lessons.memory import Memory
from vision.readings import DiceKind, Die, Picture, Reading
from vision.seeing.finder import area
from vision.seeing.finishes import compared
from vision.seeing.leans import askew
from vision.seeing.search import Search
from vision.seeing.sighting import CLEAR, COCKED, PLAIN, POSSIBLE, PRESENT, Sighting

USUAL_SIZES = 1.4  # how much dice of one roll may differ in width at no cost
UNCLEAR = "Something may or may not be a die"


class Reader:
    """Holds the networks. Use one from a single thread."""

    def __init__(self) -> None:
        self._search = Search()
        self._memory: Memory | None = None

    def learn(self, lessons: Iterable[Lesson]) -> None:
        """Knows the owner's dice from these lessons, and forgets any earlier ones."""
        lessons = list(lessons)
        self._memory = Memory(lessons, self._search.marks) if lessons else None

    def read(
        self,
        picture: Picture,
        dice: DiceKind = "d6",
        expect: int | None = None,
        *,
        die_px: float | None = None,
    ) -> Reading:
        """`picture` is 8-bit BGR. A count other than `expect` is never sure.

        With `die_px`, only dice from half to twice that wide are looked for, which is quicker.
        """
        started = time.perf_counter()
        expect = 2 if dice == "balls" else expect
        sightings = self.sightings(picture, dice, die_px)
        seen = _weighed([self._judge(picture, it) for it in sightings])
        pairs = zip(seen, sightings, strict=True)
        found = _levelled(picture, [(die, it) for (die, odds), it in pairs if odds >= PRESENT])
        found = compared(picture, found) if dice == "d6" else found
        doubt = roll_doubt(found, expect)
        highest = PLAIN if expect is None else PRESENT + 0.5
        lowest = POSSIBLE if expect is None else PRESENT
        if not doubt and any(lowest <= presence < highest for _, presence in seen):
            doubt = UNCLEAR
        return Reading(found, doubt, (time.perf_counter() - started) * 1000)

    def _judge(self, picture: Picture, sighting: Sighting) -> tuple[Die, float]:
        if self._memory and sighting.find.score > 0.35:
            return self._memory.judge(picture, sighting)
        return sighting.die(picture), sighting.presence

    def sightings(
        self, picture: Picture, dice: DiceKind, die_px: float | None = None
    ) -> list[Sighting]:
        """What the networks saw, left to right, whether or not it is a wanted die."""
        return self._search.sightings(picture, dice, die_px)


def _weighed(seen: list[tuple[Die, float]]) -> list[tuple[Die, float]]:
    """A find is less likely a die if it shows no clear face, or is sized like no clear die."""
    clear = [area(die.box) for die, presence in seen if presence >= CLEAR and not die.doubt]

    def oddness(die: Die) -> float:
        ratio = min((abs(math.log(area(die.box) / other)) / 2 for other in clear), default=0)
        return 6 * max(0, ratio - math.log(USUAL_SIZES)) - math.log(max(die.confidence, 0.05))

    return [(die, presence - oddness(die)) for die, presence in seen]


def _levelled(picture: Picture, found: list[tuple[Die, Sighting]]) -> tuple[Die, ...]:
    """The dice, with a doubt on any clear one that does not lie flat."""
    leans = {die: it.lean for die, it in found if not die.doubt and it.lean is not None}
    flags = askew([die.box for die in leans], list(leans.values()), complex(*picture.shape[1::-1]))
    cocked = {die for die, flag in zip(leans, flags, strict=True) if flag}
    return tuple(replace(die, doubt=COCKED) if die in cocked else die for die, _ in found)


def roll_doubt(dice: tuple[Die, ...], expect: int | None) -> str:
    if not dice:
        return "No dice in view"
    if expect is not None and len(dice) != expect:
        one, many = ("ball", "balls") if isinstance(dice[0].value, str) else ("die", "dice")
        return f"Saw {len(dice)} {one if len(dice) == 1 else many}, and this roll needs {expect}"
    return next((die.doubt for die in dice if die.doubt), "")
