"""Adding a growth card to a colony."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Blank, Choice, Note, Offer, Option, Place, Played, Values
from companion.games.colonizers.cards import ALIEN_RUINS, GROWTH
from companion.games.colonizers.events import plays_left
from companion.games.colonizers.state import Action, Result, State, stack_options

RUINS_POINTS = 20


def free_growth(state: State) -> tuple[Option, ...]:
    attached = {stack.growth for stack in state.stacks}
    return tuple(Option(card, card, GROWTH[card]) for card in sorted(GROWTH.keys() - attached))


def _blanks(state: State, _: Values) -> Iterator[Blank]:
    yield Choice("card", "Which growth card?", free_growth(state))
    bare = (colony for colony in state.colonies(state.turn) if not colony.growth)
    yield Choice("colony", "On which colony?", stack_options(bare))


def _grow(state: State, values: Values) -> Result:
    card, colony = values["card"], state.stack(values["colony"])
    after = state.with_stack(colony._replace(growth=card))
    after = after._replace(played=(*state.played, card), answerable=None)
    if card != ALIEN_RUINS:
        note = Note(f"{card}: {GROWTH[card]}")
    elif state.ruins_paid:
        note = Note("The Alien Ruins have already paid")
    else:
        after = after.earning(state.turn, ALIEN_RUINS, RUINS_POINTS)._replace(ruins_paid=True)
        note = Note(f"earns {RUINS_POINTS} VP and draws 3 cards", state.turn)
    return Played(after, f"{state.name} added {card} to the {colony.name}", (note,), (card,))


def _refusal(state: State) -> str:
    if not plays_left(state) or any(card in GROWTH for card in state.played):
        return f"{state.name} may play no more growth cards in this turn"
    if all(colony.growth for colony in state.colonies(state.turn)):
        return f"{state.name} has no colony with room for a growth card"
    return "" if sum(bool(it.growth) for it in state.stacks) < len(GROWTH) else "All are in play"


def growth_offer(state: State) -> Action:
    return Offer(
        "growth",
        state.turn,
        "Growth",
        partial(_grow, state),
        blanks=partial(_blanks, state),
        place=Place.SECONDARY,
        icon="sprout",
        refusal=_refusal(state),
        weight=0.5,
    )
