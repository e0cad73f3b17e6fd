"""Watching a video or a camera for throws. OpenCV is imported only when this runs."""

import os

import click

from companion.cli.readings import dice_kind, expected, reading_data, reading_line
from companion.cli.shared import as_json, print_json
from companion.engine import DiceKind


@click.command()
@click.argument("source", metavar="VIDEO|N|URL")
@dice_kind
@expected
@as_json
def watch(source: str, dice: DiceKind, expect: int | None, as_json: bool) -> None:
    """Report each throw once, when it has settled."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    from vision.frames.capture import CaptureError, frames
    from vision.reader import Reader
    from vision.throws import ThrowWatcher, TubeWatcher

    watcher = TubeWatcher(Reader()) if dice == "balls" else ThrowWatcher(Reader(), dice, expect)
    try:
        for number, frame in enumerate(frames(source)):
            if (reading := watcher.feed(frame)) is None:
                continue
            if as_json:
                print_json({"frame": number, **reading_data(reading)})
            else:
                click.echo(f"frame {number:>6}  {reading_line(reading)}")
    except CaptureError as error:
        raise click.ClickException(str(error)) from error


COMMANDS = (watch,)
