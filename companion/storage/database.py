"""Opens the SQLite database, and brings its tables up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from companion.storage.errors import Damaged, StorageError, explained

FILE_NAME, BACKUPS = "companion.db", "backups"
HEADER_BYTES = 100
APPLICATION_ID = 0x54434D50
# The format version is the number of these that have run. Only ever append to the list.
MIGRATIONS = (
    """
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        started REAL NOT NULL, updated REAL NOT NULL, players TEXT NOT NULL,
        cursor INTEGER NOT NULL, round INTEGER NOT NULL, scores TEXT NOT NULL, outcome TEXT,
        seconds REAL NOT NULL, tally TEXT NOT NULL, setup TEXT NOT NULL
    );
    CREATE INDEX history ON matches (started, id);
    CREATE INDEX unfinished ON matches (updated) WHERE outcome IS NULL;
    CREATE TABLE moves (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (match, position)
    ) WITHOUT ROWID;
    CREATE TABLE kept (
        shelf TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (shelf, key)
    ) WITHOUT ROWID;
    """,
    # The tables stay. Moves may now be deeds and mends, which version 1 would misread.
    "",
)


def usual_folder() -> Path:
    return platformdirs.user_data_path("tabletop-companion", False)


def data_folder() -> Path:
    chosen = os.environ.get("COMPANION_DATA_DIR")
    return Path(chosen) if chosen else usual_folder()


def claim(folder: Path) -> filelock.BaseFileLock:
    """Makes this the only open app on the folder, until the lock is released."""
    lock = filelock.FileLock(folder / "app.lock")
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout as error:
            raise StorageError("The app is already open. Use that window, or close it.") from error
    return lock


def set_aside(folder: Path) -> Path:
    """Moves a damaged database into a folder of its own, so that a new one can start."""
    aside = folder / f"damaged-{time.time_ns()}"
    with explained(folder):
        aside.mkdir()
        for path in folder.glob(f"{FILE_NAME}*"):
            path.rename(aside / path.name)
    return aside


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """Reads only, so that a file which is refused stays as it was."""
    run = connection.execute
    version: int = run("PRAGMA user_version").fetchone()[0]
    has_tables = run("SELECT count(*) FROM sqlite_master").fetchone()[0]
    if has_tables and run("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged(f"{path} is not this app's database. It has been left as it is.")
    if version > len(MIGRATIONS):
        raise StorageError(f"{path} is from a newer version of the app. Update the app.")
    return version


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with explained(self.path):
            # SQLite would take an emptied file for a new one, and the history would seem gone.
            emptied = self.path.is_file() and self.path.stat().st_size < HEADER_BYTES
            if emptied and any((folder / BACKUPS).glob("*.db")):
                raise Damaged(f"The database {self.path} is damaged: it is empty.")
            self.connection = sqlite3.connect(self.path, timeout=2)
            try:
                self._prepare()
            except BaseException:
                self.connection.close()
                raise

    def _prepare(self) -> None:
        run, version = self.connection.execute, checked_version(self.connection, self.path)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            run(f"PRAGMA {pragma}")
        run("PRAGMA foreign_keys = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            self.connection.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends, or rolled back with a `StorageError`."""
        with explained(self.path), self.connection:
            yield self.connection

    def close(self) -> None:
        self.connection.close()
