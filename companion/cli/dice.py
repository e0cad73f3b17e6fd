"""Reading dice from pictures and videos. OpenCV is imported only when one of these runs."""

import os
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli.shared import as_json, print_json
from companion.engine import FACES, DiceKind

if TYPE_CHECKING:
    from vision.readings import Reading

dice_kind = click.option("--dice", type=click.Choice(list(FACES)), default="d6", show_default=True)
expected = click.option("--expect", type=click.IntRange(1), help="Any other count is not sure.")


def _data(reading: "Reading") -> dict[str, Any]:
    dice = [
        {
            "value": die.value,
            "confidence": round(die.confidence, 3),
            "box": [round(edge) for edge in die.box],
            "frosted": die.frosted,
            "frosted_confidence": round(die.frosted_confidence, 3),
        }
        for die in reading.dice
    ]
    return {"sure": reading.sure, "doubt": reading.doubt, "ms": round(reading.ms, 1), "dice": dice}


def _line(reading: "Reading") -> str:
    values = " ".join(f"{die.value}{'?' * bool(die.doubt)}" for die in reading.dice)
    return f"{values or '-':<14}  {'sure' if reading.sure else 'unsure: ' + reading.doubt}"


def _free_path(folder: Path, stem: str) -> Path:
    names = (f"{stem}-read{f'-{number}' if number > 1 else ''}.jpg" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


@click.command()
@click.argument("pictures", nargs=-1, required=True, type=click.Path(readable=False))
@dice_kind
@expected
@click.option("--annotate", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@as_json
def read(
    pictures: tuple[str, ...],
    dice: DiceKind,
    expect: int | None,
    annotate: Path | None,
    as_json: bool,
) -> int:
    """Read the dice in pictures. A bad file does not stop the rest."""
    from vision.pictures import PictureError, open_picture, save_picture
    from vision.reader import Reader
    from vision.seeing.annotate import annotated

    reader, status = Reader(), 0
    width = max(map(len, pictures))
    for name in pictures:
        try:
            picture = open_picture(Path(name))
            reading = reader.read(picture, dice, expect)
            if annotate:
                save_picture(_free_path(annotate, Path(name).stem), annotated(picture, reading))
        except PictureError as error:
            status = 1
            click.echo(f"companion: {name}: {error}", err=True)
            if as_json:
                print_json({"file": name, "error": str(error)})
            continue
        if as_json:
            print_json({"file": name, **_data(reading)})
        else:
            click.echo(f"{click.format_filename(name):<{width}}  {_line(reading)}")
    return status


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
                print_json({"frame": number, **_data(reading)})
            else:
                click.echo(f"frame {number:>6}  {_line(reading)}")
    except CaptureError as error:
        raise click.ClickException(str(error)) from error


COMMANDS = (read, watch)
