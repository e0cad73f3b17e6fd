"""Resolves whatever the real encounter card calls for."""

from collections.abc import Iterator
from functools import partial

from companion.engine import (
    Blank,
    Choice,
    Note,
    Offer,
    Option,
    Place,
    Played,
    Prompt,
    Row,
    Rows,
    Values,
    player_options,
)
from companion.engine.words import counted, ordinal
from companion.games.starfarers.building import expansion_refusal, ship_refusal
from companion.games.starfarers.contests import shake_total, start_contest
from companion.games.starfarers.flight import shake_blank
from companion.games.starfarers.pieces import EXPANSIONS, SPEED_AFTER_ENCOUNTER
from companion.games.starfarers.state import Result, StarOffer, State, Step

_PAY_OR_GAIN = tuple(
    Option(n, f"Pay {-n}" if n < 0 else f"Gain {n}") for n in (-3, -2, -1, 1, 2, 3)
)


def _change(state: State, field: str, label: str, count: int, _: Values) -> Result:
    after = state.adding(field, count)
    if count < 0:
        return Played(after, f"{state.name} lost a {label}")
    return Played(after, f"{state.name} gained a {ordinal(after.fleet.count(field))} {label}")


def _gains_and_losses(state: State) -> Iterator[StarOffer]:
    things = [("fame", "fame ring", "star-circle")]
    things += [(key, it.label, it.icon) for key, it in EXPANSIONS.items()]
    for verb, sign, count in (("gain", "+", 1), ("lose", "−", -1)):
        for field, label, icon in things:
            if count < 0:
                refusal = "" if state.fleet.count(field) else f"{state.name} has no {label}"
            else:
                refusal = "" if field == "fame" else expansion_refusal(state, field)
            yield Offer(
                f"{verb}_{field}",
                state.turn,
                f"{sign} {label.split()[0].capitalize()}",
                partial(_change, state, field, label, count),
                icon=icon,
                refusal=refusal,
                weight=0.2,
            )


def _wear_blanks(state: State, _: Values) -> Iterator[Blank]:
    def row(seat: int) -> Row:
        name, fleet = state.setup.name(seat), state.fleets[seat]
        options = [Option("", "Nothing")]
        for key, (label, _most, _icon) in EXPANSIONS.items():
            refusal = "" if fleet.count(key) else f"{name} has no {label}"
            options.append(Option(key, label.split()[0].capitalize(), refusal=refusal))
        total = counted(sum(map(fleet.count, EXPANSIONS)), "expansion")
        return Row(name, (Choice("lost", f"Has {total}", tuple(options), default=""),), seat)

    yield Rows("losses", "What does each player lose?", tuple(map(row, state.setup.seats)))


def _wear_and_tear(state: State, values: Values) -> Result:
    notes = []
    for seat, (lost,) in enumerate(values["losses"]):
        if lost:
            state = state.adding(lost, -1, seat)
            notes.append(Note(f"loses a {EXPANSIONS[lost].label}", seat))
    return Played(state, "Wear and tear", tuple(notes))


def _resources(state: State, values: Values) -> Result:
    count = values["count"]
    verb = "paid" if count < 0 else "gained"
    return Played(state, f"{state.name} {verb} {counted(abs(count), 'resource')}")


def _lone_shake(state: State, values: Values) -> Result:
    counts = Note(f"shook a total of {shake_total(state, values['balls'])}", state.turn)
    return Played(state, f"{state.name} shook {' + '.join(values['balls'])}", (counts,))


def _events(state: State) -> Iterator[StarOffer]:
    seat, name = state.turn, state.name

    def event(
        kind: str, label: str, icon: str, headline: str, after: State = state, refusal: str = ""
    ) -> StarOffer:
        told = Played(after, headline)
        return Offer(kind, seat, label, lambda _: told, icon=icon, refusal=refusal, weight=0.1)

    rivals = player_options(state.setup, state.setup.clockwise(seat)[1:])
    for kind, label, icon, question in (
        ("combat", "Combat", "sword-cross", "Who shakes for the pirate?"),
        ("speed_contest", "Speed contest", "speedometer", "Who shakes against you?"),
    ):
        start = partial(start_contest, state, kind)
        yield Offer(
            kind, seat, label, start, blanks=(Choice("rival", question, rivals),), icon=icon
        )
    shake = (shake_blank(state, "Shake the mothership"),)
    yield Offer(
        "lone_shake", seat, "Lone shake", partial(_lone_shake, state), blanks=shake, icon="rocket"
    )
    count = (Choice("count", "How many resources?", _PAY_OR_GAIN),)
    yield Offer(
        "resources", seat, "Resources", partial(_resources, state), blanks=count, icon="cards"
    )
    gift, refusal = state.adding("trade_ships"), ship_refusal(state, "trade_ship")
    yield event("free_ship", "Free trade ship", "gift", f"{name} got a trade ship", gift, refusal)
    yield event("space_jump", "Space jump", "creation", f"{name} made a space jump")
    still = state._replace(standing_still=True)
    yield event("stand_still", "Ship stands still", "pause", f"{name}'s first ship stops", still)
    wear, rows = partial(_wear_and_tear, state), partial(_wear_blanks, state)
    yield Offer(
        "wear_and_tear", seat, "Wear and tear", wear, blanks=rows, icon="wrench", weight=0.1
    )
    yield event("another_card", "Another card", "card-plus", "Another encounter card is drawn")


def encounter_prompt(state: State) -> Prompt[State]:
    def finish(_: Values) -> Result:
        after = state._replace(step=Step.FLIGHT, base_speed=SPEED_AFTER_ENCOUNTER)
        return Played(after, f"{state.name}'s encounter is over")

    over = Offer(
        "end_encounter",
        state.turn,
        "Encounter over",
        finish,
        blanks=(),
        place=Place.PRIMARY,
        weight=4,
    )
    reader = state.setup.name(state.setup.left_of(state.turn))
    offers = (*_gains_and_losses(state), *_events(state), over)
    hint = f"{reader} reads the top card. Tap what it calls for."
    return Prompt("Flight", f"{state.name} has an encounter", offers, state.turn, state.round, hint)
