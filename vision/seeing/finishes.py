"""Tells white dice from frosted ones by comparing them, which no look at one die can do."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from vision.readings import Die, Picture
from vision.seeing.crops import Framing, crop_matrix, cut
from vision.seeing.sighting import log_odds

BODY = Framing(12, 0.7)
# How much darker than the picture's white a die is, in logarithms: the middle and the spread.
WHITE, FROSTED = (0.0, 0.06), (0.32, 0.2)
# Both were fitted to rendered dice, as the network was, so log odds are taken at this discount.
TRUST = 0.75
BURNT_OUT = np.log(245)  # from here up, white and frosted dice look the same
DULL = 0.25  # a die that is so much darker than another is never surely white
GUESS = 0.88  # just short of sure
MOST_COUNTED = 14  # dice, of which every choice is tried
HEARSAY = 0.5  # the discount on an earlier verdict, which has had its look at the brightness
WHITES = np.linspace(2.5, 6.2, 75)[:, None]  # every brightness that white might have


def _brightness(picture: Picture, die: Die) -> float:
    body = cut(picture, crop_matrix(die.box, BODY), BODY.side).mean(axis=2)
    return float(np.log(np.sort(body, axis=None)[int(0.7 * body.size)] + 1))


def _likelihood(darker: Picture, middle: float, spread: float) -> Picture:
    """Long-tailed, because any die may lie in a shadow."""
    return (1 + ((darker - middle) / spread) ** 2 / 2) ** -1.5 / spread


def unsure(dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """For want of a count or a lesson: the palest dice may be frosted, and dull ones in shadow."""
    return tuple(
        replace(it, frosted_confidence=min(it.frosted_confidence, GUESS), frostedness=_odds(it))
        for it in dice
    )


def compared(picture: Picture, dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """The dice, each with its finish judged again beside the others'."""
    if len(dice) < 2:
        return dice
    odds = np.exp(TRUST * _frostedness(dice))
    brightness = np.array([_brightness(picture, die) for die in dice])
    darker = WHITES - brightness
    white, frosted = _likelihood(darker, *WHITE), _likelihood(darker, *FROSTED) * odds
    fits = np.log(white + frosted).sum(axis=1)
    weights = np.exp(fits - fits.max())
    shares = frosted / (white + frosted)
    chances = 1 / (1 + ((weights @ (1 - shares)) / (weights @ shares)) ** TRUST)
    chances = np.where(brightness < brightness.max() - DULL, chances.clip(min=0.2), chances)
    return _judged(dice, np.where(brightness < BURNT_OUT, chances, chances.clip(0.2, 0.8)))


def counted(picture: Picture, dice: tuple[Die, ...], frosted: int) -> tuple[Die, ...]:
    """The dice, judged again now that just so many of them are known to be frosted."""
    if not frosted <= len(dice) <= MOST_COUNTED:
        return dice
    brightness, verdicts = np.array([_brightness(picture, it) for it in dice]), _frostedness(dice)
    verdicts = np.where(brightness < BURNT_OUT, verdicts, verdicts.min())
    places, darker = range(len(dice)), WHITES - brightness
    ways = np.array([np.isin(places, way) for way in combinations(places, frosted)], float)
    white, dull = np.log(_likelihood(darker, *WHITE)), np.log(_likelihood(darker, *FROSTED))
    fits = (dull + HEARSAY * verdicts) @ ways.T + white @ (1 - ways).T
    weights = np.exp(fits - fits.max()).sum(axis=0) ** TRUST
    return _judged(dice, weights @ ways / weights.sum())


def _odds(die: Die) -> float:
    """The log odds that it is frosted."""
    return die.frostedness or log_odds(die.frosted_confidence) * (1 if die.frosted else -1)


def _frostedness(dice: tuple[Die, ...]) -> Picture:
    return np.array([_odds(it) for it in dice])


def _judged(dice: tuple[Die, ...], chances: Picture) -> tuple[Die, ...]:
    return tuple(
        replace(
            die, frosted=chance > 0.5, frosted_confidence=max(chance, 1 - chance), frostedness=None
        )
        for die, chance in zip(dice, chances.tolist(), strict=True)
    )
