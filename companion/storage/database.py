"""Opens the SQLite database, and brings its tables up to date."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import filelock
import platformdirs

from companion.storage.errors import Damaged, StorageError, explained
from companion.storage.migrations import MIGRATIONS

FILE_NAME, BACKUPS = "companion.db", "backups"
HEADER_BYTES = 100
APPLICATION_ID = 0x54434D50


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


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    """All or nothing. The version is read under the lock, since another process may be at it."""
    run = connection.execute
    with connection:
        run("BEGIN IMMEDIATE")
        try:
            for step in MIGRATIONS[checked_version(connection, path) :]:
                step(connection)
        except (ValueError, TypeError, KeyError) as error:
            raise Damaged(f"The database {path} is damaged. It has been left as it is.") from error
        run(f"PRAGMA user_version = {len(MIGRATIONS)}")
        run(f"PRAGMA application_id = {APPLICATION_ID}")


def _create(path: Path) -> None:
    """It gets its name only once it is whole, so an empty file is never one of ours."""
    part = path.with_name(f"new-{os.getpid()}.part")
    try:
        with closing(sqlite3.connect(part)) as connection:
            _migrate(connection, path)
        if not path.exists():
            if path.with_name(f"{FILE_NAME}-wal").exists():  # SQLite would take it for this one's
                set_aside(path.parent)
            part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _copied_to_memory(path: Path) -> sqlite3.Connection:
    """Writes nothing, not even the locks and the index that SQLite keeps beside the file."""
    no_locks = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
    how = no_locks if path.with_name(f"{FILE_NAME}-wal").exists() else "immutable=1"
    copy = sqlite3.connect(":memory:")
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)) as source:
        source.execute("PRAGMA locking_mode = EXCLUSIVE")
        checked_version(source, path)
        source.backup(copy)
    return copy


class Database:
    """`back_up` is called before an older one is migrated. A `copy` leaves the disk untouched."""

    def __init__(self, folder: Path, back_up: Callable[[Path], object], copy: bool = False) -> None:
        self.path, self._depth = folder / FILE_NAME, 0
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with explained(self.path):
            if not self.path.exists():
                _create(self.path)
            # SQLite would take an emptied file for a new one, and the history would seem gone.
            if self.path.is_file() and self.path.stat().st_size < HEADER_BYTES:
                raise Damaged(f"The database {self.path} is damaged: it is empty.")
            path = self.path
            self.connection = _copied_to_memory(path) if copy else sqlite3.connect(path, timeout=2)
            try:
                self._prepare(None if copy else back_up)
            except BaseException:
                self.connection.close()
                raise

    def _prepare(self, back_up: Callable[[Path], object] | None) -> None:
        run, version = self.connection.execute, checked_version(self.connection, self.path)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            run(f"PRAGMA {pragma}")
        run("PRAGMA foreign_keys = ON")
        if version < len(MIGRATIONS):
            if back_up:
                back_up(self.path.parent)
            _migrate(self.connection, self.path)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the outermost block ends, or rolled back with a `StorageError`."""
        self._depth += 1
        try:
            with explained(self.path), self.connection if self._depth == 1 else nullcontext():
                yield self.connection
        finally:
            self._depth -= 1

    def close(self) -> None:
        self.connection.close()
