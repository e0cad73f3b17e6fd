"""Colonization as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.engine import (
    Choice,
    Game,
    Option,
    Outcome,
    Place,
    Prompt,
    ScoreLine,
    Seat,
    Setup,
    Standing,
)
from companion.engine.words import counted
from companion.games.colonization import colonizing, exploring
from companion.games.colonization.corrections import corrections
from companion.games.colonization.pieces import (
    COINS,
    NULL,
    PLANET_VALUES,
    PLANETS,
    SUITS,
    Tile,
    face,
)
from companion.games.colonization.reference import RULES
from companion.games.colonization.scoring import score_lines
from companion.games.colonization.setting_up import who_starts_prompt
from companion.games.colonization.state import Action, Purse, State

DEPTHS = (Option("table", "Coins and colonies"), Option("full", "Star map"))
LANDMARKS = {
    *("pick_first", "colonize", "destroy", "play_coin", "restore", "restore 1", "restore 2"),
    *("won by a roll", "won by coins alone", "colonizing failed", "destroying failed"),
    *("coin to a sun", "coin to a planet", "5 colonies", "6 colonies"),
    *("correct_coin", "correct_house_points", "correct_turn"),
    *(f"colony on {face(value)}" for value in PLANET_VALUES),
    *(f"{face(coin)} colony destroyed" for coin in COINS),
}
MAP_LANDMARKS = {
    *("choose_sun", "draw", "first planet", "new string", "longer string", "move", "flight"),
    *("stay", "warp on Null", "warp on Ace", "correct_ship", "correct_system"),
}


def _actions(state: State) -> tuple[Action, ...]:
    coins = (exploring.coin_offer(state), exploring.restore_offer(state))
    if not state.mapped:
        colonies = (colonizing.colonize_offer(state), colonizing.destroy_offer(state))
        return (*colonies, *coins, exploring.other_action_offer(state))
    colony = colonizing.destroy_offer if colonizing.targets(state) else colonizing.colonize_offer
    five = (exploring.draw_offer(state), colony(state), exploring.move_offer(state), *coins)
    # Along the bottom, they leave the stage to the map.
    return tuple(replace(offer, place=Place.SECONDARY) for offer in five)


def _pile(coins: Iterable[int]) -> str:
    return " ".join(map(face, sorted(coins))) or "none"


class Colonization(Game[State]):
    key = "colonization"
    title = short_title = "Colonization"
    blurb = "Settle planets with a piecepack before the coins run out"
    icon = "orbit"
    player_counts = range(2, 5)
    colours = tuple(SUITS.values())
    phases = ("Explore", "Last round")
    dice = ("piecepack",)
    rules = RULES
    options = (
        Choice("depth", "Track", DEPTHS, default="table", hint="The map adds planets and ships"),
    )

    def start(self, setup: Setup) -> State:
        own_suns = {colour: Tile(suit, NULL) for suit, colour in SUITS.items()}
        ships = tuple(own_suns[player.colour] for player in setup.players)
        count, mapped = len(setup.players), setup.options["depth"] == "full"
        return State(setup, (Purse(),) * count, (0,) * count, ships if mapped else ())

    def prompt(self, state: State) -> Prompt[State]:
        if state.over:
            return Prompt("", "The match is over", (), round=state.round)
        if not state.round:
            return who_starts_prompt(state)
        last = state.ran_out is not None
        title = f"{state.name}'s {'last move' if last else 'turn'}"
        return Prompt(self.phases[last], title, _actions(state), state.turn, state.round)

    def corrections(self, state: State) -> Iterable[Action]:
        return corrections(state)

    def scores(self, state: State, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return [score_lines(state, seat) for seat in state.setup.seats]

    def outcome(self, state: State) -> Outcome | None:
        if not state.over or state.ran_out is None:
            return None
        totals = self.totals(state)
        winners = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
        reason = f"The most points, after {state.setup.name(state.ran_out)} ran out of coins"
        return Outcome(winners, reason)

    def standing(self, state: State, seat: Seat) -> Standing:
        stash, discards, _ = state.purses[seat]
        colonies = counted(len(state.colonies_of(seat)), "colony", "colonies")
        return Standing((f"Stash: {_pile(stash)}", f"{colonies} · Discards: {_pile(discards)}"))

    def landmarks(self, setup: Setup) -> set[str]:
        return LANDMARKS | (MAP_LANDMARKS if setup.options["depth"] == "full" else {"draw_or_move"})

    def faults(self, state: State) -> Iterator[str]:
        for seat, purse in enumerate(state.purses):
            coins = [coin for pile in purse for coin in pile]
            if sorted(coins + [it.coin for it in state.colonies_of(seat)]) != sorted(COINS):
                yield "A player does not have each of the six coins once"
        if len(set(state.planets) & set(PLANETS)) < len(state.planets):
            yield "A tile is on the table twice, or is no planet"
        for planet, count in Counter(colony.planet for colony in state.colonies).items():
            if count > (1 if state.mapped else len(SUITS)):
                yield "There are more colonies than planets for them"
            if state.mapped and planet not in state.planets:
                yield "A colony is on no planet"
        if len(set(state.ships) & set(state.tiles)) < len(state.ships):
            yield "A ship shares a tile, or is off the map"
