"""Finds the new dice among the things that have come to rest."""

from dataclasses import dataclass, field, replace
from statistics import median

import cv2

from vision.reader import Reader
from vision.readings import Box, DiceKind, Picture, Reading
from vision.throws.boxes import grown, shifted, sides, width, widths_apart
from vision.throws.closeup import isolated, read_parts, read_whole
from vision.throws.lying import KnownDice, Lying
from vision.throws.patches import FEWEST_PIXELS, Patch, patches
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

    def arrivals(self, die_px: float | None, earlier: Arrivals) -> Arrivals:
        """Looks at the size seen so far, and looks again only if that leaves a question."""
        if same := self._unchanged(earlier):
            return same
        table, frame = self.table, self.table.now.frame
        if not (found := self._parts([], 0)):
            return Arrivals()
        parts = [table.now.in_frame(it.box) for it in found]
        thickness = median(it.thickness for it in found[: 1 + len(found) // 2])
        size = die_px or max(SMALLEST_PX * 1.5, 0.8 * (thickness - HALO) * table.scale)
        best = self._sorted(read_parts(self.reader, frame, parts, self.kind, size), size)
        wide = [grown(part, 0.4 * size + HALO * table.scale) for part in parts]
        if self._other_size(best, found, size):
            again = read_parts(self.reader, frame, wide, self.kind, size, any_size=True)
            best = self._better(best, self._sorted(again, size))
        short = len(best.dice) < (self.expect or 0)
        if best.dice and (short or best.strays or best.doubt or best.clear != best.dice):
            keep = [*parts, *(table.now.in_frame(it.box) for it in best.dice)]
            alone = isolated(frame, [grown(it, 0.1 * size) for it in keep])
            again = read_whole(self.reader, alone, wide, self.kind, best.die_px)
            best = self._better(best, self._sorted(again, size))
        return best

    def _unchanged(self, earlier: Arrivals) -> Arrivals | None:
        """Dice that were read surely while the throw was not over need no second reading."""
        now, dice = self.table.now, []
        if earlier.doubt or not earlier.dice or earlier.clear != earlier.dice:
            return None
        for it in earlier.dice:
            if not (fit := now.shows(it.look, it.box)).same:
                return None
            dice.append(
                Lying.of(replace(it.die, box=now.in_frame(shifted(it.box, fit.shift))), now)
            )
        return None if self._parts(dice, earlier.die_px or 0) else Arrivals(dice)

    def _other_size(self, first: Arrivals, parts: list[Patch], size: float) -> bool:
        """Whether dice may have been missed because they are not of the size looked for."""
        if first.die_px:
            return bool(first.strays) and not 0.6 < first.die_px / size < 1.6
        table = self.table
        large = (it for it in parts if min(sides(it.box)) > SMALLEST_PX + HALO * table.scale)
        return any(
            table.busier(it.box) and (table.depths(it.outline).min() > 0 or it.box in first.strays)
            for it in large
        )

    def _parts(self, dice: list[Lying], die_px: float) -> list[Patch]:
        """What is new and is neither these dice nor known ones, largest first."""
        table, mask = self.table, self.table.without(self.new, [it.box for it in dice])
        for box in (it.box for it in self.known.present if not it.found_there):
            mask[table.within(grown(box, 0.1 * width(box) + table.scale))] = 0
        least = max(FEWEST_PIXELS, 0.3 * (die_px / table.scale) ** 2)
        found = [
            it
            for it in patches(mask, table.scale, least)
            if table.stark(it.box) or self.known.left_from(it.box)
        ]
        if not found:
            return []
        # Beside something of a die's size, specks are crumbs, glints and the edges of shadows.
        speck = 0.25 * min(min(sides(found[0].box)), min(table.now.frame.shape[:2]) / 6)
        return [it for it in found if min(sides(it.box)) > speck]

    def _strays(self, dice: list[Lying], die_px: float) -> list[Box]:
        table = self.table
        most = 2.5 * die_px + 2 * HALO * table.scale
        return [
            it.box
            for it in self._parts(dice, die_px)
            if 0.7 * die_px < it.thickness * table.scale and max(sides(it.box)) < most
            if table.busier(it.box) and not self.known.left_from(it.box, die_px)
        ]

    def _sorted(self, reading: Reading, die_px: float) -> Arrivals:
        found = [Lying.of(die, self.table.now) for die in reading.dice]
        old = [it for it in found if self.known.recognise(it, self.table.now)]
        dice = [it for it in found if it not in old and not self._was_there(it)]
        strays = self._strays(old + dice, Arrivals(dice).die_px or die_px)
        return Arrivals(dice, strays, reading.doubt)

    def _was_there(self, found: Lying) -> bool:
        """Whether the bare table shows it too, if only in other light or beside a die."""
        table, box = self.table, found.box
        near = (it for it in self.known.all if widths_apart(box, it.box) < 0.5)
        if alike := [it for it in near if it.sized_like(width(box))]:
            return any(it.left is None for it in alike)
        changed = self.new[table.within(grown(box, -0.1 * width(box)))]
        if (count := cv2.countNonZero(changed)) < 0.35 * changed.size:
            return not count or table.bare.shows(found.look, box).score > 0.7
        inner = grown(box, -0.15 * width(box))
        return any(table.bare.shows(table.now.look(it), it, 1).score > 0.8 for it in (box, inner))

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
