import pytest

from companion.engine import Roll
from companion.rolls.proposals import Face, Proposal, fit


def fitted(roll, *faces):
    return fit(Proposal(roll.dice, faces, "camera"), roll)


def test_of_too_many_dice_the_clearest_are_shown_and_none_is_trusted():
    result = fitted(Roll("", "", "d6", 2), Face(1, doubtful=True), Face(4), Face(6))
    assert result == ((4, 6), {0, 1}, "Saw 3 dice, and this roll needs 2")


def test_a_missing_die_is_left_to_be_tapped_in():
    assert fitted(Roll("", "", "d6", 2), Face(4)).values == (4, None)


def test_balls_that_the_ship_does_not_hold_are_not_shown():
    roll = Roll("", "", "balls", 2, bag=("black", "blue", "yellow", "red"))
    result = fitted(roll, Face("red"), Face("red"))
    assert (result.values, result.doubt) == ((None, None), "This mothership cannot show red + red")


@pytest.mark.parametrize(
    ("finishes", "sure"),
    [
        ((True, False, False), True),
        ((None, False, False), True),
        ((True, None, None), True),
        ((None, None, False), False),
        ((False, False, False), False),
    ],
)
def test_frosted_dice_go_last_and_the_counts_may_settle_which(finishes, sure):
    faces = (Face(value, frosted=it) for value, it in zip((6, 1, 2), finishes, strict=True))
    result = fitted(Roll("", "", "d6", 3, frosted=1), *faces)
    assert (result.values == (1, 2, 6) and not result.doubt) == sure
    assert sure or result.doubt == "Check which dice are frosted"
