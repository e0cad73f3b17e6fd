"""The flight phase: speed, colonies, outposts, pirate lairs and ice planets."""

from collections.abc import Iterator
from functools import partial

from companion.engine import (
    Blank,
    Choice,
    Note,
    Offer,
    Option,
    Place,
    Played,
    Prompt,
    Roll,
    Values,
    with_item,
)
from companion.engine.words import counted
from companion.games.starfarers import planets
from companion.games.starfarers.box import bag, card_effect
from companion.games.starfarers.pieces import BALLS, CARDS, OUTPOSTS_AT_A_BASE, RACES
from companion.games.starfarers.setting_up import end_turn_offer
from companion.games.starfarers.state import (
    Result,
    StarOffer,
    State,
    Step,
    combat_strength,
    friendship_chip_holder,
    speed_bonus,
)


def shake_blank(state: State, label: str) -> Roll:
    return Roll("balls", label, "balls", 2, bag=bag(state.box))


def total_speed(state: State) -> int:
    return state.base_speed + speed_bonus(state, state.turn)


def _shake(state: State, values: Values) -> Result:
    balls = values["balls"]
    headline = f"{state.name} shook {' + '.join(balls)}"
    if "black" in balls:
        return Played(state._replace(step=Step.ENCOUNTER), headline)
    base = sum(BALLS[ball] for ball in balls)
    return Played(state._replace(step=Step.FLIGHT, base_speed=base), headline)


def shake_offer(state: State, place: Place) -> StarOffer:
    blank = shake_blank(state, "Then shake the mothership")
    return Offer("shake", state.turn, "Shake", partial(_shake, state), blanks=(blank,), place=place)


def _found_colony(state: State, _: Values) -> Result:
    fleet = state.fleet
    settled = fleet._replace(colonies=(*fleet.colonies, ()), colony_ships=fleet.colony_ships - 1)
    return Played(state.with_fleet(settled), f"{state.name} founded a colony")


def _enter_planets(state: State, values: Values) -> Result:
    colonies, colony = state.fleet.colonies, planets.entered_colony(values)
    newest = max(index for index, known in enumerate(colonies) if not known)
    after = planets.set_planets(state, state.turn, newest, colony)
    return Played(after, f"{state.name}'s colony: {planets.colony_words(colony)}")


def _base_option(state: State, race: str, outposts: int) -> Option:
    number, rings, refusal = outposts + 1, state.fleet.freight_ring, ""
    if outposts == OUTPOSTS_AT_A_BASE:
        return Option(race, RACES[race], "full", refusal="That base has all five outposts")
    if rings < number:
        refusal = (
            f"Outpost {number} needs {counted(number, 'freight ring')}; {state.name} has {rings}"
        )
    return Option(race, RACES[race], f"outpost {number}", refusal=refusal)


def _bases(state: State) -> Iterator[Option]:
    for race, base in zip(RACES, state.outposts, strict=True):
        yield _base_option(state, race, len(base))


def free_cards(state: State, race: str) -> list[str]:
    taken = {card for fleet in state.fleets for card in fleet.cards}
    return [key for key, card in CARDS.items() if card.race == race and key not in taken]


def _outpost_blanks(state: State, values: Values) -> Iterator[Blank]:
    yield Choice("race", "At whose base?", tuple(_bases(state)))
    if cards := free_cards(state, values["race"]):
        options = tuple(Option(key, CARDS[key].name, card_effect(state.box, key)) for key in cards)
        yield Choice("card", "Which friendship card?", options)


