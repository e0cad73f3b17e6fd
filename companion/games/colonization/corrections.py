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
from companion.engine.words import counted
from companion.games.colonization.colonizing import free_values
from companion.games.colonization.pieces import COINS, PLANET_VALUES, SUITS, TILES, Tile, face
from companion.games.colonization.state import Action, Colony, Purse, Result, State

PILES = {"stash": "in the stash", "discards": "discarded", "lost": "out of the game"}


def whereabouts(state: State, seat: Seat, coin: int) -> str:
    for colony in state.colonies_of(seat):
        if colony.coin == coin:
            return f"on {colony.planet.name}"
    piles = zip(PILES.values(), state.purses[seat], strict=True)
    return next(words for words, pile in piles if coin in pile)


def _free_planets(state: State) -> tuple[Option, ...]:
    if not state.mapped:
        return tuple(Option(value, face(value)) for value in free_values(state))
    free = (planet for planet in sorted(state.planets) if not state.colony_on(planet))
    return tuple(Option(planet.key, planet.name) for planet in free)


def _coin_blanks(state: State, seat: Seat, values: Values) -> Iterator[Blank]:
    coins = tuple(Option(it, face(it), whereabouts(state, seat, it)) for it in sorted(COINS))
    yield Choice("coin", "Which coin?", coins)
    planets = _free_planets(state.without_colony(seat, values["coin"]))
    places = (
        *(Option(pile, words.capitalize()) for pile, words in PILES.items()),
        Option("colony", "On a planet", refusal="" if planets else "No planet is free"),
    )
    yield Choice("place", "Where is it?", places)
    if values["place"] == "colony":
        yield Choice("planet", "On which planet?", planets, on_panel=state.mapped)


def _with_last_round_mended(state: State) -> State:
    """A stash that was corrected can begin the last round, or call it off."""
    empty = [seat for seat in state.setup.seats if not state.purses[seat].stash]
    if state.ran_out in empty:
        return state
    if state.over:
        following = state.setup.left_of(state.turn)
        round_ = state.round + (following == state.first)
        state = state._replace(turn=following, round=round_, over=False)
    return state._replace(ran_out=empty[0] if empty else None)


def _correct_coin(state: State, seat: Seat, values: Values) -> Result:
    coin, place = values["coin"], values["place"]
    piles = zip(PILES, state.purses[seat].without(coin), strict=True)
    purse = Purse(*(pile | {coin} if name == place else pile for name, pile in piles))
    after = state.without_colony(seat, coin).with_purse(purse, seat)
    if place == "colony":
        planet = TILES[values["planet"]] if state.mapped else Tile("", values["planet"])
        after = after._replace(colonies=(*after.colonies, Colony(planet, seat, coin)))
    headline = f"{state.setup.name(seat)}'s {face(coin)} coin is {whereabouts(after, seat, coin)}"
    return Played(_with_last_round_mended(after), headline)


def _points_offer(state: State, seat: Seat) -> Action:
    now, label = state.house_points[seat], "House-rule points"

    def correct(values: Values) -> Result:
        after = state._replace(house_points=with_item(state.house_points, seat, values["count"]))
        headline = f"{state.setup.name(seat)}'s {label.lower()}: {now} to {values['count']}"
        return Played(after, headline)

    blank = Number("count", label, -9, 9, default=now)
    return Offer("correct_house_points", seat, label, correct, blanks=(blank,), detail=str(now))


def _ship_offer(state: State, seat: Seat) -> Action:
    def correct(values: Values) -> Result:
        to = TILES[values["to"]]
        return Played(state.with_ship(to, seat), f"{state.setup.name(seat)}'s ship is on {to.name}")

    others = set(state.ships) - {state.ships[seat]}
    options = tuple(
        Option(tile.key, tile.name, refusal="Another ship is there" * (tile in others))
        for tile in state.tiles
    )
    where = Choice("to", "Where is the ship?", options, on_panel=True)
    return Offer(
        "correct_ship", seat, "Ship", correct, blanks=(where,), detail=state.ships[seat].name
    )


def _system_blanks(state: State, values: Values) -> Iterator[Blank]:
    yield Choice("suit", "Which system?", tuple(Option(it, it.capitalize()) for it in SUITS))
    yield Several(
        "planets",
        "Tap its planets in the order they were placed",
        tuple(Option(value, face(value)) for value in PLANET_VALUES),
        0,
        len(PLANET_VALUES),
        _in_order,
        default=tuple(planet.value for planet in state.planets if planet.suit == values["suit"]),
    )


def _in_order(planets: tuple[int, ...]) -> str:
    return ", ".join(map(face, planets)) or "No planets"


def _correct_system(state: State, values: Values) -> Result:
    suit = values["suit"]
    others = (planet for planet in state.planets if planet.suit != suit)
    after = state._replace(planets=(*others, *(Tile(suit, it) for it in values["planets"])))
    for tile in (*state.ships, *(colony.planet for colony in state.colonies)):
        if tile not in after.tiles:
            raise Refusal(f"First correct the ship or colony that is on {tile.name}")
    return Played(after, f"The {suit.capitalize()} system: {_in_order(values['planets'])}")


def _turn_offer(state: State) -> Action:
    def hand_over(values: Values) -> Result:
        after = state._replace(turn=values["turn"], over=False)
        return Played(after, f"It is {after.name}'s turn")

    whose = Choice("turn", "Whose turn is it?", player_options(state.setup, state.setup.seats))
    return Offer("correct_turn", None, "Whose turn", hand_over, blanks=(whose,), detail=state.name)


def corrections(state: State) -> Iterator[Action]:
    for seat in state.setup.seats:
        coin, blanks = partial(_correct_coin, state, seat), partial(_coin_blanks, state, seat)
        yield Offer("correct_coin", seat, "A coin or colony", coin, blanks=blanks)
        if state.mapped:
            yield _ship_offer(state, seat)
        yield _points_offer(state, seat)
    if state.mapped:
        system, blanks = partial(_correct_system, state), partial(_system_blanks, state)
        placed = counted(len(state.planets), "planet")
        yield Offer(
            "correct_system", None, "A system's planets", system, blanks=blanks, detail=placed
        )
    if state.round:
        yield _turn_offer(state)
