"""`python -m benchmarks.watch_speed` times the watcher on one thread, at 1280x720."""

import click
import cv2
import numpy as np

from benchmarks.reader_speed import FIRST_SEED, frame, timed
from vision.reader import Reader
from vision.throws import ThrowWatcher


@click.command()
def main() -> None:
    cv2.setNumThreads(1)
    reader, frames = Reader(), [frame(FIRST_SEED)]
    grain = np.random.default_rng(0).integers(0, 5, (4, *frames[0].shape), np.uint8)
    waiting = [cv2.add(frames[0], noise) for noise in grain]
    click.echo(f"A frame while waiting: {timed(ThrowWatcher(reader).feed, waiting * 100)}")


if __name__ == "__main__":
    main()
