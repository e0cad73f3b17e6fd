"""A player's card."""

from collections.abc import Iterator

from companion.engine import Seat, Standing
from companion.engine.words import counted, listed
from companion.games.colonizers.cards import named
from companion.games.colonizers.phases import hand_limit
from companion.games.colonizers.scoring import MAJORITY, income, majorities_of
from companion.games.colonizers.state import State, progress


def _holdings(state: State, seat: Seat) -> Iterator[str]:
    for it in state.missions(seat):
        assert it.voyage is not None
        ship = f"{it.name}, {named(it.voyage.ship)} to {it.resource}"
        yield f"{ship}: {progress(it.voyage)}, for {it.points} VP"
    for it in state.colonies(seat):
        yield f"{it.name}: {it.crew}" + f", with {named(it.growth)}" * bool(it.growth)
    if leads := majorities_of(state, seat):
        yield f"Most {listed(leads)} so far: {MAJORITY * len(leads)} VP at the end"
    yield f"Hand limit {hand_limit(state, seat)}"


def standing(state: State, seat: Seat) -> Standing:
    held = [counted(len(state.colonies(seat)), "colony", "colonies")]
    held += [counted(len(state.missions(seat)), "mission")] if state.in_turns else []
    due = [f"+{sum(line.points for line in income(state, seat))} a turn"]
    due += [f"+{MAJORITY * len(leads)} at the end"] if (leads := majorities_of(state, seat)) else []
    return Standing((" · ".join(held), " · ".join(due)), holdings=(*_holdings(state, seat),))
