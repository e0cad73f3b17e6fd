"""The stored matches, box profiles and settings."""

import json
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from companion.engine import Entry, Match, Outcome, Player, Record, Setup, Value, Values
from companion.engine.match import Change
from companion.storage.codec import from_data, frozen, parse, to_json
from companion.storage.database import Database
from companion.storage.errors import Damaged, StorageError, explained
from companion.storage.tally import Tally, playing_time, tally


class Summary(NamedTuple):
    """What a list of matches shows, with no replay."""

    id: str
    game: str
    started: float
    updated: float
    players: tuple[Player, ...]
    moves: int
    round: int
    scores: tuple[int, ...]
    outcome: Outcome | None
    seconds: float


# Thousands of summaries are read at once, and the same people and endings come up again.
_player = lru_cache(maxsize=1000)(Player)


@lru_cache(maxsize=1000)
def _outcome(text: str) -> Outcome:
    data = json.loads(text)
    return Outcome(**data | {"winners": tuple(data["winners"])})


def _players(text: str) -> tuple[Player, ...]:
    return tuple([_player(it["name"], it["colour"]) for it in json.loads(text)])


def _summary(*row: Any) -> Summary:
    id_, game, started, updated, players, moves, round_, scores, outcome, seconds = row
    seated = _players(players)
    points, ending = tuple(json.loads(scores)), _outcome(outcome) if outcome else None
    return Summary(id_, game, started, updated, seated, moves, round_, points, ending, seconds)


