"""Moves that matches of the first release hold. They replay, and are no longer offered."""

from collections.abc import Iterator
from functools import partial

from companion.engine import YES_NO, Blank, Choice, Number, Offer, Option, Played, Seat, Values
from companion.engine.turns import turn_correction
from companion.engine.words import counted
from companion.games.starfarers.pieces import CHIPS, RESOURCES, STARTING_COLONIES
from companion.games.starfarers.planets import in_a_new_system, newest_unplaced, site_words
from companion.games.starfarers.state import Planet, Result, StarOffer, State
from companion.games.starfarers.turns import begun_afresh

_RESOURCES = tuple(Option(key, it.label) for key, it in RESOURCES.items())
_CHIPS = tuple(Option(chip, chip) for chip in CHIPS)
_STARTING = tuple(f"colony_{number + 1}_" for number in range(STARTING_COLONIES))


def _planet_blanks(prefix: str = "") -> Iterator[Blank]:
    for number, which in enumerate(("first", "second"), 1):
        yield Choice(f"{prefix}resource_{number}", f"The {which} planet makes", _RESOURCES)
        yield Choice(f"{prefix}chip_{number}", f"The {which} planet's number", _CHIPS)


def _enter(state: State, seat: Seat, index: int, values: Values, prefix: str = "") -> Result:
    planets = (Planet(values[f"{prefix}resource_{n}"], values[f"{prefix}chip_{n}"]) for n in (1, 2))
    after = in_a_new_system(state, seat, index, tuple(planets))
    words = site_words(after, after.fleets[seat].colonies[index])
    return Played(after, f"{state.setup.name(seat)}'s colony: {words}")


def _starting_planets(state: State, seat: Seat, values: Values) -> Result:
    state = state.with_fleet(state.fleets[seat]._replace(colonies=(None,) * len(_STARTING)), seat)
    for index, prefix in enumerate(_STARTING):
        state = _enter(state, seat, index, values, prefix).state
    return Played(state, f"{state.setup.name(seat)} entered the starting planets")


_ONE_COLONY = (*_planet_blanks(),)
_THREE_COLONIES = (
    *(blank for prefix in _STARTING for blank in _planet_blanks(prefix)),
    Choice("preset", "Keep these for the next match?", YES_NO),
)


def _planets(state: State, seat: Seat) -> Iterator[StarOffer]:
    enter = partial(_starting_planets, state, seat)
    yield Offer("starting_planets", seat, "Starting planets", enter, blanks=_THREE_COLONIES)
    if (newest := newest_unplaced(state, seat)) is not None:
        enter = partial(_enter, state, seat, newest)
        yield Offer("enter_planets", seat, "Planets", enter, blanks=_ONE_COLONY)

    def correct(values: Values) -> Result:
        return _enter(state, seat, values["colony"], values)

    which = Number("colony", "Which colony, from 0?", 0, len(state.fleets[seat].colonies) - 1)
    yield Offer("correct_planets", seat, "Planets", correct, blanks=(which, *_ONE_COLONY))


def retired(state: State) -> Iterator[StarOffer]:
    seat, name = state.turn, state.name
    for kind, headline in (
        ("trade", f"{name} trades and builds"),
        ("space_jump", f"{name} made a space jump"),
        ("another_card", "Another encounter card is drawn"),
    ):
        yield Offer(kind, seat, headline, partial(lambda told, _: Played(state, told), headline))

    def resources(values: Values) -> Result:
        verb = "paid" if values["count"] < 0 else "gained"
        return Played(state, f"{name} {verb} {counted(abs(values['count']), 'resource')}")

    count = Number("count", "How many resources?", -3, 3)
    yield Offer("resources", seat, "Resources", resources, blanks=(count,))
    for each in state.setup.seats:
        yield from _planets(state, each)
    if state.in_turns and state.round:  # it began the turn afresh, so that a roll could pay twice
        yield turn_correction(state._replace(aside={}), begun_afresh)