def _found_outpost(state: State, values: Values) -> Result:
    seat, race, fleet = state.turn, values["race"], state.fleet
    index = list(RACES).index(race)
    before = state.outposts[index]
    base = (*before, seat)
    cards = (values["card"],) if "card" in values else ()
    after = state.with_fleet(
        fleet._replace(trade_ships=fleet.trade_ships - 1, cards=fleet.cards + cards)
    )._replace(outposts=with_item(state.outposts, index, base))
    notes = [Note(f"takes {CARDS[c].name}: {card_effect(state.box, c)}", seat) for c in cards]
    reached = list(cards)
    holder = friendship_chip_holder(before)
    if friendship_chip_holder(base) != holder:
        source = "" if holder is None else f" from {state.setup.name(holder)}"
        notes.append(Note(f"takes the friendship chip{source}", seat))
        reached.append("chip changes hands" if source else "first chip")
    headline = f"{state.name} founded outpost {len(base)} with the {RACES[race]}"
    return Played(after, headline, tuple(notes), tuple(reached))


def _clearing(state: State, field: str, label: str, strength: int, needs: str) -> StarOffer:
    """A lair or ice planet falls to a ship whose strength reaches the number on its chip."""

    def blanks(_: Values) -> Iterator[Blank]:
        refusal = f"It needs that many {needs}; {state.name} has {strength}"
        numbers = range(1, max(7, strength) + 1)
        options = tuple(Option(n, str(n), refusal=refusal if n > strength else "") for n in numbers)
        yield Choice("number", "The number on its chip", options)

    def clear(values: Values) -> Result:
        swap = Note("keeps the chip and puts a reserve chip on the planet", state.turn)
        headline = f"{state.name} cleared {label} of strength {values['number']}"
        return Played(state.adding(field), headline, (swap,))

    refusal = "" if strength else f"{state.name} has no {needs}"
    return Offer(
        f"clear_{field}",
        state.turn,
        label.split(" ", 1)[1].capitalize(),
        clear,
        blanks=blanks,
        detail=f"{needs}: {strength}",
        icon="skull-crossbones" if field == "lairs" else "snowflake",
        refusal=refusal,
        weight=0.04,
    )


def _outpost_refusal(state: State) -> str:
    if not state.fleet.trade_ships:
        return f"{state.name} has no trade ship"
    refusals = [option.refusal for option in _bases(state)]
    return min(refusals, key=lambda text: (text.startswith("That"), text))


def _offers(state: State) -> Iterator[StarOffer]:
    fleet, seat = state.fleet, state.turn
    yield Offer(
        "found_colony",
        seat,
        "Colony",
        partial(_found_colony, state),
        detail=counted(fleet.colony_ships, "colony ship"),
        icon="home-variant",
        refusal="" if fleet.colony_ships else f"{state.name} has no colony ship",
        weight=0.4,
    )
    yield Offer(
        "found_outpost",
        seat,
        "Outpost",
        partial(_found_outpost, state),
        blanks=partial(_outpost_blanks, state),
        detail=counted(fleet.trade_ships, "trade ship"),
        icon="handshake",
        refusal=_outpost_refusal(state),
        weight=3,
    )
    yield _clearing(state, "lairs", "a pirate lair", combat_strength(state, seat), "cannons")
    yield _clearing(state, "ice_planets", "an ice planet", fleet.freight_ring, "freight rings")
    if not all(fleet.colonies[planets.STARTING_COLONIES :]):
        yield Offer(
            "enter_planets",
            seat,
            "New colony's planets",
            partial(_enter_planets, state),
            blanks=lambda _: planets.planet_blanks(),
            detail="optional",
            icon="earth",
        )
    yield end_turn_offer(state)


def flight_prompt(state: State) -> Prompt[State]:
    boosters = state.fleet.booster
    cards = speed_bonus(state, state.turn) - boosters
    parts = [f"Base speed {state.base_speed}"]
    parts += [counted(boosters, "booster")] * bool(boosters) + [f"{cards} from cards"] * bool(cards)
    still = (Note("leaves the first ship where it is", state.turn),) * state.standing_still
    title = f"{state.name} flies at speed {total_speed(state)}"
    offers = tuple(_offers(state))
    return Prompt("Flight", title, offers, state.turn, state.round, " + ".join(parts), still)
