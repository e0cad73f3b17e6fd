"""Finding the card that a stored move names."""

from dataclasses import replace
from functools import partial

from companion.engine import Value, Values
from companion.games.colony.state import Colony, ColonyOffer, State, distinct


def _as_offered(colony: Colony, named: Value) -> Value:
    """The first release named a card by its number; and of twins only the first is offered."""
    for card in colony.cards:
        if named in (card.number, colony.key(card)):
            twin = next(it for it in colony.cards if len(distinct((it, card))) == 1)
            return colony.key(twin)
    return named


def _reread(colony: Colony, offer: ColonyOffer, values: Values) -> Values:
    values = offer.reread(values) if offer.reread else values
    cards = {key: _as_offered(colony, values[key]) for key in ("card", "again") if key in values}
    return {**values, **cards}


def finding_cards(state: State, offer: ColonyOffer) -> ColonyOffer:
    if offer.actor is None or not offer.blanks:
        return offer
    return replace(offer, reread=partial(_reread, state.colonies[offer.actor], offer))
