"""Seating, the first player, and what everyone starts with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.engine import (
    Choice,
    Note,
    Offer,
    Option,
    Place,
    Prompt,
    Refusal,
    Row,
    Rows,
    Seat,
    Setup,
    Values,
    player_options,
)
from companion.engine.words import counted, listed
from companion.games.colonies.clerk import Clerk, Decision, answering
from companion.games.colonies.deck import DECK_BUILDING, reveal_offer
from companion.games.colonies.pieces import (
    COLOURS,
    CREDITS,
    ITEMS,
    PLANET_NAMES,
    PLANETS,
    Planet,
    are_neighbours,
    partners,
)
from companion.games.colonies.state import MARKETS, SUPPLY, State
from companion.games.colonies.turns import Turn

STARTING_RESOURCES = 2
_FINGERS = tuple(Option(count, str(count)) for count in range(6))


def starting_credits(setup: Setup) -> int:
    return 100 if len(setup.players) == 3 else 50


def _check_seating(planets: Sequence[Planet]) -> None:
    neutral = [planet for planet in PLANETS if planet not in planets]
    if len(neutral) == 2 and are_neighbours(*neutral):
        names = listed(f"{PLANET_NAMES[planet]} ({COLOURS[planet]})" for planet in neutral)
        raise Refusal(f"{names} are neighbours, so they cannot both be neutral. Play one of them.")
    if list(planets) != sorted(planets, key=lambda planet: (planet - planets[0]) % 5):
        raise Refusal(f"The players sit clockwise as their planets lie: {', '.join(COLOURS)}")


def start(setup: Setup) -> State:
    planets = tuple(COLOURS.index(player.colour) for player in setup.players)
    _check_seating(planets)
    clerk = Clerk(
        State(
            setup,
            setup.box,
            planets,
            levels=((1,) * 5,) * len(planets),
            holdings=((0,) * len(ITEMS),) * (len(planets) + 3),
            promises=tuple(tuple(int(giver != taker) for taker in PLANETS) for giver in PLANETS),
            pirates=((0,) * 5,) * len(planets),
            steps=(FirstPlayer(), Checklist(), Turn(1)),
        )
    )
    if clerk.state.keeps_books:
        clerk.move_all((1,) * 5, SUPPLY, MARKETS, "set-up")
        for seat, planet in enumerate(planets):
            clerk.move(CREDITS, starting_credits(setup), SUPPLY, seat, "set-up")
            for resource in partners(planet):
                clerk.move(resource, STARTING_RESOURCES, SUPPLY, seat, "set-up")
    return clerk.finish("").state


def finger_winner(fingers: Sequence[int]) -> Seat | None:
    """The highest count that exactly one player shows."""
    unique = [count for count in fingers if fingers.count(count) == 1]
    return fingers.index(max(unique)) if unique else None


@dataclass(frozen=True)
class FirstPlayer(Decision):
    def _count(self, clerk: Clerk, values: Values) -> str:
        fingers = [count for (count,) in values["fingers"]]
        first = finger_winner(fingers)
        if first is None:
            clerk.push(self)
            clerk.tell("Nobody showed a number of their own. Show again.")
            clerk.reach("fingers shown again")
            return "The fingers picked nobody"
        clerk.update(first=first)
        return f"{clerk.state.name(first)} starts, with {counted(fingers[first], 'finger')}"

    def _pick(self, clerk: Clerk, values: Values) -> str:
        clerk.update(first=values["first"])
        return f"{clerk.state.name(values['first'])} starts"

    def ask(self, state: State) -> Prompt[State]:
        setup, title = state.setup, "Show your fingers"
        rows = tuple(
            Row(state.name(seat), (Choice("fingers", PLANET_NAMES[planet], _FINGERS),), seat)
            for seat, planet in enumerate(state.planets)
        )
        count, pick = answering(state, self._count), answering(state, self._pick)
        who = Choice("first", "Who starts?", player_options(setup, setup.seats))
        offers = (
            Offer(
                "fingers",
                None,
                title,
                count,
                blanks=(Rows("fingers", title, rows),),
                place=Place.PRIMARY,
            ),
            Offer(
                "pick_first", None, "Pick who starts", pick, blanks=(who,), place=Place.SECONDARY
            ),
        )
        hint = "Sit clockwise in this order. On three, everyone shows 0 to 5 fingers."
        return self.prompt(state, title, offers, hint=hint)


def _checklist(state: State) -> Iterator[Note]:
    yield Note("takes the first player card", state.first)
    wealth = f"{starting_credits(state.setup)} Credits and {STARTING_RESOURCES} of each resource"
    if state.keeps_books:
        yield Note(f"The app has given everyone {wealth} but their own. Leave the tokens boxed.")
        yield Note("Each player takes two voting cards and five event cards.")
    else:
        yield Note("The turn marker and every technology and trade marker start on 1.")
        yield Note("One resource goes on the top shelf of each market.")
        yield Note(f"Each player takes {wealth} but their own.")
        yield Note("Each player takes a screen, two voting cards and five event cards.")
    if neutral := [PLANET_NAMES[planet] for planet in PLANETS if planet not in state.planets]:
        yield Note(f"Neutral, with no vote and no score: {listed(neutral)}.")
    yield Note(DECK_BUILDING)


@dataclass(frozen=True)
class Checklist(Decision):
    def ask(self, state: State) -> Prompt[State]:
        offer = reveal_offer(state, "Turn up the first card", folded=True)
        return self.prompt(state, "Set the table", [offer], notes=_checklist(state))
