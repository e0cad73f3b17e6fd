"""`history` and `export` when the disk takes no more."""

import json
import os
import resource
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.rehearsal.history import keep, played
from companion.storage.store import Store

FROZEN = Path(__file__).parent / "frozen" / "database-1"


def history_with_no_room():
    """No file can be written to, as on a full disk."""

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [sys.executable, "-B", "-m", "companion", "history", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=no_room)
    assert done.stderr == ""
    return [json.loads(line)["moves"] for line in done.stdout.splitlines()]


def test_the_newest_moves_are_read_from_a_full_disk_after_a_kill(data_folder, tmp_path):
    keep(tmp_path / "live", played(moves=5))
    with closing(Store(tmp_path / "live")) as store:
        store.add(played(moves=9))
        shutil.copytree(store.folder, data_folder, ignore=shutil.ignore_patterns("*-shm"))
    assert history_with_no_room() == [9, 5]


def test_an_older_database_is_read_from_a_full_disk_unmigrated(data_folder):
    shutil.copytree(FROZEN, data_folder)
    assert len(history_with_no_room()) == (FROZEN / "history.jsonl").read_text().count("\n")
    assert (data_folder / "companion.db").read_bytes() == (FROZEN / "companion.db").read_bytes()


@pytest.mark.parametrize("size", [0, 40])
def test_an_emptied_database_is_told_even_with_no_backup(run, data_folder, size):
    keep(data_folder, played(moves=5))
    os.truncate(data_folder / "companion.db", size)
    status, out, error = run("history")
    assert (status, out, "it is empty" in error) == (1, "", True)
