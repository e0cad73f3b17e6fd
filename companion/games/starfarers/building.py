"""The trade and building phase."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Note, Offer, Place, Played, Prompt, Values
from companion.engine.words import listed
from companion.games.starfarers import pieces
from companion.games.starfarers.box import card_effect
from companion.games.starfarers.flight import shake_offer
from companion.games.starfarers.pieces import EXPANSIONS, cost_words
from companion.games.starfarers.setting_up import end_turn_offer
from companion.games.starfarers.state import Result, StarOffer, State, Step, outpost_count, points


def ship_refusal(state: State, ship: str) -> str:
    fleet = state.fleet
    if fleet.ships >= pieces.TRANSPORTERS:
        return f"All {pieces.TRANSPORTERS} of {state.name}'s transporters are on the board"
    if ship == "colony_ship":
        if len(fleet.colonies) + fleet.colony_ships >= pieces.COLONIES:
            return f"{state.name} has used all {pieces.COLONIES} colonies"
    elif outpost_count(state, state.turn) + fleet.trade_ships >= pieces.OUTPOSTS:
        return f"{state.name} has used all {pieces.OUTPOSTS} outposts"
    return ""


def expansion_refusal(state: State, key: str) -> str:
    label, most, _ = EXPANSIONS[key]
    return f"A mothership holds at most {most} {label}s" if state.fleet.count(key) >= most else ""


def _spaceport_refusal(state: State) -> str:
    if state.fleet.spaceports >= pieces.SPACEPORTS:
        return f"{state.name} has used all {pieces.SPACEPORTS} spaceport rings"
    if state.fleet.spaceports >= len(state.fleet.colonies):
        return f"{state.name} has no colony to expand"
    return ""


def _build(state: State, field: str, label: str, _: Values) -> Result:
    return Played(state.adding(field), f"{state.name} built a {label}")


def _buy_fame(state: State, card: str, _: Values) -> Result:
    after = state.adding("fame")._replace(used_cards=(*state.used_cards, card))
    return Played(after, f"{state.name} bought a fame ring (Diplomats)")


def _build_offers(state: State) -> Iterator[StarOffer]:
    things = [
        ("colony_ship", "colony_ships", "rocket-launch", ship_refusal(state, "colony_ship")),
        ("trade_ship", "trade_ships", "rocket", ship_refusal(state, "trade_ship")),
        ("spaceport", "spaceports", "space-station", _spaceport_refusal(state)),
        *((key, key, it.icon, expansion_refusal(state, key)) for key, it in EXPANSIONS.items()),
    ]
    for key, field, icon, refusal in things:
        label = key.replace("_", " ")
        yield Offer(
            f"build_{key}",
            state.turn,
            label.capitalize(),
            partial(_build, state, field, label),
            detail=cost_words(state.box.get(f"cost.{key}", pieces.SPACEPORT_COST)),
            icon=icon,
            refusal=refusal,
            weight=0.25,
        )
    if sellers := [card for card in state.fleet.cards if card.startswith("fame_")]:
        unused = [card for card in sellers if card not in state.used_cards]
        yield Offer(
            "buy_fame",
            state.turn,
            "Fame ring",
            partial(_buy_fame, state, (unused or sellers)[0]),
            detail="goods",
            icon="star-circle",
            refusal="" if unused else "Each Fame for sale card works once a turn",
        )


def _reminders(state: State) -> Iterator[Note]:
    cards = state.fleet.cards
    if rates := [card_effect(state.box, card) for card in cards if card.startswith("trade_")]:
        yield Note(f"trades {'; '.join(rates)} (Merchants)", state.turn)
    if "help" in cards:
        own = points(state, state.turn)
        if ahead := [state.setup.name(s) for s in state.setup.seats if points(state, s) > own]:
            yield Note(f"may {card_effect(state.box, 'help')}: {listed(ahead)}", state.turn)


def produced_prompt(state: State) -> Prompt[State]:
    """The payout stays on screen. A shake from here passes over trade and building."""
    trade = Offer(
        "trade",
        state.turn,
        "Trade & build",
        lambda _: Played(state._replace(step=Step.BUILD), f"{state.name} trades and builds"),
        place=Place.PRIMARY,
        weight=20,
    )
    flying = state.fleet.ships
    onward = shake_offer(state, Place.SENSED) if flying else end_turn_offer(state, Place.SECONDARY)
    title = f"{state.name} rolled {state.roll}"
    return Prompt("Production", title, (trade, onward), state.turn, state.round)


def build_prompt(state: State) -> Prompt[State]:
    hint = "The bank trades 3:1, or 2 goods for any card."
    if state.fleet.ships:
        onward = shake_offer(state, Place.PRIMARY)
    else:
        onward, hint = end_turn_offer(state), f"{hint} With no ship there is no flight."
    offers, title = (*_build_offers(state), onward), f"{state.name} trades and builds"
    notes = tuple(_reminders(state))
    return Prompt("Trade & build", title, offers, state.turn, state.round, hint, notes)
