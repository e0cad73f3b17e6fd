import numpy as np
import pytest

from vision.readings import Die
from vision.seeing import classes
from vision.seeing.choice import UNCLEAR, choose
from vision.seeing.classes import Shape
from vision.seeing.classifier import Glance, Look
from vision.seeing.finder import Find
from vision.seeing.overlooked import HARD_TO_SEE, TOO_SMALL, overlooked
from vision.seeing.sighting import Sighting

TABLE = np.zeros((400, 800, 3), np.uint8)
TABLE[100:150, 100:150] = 230  # the die


def square(left, width):
    return left, 100, left + width, 100 + width


def thing(left, width, mark, score=0.45, shape=Shape.NONE):
    """Something that the finder noticed, whose boldest mark has those log odds."""
    logits = np.zeros(classes.COCKED + 1)
    logits[[classes.NOTHING, classes.SHAPES.start + shape]] = 9
    glance = Glance(logits, np.full((4, 8, 8), mark), np.zeros(1), np.eye(2))
    return Sighting(Find(square(left, width), score), Look((glance,)), "d6")


@pytest.mark.parametrize(
    ("other", "doubt"),
    [
        (thing(300, 50, 1), UNCLEAR),
        (thing(300, 50, -3), ""),  # a token with no pips
        (thing(300, 50, -3, score=0.8), UNCLEAR),  # a die with glare on its pips
        (thing(300, 50, -3, 0.4, Shape.CUBE), UNCLEAR),  # a blank, in another light
        (thing(300, 90, -3, score=0.8), UNCLEAR),  # a die, boxed with the print under it
        (thing(300, 120, 1), ""),  # a card
        (thing(105, 50, 1), ""),  # the die itself
        (thing(-10, 50, 1), ""),  # half out of the picture
    ],
)
def test_a_marked_thing_of_the_dices_size_puts_the_roll_in_doubt(other, doubt):
    assert overlooked(TABLE, [square(100, 50)], [other]) == doubt


@pytest.mark.parametrize("left", [300, 752], ids=["a blank", "at the edge"])
def test_an_unmarked_cube_of_the_dices_size_and_colour_puts_the_roll_in_doubt(left):
    table, cube = TABLE.copy(), thing(left, 50, -3, 0.3, Shape.CUBE)
    assert overlooked(table, [square(100, 50)], [cube]) == ""
    table[100:150, left : left + 50] = 215
    assert overlooked(table, [square(100, 50)], [cube]) == UNCLEAR


@pytest.mark.parametrize(
    ("width", "tokens", "doubt"),
    [(24, 6, TOO_SMALL), (24, 1, ""), (40, 6, ""), (40, 9, TOO_SMALL), (50, 9, "")],
)
def test_small_dice_among_many_tokens_are_not_sure(width, tokens, doubt):
    others = [thing(200 + 60 * at, width, -3) for at in range(tokens)]
    assert overlooked(TABLE, [square(100, width)], others) == doubt


@pytest.mark.parametrize(("score", "doubt"), [(0.35, HARD_TO_SEE), (0.8, "")])
def test_a_die_that_was_barely_found_among_tokens_may_not_be_alone(score, doubt):
    seen = [thing(100, 50, 2, score), *(thing(200 + 60 * at, 50, -3) for at in range(4))]
    assert overlooked(TABLE, [square(100, 50)], seen) == doubt


def test_a_plainly_marked_thing_in_a_loose_box_puts_the_roll_in_doubt():
    assert overlooked(TABLE, [square(100, 50)], [thing(300, 80, 1.5)]) == UNCLEAR


@pytest.mark.parametrize(("beside", "doubt"), [((), UNCLEAR), ((7,), "")])
def test_a_fair_find_is_a_sure_die_only_beside_a_clear_one(beside, doubt):
    finds = [(Die(2, 0.99, square(100 * at, 50), ""), it) for at, it in enumerate((2.7, *beside))]
    assert choose(finds, None).dice[0].doubt == doubt
