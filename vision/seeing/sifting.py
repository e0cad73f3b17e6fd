"""Keeps one sighting of each thing, however often it was found."""

from vision.boxes import widths_apart
from vision.readings import Box, Picture
from vision.seeing.finder import (
    GIANT,
    Find,
    area,
    overlap,
    shared_area,
)
from vision.seeing.overlooked import APART, ODD
from vision.seeing.sighting import CLEAR, FAINT, PLAIN, Sighting


def is_new(find: Find, done: list[Find]) -> bool:
    return not any(overlap(find.box, it.box) > 0.7 and find.score < it.score + 0.1 for it in done)


def nested(a: Box, b: Box) -> bool:
    return shared_area(a, b) > 0.75 * min(area(a), area(b))


def explained(find: Find, seen: list[Sighting]) -> bool:
    """Whether it is a part of the plain dice, what they lie on, or faint and of another size."""
    dice = [it for it in seen if it.presence >= PLAIN]
    if any(nested(find.box, die.find.box) for die in dice):
        return True
    if find.score >= FAINT:
        return False
    covered = any(widths_apart(find.box, die.find.box) < APART for die in dice)
    ratios = [find.width / die.find.width for die in dice if die.presence >= CLEAR]
    odd = bool(ratios) and not any(1 / ODD < it < ODD for it in ratios)
    return odd or covered


def sifted(picture: Picture, seen: list[Sighting]) -> list[Sighting]:
    """Of two that lie one within the other, only the likelier die is kept."""
    kept: list[Sighting] = []
    giant = GIANT * picture.shape[0] * picture.shape[1]
    # A tray around one die can pass for a clearer die than the one in it.
    seen.sort(key=lambda it: (it.dismissed, CLEAR * (area(it.find.box) > giant) - it.presence))
    for sighting in seen:
        if not any(nested(sighting.find.box, it.find.box) for it in kept):
            kept.append(sighting)
    return sorted(kept, key=lambda it: it.find.box)
