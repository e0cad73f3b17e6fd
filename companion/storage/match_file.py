"""Match files: JSON, one move a line."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from unicodedata import category

from companion.engine import FACES, Entry, Game, Match, Record, Refusal
from companion.engine.match import Keeper
from companion.storage.codec import from_data, to_data, to_json
from companion.storage.errors import StorageError
from companion.storage.files import read_document, write_whole

FORMAT, VERSION = "companion-match", 2
LATEST = 32e9  # in Unix time: Windows shows no later date
LARGEST = 10**6


def write_match(record: Record, path: Path) -> None:
    head = {"format": FORMAT, "version": VERSION, **to_data(replace(record, entries=()))}
    fields = "".join(f' "{key}": {json.dumps(head[key], ensure_ascii=False)},\n' for key in head)
    moves = ",\n".join(f"  {to_json(entry)}" for entry in record.entries)
    write_whole(path, f'{{\n{fields} "moves": [\n{moves}\n ]\n}}\n'.encode())


def read_match(path: Path) -> Record:
    document = read_document(path, FORMAT, VERSION)
    record = from_data(document, Record, str(path))
    if not isinstance(document.get("moves"), list):
        raise StorageError(f"{path}: it has no list of moves")
    moves = enumerate(document["moves"], 1)
    entries = tuple(from_data(data, Entry, f"{path}: move {number}") for number, data in moves)
    record = replace(record, entries=entries)
    if problem := _problem(record):
        raise StorageError(f"{path}: {problem}")
    return record


def _problem(record: Record) -> str:
    seats = {None, *record.setup.seats}
    if not record.id.strip() or not record.id.isprintable():
        return "it has no valid id"
    if not 0 <= record.started < LATEST:
        return "its starting time is not a date"
    if any(category(letter) == "Cc" for player in record.setup.players for letter in player.name):
        return "a player's name holds a control character"
    if not 0 <= record.undone <= len(record.entries):
        return "it has more moves undone than made"
    if record.outcome and not seats.issuperset(record.outcome.winners):
        return "its winner is not one of its players"
    for number, entry in enumerate(record.entries, 1):
        for each in _with_those_within(entry):
            if problem := _entry_problem(each, len(record.setup.players)):
                return f"move {number} {problem}"
    return ""


def _with_those_within(entry: Entry) -> Iterator[Entry]:
    yield entry
    spliced = (run for splice in entry.splices for run in (splice.out, splice.into))
    for run in (*entry.displaced, *spliced):
        for inner in run:
            yield from _with_those_within(inner)


def _entry_problem(entry: Entry, players: int) -> str:
    named = {entry.move.actor, *(note.seat for note in entry.notes)}
    if len(entry.scores) != players or not named <= {None, *range(players)}:
        return "does not fit the number of players"
    if not (0 <= entry.move.at < LATEST and 0 <= entry.move.seconds < LATEST):
        return "has an impossible time"
    if any(abs(count) > LARGEST for count in (entry.round, *entry.scores)):
        return "has an impossible round or score"
    counts = [n for luck in entry.luck for n in luck] + [
        n for it in entry.notes for _, n in it.goods
    ]
    if len(entry.luck) > players or not all(0 <= count <= LARGEST for count in counts):
        return "has an impossible payout"
    if entry.is_mend and not isinstance(entry.move.values.get("run", 0), int):
        return "brings back moves that it cannot name"
    for rolled in entry.move.rolls:
        faces = entry.move.values.get(rolled.key)
        if not isinstance(faces, tuple) or any(f not in FACES[rolled.dice] for f in faces):
            return "has a roll that its dice cannot show"
    return ""


def open_match(
    record: Record, games: Mapping[str, Game[Any]], keeper: Keeper | None = None
) -> Match:
    """Replays a record. One that parts from today's rules opens too: see `Match.parting`."""
    if record.setup.game not in games:
        raise StorageError(f"This app does not know the game “{record.setup.game}”. Update it.")
    game, setup = games[record.setup.game], record.setup
    try:
        # An option or a printed value that the game has gained since takes its default.
        setup = game.setup(setup.players, setup.options, setup.box)
        return Match(game, replace(record, setup=setup), keeper)
    except Refusal as refusal:
        raise StorageError(f"The match's set-up is not valid: {refusal}") from refusal
