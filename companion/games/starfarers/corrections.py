"""Setting any tracked value to what lies on the table."""

from collections.abc import Iterator
from functools import partial

from companion.engine import (
    Blank,
    Choice,
    Number,
    Offer,
    Option,
    Played,
    Refusal,
    Seat,
    Several,
    Values,
    player_options,
    with_item,
)
from companion.engine.facts import mend_fact_offer
from companion.engine.words import listed
from companion.games.starfarers import pieces, planets
from companion.games.starfarers.box import FACTS, card_effect
from companion.games.starfarers.pieces import CARDS, EXPANSIONS, RACES
from companion.games.starfarers.setting_up import start_turn
from companion.games.starfarers.state import Result, StarOffer, State, outpost_count

COUNTS = {
    "colonies": ("Colonies and spaceports", 0, pieces.COLONIES),
    "spaceports": ("Spaceports", 0, pieces.SPACEPORTS),
    "colony_ships": ("Colony ships", 0, pieces.TRANSPORTERS),
    "trade_ships": ("Trade ships", 0, pieces.TRANSPORTERS),
    **{key: (f"{it.label.capitalize()}s", 0, it.most) for key, it in EXPANSIONS.items()},
    "fame": ("Fame rings", 0, 30),
    "lairs": ("Pirate lairs", 0, 9),
    "ice_planets": ("Ice planets", 0, 9),
    "house_points": ("House-rule points", -9, 9),
}


def piece_faults(state: State) -> Iterator[str]:
    """What no box could show."""
    for seat, fleet in enumerate(state.fleets):
        name = state.setup.name(seat)
        if fleet.ships > pieces.TRANSPORTERS:
            yield f"{name} has only {pieces.TRANSPORTERS} transporters"
        if len(fleet.colonies) + fleet.colony_ships > pieces.COLONIES:
            yield f"{name} has only {pieces.COLONIES} colonies, those on ships included"
        if outpost_count(state, seat) + fleet.trade_ships > pieces.OUTPOSTS:
            yield f"{name} has only {pieces.OUTPOSTS} outposts, those on ships included"
        if fleet.spaceports > min(len(fleet.colonies), pieces.SPACEPORTS):
            yield f"Each of {name}'s spaceports needs a colony and a ring"


def _possible(state: State, headline: str) -> Result:
    for fault in piece_faults(state):
        raise Refusal(fault)
    return Played(state, headline)


def _count_offer(state: State, seat: Seat, field: str) -> StarOffer:
    fleet, (label, low, high) = state.fleets[seat], COUNTS[field]
    now = len(fleet.colonies) if field == "colonies" else fleet.count(field)

    def correct(values: Values) -> Result:
        count = values["count"]
        if field == "colonies":
            changed = fleet._replace(colonies=(*fleet.colonies, *[()] * count)[:count])
        else:
            changed = fleet.having(field, count)
        headline = f"{state.setup.name(seat)}'s {label.lower()}: {now} to {count}"
        return _possible(state.with_fleet(changed, seat), headline)

    blank = Number("count", label, low, max(high, now), default=now)
    return Offer(f"correct_{field}", seat, label, correct, blanks=(blank,), detail=str(now))


def _cards_offer(state: State, seat: Seat) -> StarOffer:
    fleet = state.fleets[seat]

    def blanks(_: Values) -> Iterator[Blank]:
        others = {card for other in state.fleets for card in other.cards} - set(fleet.cards)
        free = [key for key in CARDS if key not in others]
        options = tuple(Option(key, CARDS[key].name, card_effect(state.box, key)) for key in free)
        yield Several("cards", "Friendship cards", options, 0, pieces.OUTPOSTS, default=fleet.cards)

    def correct(values: Values) -> Result:
        names = listed(CARDS[card].name for card in values["cards"]) or "none"
        after = state.with_fleet(fleet._replace(cards=values["cards"]), seat)
        return Played(after, f"{state.setup.name(seat)}'s friendship cards: {names}")

    held = str(len(fleet.cards))
    return Offer("correct_cards", seat, "Friendship cards", correct, blanks=blanks, detail=held)


def _planets_offer(state: State, seat: Seat) -> StarOffer:
    colonies = state.fleets[seat].colonies

    def blanks(_: Values) -> Iterator[Blank]:
        words = enumerate(map(planets.colony_words, colonies))
        options = tuple(Option(index, f"Colony {index + 1}", text) for index, text in words)
        yield Choice("colony", "Which colony?", options)
        yield from planets.planet_blanks()

    def correct(values: Values) -> Result:
        index, colony = values["colony"], planets.entered_colony(values)
        headline = f"{state.setup.name(seat)}'s colony {index + 1}: {planets.colony_words(colony)}"
        return Played(planets.set_planets(state, seat, index, colony), headline)

    detail = f"{sum(map(bool, colonies))} of {len(colonies)} entered"
    refusal = "" if colonies else "There is no colony"
    return Offer(
        "correct_planets", seat, "Planets", correct, blanks=blanks, detail=detail, refusal=refusal
    )


def _outpost_blanks(state: State, values: Values) -> Iterator[Blank]:
    yield Choice("race", "At whose base?", tuple(Option(*race) for race in RACES.items()))
    founders = player_options(state.setup, state.setup.seats)
    for number in range(1, pieces.OUTPOSTS_AT_A_BASE + 1):
        options = (*founders, Option(-1, "Empty", weight=3))
        yield Choice(f"outpost_{number}", f"Who has outpost {number}?", options)
        if values[f"outpost_{number}"] < 0:
            return


def _correct_outposts(state: State, values: Values) -> Result:
    answers = (values.get(f"outpost_{n + 1}", -1) for n in range(pieces.OUTPOSTS_AT_A_BASE))
    base = tuple(seat for seat in answers if seat >= 0)
    outposts = with_item(state.outposts, list(RACES).index(values["race"]), base)
    names = listed(map(state.setup.name, base)) or "none"
    headline = f"Outposts with the {RACES[values['race']]}: {names}"
    return _possible(state._replace(outposts=outposts), headline)


def corrections(state: State) -> Iterator[StarOffer]:
    for seat in state.setup.seats:
        yield from (_count_offer(state, seat, field) for field in COUNTS)
        yield _cards_offer(state, seat)
        yield _planets_offer(state, seat)
    blanks = partial(_outpost_blanks, state)
    yield Offer(
        "correct_outposts", None, "Outposts", partial(_correct_outposts, state), blanks=blanks
    )

    def hand_over(values: Values) -> Result:
        seat = values["turn"]
        return Played(start_turn(state, seat), f"It is {state.setup.name(seat)}'s turn")

    if state.round:
        whose = Choice("turn", "Whose turn is it?", player_options(state.setup, state.setup.seats))
        yield Offer(
            "correct_turn", None, "Whose turn", hand_over, blanks=(whose,), detail=state.name
        )
    in_play = [fact for fact in FACTS if not fact.blank.key.startswith("start.")]
    yield mend_fact_offer(in_play, state.box, lambda box: state._replace(box=box))
