"""What upkeep came to for each player, and why."""

from collections.abc import Iterator

from companion.engine import Note, Seat
from companion.engine.words import counted, listed
from companion.games.colonies.pieces import CREDITS, amount, amounts
from companion.games.colonies.state import Delivery, State


def net_change(state: State, seat: Seat) -> tuple[int, ...]:
    """By item, from this upkeep's deliveries."""
    own, net = state.planets[seat], [0] * (CREDITS + 1)
    for made in state.deliveries:
        sign = (made.taker == own) - (made.giver == own)
        net[CREDITS] += sign * made.credits
        for kind, count in enumerate(made.goods):
            net[kind] += 0 if made.intercepted and sign > 0 else sign * count
    return tuple(net)


def net_note(state: State, seat: Seat) -> Note:
    net = enumerate(net_change(state, seat))
    changes = (f"{'+' if n > 0 else '-'}{amount(item, abs(n))}" for item, n in net if n)
    return Note(", ".join(changes) or "comes out even", seat)


def shortfall_words(state: State, delivery: Delivery, planned: bool = False) -> str:
    owed, sent, paid = ("owes", "sends", "Pays") if planned else ("owed", "sent", "Paid")
    promised = amount(delivery.giver, delivery.promised)
    words = f"{owed} {state.ruler(delivery.taker)} {promised}, and {sent} {amounts(delivery.goods)}"
    reasons = []
    if delivery.surcharge:
        reasons.append(f"{counted(delivery.surcharge, 'substitute')} beyond Commerce")
    if delivery.missing:
        reasons.append(counted(delivery.missing, "missing resource"))
    if not reasons:
        return f"{words}, as Commerce allows"
    part = "" if delivery.credits == delivery.owed else f"{delivery.credits} of the "
    return f"{words}. {paid} {part}{amount(CREDITS, delivery.owed)} for {listed(reasons)}"


def surprises(state: State, seat: Seat) -> Iterator[str]:
    """The deliveries from and to this player that did not go as agreed."""
    own = state.planets[seat]
    for made in state.deliveries:
        if made.giver == own and made.goods[own] < made.promised:
            yield shortfall_words(state, made)
    if lost := [
        f"{amounts(made.goods)} from {state.ruler(made.giver)}"
        for made in state.deliveries
        if made.intercepted and made.taker == own
    ]:
        yield f"lost to pirates, onto the markets: {listed(lost)}"
