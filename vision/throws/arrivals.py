"""Finds the new dice among the things that have come to rest."""

from dataclasses import dataclass, field, replace
from statistics import median

import cv2

from vision.reader import Reader
from vision.readings import Box, DiceKind, Picture, Reading
from vision.throws.boxes import grown, sides, width, widths_apart
from vision.throws.closeup import read_parts, read_whole
from vision.throws.lying import KnownDice, Lying
from vision.throws.patches import FEWEST_PIXELS, patches
from vision.throws.table import HALO, Table

SMALLEST_PX = 20


@dataclass(frozen=True)
class Arrivals:
    """`strays` are new, as large as a die, and not read as one."""

    dice: list[Lying] = field(default_factory=list)
    strays: list[Box] = field(default_factory=list)
    doubt: str = ""

    @property
    def clear(self) -> list[Lying]:
        return [it for it in self.dice if not it.die.doubt]

    @property
    def die_px(self) -> float | None:
        return median(width(it.box) for it in self.clear or self.dice) if self.dice else None


@dataclass(frozen=True)
class Inspection:
    """One look at what is `new`, a mask of the table's thumbnail."""

    reader: Reader
    kind: DiceKind
    expect: int | None
    table: Table
    known: KnownDice
    new: Picture

    def arrivals(self, die_px: float | None) -> Arrivals:
        """Looks at the size seen so far, and looks again only if that leaves a question."""
        table, frame = self.table, self.table.now.frame
        parts = [table.now.in_frame(box) for box in self._parts([], 0)]
        if not parts:
            return Arrivals()
        thickness = median(min(sides(part)) for part in parts[: 1 + len(parts) // 3])
        size = die_px or max(SMALLEST_PX, 0.9 * (thickness - 2 * HALO * table.scale))
        best = self._sorted(read_parts(self.reader, frame, parts, self.kind, size), size)
        found = best.die_px
        short = 0 < len(best.dice) < (self.expect or 0)
        wide = [grown(part, 0.4 * size + 2 * HALO * table.scale) for part in parts]
        if (
            short
            or best.strays
            or (found and not 0.6 < found / size < 1.6)
            or not (found or die_px)
        ):
            again = read_parts(self.reader, frame, wide, self.kind, size, any_size=True)
            best = self._better(best, self._sorted(again, size))
        if best.dice and (best.doubt or best.clear != best.dice):
            again = read_whole(self.reader, frame, wide, self.kind, best.die_px)
            best = self._better(best, self._sorted(again, size))
        return best

    def _parts(self, dice: list[Lying], die_px: float) -> list[Box]:
        """What is new and is neither these dice nor known ones, largest first."""
        table, mask = self.table, self.table.without(self.new, [it.box for it in dice])
        for box in (it.box for it in self.known.present):
            mask[table.within(grown(box, 0.1 * width(box) + table.scale))] = 0
        least = max(FEWEST_PIXELS, 0.3 * (die_px / table.scale) ** 2)
        found = patches(mask, table.scale, least)
        if not found:
            return []
        # Beside something of a die's size, specks are crumbs, glints and the edges of shadows.
        speck = 0.25 * min(min(sides(found[0].box)), min(table.now.frame.shape[:2]) / 6)
        return [it.box for it in found if min(sides(it.box)) > speck]

    def _sorted(self, reading: Reading, die_px: float) -> Arrivals:
        found = [Lying.of(die, self.table.now) for die in reading.dice]
        dice = [it for it in found if not self._was_there(it)]
        die_px = Arrivals(dice).die_px or die_px
        halo = 2 * HALO * self.table.scale
        strays = [
            part
            for part in self._parts(found, die_px)
            if 0.8 * die_px < min(sides(part)) and max(sides(part)) < 2.5 * die_px + halo
            if self.table.busier(part) and not self.known.left_from(part)
        ]
        return Arrivals(dice, strays, reading.doubt)

    def _was_there(self, found: Lying) -> bool:
        table = self.table
        if self.known.recognise(found, table.now):
            return True
        if any(widths_apart(found.box, it.box) < 0.5 for it in self.known.all):
            return False
        changed = self.new[table.within(grown(found.box, -0.1 * width(found.box)))]
        if (count := cv2.countNonZero(changed)) > 0.7 * changed.size:
            return False
        return not count or table.bare.shows(found.look, found.box).score > 0.75

    def _better(self, first: Arrivals, second: Arrivals) -> Arrivals:
        """Of two looks at the same dice. A face on which they differ is not sure."""

        def merit(it: Arrivals) -> tuple[int, ...]:
            fits = len(it.dice) == self.expect
            return fits, -len(it.strays), len(it.clear), -len(it.dice), not it.doubt

        best, other = (second, first) if merit(second) >= merit(first) else (first, second)
        for it in best.dice:
            twins = {one.die.value for one in other.clear if widths_apart(it.box, one.box) < 0.3}
            if twins and it.die.value not in twins:
                it.die = replace(it.die, doubt=it.die.doubt or "A face is hard to read")
        return best
