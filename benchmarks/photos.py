"""`python -m benchmarks.photos FOLDER...` scores the reader on labelled pictures and videos."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np

from benchmarks import textbook
from benchmarks.scoring import Tally
from benchmarks.videos import score_video
from vision.frames.capture import CaptureError
from vision.pictures import SUFFIXES, PictureError, open_picture, save_picture
from vision.reader import Reader
from vision.readings import DiceKind, Picture, Reading
from vision.seeing.annotate import annotated

TILE, COLUMNS = 480, 4


def _tile(name: str, picture: Picture, truth: dict[str, Any], reading: Reading) -> Picture:
    drawn = annotated(picture, reading)
    boxes = np.array([*truth.get("boxes", ()), *(die.box for die in reading.dice)])
    if len(boxes):
        low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        margin = 30 + 0.1 * (high - low).max()
        (x0, y0), (x1, y1) = (low - margin).clip(0).astype(int), (high + margin).astype(int)
        drawn = drawn[y0:y1, x0:x1]
    scale = min(TILE / drawn.shape[1], (TILE - 60) / len(drawn))
    drawn = cv2.resize(drawn, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[: TILE - 60]
    tile = np.zeros((TILE, TILE, 3), np.uint8)
    tile[60 : 60 + len(drawn), : drawn.shape[1]] = drawn[:, :TILE]
    true, read = Counter(truth["values"]), Counter(reading.values)
    missed = f"missed {list((true - read).elements())}, extra {list((read - true).elements())}"
    for row, line in enumerate((name, missed, reading.doubt or "SURE")):
        cv2.putText(tile, line, (4, 16 + 18 * row), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
    return tile


def _contact_sheet(tiles: list[Picture]) -> Picture:
    tiles = tiles + [tiles[0] * 0] * (-len(tiles) % COLUMNS)
    return np.vstack([np.hstack(tiles[at : at + COLUMNS]) for at in range(0, len(tiles), COLUMNS)])


def _score(
    reader: Reader, folder: Path, dice: DiceKind, unsure: bool, baseline: bool, counted: bool
) -> list[Picture]:
    ours, theirs, tiles = Tally(), Tally(), []
    for name, truth in json.loads((folder / "labels.json").read_text("utf-8-sig")).items():
        if not name.lower().endswith(SUFFIXES):
            click.echo(f"{folder.name}/{name}: {score_video(reader, folder / name, truth, dice)}")
            continue
        picture = open_picture(folder / name)
        reading = reader.read(picture, dice, len(truth["values"]) or None if counted else None)
        if not ours.add(truth, reading, dice) or (unsure and reading.dice and reading.doubt):
            tiles.append(_tile(name, picture, truth, reading))
        if baseline:
            theirs.add(truth, textbook.read(picture), dice)
    for who, tally in ((dice, ours), ("textbook", theirs)):
        if tally.times:
            click.echo(f"{folder.name}, {who}: {tally}")
    return tiles


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--dice", type=click.Choice(["d6", "d10", "piecepack", "balls"]), default="d6")
@click.option("--sheets", type=click.Path(path_type=Path), default="failures", show_default=True)
@click.option("--counted", is_flag=True, help="Tell the reader how many dice to expect.")
@click.option("--unsure", is_flag=True, help="Put right but unsure readings on the sheets too.")
@click.option("--baseline/--no-baseline", default=True, help="Run the textbook method beside it.")
def main(
    folders: tuple[Path, ...],
    dice: DiceKind,
    sheets: Path,
    unsure: bool,
    baseline: bool,
    counted: bool,
) -> None:
    """Score each folder against its labels.json, and write a contact sheet of its failures."""
    cv2.setNumThreads(1)
    reader = Reader()
    for folder in folders:
        try:
            if tiles := _score(reader, folder, dice, unsure, baseline and dice == "d6", counted):
                save_picture(sheets / f"{folder.name}-{dice}.png", _contact_sheet(tiles))
        except (OSError, ValueError, PictureError, CaptureError) as error:
            raise click.ClickException(f"{folder}: {error}") from error


if __name__ == "__main__":
    main()
