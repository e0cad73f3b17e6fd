"""Scores readings against the truth."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from vision.readings import Box, DiceKind, Die, Reading
from vision.seeing.finder import READABLE_PX, area, overlap, shared_area

KINDS = {"d6": "d6", "d10": "d10-or-d8"}


def die_at(box: Box, dice: list[Die]) -> Die | None:
    """Some sets box the whole die and some only its top face, so either may hold the other."""
    best = max(dice, key=lambda die: overlap(die.box, box), default=None)
    if best and shared_area(best.box, box) > 0.5 * min(area(box), area(best.box)):
        return best if overlap(best.box, box) > 0.15 else None
    return None


def _readable(box: Box) -> bool:
    return min(box[2] - box[0], box[3] - box[1]) >= READABLE_PX


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "-"


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    times: list[float] = field(default_factory=list)

    def add(self, truth: dict[str, Any], reading: Reading, dice: DiceKind) -> bool:
        """Counts one picture, and says whether nothing in it was misread."""
        counts, values = self.counts, truth["values"]
        self.times.append(reading.ms)
        if not values:
            counts.update(empty=1, clear=int(not reading.dice), made_up=int(reading.sure))
            return not reading.dice
        if dice == "d6":
            counts.update(found=len(reading.dice), frosted=sum(it.frosted for it in reading.dice))
        right, wanted = self._dice(truth, reading, dice)
        counts.update(dice=wanted, dice_right=right)
        if "kinds" in truth:  # dice of several kinds make no one roll
            return right == wanted
        whole = Counter(values) == Counter(reading.values)
        counts.update(rolls=1, right=int(whole), sure=int(reading.sure))
        counts.update(sure_and_wrong=int(reading.sure and not whole))
        return whole

    def _dice(self, truth: dict[str, Any], reading: Reading, dice: DiceKind) -> tuple[int, int]:
        values = truth["values"]
        if "boxes" not in truth:
            return (Counter(values) & Counter(reading.values)).total(), len(values)
        kinds = truth.get("kinds", [KINDS.get(dice)] * len(values))
        left, right, wanted = list(reading.dice), 0, 0
        for value, box, kind in zip(values, truth["boxes"], kinds, strict=True):
            if kind == KINDS.get(dice) and _readable(box):
                wanted += 1
                if die := die_at(box, left):
                    left.remove(die)
                    right += die.value == value
        return right, wanted

    def __str__(self) -> str:
        counts = self.counts
        parts = {
            "rolls right": share(counts["right"], counts["rolls"]),
            "sure": share(counts["sure"], counts["rolls"]),
            "sure and wrong": share(counts["sure_and_wrong"], counts["rolls"]),
            "dice": share(counts["dice_right"], counts["dice"]),
            "empty and read so": share(counts["clear"], counts["empty"]),
            "empty and sure of a roll": share(counts["made_up"], counts["empty"]),
            "called frosted": share(counts["frosted"], counts["found"]),
            "median": f"{median(self.times):.0f} ms" if self.times else "-",
        }
        return ", ".join(f"{name} {text}" for name, text in parts.items() if text != "-")
