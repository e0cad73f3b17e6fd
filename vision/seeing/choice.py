"""Chooses which finds are the dice of the roll, and says if that choice is in doubt."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from vision.readings import Die
from vision.seeing.finder import area
from vision.seeing.sighting import CLEAR, PLAIN, POSSIBLE, PRESENT, SURE
from vision.words import tr

USUAL_SIZES = 1.4  # how much dice of one roll may differ in width at no cost
SAME_SIZE, TWIN = 1.1, 0.5  # how near in width to a clear die, and the log odds that this adds
CLEAR_GAP = 4.0  # in log odds, between the dice and what a known count leaves out
ALONE = 1.8  # with no find as likely as this, the table is likelier bare than rolled on
UNVOUCHED = 3.5  # and with none as likely as this, it may be a plug or a key
SMUDGED = 2.6  # a less likely find with no plain face is a doubt, and is not named as a die
FAIR, LIKELY = 0.7, 0.9  # but from this chance of one face, those log odds are enough
UNCLEAR = tr("Something may or may not be a die")


class ChosenDice(NamedTuple):
    """`dice` is by each one's place among the finds. `seen` counts all that pass for dice."""

    dice: dict[int, Die]
    seen: int
    clear: bool


def _weighed(finds: Sequence[tuple[Die, float]]) -> list[float]:
    """A find is less likely a die if it shows no clear face, or is sized like no clear die."""
    clear = [area(die.box) for die, presence in finds if presence >= CLEAR and not die.doubt]

    def oddness(die: Die) -> float:
        ratio = min((abs(math.log(area(die.box) / other)) / 2 for other in clear), default=0)
        twin = TWIN * (bool(clear) and ratio < math.log(SAME_SIZE))
        unsized = 6 * max(0, ratio - math.log(USUAL_SIZES)) - twin
        return unsized - math.log(max(die.confidence, 0.05))

    return [presence - oddness(die) for die, presence in finds]


def choose(
    finds: Sequence[tuple[Die, float]], expect: int | None, close_up: bool = False
) -> ChosenDice:
    """Each find is a die and the log odds that it is one. With `expect`, the likeliest so many.

    A `close_up` shows only what has just landed, so less is asked of each find.
    """
    odds = _weighed(finds)
    ranked = sorted(range(len(finds)), key=lambda at: -odds[at])
    present = [at for at in ranked if odds[at] >= PRESENT]

    def marked(chosen: list[int], least: float) -> dict[int, Die]:
        dice = {at: finds[at][0] for at in sorted(chosen)}
        faint = (at for at, die in dice.items() if odds[at] < least and not die.doubt)
        return dice | {at: replace(dice[at], doubt=UNCLEAR) for at in faint}

    if expect is None:
        likely = [at for at in present if finds[at][0].confidence >= FAIR and odds[at] >= LIKELY]
        dice = [
            at
            for at in present
            if close_up or at in likely or finds[at][0].confidence >= SURE or odds[at] >= SMUDGED
        ]
        if not dice or (odds[dice[0]] < ALONE and not likely):
            return ChosenDice({}, 0, False)
        clear = len(dice) == sum(it >= POSSIBLE for it in odds)
        least = PLAIN if close_up or odds[dice[0]] >= UNVOUCHED else UNVOUCHED
        return ChosenDice(marked(dice, least), len(dice), clear)
    plain = [at for at in present if odds[at] >= CLEAR and not finds[at][0].doubt]
    possible = [at for at in ranked if odds[at] >= POSSIBLE and at not in plain]
    # If too many were plainly thrown, none is likelier than another.
    chosen = (plain + possible)[: max(expect, len(plain))]
    weakest = min((odds[at] for at in chosen), default=PRESENT)
    rival = max((odds[at] for at in possible if at not in chosen), default=-math.inf)
    seen = max(len(present), len(chosen))
    return ChosenDice(marked(chosen, PRESENT + 0.5), seen, weakest - rival >= CLEAR_GAP)
