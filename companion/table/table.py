"""A match at the table: turns taps and proposals into moves. It draws nothing."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from companion.engine import (
    DiceKind,
    Match,
    Offer,
    Place,
    Refusal,
    Roll,
    Seat,
    Value,
    Values,
    is_correction,
)
from companion.rolls.proposals import Proposal, fit
from companion.rolls.sensors import Awaited
from companion.storage.errors import StorageError
from companion.storage.store import Store
from companion.table.form import Form
from companion.table.stopwatch import Stopwatch

HELD_SECONDS = 180
ECHO_SECONDS = 5  # in this time the same faces from another source are the same throw


class EarlyThrow(NamedTuple):
    """A held throw that one tap on `offer` would make the next player's roll."""

    offer: Offer[Any]
    proposal: Proposal
    roll: Roll
    actor: Seat | None


class Table:
    def __init__(
        self, match: Match, store: Store, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.match, self.game, self.setup = match, match.game, match.setup
        self.stopwatch = Stopwatch(clock)
        self.version = 0  # changes whenever a tap might come to mean something else
        self._store, self._clock = store, clock
        self._held: dict[DiceKind, tuple[Proposal, float]] = {}
        self._taken: Proposal | None = None
        self._last_roll: tuple[list[str], str, float] = ([], "", 0)
        self._unlearn: dict[int, Values] = {}
        self._banked = sum(entry.move.seconds for entry in match.entries[: match.cursor])
        self._refresh()

    @property
    def seconds(self) -> float:
        return self._banked + self.stopwatch.seconds

    def _refresh(self) -> None:
        self.prompt = self.match.prompt
        self.version += 1
        self.opened = False  # as against the form that the primary offer shows unasked
        self.form = self._unasked_form(self.prompt.offers)
        self._offer_held()

    def _new_form(self, offer: Offer[Any], amend: bool = False) -> Form:
        known = self._store.box(self.game.key) if offer.blanks else {}
        return Form(offer, known, amend)

    def _unasked_form(self, offers: tuple[Offer[Any], ...]) -> Form | None:
        for offer in offers:
            if (
                offer.place is Place.PRIMARY
                and offer.blanks
                and not (offer.refusal or offer.folded)
            ):
                form = self._new_form(offer)
                return form if form.blank else None
        return None

    def _sensed_form(self, offers: tuple[Offer[Any], ...]) -> Form | None:
        offer = next((o for o in offers if o.place is Place.SENSED and not o.refusal), None)
        return self._new_form(offer) if offer else None

    def _listening_form(self) -> Form | None:
        if self.form and isinstance(self.form.blank, Roll):
            return None if self.form.amend else self.form
        return None if self.opened else self._sensed_form(self.prompt.offers)

    @property
    def awaited(self) -> Awaited:
        form = self._listening_form()
        roll = form.blank if form and isinstance(form.blank, Roll) else None
        return Awaited(self.game.dice, roll, self.version)

    def open(self, offer: Offer[Any]) -> None:
        if offer.refusal:
            raise Refusal(offer.refusal)
        self._proceed(self._new_form(offer))

    def fill(self, value: Value) -> None:
        form = self.form
        assert form is not None
        blank, proposal = form.blank, form.proposal
        form.fill(value)
        self._proceed(form)
        if isinstance(blank, Roll):
            rolled = form.rolls[blank.key]
            self._held.pop(blank.dice, None)
            self._taken = proposal
            self._last_roll = (sorted(map(str, value)), rolled.source, self._clock())
            if rolled.misread is not None and proposal and proposal.on_misread:
                proposal.on_misread(value)

    def set_face(self, face: Value) -> None:
        if self.form and self.form.set_face(face):
            self.fill(self.form.draft)

    def back(self) -> None:
        """Takes back the last answer, or with none puts the form away."""
        if self.form and self.form.answered:
            self.form.back()
            self.version += 1
            if self.form.answered or self.form.offer.place is not Place.PRIMARY:
                return
        self._refresh()

    def _proceed(self, form: Form) -> None:
        if form.blank is not None:
            self.form, self.opened = form, True
            self.version += 1
            self._offer_held()
            return
        try:
            self._play(form)
        except (Refusal, StorageError):
            if form.answered:
                form.back()
            raise

    def _play(self, form: Form) -> None:
        last, spent = self.match.last, round(self.stopwatch.seconds, 1)
        move = form.move(round(time.time(), 1), spent)
        if form.amend and last:
            move = replace(move, seconds=round(spent + last.move.seconds, 1))
        played = self.match.play(move, form.amend)
        self._banked += spent
        self.stopwatch.restart()
        try:
            asked = {blank.key for _, blank in self.game.facts} if move.values else set()
            told = {key: move.values[key] for key in asked & set(form.answered)}
            self._learn({**({} if is_correction(move) else told), **played.learned})
        finally:
            self._refresh()

    def _learn(self, facts: Values) -> None:
        self._unlearn.pop(self.match.cursor, None)
        if facts:
            before = self._store.box(self.game.key)
            self._store.keep_in_box(self.game.key, facts)
            self._unlearn[self.match.cursor] = {key: before.get(key) for key in facts}

    def undo(self) -> None:
        self.match.undo()
        self._swap_facts(self.match.cursor + 1)

    def redo(self) -> None:
        self.match.redo()
        self._swap_facts(self.match.cursor)

    def _swap_facts(self, number: int) -> None:
        """What a move taught the box profile is undone and redone with it."""
        self._held.clear()
        self._taken = None
        self._banked = sum(entry.move.seconds for entry in self.match.entries[: self.match.cursor])
        try:
            if other := self._unlearn.get(number):
                now = self._store.box(self.game.key)
                self._store.keep_in_box(self.game.key, other)
                self._unlearn[number] = {key: now.get(key) for key in other}
        finally:
            self._refresh()

    def change_die(self, key: str, slot: int) -> None:
        """Opens a roll of the last move again, with one die selected."""
        last = self.match.last
        assert last is not None
        move, keys = last.move, list(last.move.values)
        offer = self.game.offer_for(self.match.state_after(self.match.cursor - 1), move)
        form = Form(offer, {}, amend=True)
        form.values = {kept: move.values[kept] for kept in keys[: keys.index(key)]}
        form.rolls = {rolled.key: rolled for rolled in move.rolls if rolled.key in form.values}
        form.advance()
        rolled = next(rolled for rolled in move.rolls if rolled.key == key)
        if rolled.source != "touch":
            form.read = replace(rolled, misread=rolled.misread or move.values[key])
        form.draft, form.slot, form.proposal = move.values[key], slot, self._taken
        self.form, self.opened = form, True
        self.version += 1

    def propose(self, proposal: Proposal) -> None:
        """Takes a sure reading that fits, shows an unsure one, and holds one that is early."""
        faces, source, when = self._last_roll
        same = sorted(str(face.value) for face in proposal.faces) == faces
        echo = (
            bool(faces)
            and same
            and source != proposal.source
            and self._clock() - when < ECHO_SECONDS
        )
        if (echo and proposal.source != "screen") or proposal is self._taken:
            return
        form = self._listening_form() if proposal.source != "screen" else self.form
        if form is None or not isinstance(form.blank, Roll) or form.blank.dice != proposal.dice:
            if proposal.faces:
                self._held[proposal.dice] = (proposal, self._clock())
            elif proposal.source == "shaker":  # an unread shake has replaced the held pair
                self._held.pop(proposal.dice, None)
            return
        form.propose(proposal)
        self.opened = self.opened or form is not self.form
        self.form = form
        if not form.doubt:
            self.fill(form.draft)

    def _held_for(self, form: Form | None) -> Proposal | None:
        if form is None or not isinstance(form.blank, Roll):
            return None
        proposal, when = self._held.get(form.blank.dice, (None, 0.0))
        fits = proposal is not None and len(proposal.faces) == form.blank.count
        return proposal if fits and self._clock() - when < HELD_SECONDS else None

    def _offer_held(self) -> None:
        if self.form and (proposal := self._held_for(self.form)):
            self.form.propose(proposal)
            self.form.doubt = self.form.doubt or "This came before it was asked for"

    def early_throw(self) -> EarlyThrow | None:
        if not self._held or self.opened:
            return None
        for offer in self.prompt.offers:
            if offer.place in (Place.PRIMARY, Place.SECONDARY) and not (
                offer.blanks or offer.refusal
            ):
                following = self.game.prompt(offer.play({}).state).offers
                form = self._unasked_form(following)
                if not (form and isinstance(form.blank, Roll)):
                    form = self._sensed_form(following)
                proposal = self._held_for(form)
                if form and proposal and isinstance(form.blank, Roll):
                    sure = not fit(proposal, form.blank).doubt
                    return (
                        EarlyThrow(offer, proposal, form.blank, form.offer.actor) if sure else None
                    )
        return None

    def take_early(self, early: EarlyThrow) -> None:
        self.open(early.offer)
        if form := self._listening_form():
            form.propose(early.proposal)
            self.form = form
            self.fill(form.draft)
