"""Prepare and Scavenge: stakes, CHIPIs, the throw and the draft."""

from collections.abc import Iterator
from functools import partial

from companion.engine import Blank, Choice, Note, Offer, Option, Place, Played, Prompt, Roll, Values
from companion.engine.words import counted, listed
from companion.games.colony.box import FACES
from companion.games.colony.cards import MOST_CHIPIS_SPENT, SCAVENGED
from companion.games.colony.state import (
    ColonyOffer,
    Result,
    State,
    Step,
    Story,
    card_option,
    distinct,
)

_FACES = tuple(Option(face, str(face), icon=f"dice-{face}") for face in FACES)
_KEEP_DICE = ("growing", "investment_bank", "prize_safe", "force_field")


def _faces(faces: tuple[int, ...] | list[int]) -> str:
    return " + ".join(map(str, faces))


def _dice_words(frosted: int) -> str:
    return f"{SCAVENGED} white and {frosted} frosted dice" if frosted else f"{SCAVENGED} white dice"


def draft(state: State) -> tuple[Note, ...]:
    """Who takes the three white dice."""
    if state.solo:
        return (Note("keeps one white die, and puts the other two in the box", state.turn),)
    places = zip(state.rivals, ("second", "third"), strict=False)
    notes = [
        Note("picks first" + ", and takes the last die" * (len(state.rivals) == 1), state.turn)
    ]
    for seat, place in places:
        room = state.colonies[seat].starting("warehouse")
        where = "into the Warehouse" if room else "but has no Warehouse to keep it in"
        notes.append(Note(f"picks {place}, {where}", seat))
    return (*notes, *(Note("gets no die", seat) for seat in state.rivals[2:]))


def _draft_in_brief(state: State) -> str:
    if state.solo:
        return "keeps one white die and boxes two"
    after = map(state.setup.name, (*state.rivals, state.turn)[:2])
    return f"picks first, then {', then '.join(after)}"


def _spent(state: State, chipis: int) -> State:
    """The scavenge has begun."""
    boxed = SCAVENGED - 1 if state.solo else 0
    return state.with_chipis(-chipis)._replace(frosted=chipis, white_dice=state.white_dice - boxed)


def _staked(state: State) -> bool:
    return any(card.stake for card in state.colony.cards)


def _settle_dens(story: Story, white: tuple[int, ...]) -> None:
    for den in story.state.colony.copies("gambling_den"):
        if not den.stake:
            continue
        name, stake = story.state.name_of(den), _faces(den.stake)
        won = [face for face in white if face in den.stake]
        if won:
            story.note(f"wins {_faces(won)} from the supply, and keeps the {stake} ({name})")
        else:
            story.note(f"loses the {stake} staked on {name}")
        story.reach("stake won" if won else "stake lost")
        story.state = story.state.with_card(den._replace(stake=()))


def _throw(state: State, values: Values) -> Result:
    if state.step is Step.PREPARE:
        state = _spent(state, 0)
    white, frosted = values["dice"][:SCAVENGED], values["dice"][SCAVENGED:]
    story = Story(state._replace(step=Step.ACTIVATE, frosted=None))
    story.note(_draft_in_brief(state))
    _settle_dens(story, white)
    headline = f"{state.name} scavenged {_faces(white)}"
    return story.played(headline + f", frosted {_faces(frosted)}" * bool(frosted))


def _throw_offer(state: State, place: Place) -> ColonyOffer:
    frosted = state.frosted or 0
    label = f"Throw {_dice_words(frosted)}" + ", white first" * bool(frosted)
    roll = Roll("dice", label, "d6", SCAVENGED + frosted, frosted)
    return Offer(
        "throw",
        state.turn,
        "Enter the throw",
        partial(_throw, state),
        blanks=(roll,),
        place=place,
        weight=0.3,
    )


def optional_throw(state: State) -> tuple[ColonyOffer, ...]:
    """With no stake nothing hangs on the faces: a sensor may read them, or a player enter them."""
    return _throw_offer(state, Place.SENSED), _throw_offer(state, Place.SECONDARY)


def _scavenge(state: State, chipis: int, _: Values) -> Result:
    story = Story(_spent(state, chipis))
    if _staked(state):
        story.state = story.state._replace(step=Step.THROW)
    elif state.colony.chipis:
        # Only now is it known what to throw, so the camera goes on watching.
        story.state = story.state._replace(step=Step.ACTIVATE)
        story.note(f"throws {_dice_words(chipis)}; {_draft_in_brief(state)}")
    else:
        story.state = story.state._replace(step=Step.ACTIVATE, frosted=None)
    spent = f" with {counted(chipis, 'CHIPI')}" if chipis else ""
    return story.played(f"{state.name} scavenged{spent}")


