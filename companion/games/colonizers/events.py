"""The event cards, their targets, and Backup Plans."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from companion.engine import Blank, Choice, Note, Offer, Option, Place, Played, Value, Values
from companion.engine import player_options as players
from companion.engine.words import counted
from companion.games.colonizers import cards
from companion.games.colonizers.cards import BACKUP_PLANS, EVENTS
from companion.games.colonizers.state import (
    Action,
    Answerable,
    Result,
    State,
    progress,
    stack_options,
)

JUMP, CENSUS = 10, 2
Effect: TypeAlias = tuple[State, Note]


class Target(NamedTuple):
    noun: str
    options: Callable[[State], tuple[Option, ...]]


class Event(NamedTuple):
    effect: Callable[[State, Value], Effect]
    target: Target | None = None


def _rivals(state: State) -> tuple[Option, ...]:
    return players(state.setup, state.setup.clockwise(state.turn)[1:])


def _rival_colonies(control: str, state: State) -> tuple[Option, ...]:
    rivals = (it for it in state.colonies() if it.owner != state.turn)
    return stack_options(it for it in rivals if it.control == control)


def _missions_with(ship: str, state: State) -> tuple[Option, ...]:
    return stack_options(it for it in state.stacks if it.voyage and it.voyage.ship == ship)


RIVAL = Target("rival", _rivals)
MISSION = Target("mission", lambda state: stack_options(state.missions()))
COLONY = Target("colony", lambda state: stack_options(state.colonies()))


def _take_over(state: State, planet: str) -> Effect:
    colony = state.stack(planet)
    growth = f", with its {colony.growth}" if colony.growth else ""
    note = Note(f"takes {state.whose(colony)}{growth}", state.turn)
    return state.with_stack(colony._replace(owner=state.turn)), note


def _jump(markers: int, state: State, planet: str) -> Effect:
    mission = state.stack(planet)
    assert mission.voyage is not None
    moved = mission.with_markers(mission.voyage.markers + markers)
    assert moved.voyage is not None
    note = Note(f"has {mission.planet.resource} at {progress(moved.voyage)}", mission.owner)
    return state.with_stack(moved), note


def _malfunction(state: State, planet: str) -> Effect:
    mission = state.stack(planet)
    told = f"takes the {mission.name}'s five cards back; its markers go"
    return state.without(mission), Note(told, mission.owner)


def _destroy(state: State, planet: str) -> Effect:
    colony = state.stack(planet)
    growth = f" and its {colony.growth}" if colony.growth else ""
    return state.without(colony), Note(f"discards the {colony.name}{growth}", colony.owner)


def _census(state: State, _: None) -> Effect:
    count = len(state.colonies(state.turn))
    note = Note(f"earns {CENSUS * count} VP for {counted(count, 'colony', 'colonies')}", state.turn)
    return state.earning(state.turn, "Galactic Census", CENSUS * count), note


def _by_hand(reminder: str, state: State, rival: int | None) -> Effect:
    """Hands and the deck stay on the table, so these events only say what to do."""
    name = "" if rival is None else state.setup.name(rival)
    return state, Note(reminder.format(rival=name), state.turn)


def _sabotage(state: State, rival: int) -> Effect:
    return state, Note("discards 3 cards at random", rival)


RULES = {
    **{
        name: Event(_take_over, Target(f"rival's {it} colony", partial(_rival_colonies, it)))
        for name, it in cards.TAKEOVERS.items()
    },
    **{
        name: Event(partial(_jump, JUMP), Target(f"{it} mission", partial(_missions_with, it)))
        for name, it in cards.BOOSTS.items()
    },
    "Lost in Space": Event(partial(_jump, -JUMP), MISSION),
    "Major Malfunction": Event(_malfunction, MISSION),
    "Lost Colony": Event(_destroy, COLONY),
    "Sabotage": Event(_sabotage, RIVAL),
    "Industrial Spy": Event(partial(_by_hand, "looks at {rival}'s hand"), RIVAL),
    "Steal Research": Event(partial(_by_hand, "takes a card blind from {rival}'s hand"), RIVAL),
    "Long Range Probe": Event(partial(_by_hand, "looks at the top 10 cards of the deck")),
    "Galactic Census": Event(_census),
    "Research Breakthrough": Event(partial(_by_hand, "draws 3 cards")),
}


def plays_left(state: State) -> int:
    """Of the Event phase: one card, and one more with Branch Headquarters."""
    return max(0, 1 + (cards.HEADQUARTERS in state.growth(state.turn)) - len(state.played))


def _refusal(state: State, card: str) -> str:
    if card in state.played:
        return f"The deck holds one {card}, and it was just played"
    target = RULES[card].target
    return f"No {target.noun} is in play" if target and not target.options(state) else ""


def _blanks(state: State, values: Values) -> Iterator[Blank]:
    events = tuple(Option(card, card, refusal=_refusal(state, card)) for card in sorted(RULES))
    yield Choice("card", "Which event?", events)
    if target := RULES[values["card"]].target:
        ask = f"{values['card']}: which {target.noun}?"
        yield Choice("target", ask, target.options(state), hint=EVENTS[values["card"]])


def _play(state: State, values: Values) -> Result:
    card = values["card"]
    after, note = RULES[card].effect(state, values.get("target"))
    answerable = Answerable(card, state.stacks, state.tokens)
    after = after._replace(played=(*state.played, card), answerable=answerable)
    return Played(after, f"{state.name} played {card}", (note,), (card,))


def event_offer(state: State) -> Action:
    return Offer(
        "event",
        state.turn,
        "Event",
        partial(_play, state),
        blanks=partial(_blanks, state),
        place=Place.SECONDARY,
        icon="lightning-bolt",
        refusal="" if plays_left(state) else f"{state.name} may play no more cards in this phase",
        weight=0.6,
    )


def backup_offer(state: State, event: Answerable) -> Action:
    """The event has already taken effect, so that it costs no tap when nobody answers it."""
    restores = event.backups % 2 == 1

    def answer(_: Values) -> Result:
        backups = event.backups + 1
        again = Answerable(event.card, state.stacks, state.tokens, backups)
        after = state._replace(
            stacks=event.stacks,
            tokens=event.tokens,
            answerable=again if backups < cards.BACKUP_COPIES else None,
        )
        if restores:
            note = Note(f"{event.card} takes effect after all")
            return Played(after, "Backup Plans negated Backup Plans", (note,), ("second backup",))
        note = Note(f"{event.card} has no effect, and is discarded")
        return Played(after, f"Backup Plans negated {event.card}", (note,), (BACKUP_PLANS,))

    return Offer(
        "backup_plans",
        None,
        "Another Backup Plans" if restores else BACKUP_PLANS,
        answer,
        detail=f"Anyone may negate {BACKUP_PLANS if restores else event.card}",
        icon="shield-refresh",
        weight=0.4,
    )
