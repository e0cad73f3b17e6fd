"""Finds dice and balls of any size with a small network run over a pyramid."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.readings import Box, Picture
from vision.seeing.classes import FINDER_STRIDE, FINDER_UNIT
from vision.seeing.networks import load_network

WORKING_PIXELS = 640 * 400
MOST_PIXELS = 1_000_000
LEVEL_STEP = 2.8
FAINTEST = 0.2
MOST_FINDS = 300
READABLE_PX = 24
EASIEST_PX = 28  # what a die of known width is shrunk to
GIANT = 0.5  # a find that covers more of the picture is likelier a tray than a die


@dataclass(frozen=True)
class Find:
    box: Box
    score: float


def as_finder_input(pictures: list[Picture]) -> Picture:
    """Worked in place, which is ten times quicker than `blobFromImages`."""
    planes = np.array([cv2.split(picture) for picture in pictures], np.float32)
    planes -= 118
    planes *= 1 / 64
    return planes


def area(box: Box) -> float:
    return max(0.0, box[2] - box[0]) * max(0.0, box[3] - box[1])


def shared_area(a: Box, b: Box) -> float:
    if a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]:  # most pairs
        return 0.0
    return area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = shared_area(a, b)
    return shared / max(area(a) + area(b) - shared, 1e-9)


def _merge(boxes: Picture, scores: Picture, whole: float) -> list[Find]:
    """Lets the cells that saw one die vote on its box. The likeliest find comes first."""
    finds: list[Find] = []
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    left = np.ones(len(boxes), bool)
    # One die in a tray that fills the `whole` picture looks like a giant die showing 1, and a
    # woven cloth makes hundreds of tiny finds. Neither may go before the dice.
    ranks = scores * np.where(areas > GIANT * whole, 0.5, np.minimum(areas / READABLE_PX**2, 1))
    for best in np.argsort(-ranks):
        if not left[best] or len(finds) == MOST_FINDS:
            continue
        low, high = (
            np.maximum(boxes[:, :2], boxes[best, :2]),
            np.minimum(boxes[:, 2:], boxes[best, 2:]),
        )
        shared = (high - low).clip(0).prod(axis=1)
        overlaps = shared / (areas + areas[best] - shared)
        votes = scores**2 * (left & (overlaps > 0.55))
        x0, y0, x1, y1 = (votes @ boxes / votes.sum()).tolist()
        finds.append(Find((x0, y0, x1, y1), float(scores[best])))
        left &= overlaps < 0.4
    return finds


class Finder:
    def __init__(self) -> None:
        # One network for each level, since a change of input size makes cv2.dnn plan afresh.
        self._networks: dict[int, cv2.dnn.Net] = {}

    def _cells(self, level: int, picture: Picture) -> Picture:
        if level not in self._networks:
            self._networks[level] = load_network("finder")
        height, width = picture.shape[:2]
        padded = cv2.copyMakeBorder(picture, 0, -height % 16, 0, -width % 16, cv2.BORDER_REPLICATE)
        self._networks[level].setInput(as_finder_input([padded]))
        cells: Picture = self._networks[level].forward()[0]
        return cells

    def find(
        self, picture: Picture, balls: bool = False, die_px: float | None = None
    ) -> list[Find]:
        height, width = picture.shape[:2]
        # Half size still shows a 24-pixel die; only very large photographs go below it.
        scale = min(1.0, math.sqrt(WORKING_PIXELS / (height * width)))
        scale = scale if scale > 0.55 else 0.5  # exact halving is many times quicker
        scale = min(scale, math.sqrt(MOST_PIXELS / (height * width)))
        scale = min(1.0, EASIEST_PX / die_px) if die_px else scale
        boxes, scores = [], []
        for level in range(6):
            size = (max(1, round(width * scale)), max(1, round(height * scale)))
            picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
            cells = self._cells(level, picture)
            rows, columns = np.nonzero(cells[int(balls)] > math.log(FAINTEST / (1 - FAINTEST)))
            found = cells[:, rows, columns].T
            middles = (np.column_stack([columns, rows]) + 0.5 + found[:, 2:4]) * FINDER_STRIDE
            sides = np.exp(found[:, 4:].clip(-3, 3)) * FINDER_UNIT
            last = min(size) < 90 or bool(die_px)
            sizes = sides.mean(axis=1)
            fits = ((sizes < 76) | last) & ((sizes > 19) | (level == 0))
            corners = np.hstack([middles - sides / 2, middles + sides / 2])
            boxes.append(corners[fits] * ([width / size[0], height / size[1]] * 2))
            scores.append(1 / (1 + np.exp(-found[fits, int(balls)])))
            if last:
                break
            scale /= LEVEL_STEP
        return _merge(np.vstack(boxes), np.concatenate(scores), width * height)
