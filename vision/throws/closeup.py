"""Reads only the parts of a frame that changed."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.reader import Reader
from vision.readings import Box, DiceKind, Die, Picture, Reading
from vision.throws.boxes import (
    grown,
    holds,
    joined,
    meet,
    middle,
    pixels,
    shifted,
    sides,
    widths_apart,
)

MARGIN = 0.15  # of a die, around what changed
SMALLEST_TILE = 1.7  # in dice
CUT_OFF = "A die is cut off by the edge of the picture"


def _merged(boxes: Sequence[Box]) -> list[Box]:
    merged: list[Box] = []
    for box in boxes:
        while touching := [it for it in merged if meet(it, box)]:
            merged = [it for it in merged if it not in touching]
            box = joined(box, *touching)
        merged.append(box)
    return sorted(merged)


def _tile(part: Box, die_px: float) -> Box:
    across, down = (
        max(side / 2 + MARGIN * die_px, SMALLEST_TILE * die_px / 2) for side in sides(part)
    )
    return shifted((-across, -down, across, down), middle(part))


def _within(parts: Sequence[Box], dice: Sequence[Die], reading: Reading) -> Reading:
    """The dice that lie in the parts, and the reading's doubt unless it is that of one die."""
    own = not reading.dice or any(die.doubt == reading.doubt for die in reading.dice)
    wanted = tuple(die for die in dice if any(holds(it, middle(die.box)) for it in parts))
    return replace(reading, dice=wanted, doubt="" if own else reading.doubt)


def read_parts(
    reader: Reader,
    frame: Picture,
    parts: Sequence[Box],
    dice: DiceKind,
    die_px: float,
    any_size: bool = False,
) -> Reading:
    """Sets the parts side by side, so that the reader can still compare their dice."""
    parts = [_tile(part, die_px) for part in _merged(parts)]
    tiles = [tile for tile in map(pixels, parts) if frame[tile].size]
    crops = [frame[tile] for tile in tiles]
    height, size = max(map(len, crops), default=0), None if any_size else die_px
    if not 0 < height * sum(crop.shape[1] for crop in crops) < frame.shape[0] * frame.shape[1]:
        return read_whole(reader, frame, parts, dice, size)
    padded = [
        cv2.copyMakeBorder(it, 0, height - len(it), 0, 0, cv2.BORDER_REPLICATE) for it in crops
    ]
    reading = reader.read(np.hstack(padded), dice, die_px=size)
    found: list[Die] = []
    left = 0
    for (rows, columns), crop in zip(tiles, crops, strict=True):
        place = (left, 0, left + crop.shape[1], len(crop))
        inner = grown(place, -1 - 0.02 * die_px)
        for die in (it for it in reading.dice if holds(place, middle(it.box))):
            # The reader cannot see where one tile ends and the next begins.
            doubt = die.doubt if joined(die.box, inner) == inner else CUT_OFF
            box = shifted(die.box, complex(columns.start - left, rows.start))
            found.append(replace(die, box=box, doubt=doubt))
        left += crop.shape[1]
    kept: list[Die] = []
    for die in sorted(found, key=lambda it: bool(it.doubt)):  # tiles may overlap
        if all(widths_apart(die.box, other.box) > 0.5 for other in kept):
            kept.append(die)
    return _within(parts, kept, reading)


def isolated(frame: Picture, parts: Sequence[Box]) -> Picture:
    """The frame with all else smoothed away, so that a board's print costs no time or doubt."""
    height, width = frame.shape[:2]
    coarse = cv2.blur(cv2.resize(frame, (48, 48)), (7, 7))
    alone = cv2.resize(coarse, (width, height))
    for part in parts:
        span = pixels(grown(part, fade := round(0.08 * min(sides(part))) + 1))
        if (sharp := frame[span]).size:
            share = cv2.blur(np.ones(sharp.shape[:2], "f"), (2 * fade + 1,) * 2, borderType=0) ** 3
            alone[span] = cv2.blendLinear(sharp, alone[span], share, 1 - share)
    return alone


def read_whole(
    reader: Reader, frame: Picture, parts: Sequence[Box], dice: DiceKind, die_px: float | None
) -> Reading:
    """Slower, but sees all of each die, and how its place in the picture makes it lean."""
    reading = reader.read(frame, dice, die_px=die_px)
    return _within(parts, reading.dice, reading)
