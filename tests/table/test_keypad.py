from functools import reduce

import pytest

from companion.engine import Number
from companion.table import keypad

POINTS = Number("points", "Points", -999, 999)


@pytest.mark.parametrize(
    ("before", "keys", "shown", "total"),
    [
        (None, "12+7-3", "12 + 7 − 3 = 16", 16),
        (None, "-5", "−5", -5),
        (None, "+5+-2", "5 − 2 = 3", 3),
        (None, "8+", "8 +", 8),
        (None, "-", "−", None),
        (None, "007", "7", 7),
        (None, "1234", "4", 4),
        (1, "12", "12", 12),
        (40, "+5", "40 + 5 = 45", 45),
        (0, "-5", "−5", -5),
        (-12, [keypad.ERASE], "−1", -1),
    ],
)
def test_keys_make_a_sum(before, keys, shown, total):
    draft = reduce(lambda draft, key: keypad.pressed(POINTS, draft, key), keys, before)
    assert (keypad.shown(draft), keypad.total(draft)) == (shown, total)


@pytest.mark.parametrize("text", ["", "2*3", "1e5", "--2", "1.5", "9" * 5000])
def test_other_text_is_no_number(text):
    assert POINTS.problem(keypad.answer(POINTS, text))
