"""`python -m benchmarks.history` times start-up, history and statistics with many matches."""

import os
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import click

from benchmarks.app import start_seconds
from benchmarks.screens import draw_off_screen
from companion.games import GAMES
from companion.storage.store import Store

PEOPLE = "Ada Ben Cy Dee Eve Finn Gus Hal Ida Jo Kit Lou"
SAMPLES, REPEATS = 50, 5
COLUMNS = "game, {0}, {0}, players, cursor, round, scores, outcome, seconds, tally, setup"


def fill(folder: Path, matches: int) -> None:
    """Plays some whole matches of each game, and copies them with all their moves."""
    from companion.rehearsal.history import played

    chance, games = random.Random(0), list(GAMES)
    with closing(Store(folder)) as store:
        for seed in range(SAMPLES):
            game = GAMES[games[seed % len(games)]]
            names = tuple(chance.sample(PEOPLE.split(), game.player_counts[-1]))
            store.add(played(game.key, names, seed=seed))
        with store.database.transaction() as db:
            for number in range(SAMPLES + 1, matches + 1):
                copied = (number, 1 + number % SAMPLES)
                row = f"?1, ?1, {COLUMNS.format('started - ?1 * 36000')}"
                db.execute(f"INSERT INTO matches SELECT {row} FROM matches WHERE number=?2", copied)
                moves = "SELECT ?1, position, entry FROM moves WHERE match = ?2"
                db.execute(f"INSERT INTO moves {moves}", copied)


def opening_times(robot: Any, *labels: str) -> str:
    """The last label is timed, from the tap to the drawn frame."""
    from kivy.base import EventLoop
    from kivy.graphics.opengl import glFinish

    times = []
    for _ in range(REPEATS):
        robot.shell.run(robot.shell.go_home)
        robot.tap(*labels[:-1])
        time.sleep(0.3)
        EventLoop.idle()
        wall, cpu = time.perf_counter(), time.process_time()
        robot.tap(labels[-1])
        EventLoop.idle()
        glFinish()
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    walls, cpus = ([seconds * 1000 for seconds in kind] for kind in zip(*times, strict=True))
    return f"{median(walls):.0f} ms ({median(cpus):.0f} ms of CPU, at most {max(cpus):.0f})"


@click.command()
@click.option("--matches", default=5000, type=click.IntRange(SAMPLES))
def main(matches: int) -> None:
    draw_off_screen()
    with tempfile.TemporaryDirectory() as name:
        empty, full = Path(name) / "empty", Path(name) / "full"
        fill(full, matches)
        click.echo(f"{matches} matches take {(full / 'companion.db').stat().st_size / 1e6:.0f} MB")
        starts: dict[Path, list[tuple[float, float]]] = {empty: [], full: []}
        for folder in [*starts] * REPEATS:
            before = sum(os.times()[2:4])
            starts[folder].append((start_seconds(folder), sum(os.times()[2:4]) - before))
        for folder, times in starts.items():
            wall, cpu = map(median, zip(*times, strict=True))
            click.echo(f"Start, {folder.name}: {wall:.2f} s ({cpu:.2f} s of CPU)")

        from companion.rehearsal.robot import Robot

        with Robot(full) as robot:
            click.echo(f"History: {opening_times(robot, 'History')}")
            for more in ((), ("Colony",), ("Ada",), ("Dice",)):
                way = ("Statistics", *more)
                click.echo(f"{' > '.join(way)}: {opening_times(robot, *way)}")


if __name__ == "__main__":
    main()