def new_record(setup: Setup, entries: tuple[Entry, ...] = ()) -> Record:
    return Record(str(uuid.uuid4()), time.time(), setup, entries)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self._damage = f"The database {self.database.path} is damaged"

    def close(self) -> None:
        self.database.close()

    def add(self, match: Match, in_place: bool = False) -> bool:
        """Stores a whole match, unless one with its id is here and `in_place` is not asked."""
        last, outcome, played = match.last, match.outcome, match.played
        row = (
            *(match.id, match.setup.game, match.started),
            max(match.started, last.move.at if last else 0),
            *(to_json(match.setup.players), match.cursor),
            last.round if last and match.parting else match.position.round,
            *(to_json(match.totals), outcome and to_json(outcome)),
            *(playing_time(played), json.dumps(tally(played)), to_json(match.positions[0].setup)),
        )
        with self.database.transaction() as db:
            if in_place:
                db.execute("DELETE FROM matches WHERE id = ?", (match.id,))
            added = db.execute(
                "INSERT OR IGNORE INTO matches VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?)", row
            )
            if not added.rowcount:
                return False
            self._add_entries(added.lastrowid, 0, match.entries)
        return True

    def keep(self, match_id: str, change: Change) -> None:
        """Also keeps the match's running totals, so that statistics never read the moves."""
        with self.database.transaction() as db:
            number = self._number(match_id)
            query = "SELECT game, cursor, seconds, tally FROM matches WHERE number = ?"
            game, cursor, seconds, counted = db.execute(query, (number,)).fetchone()
            gone = list(self._entries(number, change.start, cursor))
            if change.entries:
                place = (number, change.start)
                db.execute("DELETE FROM moves WHERE match = ? AND position > ?", place)
                self._add_entries(number, change.start, change.entries)
                come = list(change.entries[: change.cursor - change.start])
            else:
                come = list(self._entries(number, change.start, change.cursor))
            counts = Counter(parse(counted, self._damage)) + tally(come) - tally(gone)
            row = (
                *(time.time(), to_json(change.players), change.cursor, change.round),
                *(to_json(change.scores), change.outcome and to_json(change.outcome)),
                round(seconds + playing_time(come) - playing_time(gone), 1),
                *(json.dumps(counts), number),
            )
            db.execute(
                "UPDATE matches SET updated=?, players=?, cursor=?, round=?, scores=?, outcome=?, "
                "seconds=?, tally=? WHERE number=?",
                row,
            )
            for key, was, now in change.taught:
                if self._shelved(f"box.{game}").get(key) == was:
                    self._put(f"box.{game}", key, now)

    def _add_entries(self, number: int | None, after: int, entries: Iterable[Entry]) -> None:
        rows = [(number, *item) for item in enumerate(map(to_json, entries), after + 1)]
        self.database.connection.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def _entries(self, number: int, after: int, last: int) -> Iterator[Entry]:
        query = (
            "SELECT entry FROM moves WHERE match = ? AND position > ? AND position <= ? "
            "ORDER BY position"
        )
        for (text,) in self.database.connection.execute(query, (number, after, last)):
            yield from_data(parse(text, self._damage), Entry, self._damage)

    def moves_from_start(self, summary: Summary) -> Iterator[Entry]:
        """A match's moves from the start, read only as far as they are taken."""
        with explained(self.database.path):
            yield from self._entries(self._number(summary.id), 0, summary.moves)

    def __contains__(self, match_id: str) -> bool:
        with self.database.transaction() as db:
            return bool(db.execute("SELECT 1 FROM matches WHERE id = ?", (match_id,)).fetchone())

    def _number(self, match_id: str) -> int:
        query = "SELECT number FROM matches WHERE id = ?"
        row = self.database.connection.execute(query, (match_id,)).fetchone()
        if row is None:
            raise StorageError("That match is no longer stored.")
        return int(row[0])

    def record(self, match_id: str) -> Record:
        with self.database.transaction() as db:
            number = (self._number(match_id),)
            query = "SELECT started, setup, cursor, outcome FROM matches WHERE number = ?"
            started, setup, cursor, outcome = db.execute(query, number).fetchone()
            moves = db.execute("SELECT entry FROM moves WHERE match = ? ORDER BY position", number)
            entries = ",".join(entry for (entry,) in moves)
        where = f"The stored match {match_id} is damaged"
        text = f'{{"setup": {setup}, "entries": [{entries}], "outcome": {outcome or "null"}}}'
        data = parse(text, where)
        data.update(id=match_id, started=started, undone=len(data["entries"]) - cursor)
        if data["undone"] < 0:
            raise StorageError(f"{where}: moves are missing")
        return from_data(data, Record, where)

    def summaries(
        self, unfinished: bool = False, game: str | None = None, most: int = -1, skip: int = 0
    ) -> list[Summary]:
        """The last started first; or of the unfinished alone, the last played first."""
        order = (
            "AND outcome IS NULL ORDER BY updated" if unfinished else "ORDER BY started DESC, id"
        )
        query = (
            "SELECT id, game, started, updated, players, cursor, round, scores, outcome, seconds "
            f"FROM matches WHERE game = coalesce(?, game) {order} DESC LIMIT ? OFFSET ?"
        )
        with self.database.transaction() as db:
            rows = db.execute(query, (game, most, skip)).fetchall()
        try:
            return [_summary(*row) for row in rows]
        except (ValueError, TypeError, KeyError) as error:
            raise Damaged(f"{self._damage}. It has been left as it is.") from error

    def tally(self, game: str | None = None) -> Tally:
        """The rolls of all matches together."""
        with self.database.transaction() as db:
            rows = db.execute("SELECT tally FROM matches WHERE game = coalesce(?, game)", (game,))
            text = ",".join(row for (row,) in rows)
        total: dict[str, int] = {}
        for counts in parse(f"[{text}]", self._damage):
            for key, count in counts.items():
                total[key] = total.get(key, 0) + count
        return Counter(total)

    def tallies(self, game: str) -> list[tuple[tuple[Player, ...], Tally]]:
        """The players and the running totals of each match."""
        with self.database.transaction() as db:
            query = "SELECT players, tally FROM matches WHERE game = ? ORDER BY started DESC"
            rows = db.execute(query, (game,)).fetchall()
        return [(_players(it), Counter(parse(counts, self._damage))) for it, counts in rows]

    def delete(self, match_id: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM matches WHERE id = ?", (match_id,))

    def shelf(self, name: str) -> dict[str, Value]:
        """The values kept under a name: `settings`, or `box.` and a game's key."""
        with self.database.transaction():
            return self._shelved(name)

    def _shelved(self, name: str) -> dict[str, Value]:
        query = "SELECT key, value FROM kept WHERE shelf = ?"
        rows = self.database.connection.execute(query, (name,)).fetchall()
        try:
            return {key: frozen(json.loads(value)) for key, value in rows}
        except ValueError as error:
            raise Damaged(f"{self._damage}. It has been left as it is.") from error

    def shelve(self, name: str, values: Values) -> None:
        """Keeps these values; `None` forgets one."""
        self._shelve_all({name: values})

    def _shelve_all(self, shelves: Mapping[str, Values]) -> None:
        with self.database.transaction():
            for name, values in shelves.items():
                for key, value in values.items():
                    self._put(name, key, value)

    def _put(self, name: str, key: str, value: Value) -> None:
        run = self.database.connection.execute
        run("DELETE FROM kept WHERE shelf = ? AND key = ?", (name, key))
        if value is not None:
            run("INSERT INTO kept VALUES (?, ?, ?)", (name, key, to_json(value)))

    def box(self, game: str) -> dict[str, Value]:
        return self.shelf(f"box.{game}")

    def keep_in_box(self, game: str, values: Values) -> None:
        self.keep_in_boxes({game: values})

    def keep_in_boxes(self, boxes: Mapping[str, Values]) -> None:
        """All or nothing."""
        self._shelve_all({f"box.{game}": values for game, values in boxes.items()})
