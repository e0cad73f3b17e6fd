"""Gives a second look to what the first left unclear, and to the gaps in a row of dice."""

from vision.readings import Box, DiceKind, Picture
from vision.seeing import rows
from vision.seeing.examiner import HOPELESS, Examiner
from vision.seeing.finder import Find, Finder
from vision.seeing.overlooked import ODD, SAFE_PX, coloured_like, like_the_dice
from vision.seeing.sifting import explained, is_new, sifted
from vision.seeing.sighting import CLEAR, FAINT, PLAIN, POSSIBLE, PRESENT, STRONG, Sighting

SECOND_LOOKS, MOST_WITHIN = 4, 6
FAINT_MARK, BOLD_MARK = -1.0, 0.0  # log odds
# Each step from a loose box: the share that is left of it, and the mark that it needs.
TIGHTER = ((0.7, FAINT_MARK), (0.8, BOLD_MARK))


def _pipped(seen: list[Sighting]) -> list[Box]:
    return [it.find.box for it in seen if it.presence >= PLAIN and it.pipped]


def _peer(sighting: Sighting, dice: list[Box]) -> bool:
    """Whether it shows something of a mark, and may be a loose box round one more plain die."""
    marked = sighting.look.boldest_mark > FAINT_MARK and sighting.find.width >= SAFE_PX
    return marked and like_the_dice(sighting.find.box, dice, ODD)


def _hopeful(sighting: Sighting, dice: list[Box]) -> bool:
    likely = sighting.presence >= HOPELESS or sighting.look.boldest_mark > BOLD_MARK
    return (
        (likely and not sighting.dismissed)
        or _peer(sighting, dice)
        or bool(rows.touched(sighting.find, dice))
    )


def _tighter(sighting: Sighting, share: float) -> Find:
    """About its marks."""
    (x0, y0, x1, y1), look = sighting.find.box, sighting.look
    lean = look.lean(max(1, len(look.glances[0].marks))) or 0
    x, y = x0 + (x1 - x0) * (0.5 + lean.real), y0 + (y1 - y0) * (0.5 + lean.imag)
    half = share * sighting.find.width / 2
    return Find((x - half, y - half, x + half, y + half), max(sighting.find.score, FAINT))


class SecondLooks:
    def __init__(self, finder: Finder, examiner: Examiner) -> None:
        self._finder, self._examiner = finder, examiner

    def resolved(
        self, picture: Picture, unclear: list[Sighting], dice: DiceKind, seen: list[Sighting]
    ) -> list[Sighting]:
        """A box that is loose, or holds several small dice, misleads the classifiers."""
        plain = [it.find.box for it in seen if it.presence >= PLAIN]
        hopeful = [it for it in unclear if it.find.score >= STRONG or _hopeful(it, plain)]
        for first in sorted(hopeful, key=lambda it: -it.presence)[:SECOND_LOOKS]:
            others = [it for it in seen if it is not first]
            if explained(first.find, others):
                continue
            within, least = self._finder.find_again(picture, first.find.box, dice == "balls"), PLAIN
            if within and _peer(first, plain) and like_the_dice(within[0].box, plain):
                # Its size says as much for it as the finder can say against it.
                within[0], least = Find(within[0].box, max(within[0].score, FAINT)), PRESENT
            for again in within[:MOST_WITHIN]:
                if again.score < FAINT or explained(again, others):
                    continue
                second = self._examiner.examine(picture, again, dice)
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
            die = self._examiner.alone(picture, rows.sized_like(find, touching), touching)
            if die.presence >= max(PLAIN, first.presence + 1):
                return die
        return self._closed_in(picture, first)

    def _closed_in(self, picture: Picture, sighting: Sighting) -> Sighting | None:
        """The finder may have boxed a die together with what it lies in. Its pips show where."""
        for share, faintest in TIGHTER:
            if sighting.look.boldest_mark <= faintest:
                break
            sighting = self._examiner.examine(picture, _tighter(sighting, share), "d6")
            if sighting.legible and sighting.presence >= CLEAR:
                return sighting
        return None

    def reviewed(self, picture: Picture, seen: list[Sighting]) -> list[Sighting]:
        seen = self._rows_filled(picture, sifted(picture, seen), [])
        dice = _pipped(seen)
        return [self._examiner.without_glare(picture, rows.in_a_row(it, dice)) for it in seen]

    def _rows_filled(
        self, picture: Picture, seen: list[Sighting], tried: list[Find]
    ) -> list[Sighting]:
        """With the dice in their gaps, each of which may lead to the next."""
        dice = _pipped(seen)
        gaps = {it: rows.touched(it, dice) for it in rows.gaps(dice) if is_new(it, tried)}
        looks = (
            self._examiner.alone(picture, gap, beside)
            for gap, beside in gaps.items()
            if coloured_like(picture, gap.box, beside)
        )
        more = [it for it in looks if it.clear and it.pipped]
        if not more:
            return seen
        return self._rows_filled(picture, sifted(picture, seen + more), [*tried, *gaps])
