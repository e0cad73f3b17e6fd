"""The keypad of a wide `Number`: digits, negatives and sums such as 12+7-3.

A draft is the text typed so far, or a number that stands there before any key is pressed.
"""

import re

from companion.engine import Blank, Number, Value

ONE_TAP_NUMBERS = 31  # so many fit on the screen as a button each
SIGNS, ERASE = ("+", "-"), "erase"
LONGEST = 60
_SUM = re.compile(r"[+-]?[0-9]+([+-][0-9]+)*[+-]?")
_TERM = re.compile(r"[+-]?[0-9]+")


def is_wide(blank: Blank) -> bool:
    return isinstance(blank, Number) and blank.high - blank.low >= ONE_TAP_NUMBERS


def pressed(blank: Number, draft: Value, key: str) -> str:
    """A digit replaces a number that was not typed, and a sign goes on from it."""
    typed = draft if isinstance(draft, str) else str(draft or "")
    if key == ERASE:
        return typed[:-1]
    if key in SIGNS:
        longer = (typed.rstrip("+-") + key).lstrip("+")
    else:
        before = typed.rstrip("0123456789") if isinstance(draft, str) else ""
        term = int(typed[len(before) :] + key if isinstance(draft, str) else key)
        longer = before + (str(term) if term <= max(blank.high, -blank.low) else key)
    return longer if len(longer) <= LONGEST else typed


def total(draft: Value) -> Value:
    """None for text that is no sum. A sign left hanging at the end adds nothing."""
    if not isinstance(draft, str):
        return draft
    text = "".join(draft.split()).replace("−", "-")
    fits = len(text) <= LONGEST and _SUM.fullmatch(text)
    return sum(map(int, _TERM.findall(text))) if fits else None


def answer(blank: Blank | None, draft: Value) -> Value:
    """The value that a draft stands for, whatever the blank."""
    return total(draft) if isinstance(blank, Number) else draft


def shown(draft: Value) -> str:
    """As on a calculator: `12 + 7 - 3 = 16`."""
    typed = "" if draft is None else str(draft)
    sums = len(_TERM.findall(typed)) > 1 and not typed.endswith(SIGNS)
    spaced = re.sub(r"(?<=.)([+-])", r" \1 ", typed) + (f" = {total(typed)}" if sums else "")
    return spaced.replace("-", "−").strip()
