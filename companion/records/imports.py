"""Adds match files to the history."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from companion.engine import Game
from companion.engine.log import continues
from companion.storage.errors import StorageError
from companion.storage.match_file import open_match, read_match
from companion.storage.store import Store


class Imported(NamedTuple):
    """`note` names the file, and says why it was refused or what else there is to know."""

    path: Path
    result: Literal["added", "brought up to date", "already stored", "refused"]
    note: str = ""


def _import(store: Store, games: Mapping[str, Game[Any]], path: Path) -> Imported:
    record = read_match(path)
    continued = record.id in store
    if continued:
        stored = store.record(record.id)
        shared = min(len(stored.entries), len(record.entries))
        same_table = stored.setup.players == record.setup.players
        moves = ([entry.move for entry in it.entries[:shared]] for it in (stored, record))
        ahead = continues(stored, record)
        if not same_table or not (ahead or next(moves) == next(moves) or continues(record, stored)):
            note = f"{path}: this match is stored with other moves, and those are kept"
            return Imported(path, "already stored", note)
        if not ahead:
            return Imported(path, "already stored")
    try:
        match = open_match(record, games)
    except StorageError as error:
        raise StorageError(f"{path}: {error}") from error
    store.add(match, in_place=continued)
    note = f"{path}: {match.parting}. It is kept as recorded." if match.parting else ""
    return Imported(path, "brought up to date" if continued else "added", note)


def import_files(
    store: Store, games: Mapping[str, Game[Any]], paths: Iterable[Path]
) -> Iterator[Imported]:
    """A folder stands for its JSON files. A file that is refused does not stop the rest.

    A stored match is never replaced, unless the file holds all of its moves and then more.
    """
    for given in paths:
        files = sorted(given.glob("[!.]*.json")) if os.path.isdir(given) else [given]
        if not files:
            yield Imported(given, "refused", f"{given}: it holds no match files")
        for path in files:
            try:
                yield _import(store, games, path)
            except StorageError as error:
                yield Imported(path, "refused", str(error))
