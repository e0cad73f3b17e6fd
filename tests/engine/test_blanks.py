import random

import pytest

from companion.engine import Choice, Number, Option, Pile, Roll, Row, Rows, Several, Spread, Text
from companion.engine.chance import random_value

OPTIONS = (Option(0, "None"), Option(1, "One"), Option(2, "Two", refusal="Sold out"))
CHOICE = Choice("", "", OPTIONS)
SEVERAL = Several("", "", OPTIONS, 1, 2)
NUMBER = Number("", "", 1, 3)
SPREAD = Spread("", "", (Pile("Ore", 2), Pile("Fuel", 3)), 4, 1)
ROWS = Rows("", "", (Row("Red", (NUMBER, CHOICE)),))
DICE = Roll("", "", "d6", 2)
BALLS = Roll("", "", "balls", 2, bag=("black", "blue", "yellow", "red"))


@pytest.mark.parametrize(
    ("blank", "value", "why"),
    [
        (CHOICE, 2, "Sold out"),
        (CHOICE, True, "not one of the choices"),
        (SEVERAL, (), "Pick 1 to 2"),
        (SEVERAL, (1, 1), "only once"),
        (NUMBER, 4, "from 1 to 3"),
        (NUMBER, 2.0, "from 1 to 3"),
        (Text("", ""), "two\nlines", "a line break"),
        (SPREAD, (3, 0), "Ore takes 0 to 2"),
        (SPREAD, (2, 3), "total must be 1 to 4"),
        (ROWS, ((1, None),), "row for Red"),
        (ROWS, ((1, 2),), "Red: Sold out"),
        (DICE, (1,), "needs 2 dice"),
        (DICE, (1, 7), "7 cannot be rolled"),
        (BALLS, ("red", "red"), "cannot show red + red"),
    ],
)
def test_a_blank_says_what_is_wrong(blank, value, why):
    assert why in blank.problem(value)


@pytest.mark.parametrize("blank", [CHOICE, SEVERAL, NUMBER, SPREAD, ROWS, DICE, BALLS])
def test_random_values_are_legal_and_vary(blank):
    chance = random.Random(0)
    values = {random_value(blank, chance) for _ in range(60)}
    assert len(values) > 1
    assert {blank.problem(value) for value in values} == {""}


@pytest.mark.parametrize("name", ["Deep\u00a0Mine", "👩\u200d🚀", "می\u200cنا", "李\u3000雷"])
def test_text_may_hold_other_spaces_and_joiners(name):
    assert Text("name", "Name").problem(name) == ""


@pytest.mark.parametrize(("name", "cause"), [("a\nb", "line break"), ("\u200b\u00a0", "1 to 40")])
def test_text_that_is_no_line_says_why(name, cause):
    assert cause in Text("name", "Name").problem(name)
