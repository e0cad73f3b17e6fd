"""The income phase: production, and the colonists who arrive."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine import Choice, Note, Offer, Option, Place, Prompt, Row, Rows, Seat, Values
from companion.engine.words import counted, listed
from companion.games.colonies.clerk import Clerk, Decision, Step, answering
from companion.games.colonies.pieces import COLONISTS, COLOURS, COMMUNITY, CREDITS, INDUSTRY, amount
from companion.games.colonies.state import SUPPLY, State


def arriving(state: State) -> int:
    return state.turn + state.card_colonists


def citizenship_credits(community: int, arrivals: int, turned_away: int) -> int:
    """Each level not spent on turning a colonist away earns a Credit with one who stays."""
    return min(community, arrivals) - turned_away


@dataclass(frozen=True)
class Production(Step):
    def settle(self, clerk: Clerk) -> bool:
        state, sums = clerk.state, []
        if state.keeps_books:
            for seat in state.order:
                planet, industry = state.planets[seat], state.levels[seat][INDUSTRY]
                exports = sum(state.promises[planet])
                clerk.move(planet, exports + industry, SUPPLY, seat, "production")
                sums.append(amount(planet, exports + industry))
            clerk.tell(f"Exports plus Industry produced {listed(sums)}")
        return True


def _allowance(state: State, seat: Seat) -> Note:
    levels, colour = state.levels[seat], COLOURS[state.planets[seat]]
    most = counted(min(levels[COMMUNITY], arriving(state)), "Credit")
    return Note(f"takes exports + {levels[INDUSTRY]} {colour}, and up to {most}", seat)


def _welcome_row(state: State, seat: Seat) -> Row:
    most = min(state.levels[seat][COMMUNITY], arriving(state))
    options = tuple(Option(away, str(away)) for away in range(most + 1))
    return Row(state.name(seat), (Choice("away", "turns away", options, default=0),), seat)


def _shares(state: State, counts: Sequence[int]) -> str:
    return ", ".join(f"{state.name(s)} {n}" for s, n in enumerate(counts) if n) or "none"


def _welcome(clerk: Clerk, values: Values) -> str:
    state, arrivals = clerk.state, arriving(clerk.state)
    if state.keeps_books:
        turned_away, earned = [away for (away,) in values["turned_away"]], []
        for seat, away in enumerate(turned_away):
            credits = citizenship_credits(state.levels[seat][COMMUNITY], arrivals, away)
            clerk.move(COLONISTS, arrivals - away, SUPPLY, seat, "arrival")
            earned.append(clerk.move(CREDITS, credits, SUPPLY, seat, "citizenship"))
        away_words, earned_words = _shares(state, turned_away), _shares(state, earned)
        clerk.tell(f"Turned away: {away_words}. Credits earned: {earned_words}.")
    return f"Income, with {counted(arrivals, 'colonist')} each"


@dataclass(frozen=True)
class Arrivals(Decision):
    phase = "Income"

    def ask(self, state: State) -> Prompt[State]:
        title = f"{counted(arriving(state), 'colonist')} for each player"
        hint = (
            f"Turn {state.turn}, plus {state.card_colonists} on {state.card.name}. "
            "Each Community level earns a Credit with a colonist, or turns one away."
        )
        play = answering(state, _welcome)
        if state.keeps_books:
            rows = tuple(_welcome_row(state, seat) for seat in state.setup.seats)
            blanks = (Rows("turned_away", title, rows),)
            offer = Offer("income", None, "Income", play, blanks=blanks, place=Place.PRIMARY)
            return self.prompt(state, title, [offer], hint=hint)
        offer = Offer("income", None, "On to the vote", play, place=Place.PRIMARY)
        notes = (_allowance(state, seat) for seat in state.order)
        return self.prompt(state, title, [offer], hint=hint, notes=notes)
