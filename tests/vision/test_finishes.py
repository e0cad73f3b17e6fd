import numpy as np

from vision.readings import Die
from vision.seeing.finishes import compared
from vision.seeing.sighting import SURE


def judged(greys, frosted_chances):
    """Squares of these greys in a row, each with what the network alone made of it."""
    picture = np.repeat(np.array(greys, np.uint8), 40)[None, :, None].repeat(40, 0).repeat(3, 2)
    dice = tuple(
        Die(1, 1, (40 * index, 0, 40 * index + 40, 40), "", chance > 0.5, max(chance, 1 - chance))
        for index, chance in enumerate(frosted_chances)
    )
    return compared(picture, dice)


def test_the_duller_dice_are_the_frosted_ones_in_any_light():
    for white in (230, 90):
        dice = judged([white, white, white, white * 0.6, white * 0.65], [0.55] * 3 + [0.45] * 2)
        assert [die.frosted for die in dice] == [False, False, False, True, True]


def test_dice_that_look_alike_stay_in_doubt():
    assert all(die.frosted_confidence < SURE for die in judged([180, 180], [0.5, 0.5]))


def test_a_die_alone_keeps_its_own_finish():
    (die,) = judged([60], [0.25])
    assert (die.frosted, die.frosted_confidence) == (False, 0.75)


def test_a_burnt_out_die_is_not_surely_white():
    burnt, dull = judged([255, 160], [0.01, 0.99])
    assert (burnt.frosted, dull.frosted) == (False, True)
    assert burnt.frosted_confidence < SURE < dull.frosted_confidence
