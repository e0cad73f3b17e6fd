"""Moves that matches of the first release hold. They replay, and are no longer offered."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Offer, Seat, Values
from companion.engine.turns import turn_correction
from companion.games.colony import scavenge
from companion.games.colony.building import build_offer
from companion.games.colony.ending import finish_offers, is_short
from companion.games.colony.state import ColonyOffer, Result, State, Step
from companion.games.colony.turns import hand_over, tallied, tidied


def _spend(state: State, chipis: int, _: Values) -> Result:
    return scavenge.spend(state, chipis)


def _begun_afresh(state: State, seat: Seat) -> State:
    for other in state.aside:
        if any(card.new or card.turned for card in state.colonies[other].cards):
            state = tallied(state, other)
    return hand_over(tidied(state), seat)._replace(aside={})


def retired(state: State) -> Iterator[ColonyOffer]:
    if not (state.in_turns and state.round):
        return
    if state.step is Step.PREPARE:
        for chipis in range(scavenge.usual_spending(state) + 1):
            kind = f"spend_{chipis}" if chipis else "scavenge"
            yield Offer(kind, state.turn, "Scavenge", partial(_spend, state, chipis))
    if is_short(state):  # that release played on, whatever dice were kept on cards
        yield from scavenge.stake_offers(state)
        yield from scavenge.any_throw(state, state.turn, 0, 0)
        yield from finish_offers(state)
    if state.step is Step.ACTIVATE and not (state.attack or state.free_upgrade):
        yield build_offer(state._replace(frosted=None), may_end=False)
    if not state.solo:
        yield turn_correction(state, _begun_afresh)
