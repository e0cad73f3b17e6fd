"""The action phase, and the actions that events grant."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.engine import Blank, Offer, Place, Prompt, Seat, Values
from companion.engine.words import counted
from companion.games.colonies import commerce, negotiation, pirates, production, research
from companion.games.colonies.clerk import Clerk, Decision, Step, answering
from companion.games.colonies.pieces import (
    ACTION_ROUNDS,
    ACTIONS,
    COLONISTS,
    MILITARY,
    UPGRADE,
    amount,
)
from companion.games.colonies.state import GuildOffer, State


class Rule(NamedTuple):
    """An action. `allows` and `reminder` take the level as `{n}` `unit`s or `{colonists}`."""

    unit: str
    allows: str
    did: str
    reminder: str
    blanks: Callable[[State, Seat, Values], Iterable[Blank]]
    resolve: Callable[[Seat, Clerk, Values], str]
    refusal: Callable[[State, Seat], str] = lambda state, seat: ""


RULES = (
    Rule(
        "pirate",
        "take in {n}",
        "provided refuge",
        "removes up to {n}, and may keep any as colonists. Each from a rival's route earns a "
        "resource of the colour that it blocked.",
        pirates.refuge_blanks,
        pirates.provide_refuge,
        pirates.refusal,
    ),
    Rule(
        "pirate",
        "catch {n}",
        "hunted pirates",
        "removes up to {n}. Each from a rival's route earns 1 Credit from that rival.",
        pirates.hunt_blanks,
        pirates.hunt,
        pirates.refusal,
    ),
    Rule(
        "resource",
        "sell {n}",
        "made a business trip",
        "sells up to {n}: 3 Credits on a top shelf, 2 on a middle, 1 on a lowest.",
        commerce.sale_blanks,
        commerce.sell,
        commerce.refusal,
    ),
    Rule(
        "adjustment point",
        "{n}",
        "negotiated",
        "has {n}. Steps on one agreement cost 1, then 2, then 3. Moving one marker alone also "
        "pays the partner 1 Credit.",
        negotiation.blanks,
        negotiation.negotiate,
    ),
    Rule(
        "resource",
        "{n}, {colonists}",
        "had a production peak",
        "takes up to {n} of their own colour, and up to {colonists}.",
        production.blanks,
        production.produce,
    ),
)


def _with_tokens(rule: Rule, seat: Seat, reminder: str, clerk: Clerk, _: Values) -> str:
    clerk.tell(reminder, seat)
    return f"{clerk.state.name(seat)} {rule.did}"


def action_offer(state: State, seat: Seat, action: int) -> GuildOffer:
    if action == UPGRADE:
        return research.upgrade_offer(state, seat)
    (kind, label, family, icon), rule = ACTIONS[action], RULES[action]
    level = state.levels[seat][action]
    allowance = {"n": counted(level, rule.unit), "colonists": amount(COLONISTS, level)}
    detail = f"{family.capitalize()}: {rule.allows.format_map(allowance)}"
    if not state.keeps_books:
        play = answering(
            state, partial(_with_tokens, rule, seat, rule.reminder.format_map(allowance))
        )
        return Offer(kind, seat, label, play, detail=detail, icon=icon)
    play, blanks = answering(state, partial(rule.resolve, seat)), partial(rule.blanks, state, seat)
    refusal = rule.refusal(state, seat)
    return Offer(kind, seat, label, play, blanks=blanks, detail=detail, icon=icon, refusal=refusal)


def _pass_offer(state: State, seat: Seat) -> GuildOffer:
    """Every action may be taken with nothing done; this is the quick way."""
    play = answering(state, lambda *_: f"{state.name(seat)} passed")
    return Offer("pass", seat, "Pass", play, place=Place.SECONDARY, weight=0.1)


@dataclass(frozen=True)
class ImmediateAction(Decision):
    seat: Seat
    action: int
    cause: str
    phase = "Event"

    def settle(self, clerk: Clerk) -> bool:
        state = clerk.state
        idle = self.action == MILITARY and state.keeps_books and pirates.refusal(state, self.seat)
        if idle:
            clerk.tell("finds no pirates to hunt", self.seat)
        return bool(idle)

    def ask(self, state: State) -> Prompt[State]:
        offers = (action_offer(state, self.seat, self.action), _pass_offer(state, self.seat))
        title = f"{state.name(self.seat)}'s {ACTIONS[self.action].family} action"
        return self.prompt(state, title, offers, self.seat, f"From {self.cause}")


def _outlook(state: State, seat: Seat) -> str:
    """What upkeep would ask of the player as things stand."""
    if not state.keeps_books:
        return ""
    own, held = state.planets[seat], state.holdings[seat]
    words = f"Upkeep: {amount(own, sum(state.promises[own]))} to deliver (has {held[own]})"
    idle = f", {amount(COLONISTS, held[COLONISTS])} to turn pirate" if held[COLONISTS] else ""
    return f"{words}{idle}."


@dataclass(frozen=True)
class PlayerAction(Decision):
    seat: Seat
    number: int
    phase = "Actions"

    def settle(self, clerk: Clerk) -> bool:
        cause = clerk.state.ban(self.seat, None) if self.number == ACTION_ROUNDS else ""
        if cause:
            clerk.tell(f"lost the third action to {cause}", self.seat)
        return bool(cause)

    def ask(self, state: State) -> Prompt[State]:
        seat, name = self.seat, state.name(self.seat)
        offers = [action_offer(state, seat, action) for action in range(len(ACTIONS))]
        for action, offer in enumerate(offers):
            if cause := state.ban(seat, action):
                offer.detail = f"Banned by {cause}"
                offer.refusal = f"{cause} bans {name}'s {ACTIONS[action].family} actions this turn"
        lost = state.ban(seat, None)
        title = f"{name}'s action {self.number} of {ACTION_ROUNDS - bool(lost)}"
        hints = (f"One action is lost to {lost}." if lost else "", _outlook(state, seat))
        hint = " ".join(filter(None, hints))
        return self.prompt(state, title, (*offers, _pass_offer(state, seat)), seat, hint)


def action_steps(state: State) -> tuple[PlayerAction, ...]:
    rounds = range(1, ACTION_ROUNDS + 1)
    return tuple(PlayerAction(seat, number) for number in rounds for seat in state.order)


@dataclass(frozen=True)
class ActionPhase(Step):
    def settle(self, clerk: Clerk) -> bool:
        clerk.push(*action_steps(clerk.state))
        return True
