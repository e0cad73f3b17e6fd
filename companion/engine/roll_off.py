"""Rolling for who starts: the highest wins, and tied players roll again."""

from collections.abc import Callable
from typing import NamedTuple

from companion.engine.blanks import Roll
from companion.engine.prompts import Offer, Place, Played, Prompt, State
from companion.engine.values import Note, Seat, Setup, Values
from companion.engine.words import listed


class RollOff(NamedTuple):
    rollers: tuple[Seat, ...] = ()
    totals: tuple[int, ...] = ()


def roll_off_prompt(
    setup: Setup,
    roll_off: RollOff,
    roll: Roll,
    going_on: Callable[[RollOff], State],
    won_by: Callable[[Seat], State],
) -> Prompt[State]:
    rollers = roll_off.rollers
    seat = rollers[len(roll_off.totals)]

    def play(values: Values) -> Played[State]:
        totals = (*roll_off.totals, sum(values[roll.key]))
        headline = f"{setup.name(seat)} rolled {totals[-1]}"
        if len(totals) < len(rollers):
            return Played(going_on(RollOff(rollers, totals)), headline)
        best = tuple(s for s, total in zip(rollers, totals, strict=True) if total == max(totals))
        if len(best) == 1:
            starts = Note(f"starts, with {max(totals)}", best[0])
            return Played(won_by(best[0]), headline, (starts,))
        tie = Note(f"{listed(map(setup.name, best))} tie on {max(totals)} and roll again")
        return Played(going_on(RollOff(best)), headline, (tie,), ("tie for first",))

    offer = Offer("opening_roll", seat, "Roll", play, blanks=(roll,), place=Place.PRIMARY)
    return Prompt("", f"{setup.name(seat)} rolls for who starts", (offer,), seat)
