"""The production phase: who takes what."""

from collections import Counter
from functools import partial

from companion.engine import Note, Offer, Place, Played, Prompt, Seat, Values
from companion.engine.words import counted, listed
from companion.games.starfarers.pieces import CHIPS
from companion.games.starfarers.setting_up import TWO_DICE
from companion.games.starfarers.state import Result, State, Step, points

HAND_LIMIT = 7


def harvest(state: State, seat: Seat, roll: int) -> Counter[str]:
    """One card for each colony or spaceport beside a planet with this number."""
    fleet = state.fleets[seat]
    planets = (planet for colony in fleet.colonies for planet in colony)
    cards = Counter(planet.resource for planet in planets if roll in CHIPS[planet.chip])
    for resource in cards:
        if f"more_{resource}" in fleet.cards:
            cards[resource] += state.box[f"extra.{resource}"]
    return cards


def _payout(state: State, seat: Seat, roll: int) -> str:
    fleet = state.fleets[seat]
    unknown = fleet.colonies.count(())
    cards = harvest(state, seat, roll) if unknown < len(fleet.colonies) else Counter()
    unchecked = f"{counted(unknown, 'colony', 'colonies')} not entered"
    if cards:
        text = "takes " + listed(f"{count} {resource}" for resource, count in cards.items())
        if bonus := [resource for resource in cards if f"more_{resource}" in fleet.cards]:
            text += f" (extra {listed(bonus)} from the Green Folk)"
        return f"{text}, and maybe more: {unchecked}" if unknown else text
    if "relief" in fleet.cards:
        return "takes any 1 resource" + (" if paid nothing" if unknown else "") + " (Diplomats)"
    return f"checks the board: {unchecked}" if unknown else ""


def _payouts(state: State, roll: int) -> list[Note]:
    seats = state.setup.clockwise(state.turn)
    if any(any(fleet.colonies) for fleet in state.fleets):
        paid = [Note(text, seat) for seat in seats if (text := _payout(state, seat, roll))]
        return paid or [Note(f"Nobody has a colony beside a planet numbered {roll}")]
    notes = [Note(f"Planets numbered {roll} pay 1 card to each colony and spaceport beside them")]
    for seat in seats:
        cards = state.fleets[seat].cards
        if more := [card[5:] for card in cards if card.startswith("more_")]:
            notes.append(Note(f"takes extra {listed(more, 'or')} if paid any (Green Folk)", seat))
        if "relief" in cards:
            notes.append(Note(_payout(state, seat, roll), seat))
    return notes


def _tribute(state: State) -> list[Note]:
    rounding, limit = state.box["half_rounds"], state.box["tribute_limit"]
    return [
        Note(f"Anyone with more than {HAND_LIMIT} cards returns half, rounded {rounding}"),
        *(
            Note(f"returns half only above {limit} cards (Diplomats)", seat)
            for seat, fleet in enumerate(state.fleets)
            if "tribute" in fleet.cards
        ),
        Note("may draw 1 card from another player's hand", state.turn),
    ]


def _supplies(state: State) -> list[Note]:
    score = points(state, state.turn)
    if state.setup.options["fast"] and score < 7:
        return [Note("draws 2 supply cards (under 7 points)", state.turn)]
    return [Note("draws 1 supply card (under 9 points)", state.turn)] if score < 9 else []


def _produce(state: State, values: Values) -> Result:
    roll = sum(values["dice"])
    notes = (_tribute(state) if roll == 7 else _payouts(state, roll)) + _supplies(state)
    after = state._replace(step=Step.PRODUCED, roll=roll)
    return Played(after, f"{state.name} rolled {roll}", tuple(notes), ("seven",) * (roll == 7))


def production_prompt(state: State) -> Prompt[State]:
    roll = Offer(
        "produce",
        state.turn,
        "Roll",
        partial(_produce, state),
        blanks=(TWO_DICE,),
        place=Place.PRIMARY,
    )
    return Prompt("Production", f"{state.name} rolls the dice", (roll,), state.turn, state.round)
