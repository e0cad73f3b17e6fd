"""Cleanup, the end of the game, and the start of the next turn."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Blank, Number, Offer, Place, Prompt, Seat, Values
from companion.engine.words import listed
from companion.games.colony.cards import SCAVENGED, STORAGE
from companion.games.colony.scoring import goal, marker
from companion.games.colony.state import (
    Card,
    ColonyOffer,
    Protection,
    Result,
    State,
    Step,
    Story,
)


def raised(state: State, card: Card, amount: int) -> Card:
    """The card with its die turned up, as far as its cap allows."""
    cap = state.box[f"cap.{card.side}"]
    return card._replace(kept=max(card.kept, min(card.kept + amount, cap)))


def hand_over(state: State, seat: Seat) -> State:
    """A fresh turn for this player. A trade's protection lasts until now."""
    colony = state.colonies[seat]._replace(protection=Protection.NONE)
    return state.with_colony(colony, seat)._replace(
        step=Step.PREPARE,
        turn=seat,
        frosted=None,
        built=False,
        discarded=False,
        free_upgrade=False,
        attack=None,
    )


def start_turn(story: Story, seat: Seat) -> None:
    story.state = hand_over(story.state, seat)
    for card in story.state.colony.copies("growing"):
        grown = raised(story.state, card, 2 if card.upgraded else 1)
        if grown != card:
            story.state = story.state.with_card(grown)
            story.note(f"turns the die on {story.state.name_of(card)} up to {grown.kept}")


def run_generator(story: Story, card: Card) -> None:
    story.state = story.state.with_card(card._replace(used=True))
    story.gain_chipis(2 if card.upgraded else 1, story.state.name_of(card))


def tidied(state: State) -> State:
    """The active player's cards are set upright and tallied; so is each Barricade 2.0."""
    for seat in state.rivals:
        for card in state.colonies[seat].cards:
            if card.used and card.side == "barricade_2":
                state = state.with_card(card._replace(used=False), seat)
    cards = tuple(
        Card(card.kind, card.number, card.upgraded, kept=card.kept * (card.kind != "compensation"))
        for card in state.colony.cards
    )
    return state.with_colony(state.colony._replace(cards=cards, tallied=cards))


def is_over(state: State) -> bool:
    """Asked at the end of the active player's turn."""
    target = goal(state)
    return state.white_dice < SCAVENGED if target is None else marker(state, state.turn) >= target


def next_turn(story: Story) -> None:
    state = story.state
    following = state.setup.left_of(state.turn)
    story.state = state._replace(round=state.round + (following == state.first))
    start_turn(story, following)


def _clean_up(state: State) -> Result:
    story, construction = Story(state), state.colony.starting("construction")
    for card in state.colony.copies("experimental_generator"):
        if card.ready:
            run_generator(story, card)
    if construction and not state.built:
        story.gain_chipis(2 if construction.upgraded else 1, "built nothing")
    if state.colony.copies("time_lock_vault") or not state.colony.starting("warehouse"):
        story.note(storage_words(state))
    story.state = tidied(story.state)
    before, now = marker(state, state.turn), marker(story.state, state.turn)
    if now != before:
        story.note(f"moves from {before} to {now} VP")
    if is_over(story.state):
        story.state = story.state._replace(step=Step.OVER)
    else:
        next_turn(story)
    return story.played(f"{state.name} ended the turn")


def storage_words(state: State) -> str:
    stores = (card for card in state.colony.cards if card.kind in STORAGE)
    places = listed(f"{STORAGE[c.kind][c.upgraded]} in {state.name_of(c)}" for c in stores)
    return f"stores white dice: up to {places}" if places else "has nowhere to store dice"


def end_turn_offer(state: State) -> ColonyOffer:
    def end(_: Values) -> Result:
        if not state.colony.copies("stockpile"):
            return _clean_up(state)
        return Story(state._replace(step=Step.CLEANUP)).played(f"{state.name} cleans up")

    label = f"End {state.name}'s turn"
    return Offer("end_turn", state.turn, label, end, place=Place.PRIMARY, weight=2)


def _sets_key(card: Card) -> str:
    return "sets_2" if card.upgraded else "sets"


def _set_blanks(state: State, _: Values) -> Iterator[Blank]:
    """Copies of one side count the same dice, so each side is asked once."""
    for key, card in {_sets_key(c): c for c in reversed(state.colony.copies("stockpile"))}.items():
        size = state.box[f"set.{card.side}"]
        most = state.colony.storage // size
        label = f"How many sets for {state.name_of(card)}?"
        dice = "of any faces" if card.upgraded else "alike"
        hint = f"A set is {size} stored white {'die' if size == 1 else f'dice {dice}'}."
        if most:
            yield Number(key, label, 0, most, default=min(card.kept, most), hint=hint)


def _count_sets(state: State, values: Values) -> Result:
    for card in state.colony.copies("stockpile"):
        state = state.with_card(card._replace(kept=values.get(_sets_key(card), 0)))
    return _clean_up(state)


def cleanup_prompt(state: State) -> Prompt[State]:
    count, blanks = partial(_count_sets, state), partial(_set_blanks, state)
    offer = Offer(
        "count_sets", state.turn, "Finish Cleanup", count, blanks=blanks, place=Place.PRIMARY
    )
    hint = f"{state.name} returns all frosted dice, and {storage_words(state)}."
    return Prompt("Cleanup", f"{state.name} cleans up", (offer,), state.turn, state.round, hint)
