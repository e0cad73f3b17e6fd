"""Putting five compatible cards together, out of those that are not in play."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from companion.engine import Blank, Choice, Offer, Option, Place, Seat, Values
from companion.engine.words import counted
from companion.games.colonizers import cards
from companion.games.colonizers.cards import EXTRACTORS, PLANETS, PROTECTIONS, Card, Planet
from companion.games.colonizers.phases import finish_turn
from companion.games.colonizers.state import Action, Result, Stack, State, Voyage


def cards_in_play(state: State) -> Counter[Card]:
    return Counter(card for stack in state.stacks for card in stack.cards())


def _extractors(planet: Planet, used: Counter[Card]) -> list[str]:
    name = EXTRACTORS[planet.resource]
    return [it for it in cards.COLONISTS if Card("Extractor", name, it) not in used]


def _protections(planet: Planet, used: Counter[Card]) -> list[str]:
    name = PROTECTIONS[planet.hazard]
    return [it for it in cards.CONTROLS if Card("Protection", name, it) not in used]


def _distances(ship: str, used: Counter[Card]) -> list[int]:
    return [
        distance
        for distance, obstruction in cards.OBSTRUCTIONS.items()
        if cards.BLOCKS.get(obstruction) != ship and cards.distance_card(distance) not in used
    ]


def _ships(used: Counter[Card]) -> list[str]:
    free = (ship for ship in cards.SPEEDS if used[Card("Ship", ship)] < cards.SHIP_COPIES)
    return [ship for ship in free if _distances(ship, used)]


def launch_refusal(state: State) -> str:
    """A free planet always has a free extractor and protection: the deck has one for each."""
    if len(state.stacks) == len(PLANETS):
        return "Every planet is in play"
    # With fewer missions than copies of a ship, a ship and a distance for it are sure to be free.
    fits = len(state.missions()) < cards.SHIP_COPIES or _ships(cards_in_play(state))
    return "" if fits else "No ship that is left can cross a distance that is left"


def entered_stack(owner: Seat, values: Values) -> Stack:
    voyage = Voyage(values["ship"], values["distance"]) if "distance" in values else None
    return Stack(owner, PLANETS[values["planet"]], values["colonists"], values["control"], voyage)


def colony_blanks(state: State, values: Values) -> Iterator[Blank]:
    used = cards_in_play(state)
    free = (planet for planet in PLANETS.values() if Card("Planet", *planet) not in used)
    planets = tuple(Option(planet.key, planet.resource, planet.hazard) for planet in free)
    yield Choice("planet", "Which planet?", planets, on_panel=True)
    planet = PLANETS[values["planet"]]
    colonists = (Option(it, it, f"{cards.COLONISTS[it]} VP") for it in _extractors(planet, used))
    yield Choice("colonists", f"Which {EXTRACTORS[planet.resource]}?", tuple(colonists))
    controls = (Option(it, it, f"{cards.CONTROLS[it]} VP") for it in _protections(planet, used))
    yield Choice("control", f"Which {PROTECTIONS[planet.hazard]}?", tuple(controls))


def mission_blanks(state: State, values: Values, last_word: str = "") -> Iterator[Blank]:
    yield from colony_blanks(state, values)
    used = cards_in_play(state)
    colony = Stack(state.turn, PLANETS[values["planet"]], values["colonists"], values["control"])
    worth = f"{', '.join(colony.traits[:3])}: {colony.points} VP on arrival"
    ships = tuple(Option(ship, ship, f"speed {cards.SPEEDS[ship]}") for ship in _ships(used))
    yield Choice("ship", "Which ship?", ships, hint=worth)
    voyages = (Voyage(values["ship"], distance) for distance in _distances(values["ship"], used))
    distances = tuple(
        Option(it.distance, str(it.distance), counted(it.turns_left, "turn")) for it in voyages
    )
    yield Choice("distance", "Which distance?", distances, hint=worth + last_word)


def _launch(state: State, values: Values) -> Result:
    mission = entered_stack(state.turn, values)
    reached = tuple(f"{card.name} {card.trait}".strip() for card in mission.cards())
    return finish_turn(
        state, f"{state.name} launched for {mission.planet.resource}", mission, reached
    )


def launch_offer(state: State) -> Action:
    return Offer(
        "launch",
        state.turn,
        "Launch",
        partial(_launch, state),
        blanks=partial(
            mission_blanks, state, last_word=".\nThis tap launches it and ends the turn."
        ),
        place=Place.SECONDARY,
        icon="rocket-launch",
        refusal=launch_refusal(state),
        weight=3 / (1 + len(state.missions(state.turn))) ** 2,
    )
