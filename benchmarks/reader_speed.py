"""`python -m benchmarks.reader_speed` times the reader on one thread, at 1280x720 with six dice."""

import time
from collections.abc import Callable, Sequence
from statistics import median, quantiles

import click
import cv2

from benchmarks import textbook
from vision.reader import Reader
from vision.readings import Picture
from vision.training import pieces
from vision.training.stage import place
from vision.training.tabletop import Tabletop

FIRST_SEED = 30_000_000


def frame(seed: int, felt: bool = False) -> Picture:
    table = Tabletop(seed, side=1280, die_px=70, gentle=felt)
    spots = [(x, y) for x in (-4, 0, 4) for y in (-2, 2)] + table.rng.uniform(-1, 1, (6, 2))
    dice = [place(table.rng, pieces.pipped(table.rng), top, at) for top, at in enumerate(spots)]
    return table.photograph(dice)[0][280:1000]


def timed(work: Callable[[Picture], object], frames: Sequence[Picture]) -> str:
    work(frames[0])
    times = []
    for picture in frames:
        started = time.perf_counter()
        work(picture)
        times.append((time.perf_counter() - started) * 1000)
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


@click.command()
def main() -> None:
    """Twenty rendered throws on felt and twenty on any table, each read five times."""
    cv2.setNumThreads(1)
    reader, frames = Reader(), [frame(FIRST_SEED + number) for number in range(20)]
    felts = [frame(FIRST_SEED + number, felt=True) for number in range(20)]
    for table, lot in (("felt", felts), ("any table", frames)):
        click.echo(f"A reading, on {table}: {timed(reader.read, lot * 5)}")
        click.echo(f"The textbook method, on {table}: {timed(textbook.read, lot * 5)}")


if __name__ == "__main__":
    main()
