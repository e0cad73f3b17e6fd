"""One screen at the table, with a form of its own. It turns taps into moves, and draws nothing."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from companion.engine import Move, Offer, Place, Refusal, Seat, Value
from companion.engine.game import NotOffered
from companion.engine.log import Displaced
from companion.engine.position import is_aside
from companion.table import keypad
from companion.table.filler import Filler
from companion.table.form import Form
from companion.table.mender import Mender
from companion.table.scribe import Scribe
from companion.table.seen import Seen
from companion.table.story import TakenRoll


class Blocked(Refusal):
    """A refusal with a way through, which `label` names and `go` takes."""

    def __init__(self, reason: str, label: str, go: Callable[[], None]) -> None:
        super().__init__(reason)
        self.label, self.go = label, go


def as_move(offer: Offer[Any]) -> Move:
    return Move(offer.kind, offer.actor, deed=offer.deed)


def unasked(offers: Iterable[Offer[Any]]) -> Offer[Any] | None:
    """The offer whose first blank is shown without a tap."""
    shown = (it for it in offers if it.place is Place.PRIMARY and it.blanks)
    return next((it for it in shown if not (it.refusal or it.folded)), None)


class Client(Filler):
    def __init__(self, table: Scribe, viewer: Seat | None) -> None:
        super().__init__(table, viewer)
        self.mender: Mender | None = None
        self.away = False  # nobody can see it now, so no throw goes to it or waits for it
        self.cancel()

    @property
    def seen(self) -> Seen:
        return self.table.seen_by(self.viewer)

    def _is_asked_here(self, offer: Offer[Any]) -> bool:
        """A shared screen leaves a secret question to its player's own phone."""
        if self.viewer is None and self.table.has_phone(offer.actor):
            blank = offer.next_blank({}) if offer.place is Place.PRIMARY else None
            return not (blank and blank.secret)
        return self.seen.may_act_for(offer.actor)

    def _unasked(self) -> Offer[Any] | None:
        return unasked(filter(self._is_asked_here, self.table.prompt.offers))

    def cancel(self) -> None:
        offer = self._unasked()
        form = offer and self.table.new_form(offer)
        self.form, self.opened = form if form and form.blank else None, False
        self.version += 1
        self._offer_held()

    def _show(self, form: Form) -> None:
        super()._show(form)
        self._offer_held()

    def _offer_held(self) -> None:
        form = self.form
        if form and form.mends is None and (proposal := self.table.throws.held_for(form.roll)):
            form.propose(proposal)
            form.doubt = form.doubt or "This came before it was asked for"

    def back(self) -> None:
        form = self.form
        super().back()
        if form and not form.answered and form.offer is self._unasked():
            self.opened = False

    def follow(self, move: Move | None) -> None:
        """The match has changed. A half-filled form outlives another's move, if it still fits."""
        form, opened = self.form, self.opened
        if self.mender and (move is None or not self.mender.stands):
            self.mender = None
        self.cancel()
        if form is None or move is None or form.mends is not None:
            return
        if as_move(form.offer) == Move(move.kind, move.actor, deed=move.deed):
            return
        if (form.optional or not opened) and not (form.answered or form.touched):
            return
        with suppress(Refusal):
            offer = self._current_offer(form.offer)
            if not offer.refusal and (carried := form.carried_to(offer)):
                self.form, self.opened = carried, opened

    def _current_offer(self, offer: Offer[Any]) -> Offer[Any]:
        """A viewer's offers come from a masked state, and may be from a moment ago."""
        if not self.seen.may_act_for(offer.actor):
            raise Refusal(f"That is for {self.table.setup.name(offer.actor or 0)} to do")
        move = as_move(offer)
        for now in self.table.prompt.offers:
            if as_move(now) == move:
                return now
        try:
            return self.table.match.position.offer_for(move)
        except NotOffered:
            raise Refusal("The match has moved on since then") from None

    def _deed_for(self, offer: Offer[Any]) -> Offer[Any] | None:
        deeds = () if offer.deed else self.table.match.position.deeds(offer.actor)
        return next((it for it in deeds if it.stands_for(offer.kind) and not it.refusal), None)

    def open(self, offer: Offer[Any]) -> None:
        offer = self._current_offer(offer)
        if not offer.refusal:
            self.proceed(self.table.new_form(offer))
            return
        if deed := self._deed_for(offer):
            raise Blocked(offer.refusal, "It happened: record it", partial(self.open, deed))
        for correction in self.seen.corrections(offer.actor) if offer.mended_by else ():
            if correction.kind == offer.mended_by:
                label = f"Correct the {correction.label.lower()}"
                raise Blocked(offer.refusal, label, partial(self.open, correction))
        raise Refusal(offer.refusal)

    def fill(self, value: Value, total_only: bool = False) -> None:
        form = self._current()
        assert form.blank is not None
        value = keypad.answer(form.blank, value)
        problem = form.blank.problem(value)
        if problem and form.mends is None and (deed := self._deed_for(form.offer)):
            through, answers = self.table.new_form(deed), {**form.values, form.blank.key: value}
            through.values = deed.kept(answers)
            through.advance()
            if form.blank.key in through.values or through.blank is None:
                raise Blocked(problem, "It happened: record it", partial(self.proceed, through))
        super().fill(value, total_only)

    def _finish(self, form: Form) -> None:
        match = self.table.match
        if form.mends is not None and form.mends < match.cursor - 1:
            self._mend_with(form, form.mends)
            return
        played = self.table.play(form)
        for deed in match.position.deeds(form.offer.actor) if played.follow_up else ():
            if deed.kind == played.follow_up and not (deed.refusal or match.outcome):
                self.proceed(follow_up := self.table.new_form(deed))
                follow_up.optional = True

    def _mend_with(self, form: Form, index: int) -> None:
        mender = Mender(self.table, self.viewer, index)
        mender.proceed(form)
        if mender.is_harmless:
            mender.apply()
            self.table.throws.note_played(form, self.table.match.entries[index].move)
        else:
            self.cancel()
            self.mender = mender

    def reopened(self, taken: TakenRoll, slot: int = 0) -> Form:
        match = self.table.match
        move = match.entries[taken.number].move
        offer = match.positions[taken.number].offer_for(move)
        form = Form.reopened(offer, move, taken.roll.key, slot)
        form.mends = taken.number
        form.proposal = next(
            (it.proposal for it in self.table.throws.taken if it.move == move), None
        )
        return form

    def change_die(self, taken: TakenRoll, slot: int) -> None:
        """Opens a roll that was taken again, with one die selected."""
        self._show(self.reopened(taken, slot))

    def mend(self, index: int) -> None:
        """Begins to mend a line of the log."""
        entry = self.table.match.entries[index]
        if entry.is_mend:
            raise Refusal("That line tells of a mend. Tap the move itself to change it again.")
        if not self.seen.may_act_for(entry.move.actor):
            raise Refusal("That is another player's move")
        self.mender = Mender(self.table, self.viewer, index)
        self.mender.open_only_answer()

    def bring_back(self, run: Displaced) -> None:
        """Shows what it would do to play these displaced moves now."""
        if not self.table.match.cursor:
            raise Refusal("Redo the move that pushed them aside first")
        mender = Mender(self.table, self.viewer, self.table.match.cursor - 1)
        mender.bring_back(run)
        self.mender = mender

    def apply_mend(self) -> None:
        if self.mender:
            self.mender.apply()
        self.mender = None

    def step_back(self) -> bool:
        """The back key. False if there was nothing open."""
        if self.mender:
            self.mender = self.mender if self.mender.step_back() else None
            self.version += 1
            return True
        if opened := self.opened:
            self.back()
        return opened

    @property
    def is_aside(self) -> bool:
        """Whether the turn can go on behind whatever is open."""
        form = self.form
        if form is None or not self.opened:
            return True
        return form.mends is None and is_aside(as_move(form.offer))
