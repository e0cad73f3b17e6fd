"""The one writer of a match in progress. It tells everyone who is looking of each change."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.engine import Match, Move, Offer, Played, Prompt, Seat, Setup, Values, is_correction
from companion.engine.mending import Mend
from companion.storage.store import Store, new_record
from companion.storage.tally import playing_time
from companion.table.form import Form
from companion.table.seen import Seen
from companion.table.stopwatch import Stopwatch
from companion.table.throws import Throws


class Scribe:
    """Each of `watchers` is handed the move that was played, or None for any other change."""

    def __init__(
        self, match: Match, store: Store, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.match, self.game, self._store = match, match.game, store
        self.stopwatch, self.throws = Stopwatch(clock), Throws(clock)
        self.version = 0  # changes with the match
        self.watchers: list[Callable[[Move | None], None]] = []
        self._seen: dict[Seat | None, Seen] = {}
        self._banked = playing_time(match.played)
        self.prompt: Prompt[Any] = match.prompt

    @property
    def setup(self) -> Setup:
        return self.match.setup

    @property
    def seconds(self) -> float:
        return self._banked + self.stopwatch.seconds

    def seen_by(self, viewer: Seat | None) -> Seen:
        if viewer not in self._seen:
            self._seen[viewer] = Seen(self.match, viewer)
        return self._seen[viewer]

    def has_phone(self, seat: Seat | None) -> bool:
        """Only a `Table` knows of screens."""
        return False

    def new_form(self, offer: Offer[Any]) -> Form:
        return Form(offer, self._store.box(self.game.key) if offer.blanks else {})

    def told(self, form: Form) -> Values:
        """The printed values that a form asked for, which the box profile keeps."""
        if not form.answered or is_correction(form.move()):
            return {}
        asked = {blank.key for _, blank in self.game.facts}
        return {key: form.values[key] for key in form.answered if key in asked}

    def stamp(self) -> tuple[float, float]:
        """The time, and the playing time since the last move."""
        return round(time.time(), 1), round(self.stopwatch.seconds, 1)

    def play(self, form: Form) -> Played[Any]:
        """In place of the last move, if the form mends that."""
        move, last = form.move(*self.stamp()), self.match.last
        spent, amend = move.seconds, form.mends is not None
        if amend and last:
            move = replace(move, seconds=round(spent + last.move.seconds, 1))
        played = self.match.play(move, amend, self.told(form))
        self.throws.note_played(form, move)
        self._banked += spent
        self.stopwatch.restart()
        self._changed(move)
        return played

    def mend(self, mend: Mend) -> None:
        self.match.mend(mend, *self.stamp())
        self.stopwatch.restart()
        self._rewritten()

    def undo(self) -> None:
        self.match.undo()
        self.throws.drop()
        self._rewritten()

    def redo(self) -> None:
        self.match.redo()
        self.throws.drop()
        self._rewritten()

    def rematch(self) -> Match:
        """A new stored match, with the players as they sit now and the options as they began."""
        game, setup, first = self.game, self.setup, self.match.positions[0].setup
        seats = setup.present if len(setup.present) in game.player_counts else setup.circle(0)
        options = game.rematch_options(self.match.state, first)
        again = game.setup((setup.players[it] for it in seats), options, self._store.box(game.key))
        match = Match(game, new_record(again))
        self._store.add(match)
        return match

    def _rewritten(self) -> None:
        self._banked = playing_time(self.match.played)
        self._changed(None)

    def _changed(self, move: Move | None) -> None:
        self.version += 1
        self.prompt, self._seen = self.match.prompt, {}
        for watcher in self.watchers:
            watcher(move)
