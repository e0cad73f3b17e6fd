"""Tells white dice from frosted ones by comparing them, which no look at one die can do."""

from dataclasses import replace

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
WHITES = np.linspace(2.5, 6.2, 75)[:, None]  # every brightness that white might have


def _brightness(picture: Picture, die: Die) -> float:
    body = cut(picture, crop_matrix(die.box, BODY), BODY.side).mean(axis=2)
    return float(np.log(np.sort(body, axis=None)[int(0.7 * body.size)] + 1))


def _likelihood(darker: Picture, middle: float, spread: float) -> Picture:
    """Long-tailed, because any die may lie in a shadow."""
    return (1 + ((darker - middle) / spread) ** 2 / 2) ** -1.5 / spread


def compared(picture: Picture, dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """The dice, each with its finish judged again beside the others'."""
    if len(dice) < 2:
        return dice
    sureness = np.array([log_odds(die.frosted_confidence) for die in dice])
    odds = np.exp(TRUST * sureness * [1 if die.frosted else -1 for die in dice])
    brightness = np.array([_brightness(picture, die) for die in dice])
    darker = WHITES - brightness
    white, frosted = _likelihood(darker, *WHITE), _likelihood(darker, *FROSTED) * odds
    fits = np.log(white + frosted).sum(axis=1)
    weights = np.exp(fits - fits.max())
    shares = frosted / (white + frosted)
    chances = 1 / (1 + ((weights @ (1 - shares)) / (weights @ shares)) ** TRUST)
    chances = np.where(brightness < BURNT_OUT, chances, chances.clip(0.2, 0.8))
    return tuple(
        replace(die, frosted=chance > 0.5, frosted_confidence=max(chance, 1 - chance))
        for die, chance in zip(dice, chances.tolist(), strict=True)
    )
