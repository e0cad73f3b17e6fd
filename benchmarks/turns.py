"""`python -m benchmarks.turns` films dice that are handed on, snatched up, or kept."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np

from benchmarks.pasted import Cutouts, cut_out, prop_of
from tests.support.rooms import turns
from tests.support.rooms.conditions import Conditions, filmed
from tests.support.rooms.kinds import set_for
from tests.support.rooms.outcome import Outcome, reports_of
from tests.support.rooms.script import Script
from vision.frames.capture import frames
from vision.reader import Reader
from vision.readings import Picture
from vision.throws import ThrowWatcher

SIZE = (560, 400)
# Each with how many dice it may have.
PLAYS: dict[str, tuple[Callable[[Script], Conditions], list[int]]] = {
    "passed": (turns.passed, [1, 2, 2, 2, 3, 5]),
    "camouflaged": (turns.camouflaged, [1, 2, 2, 2, 3, 5]),
    "shoved": (turns.shoved, [1, 1, 2, 2, 3]),
    "snatched": (turns.snatched, [2, 5, 5]),
    "overthrown": (turns.overthrown, [2, 3, 5]),
    "kept": (turns.turn, [5]),
}


class Real(NamedTuple):
    tables: list[Picture]
    dice: Cutouts


def real_throws(reader: Reader, folder: Path) -> Real:
    """Each video's dice as they rest, and the cloth round that spot before they came."""
    real = Real([], {})
    for name, truth in json.loads((folder / "labels.json").read_text()).items():
        still = truth["rest_from"] + 4
        first, rest = islice(frames(str(folder / name)), 0, still + 1, still)
        reading = reader.read(rest.picture)
        if sorted(reading.values) != sorted(truth["values"]):
            continue
        for die in reading.dice:
            real.dice.setdefault(int(die.value), []).append(cut_out(rest.picture, die.box))
        x, y = np.mean([die.box for die in reading.dice], axis=0).reshape(2, 2).mean(axis=0)
        real.tables.append(cv2.getRectSubPix(first.picture, SIZE, (x, y)))
    return real


def script_for(seed: int, count: int, real: Real | None) -> Script:
    rng = np.random.default_rng(seed)
    die_px = rng.uniform(34, 44)
    if real is None:
        return set_for(seed, SIZE, die_px, count)
    chosen = {value: lot[rng.integers(len(lot))] for value, lot in real.dice.items()}
    die, table = prop_of(chosen, 1.25 * die_px), real.tables[seed % len(real.tables)]
    return Script(rng, table, [partial(die) for _ in range(count)], die_px, list(chosen))


def watched(reader: Reader, play: str, seed: int, real: Real | None = None) -> Outcome:
    """In every other film the watcher is told how many dice there are."""
    act, counts = PLAYS[play]
    script = script_for(seed, count := counts[seed // 2 % len(counts)], real)
    film = filmed(script, act(script))
    watcher = ThrowWatcher(reader, expect=count if seed % 2 else None, keep=play == "kept")
    return Outcome().add(script.throws, reports_of(watcher, film))


@click.command()
@click.argument("plays", nargs=-1, type=click.Choice(list(PLAYS)))
@click.option("--films", default=100, show_default=True, help="Of each play.")
@click.option("--first-seed", default=1000, show_default=True)
@click.option(
    "--throws",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Compose the films from the dice and cloth of these labelled videos.",
)
def main(plays: tuple[str, ...], films: int, first_seed: int, throws: Path | None) -> None:
    """The films are rendered, unless they are composed."""
    cv2.setNumThreads(1)
    reader = Reader()
    real = real_throws(reader, throws) if throws else None
    if real and not real.tables:
        raise click.ClickException(f"No throw in {throws} was read as its label says")
    for play in plays or PLAYS:
        total, whole = Outcome(), 0
        for seed in range(first_seed, first_seed + films):
            outcome = watched(reader, play, seed, real)
            whole += (right := outcome.right == outcome.throws and not outcome.false)
            total += outcome
            if not right:
                click.echo(f"  seed {seed}: {outcome}")
        click.echo(f"{play}: {whole} of {films} films right throughout. {total}")
        for question, times in Counter(total.questions).most_common():
            click.echo(f"  asked of {times} right throws: {question}")


if __name__ == "__main__":
    main()