def _scavenge_offers(state: State) -> Iterator[ColonyOffer]:
    most = min(state.colony.chipis, MOST_CHIPIS_SPENT)
    for chipis in range(most + 1):
        if chipis:
            kind, label = f"spend_{chipis}", f"Spend {counted(chipis, 'CHIPI')}"
        else:
            kind = "scavenge"
            label = "No CHIPIs" if most else "Throw" if _staked(state) else "On to Activate"
        place = Place.PRIMARY if chipis == most else Place.SECONDARY
        yield Offer(kind, state.turn, label, partial(_scavenge, state, chipis), place=place)
    if not most:
        yield from (_throw_offer(state, Place.SENSED),) if _staked(state) else optional_throw(state)


def _stake_offers(state: State) -> Iterator[ColonyOffer]:
    dens = [den for den in state.colony.copies("gambling_den") if den.ready]

    def blanks(values: Values) -> Iterator[Blank]:
        yield Choice("card", "Which den?", tuple(card_option(state, c) for c in distinct(dens)))
        yield Choice("die_1", "Stake which white die?", _FACES)
        for key in ("die_2", "die_3")[: 1 + state.colony.card(values["card"]).upgraded]:
            staked = _faces([values[die] for die in ("die_1", "die_2") if die < key])
            yield Choice(
                key, f"{staked} staked. Another?", (*_FACES, Option(0, "No more", weight=3))
            )
            if not values[key]:
                return

    def stake(values: Values) -> Result:
        faces = tuple(values[key] for key in ("die_1", "die_2", "die_3") if values.get(key))
        den = state.colony.card(values["card"])._replace(stake=faces, used=True)
        headline = f"{state.name} staked {_faces(faces)} on {state.name_of(den)}"
        return Played(state.with_card(den), headline)

    if dens:
        label, most = "Stake dice on Gambling Den", 2 + max(den.upgraded for den in dens)
        detail = f"Up to {most} white dice, before the throw"
        yield Offer(
            "use_gambling_den",
            state.turn,
            label,
            stake,
            blanks=blanks,
            detail=detail,
            icon="slot-machine",
        )


def _finish_offers(state: State) -> Iterator[ColonyOffer]:
    """The app sees no Warehouse, so it offers the end once the supply could be short."""
    on_cards = sum(bool(card.kept) for card in state.colony.cards if card.kind in _KEEP_DICE)
    if state.solo and state.white_dice - on_cards - state.colony.storage < SCAVENGED:
        cards = state.colony.tallied
        over = state.with_colony(state.colony._replace(cards=cards))._replace(step=Step.OVER)
        yield Offer(
            "finish",
            state.turn,
            "End the game",
            lambda _: Played(over._replace(round=max(1, state.round - 1)), "The supply ran out"),
            detail="If the supply lacks 3 white dice, and you return none to it",
            icon="flag-checkered",
            weight=0.3,
        )


def _reminders(state: State) -> Iterator[Note]:
    if state.colony.copies("time_lock_vault"):
        yield Note("empties the Time-Lock Vault along with the Warehouse", state.turn)
    for card in state.colony.cards:
        if card.stake:
            yield Note(f"has {_faces(card.stake)} on {state.name_of(card)}", state.turn)


def prepare_prompt(state: State) -> Prompt[State]:
    """Prepare shows as a phase of its own only while there is a stake to decide."""
    stakes, chipis = tuple(_stake_offers(state)), state.colony.chipis
    hint = f"Empty the Warehouse, then throw {_dice_words(0)}"
    hint += f" and a frosted one for each CHIPI spent, of {chipis} held." if chipis else "."
    if state.solo:
        hint += f" {state.white_dice} white dice are still in the game."
    offers = (*stakes, *_finish_offers(state), *_scavenge_offers(state))
    phase, verb = ("Prepare", "prepares") if stakes else ("Scavenge", "scavenges")
    order = (Note(_draft_in_brief(state), state.turn),) if stakes else draft(state)
    notes = (*_reminders(state), *order)
    return Prompt(phase, f"{state.name} {verb}", offers, state.turn, state.round, hint, notes)


def throw_prompt(state: State) -> Prompt[State]:
    stakes = listed(_faces(card.stake) for card in state.colony.cards if card.stake)
    hint = f"The white faces settle the stake of {stakes}."
    offers = (_throw_offer(state, Place.PRIMARY),)
    return Prompt("Scavenge", f"{state.name} scavenges", offers, state.turn, state.round, hint)
