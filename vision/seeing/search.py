"""Goes through the finder's finds, likeliest first, and looks no longer at each than it must."""

from functools import cached_property

from vision.readings import Box, DiceKind, Picture
from vision.seeing import classes
from vision.seeing.classifier import Classifier, Turn
from vision.seeing.crops import MARK_FRAMING, PIP_FRAMING
from vision.seeing.finder import (
    GIANT,
    LARGEST_PX,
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
from vision.seeing.sighting import CLEAR, FAINT, PLAIN, PRESENT, STRONG, Sighting

QUICK = 0.55  # the scale of the first look, as a share of the finest
AMPLE_PX = 17  # if every die is this wide there, none is likely to be too small to show
EASIEST_PX = 28  # what a die of known width is shrunk to
MOST_LOOKED_AT = 60
SECOND_LOOKS, MOST_WITHIN = 4, 6
WORTH_A_LOOK = 1.3  # times closer than the last
ODD = 2.0  # how many times wider or narrower than a clear die a faint find may be

# Pips keep upright, since in a slanted view only "up" tells the top face from the front.
PIP_TURNS: tuple[Turn, ...] = (
    *((-8, False), (8, True), (0, True), (14, False)),
    *((-25, True), (25, False), (-40, False), (40, True)),
)
MARK_TURNS: tuple[Turn, ...] = tuple((a, False) for a in (0, 25, -25, 60, -60, 110, -110, 180))
# After so many glances, the chance of one face that makes more of them needless.
PIP_STAGES = {1: 0.995, 2: 0.96, 4: 0.96, 8: 0}
MARK_STAGES = {2: 0.98, 4: 0.93, 8: 0}
HOPELESS, FAINT_MARK = -2.0, -1.0  # log odds


def _nested(a: Box, b: Box) -> bool:
    return shared_area(a, b) > 0.75 * min(area(a), area(b))


def _explained(find: Find, seen: list[Sighting]) -> bool:
    """Whether it is a part of the plain dice, what they lie on, or faint and of another size."""
    dice = [it for it in seen if it.presence >= PLAIN]
    if any(_nested(find.box, die.find.box) for die in dice):
        return True
    if find.score >= FAINT:
        return False
    covered = sum(shared_area(find.box, die.find.box) for die in dice)
    ratios = [find.width / die.find.width for die in dice if die.presence >= CLEAR]
    odd = bool(ratios) and not any(1 / ODD < it < ODD for it in ratios)
    return odd or area(find.box) < 2 * covered


def _peer(sighting: Sighting, dice: list[Box]) -> bool:
    """Whether it lies among plain dice of its own size, and shows something of a mark."""
    marked = sighting.look.boldest_mark > FAINT_MARK and sighting.find.width >= SAFE_PX
    return marked and like_the_dice(sighting.find.box, dice)


def _hopeful(sighting: Sighting, dice: list[Box]) -> bool:
    return (sighting.presence >= HOPELESS and not sighting.dismissed) or _peer(sighting, dice)


def _settled(sighting: Sighting, enough: float) -> bool:
    """Whether more glances would change nothing: it is no wanted die, or its face is plain."""
    if sighting.presence < HOPELESS:
        return True
    borne_out = not sighting.pips_disagree or (sighting.legible and len(sighting.look.glances) > 1)
    return bool(sighting.look.faces.max() >= enough) and borne_out


def _scale_needed(picture: Picture, seen: list[Sighting], expect: int | None) -> float:
    """At which no die is likely to be overlooked, to judge by those seen so far."""
    finest = finest_scale(picture)
    plain = [it.find.width for it in seen if it.presence >= PLAIN and it.legible]
    if plain and min(plain) * finest < AMPLE_PX:
        return min(closest_scale(picture), EASIEST_PX / min(plain))
    widths = [it.find.width for it in seen if it.presence >= PRESENT]
    if not plain or len(widths) < (expect or 1):
        return finest
    return finest if min(widths) * finest * QUICK < AMPLE_PX else 0


class Search:
    def __init__(self) -> None:
        self._finder = Finder(shipped("finder"))

    @cached_property
    def pips(self) -> Classifier:
        return Classifier(shipped("pips"), PIP_FRAMING)

    @cached_property
    def marks(self) -> Classifier:
        return Classifier(shipped("marks"), MARK_FRAMING)

    def sightings(
        self,
        picture: Picture,
        dice: DiceKind,
        die_px: float | None = None,
        expect: int | None = None,
    ) -> list[Sighting]:
        """Left to right. Looks closely only if a quick look finds small dice, or too few."""
        balls = dice == "balls"
        if die_px:
            finds = self._finder.find(picture, balls, min(1.0, EASIEST_PX / die_px), levels=1)
            return self._sifted(picture, self._examined(picture, finds, dice, []))
        scale = finest_scale(picture) * QUICK
        finds = self._finder.find(picture, balls, scale)
        seen = self._examined(picture, finds, dice, [])
        while (closer := _scale_needed(picture, seen, expect)) > WORTH_A_LOOK * scale:
            # A small die's box is rough from afar, so it is found again.
            done = [it for it in finds[:MOST_LOOKED_AT] if it.width * scale >= AMPLE_PX]
            known = [it for it in seen if it.find.width * scale >= AMPLE_PX or it.clear]
            fresh = [
                find
                for find in self._finder.find(picture, balls, closer, levels=1)
                if find.width * closer < LARGEST_PX
                if not any(
                    overlap(find.box, it.box) > 0.7 and find.score < it.score + 0.1 for it in done
                )
            ]
            seen, finds, scale = self._examined(picture, fresh, dice, known), done + fresh, closer
        return self._sifted(picture, seen)

    def _examined(
        self, picture: Picture, finds: list[Find], dice: DiceKind, known: list[Sighting]
    ) -> list[Sighting]:
        seen = list(known)
        for find in finds:
            if len(seen) - len(known) == MOST_LOOKED_AT:
                break
            if not _explained(find, seen):
                seen.append(self.examine(picture, find, dice))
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
                second = self.examine(picture, again, dice)
                if second.presence >= least and second.worth >= first.worth:
                    seen = others = [*others, second]
        return seen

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

    def examine(self, picture: Picture, find: Find, dice: DiceKind) -> Sighting:
        sighting = self._look(picture, find, dice, pipped=dice == "d6")
        # Each network knows the other's faces just well enough to hand them over.
        others = range(classes.DIGITS, classes.BLANK) if dice == "d6" else range(1, classes.DIGITS)
        if sighting.cube and sighting.face in others and sighting.presence > -3:
            return self._look(picture, find, dice, pipped=dice != "d6")
        return sighting

    def _look(self, picture: Picture, find: Find, dice: DiceKind, pipped: bool) -> Sighting:
        classifier, turns = (self.pips, PIP_TURNS) if pipped else (self.marks, MARK_TURNS)
        look = classifier.look(picture, find.box, turns[:1])
        if (sighting := Sighting(find, look, dice)).dismissed:
            return sighting
        for count, enough in (PIP_STAGES if pipped else MARK_STAGES).items():
            look = look.joined(classifier.look(picture, find.box, turns[len(look.glances) : count]))
            if _settled(sighting := Sighting(find, look, dice), enough):
                break
        return sighting
