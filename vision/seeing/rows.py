"""Dice that are pushed together have no outline, and one among them looks like a key or a tile."""

from dataclasses import replace
from itertools import combinations, permutations

import numpy as np

from vision.boxes import grown, middle, width
from vision.readings import Box
from vision.seeing.finder import SUSPECT, Find, shared_area
from vision.seeing.overlooked import like_the_dice
from vision.seeing.sighting import CLEAR, FAINT, Sighting

TOUCHING = 0.3  # of a find, which may be boxed by little more than a large pip
IN_A_ROW = 4.0  # the log odds that this adds
SIDE_BY_SIDE = 1.12  # widths between the middles of two dice


def touched(find: Find, dice: list[Box]) -> list[Box]:
    """The dice that a fair find lies against, if it is of their size."""
    reach = grown(find.box, TOUCHING * find.width)
    touching = [it for it in dice if it != find.box and shared_area(it, reach)]
    return touching if find.score >= SUSPECT and like_the_dice(find.box, touching) else []


def _find_at(at: complex, side: float, score: float = FAINT) -> Find:
    x, y, half = at.real, at.imag, side / 2
    return Find((x - half, y - half, x + half, y + half), max(score, FAINT))


def _width(dice: list[Box]) -> float:
    return float(np.mean([width(it) for it in dice]))


def sized_like(find: Find, dice: list[Box]) -> Find:
    return _find_at(middle(find.box), _width(dice), find.score)


def gaps(dice: list[Box]) -> list[Find]:
    """Where a row would have one more die: between two, or beyond two that lie side by side."""
    side = _width(dice) if dice else 0
    middles, near = [middle(it) for it in dice], SIDE_BY_SIDE * side
    between = [(a + b) / 2 for a, b in combinations(middles, 2) if abs(a - b) < 2 * near]
    beyond = [2 * b - a for a, b in permutations(middles, 2) if abs(a - b) < near]
    finds: list[Find] = []
    for find in (_find_at(at, side) for at in between + beyond):
        if like_the_dice(find.box, [*dice, *(it.box for it in finds)]):
            finds.append(find)
    return finds


def in_a_row(sighting: Sighting, dice: list[Box]) -> Sighting:
    find = sighting.find
    if sighting.presence >= CLEAR or find.score < FAINT or not touched(find, dice):
        return sighting
    return replace(sighting, look=sighting.look.favouring_a_die(IN_A_ROW))
