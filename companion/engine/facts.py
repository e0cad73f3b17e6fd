"""The correction that mends a printed value in the match and the box profile at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from companion.engine.blanks import Blank, Choice, Option
from companion.engine.describe import describe
from companion.engine.game import Fact
from companion.engine.prompts import Offer, Played, State
from companion.engine.values import Values


def mend_fact_offer(
    facts: Sequence[Fact], box: Values, with_box: Callable[[Values], State]
) -> Offer[State]:
    """`box` is the match's own copy of the profile, and `with_box` the state with another."""

    def chosen(values: Values) -> Blank:
        return next(blank for _, blank in facts if blank.key == values["fact"])

    def blanks(values: Values) -> Iterator[Blank]:
        groups = dict.fromkeys(fact.group for fact in facts)
        yield Choice("group", "Which part of the box?", tuple(Option(g, g) for g in groups))
        options = tuple(
            Option(blank.key, blank.label, describe(blank, box.get(blank.key)))
            for group, blank in facts
            if group == values["group"]
        )
        yield Choice("fact", "Which value?", options)
        yield replace(chosen(values), key="value", default=box.get(values["fact"]))

    def mend(values: Values) -> Played[State]:
        blank, value = chosen(values), values["value"]
        headline = f"{blank.label}: {describe(blank, value)}"
        return Played(with_box({**box, blank.key: value}), headline, learned={blank.key: value})

    return Offer(
        "correct_box", None, "A printed value", mend, blanks=blanks, detail="and the box profile"
    )
