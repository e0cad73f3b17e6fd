"""Goes through the finder's finds, likeliest first, and looks no longer at each than it must."""

import cv2
import numpy as np

from vision.boxes import widths_apart
from vision.readings import Box, DiceKind, Picture
from vision.seeing import rows
from vision.seeing.examiner import HOPELESS, Examiner
from vision.seeing.finder import (
    CLOSE,
    FAINTEST,
    GIANT,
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
from vision.seeing.overlooked import APART, ODD, SAFE_PX, coloured_like, like_the_dice
from vision.seeing.sighting import CLEAR, FAINT, PLAIN, POSSIBLE, PRESENT, STRONG, Sighting
from vision.seeing.upright import quarter_turns, turned_back

QUICK = 0.5  # the scale of the first look, as a share of the finest
AMPLE_PX = 17  # if every die is this wide there, none is likely to be too small to show
EASIEST_PX = 28  # what a die of known width is shrunk to
ENOUGH_PX = 25  # and what will do in a closer look, if the dice are not small
MOST_LOOKED_AT, MOST_HINTS = 60, 10
FRUITLESS, DIMMEST = 12, 0.3  # after so many glances at nothing, the least score that gets one
SECOND_LOOKS, MOST_WITHIN = 4, 6
WORTH_A_LOOK, WORTH_A_PEEP = 1.6, 1.3  # times closer than the last: at all, and round the dice
DIM = 100  # a picture with nothing brighter is brightened

FAINT_MARK, BOLD_MARK = -1.0, 0.0  # log odds
# Each step from a loose box: the share that is left of it, and the mark that it needs.
TIGHTER = ((0.7, FAINT_MARK), (0.8, BOLD_MARK))


def _brightened(picture: Picture) -> Picture:
    """The finder has seen no picture so dark that nothing in it is half bright."""
    brightest = int(picture[:: 1 + len(picture) // 100].max())
    return cv2.convertScaleAbs(picture, alpha=200 / brightest) if 0 < brightest < DIM else picture


def _new(find: Find, done: list[Find]) -> bool:
    return not any(overlap(find.box, it.box) > 0.7 and find.score < it.score + 0.1 for it in done)


def _pipped(seen: list[Sighting]) -> list[Box]:
    return [it.find.box for it in seen if it.presence >= PLAIN and it.pipped]


def _nested(a: Box, b: Box) -> bool:
    return shared_area(a, b) > 0.75 * min(area(a), area(b))


def _vessels_last(finds: list[Find]) -> list[Find]:
    """A lid with dice in it looks like one large die, which would explain them away as pips."""
    strong = [it for it in finds if it.score >= STRONG]

    def vessel(find: Find) -> bool:
        return sum(it.width < find.width / 2 and _nested(it.box, find.box) for it in strong) > 1

    return sorted(finds, key=vessel)


def _explained(find: Find, seen: list[Sighting]) -> bool:
    """Whether it is a part of the plain dice, what they lie on, or faint and of another size."""
    dice = [it for it in seen if it.presence >= PLAIN]
    if any(_nested(find.box, die.find.box) for die in dice):
        return True
    if find.score >= FAINT:
        return False
    covered = any(widths_apart(find.box, die.find.box) < APART for die in dice)
    ratios = [find.width / die.find.width for die in dice if die.presence >= CLEAR]
    odd = bool(ratios) and not any(1 / ODD < it < ODD for it in ratios)
    return odd or covered


def _fruitless(find: Find, seen: list[Sighting]) -> bool:
    """A board's print makes dozens of faint finds, each less likely than those just dismissed."""
    last = seen[-FRUITLESS:]
    return find.score < DIMMEST and len(last) == FRUITLESS and all(it.dismissed for it in last)


def _peer(sighting: Sighting, dice: list[Box]) -> bool:
    """Whether it shows something of a mark, and may be a loose box round one more plain die."""
    marked = sighting.look.boldest_mark > FAINT_MARK and sighting.find.width >= SAFE_PX
    return marked and like_the_dice(sighting.find.box, dice, ODD)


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


def _hopeful(sighting: Sighting, dice: list[Box]) -> bool:
    likely = sighting.presence >= HOPELESS or sighting.look.boldest_mark > BOLD_MARK
    return (
        (likely and not sighting.dismissed)
        or _peer(sighting, dice)
        or bool(rows.touched(sighting.find, dice))
    )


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


def _tighter(sighting: Sighting, share: float) -> Find:
    """About its marks."""
    (x0, y0, x1, y1), look = sighting.find.box, sighting.look
    lean = look.lean(max(1, len(look.glances[0].marks))) or 0
    x, y = x0 + (x1 - x0) * (0.5 + lean.real), y0 + (y1 - y0) * (0.5 + lean.imag)
    half = share * sighting.find.width / 2
    return Find((x - half, y - half, x + half, y + half), max(sighting.find.score, FAINT))


class Search:
    def __init__(self) -> None:
        self._finder = Finder(shipped("finder"))
        self.examiner = Examiner()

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
            return self._reviewed(picture, self._examined(picture, finds, dice, []))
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
            seen = self._examined(picture, [it for it in skipped if _new(it, finds)], dice, seen)
        while (closer := _scale_needed(picture, seen, expect)) > WORTH_A_LOOK * scale:
            # A small die's box is rough from afar, so it is found again.
            done = [it for it in finds[:MOST_LOOKED_AT] if it.width * scale >= AMPLE_PX]
            fresh = [it for it in self._closer(picture, balls, closer, seen) if _new(it, done)]
            known = [
                it
                for it in seen
                if it.find.width * scale >= AMPLE_PX or it.clear or _not_found_again(it, fresh)
            ]
            seen, finds, scale = self._examined(picture, fresh, dice, known), done + fresh, closer
        if expect is None:
            seen = self._looked_round(picture, dice, seen, scale)
            seen = self._examined(picture, _wedged(faint, seen), dice, seen)
        return self._reviewed(picture, seen)

    def _reviewed(self, picture: Picture, seen: list[Sighting]) -> list[Sighting]:
        seen = self._rows_filled(picture, self._sifted(picture, seen), [])
        dice = _pipped(seen)
        return [self.examiner.without_glare(picture, rows.in_a_row(it, dice)) for it in seen]

    def _rows_filled(
        self, picture: Picture, seen: list[Sighting], tried: list[Find]
    ) -> list[Sighting]:
        """With the dice in their gaps, each of which may lead to the next."""
        dice = _pipped(seen)
        gaps = {it: rows.touched(it, dice) for it in rows.gaps(dice) if _new(it, tried)}
        looks = (
            self.examiner.alone(picture, gap, beside)
            for gap, beside in gaps.items()
            if coloured_like(picture, gap.box, beside)
        )
        more = [it for it in looks if it.clear and it.pipped]
        if not more:
            return seen
        return self._rows_filled(picture, self._sifted(picture, seen + more), [*tried, *gaps])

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
            if like_the_dice(find.box, plain) and _new(find, [*fresh, *(it.find for it in seen)]):
                fresh.append(find)
        return self._examined(picture, fresh, dice, seen)

    def _examined(
        self, picture: Picture, finds: list[Find], dice: DiceKind, known: list[Sighting]
    ) -> list[Sighting]:
        seen = list(known)
        for find in _vessels_last(finds):
            if len(seen) - len(known) == MOST_LOOKED_AT or _fruitless(find, seen[len(known) :]):
                break
            if not _explained(find, seen):
                seen.append(self.examiner.examine(picture, find, dice))
        unclear = [it for it in seen[len(known) :] if not it.clear]
        return self._looked_again(picture, unclear, dice, seen)

    def _looked_again(
        self, picture: Picture, unclear: list[Sighting], dice: DiceKind, seen: list[Sighting]
    ) -> list[Sighting]:
        """A box that is loose, or holds several small dice, misleads the classifiers."""
        plain = [it.find.box for it in seen if it.presence >= PLAIN]
        hopeful = [it for it in unclear if it.find.score >= STRONG or _hopeful(it, plain)]
        for first in sorted(hopeful, key=lambda it: -it.presence)[:SECOND_LOOKS]:
            others = [it for it in seen if it is not first]
            if _explained(first.find, others):
                continue
            within, least = self._finder.find_again(picture, first.find.box, dice == "balls"), PLAIN
            if within and _peer(first, plain) and like_the_dice(within[0].box, plain):
                # Its size says as much for it as the finder can say against it.
                within[0], least = Find(within[0].box, max(within[0].score, FAINT)), PRESENT
            for again in within[:MOST_WITHIN]:
                if again.score < FAINT or _explained(again, others):
                    continue
                second = self.examiner.examine(picture, again, dice)
                faced = second.presence >= PLAIN or max(second.shares.values()) > 0.5
                if second.presence >= least and faced and second.worth >= first.worth:
                    seen = others = [*others, second]
                elif seen is not others and first.presence < POSSIBLE < second.presence < PRESENT:
                    seen = [*others, second]  # no die, but a doubt
            loose = dice == "d6" and first.presence < CLEAR and first.find.width >= SAFE_PX
            if loose and seen is not others and (die := self._freed(picture, first, plain)):
                seen = [*others, die]
        return seen

    def _freed(self, picture: Picture, first: Sighting, dice: list[Box]) -> Sighting | None:
        """The die that its neighbours or its surroundings have disguised, if it is one."""
        find = first.find
        if touching := rows.touched(find, dice):
            die = self.examiner.alone(picture, rows.sized_like(find, touching), touching)
            if die.presence >= max(PLAIN, first.presence + 1):
                return die
        return self._closed_in(picture, first)

    def _closed_in(self, picture: Picture, sighting: Sighting) -> Sighting | None:
        """The finder may have boxed a die together with what it lies in. Its pips show where."""
        for share, faintest in TIGHTER:
            if sighting.look.boldest_mark <= faintest:
                break
            sighting = self.examiner.examine(picture, _tighter(sighting, share), "d6")
            if sighting.legible and sighting.presence >= CLEAR:
                return sighting
        return None

    @staticmethod
    def _sifted(picture: Picture, seen: list[Sighting]) -> list[Sighting]:
        """Of two that lie one within the other, only the likelier die is kept."""
        kept: list[Sighting] = []
        giant = GIANT * picture.shape[0] * picture.shape[1]
        # A tray around one die can pass for a clearer die than the one in it.
        seen.sort(key=lambda it: (it.dismissed, CLEAR * (area(it.find.box) > giant) - it.presence))
        for sighting in seen:
            if not any(_nested(sighting.find.box, it.find.box) for it in kept):
                kept.append(sighting)
        return sorted(kept, key=lambda it: it.find.box)
