"""Combats and speed contests: two shakes, and a verdict."""

from functools import partial

from companion.engine import Note, Offer, Place, Played, Prompt, Seat, Values
from companion.games.starfarers.flight import shake_blank
from companion.games.starfarers.pieces import BALLS
from companion.games.starfarers.state import Contest, Result, State, combat_strength, speed_bonus


def shake_total(state: State, balls: tuple[str, ...]) -> int:
    return sum(state.box["black_counts"] if ball == "black" else BALLS[ball] for ball in balls)


def _bonus(state: State, kind: str, seat: Seat) -> int:
    """The rival stands in for the pirate, and so has no friendship cards."""
    fleet, active = state.fleets[seat], seat == state.turn
    if kind == "combat":
        return combat_strength(state, seat) if active else fleet.cannon
    return speed_bonus(state, seat) if active and state.box["race_cards"] else fleet.booster


def start_contest(state: State, kind: str, values: Values) -> Result:
    rival = state.setup.name(values["rival"])
    what = f"fights {rival}'s pirate" if kind == "combat" else f"races {rival}"
    return Played(state._replace(contest=Contest(kind, values["rival"])), f"{state.name} {what}")


def _shake(state: State, contest: Contest, seat: Seat, values: Values) -> Result:
    shaken, bonus = shake_total(state, values["balls"]), _bonus(state, contest.kind, seat)
    total = shaken + bonus
    has = Note(f"has {total}: shook {shaken}, plus {bonus}", seat)
    if contest.total is None:
        headline = f"{state.name} shook {' + '.join(values['balls'])}"
        return Played(state._replace(contest=contest._replace(total=total)), headline, (has,))
    won = contest.total > total or (contest.total == total and state.box["ties"] == "active")
    verdict = "won" if won else "lost"
    told = f"{verdict} the {contest.kind.replace('_', ' ')}, {contest.total} to {total}"
    reached = (f"{contest.kind} {verdict}",)
    notes = (Note(told, state.turn),)
    return Played(state._replace(contest=None), f"{state.name} {told}", notes, reached)


def contest_prompt(state: State, contest: Contest) -> Prompt[State]:
    seat = state.turn if contest.total is None else contest.rival
    blank = shake_blank(state, "Shake the mothership")
    shake = partial(_shake, state, contest, seat)
    offer = Offer("contest_shake", seat, "Shake", shake, blanks=(blank,), place=Place.PRIMARY)
    title = f"{state.setup.name(seat)} shakes for the {contest.kind.replace('_', ' ')}"
    hint = f"The shake counts +{_bonus(state, contest.kind, seat)}."
    return Prompt("Flight", title, (offer,), state.turn, state.round, hint)
