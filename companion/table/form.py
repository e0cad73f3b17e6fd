"""An offer whose blanks are being filled in."""

from typing import Any

from companion.engine import (
    Blank,
    Choice,
    Move,
    Number,
    Offer,
    Refusal,
    Roll,
    Rolled,
    Rows,
    Several,
    Spread,
    Text,
    Value,
    Values,
    with_item,
)
from companion.rolls.proposals import Proposal, fit


def first_draft(blank: Blank | None) -> Value:
    """What an editor shows before it is touched."""
    if blank is None or blank.default is not None:
        return blank and blank.default
    match blank:
        case Roll():
            return (None,) * blank.count
        case Spread():
            return (0,) * len(blank.piles)
        case Several():
            return ()
        case Text():
            return ""
        case Rows():
            return tuple(
                tuple(
                    f.low if f.default is None and isinstance(f, Number) else f.default for f in row
                )
                for row in (row.fields for row in blank.rows)
            )
    return None


class Form:
    """`known` answers blanks from the box profile. With `amend` it replaces the last move."""

    def __init__(self, offer: Offer[Any], known: Values, amend: bool = False) -> None:
        self.offer, self.amend, self._known = offer, amend, known
        self.values: dict[str, Value] = {}
        self.rolls: dict[str, Rolled] = {}
        self.answered: list[str] = []  # by the players or a sensor, as against derived
        self.advance()

    def advance(self) -> None:
        """Moves to the next blank whose answer cannot be derived."""
        while (blank := self.offer.next_blank(self.values)) is not None:
            if blank.key in self._known and not blank.problem(self._known[blank.key]):
                self.values[blank.key] = self._known[blank.key]
            elif isinstance(blank, Choice) and len(blank.options) == 1:
                self.values[blank.key] = blank.options[0].value
            else:
                break
        self.blank = blank
        self.draft = first_draft(blank)
        self.unveiled = False
        self.proposal: Proposal | None = None
        self.read: Rolled | None = None
        self.doubt = ""
        self.doubtful: frozenset[int] = frozenset()
        self.slot = 0

    def fill(self, value: Value) -> None:
        blank = self.blank
        assert blank is not None
        if problem := blank.problem(value):
            raise Refusal(problem)
        if isinstance(blank, Roll):
            read = self.read or Rolled(blank.key, blank.dice)
            right = read.misread is None or sorted(map(str, read.misread)) == sorted(
                map(str, value)
            )
            misread = None if right else read.misread
            self.rolls[blank.key] = Rolled(blank.key, blank.dice, read.source, misread)
        self.values[blank.key] = value
        self.answered.append(blank.key)
        self.advance()

    def back(self) -> None:
        """Opens the last answered blank again."""
        key = self.answered.pop()
        keys, value = list(self.values), self.values[key]
        self.values = {kept: self.values[kept] for kept in keys[: keys.index(key)]}
        self.rolls.pop(key, None)
        self.advance()
        if not isinstance(self.blank, Roll):
            self.draft = value

    def propose(self, proposal: Proposal) -> None:
        """Shows a reading as the draft of the roll."""
        assert isinstance(self.blank, Roll)
        self.proposal = proposal
        self.draft, self.doubtful, self.doubt = fit(proposal, self.blank)
        seen = any(value is not None for value in self.draft)
        self.read = (
            Rolled(self.blank.key, proposal.dice, proposal.source, self.draft) if seen else None
        )
        self.slot = min(self._open_slots(), default=0)

    def _open_slots(self) -> frozenset[int]:
        return self.doubtful | {index for index, value in enumerate(self.draft) if value is None}

    def set_face(self, face: Value) -> bool:
        """Sets the selected die. True once no die is missing or in doubt."""
        checking = bool(self.doubt) and not self._open_slots()
        self.draft = with_item(self.draft, self.slot, face)
        self.doubtful -= {self.slot}
        self.slot = min(self._open_slots(), default=self.slot)
        return not self._open_slots() and not checking

    def move(self, at: float, seconds: float) -> Move:
        rolls = tuple(self.rolls.values())
        return Move(self.offer.kind, self.offer.actor, dict(self.values), rolls, at, seconds)
