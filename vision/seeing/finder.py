"""Finds dice and balls of any size with a small network run over a pyramid."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.readings import Box, Picture
from vision.seeing.classes import FINDER_STRIDE, FINDER_UNIT
from vision.seeing.crops import Framing, crop_matrix, cut
from vision.seeing.networks import load_network

WORKING_PIXELS = 640 * 400
MOST_PIXELS = 1_000_000
LEVEL_STEP = 2  # so that two levels find each size
GREY, SPREAD = 118, 64
FAINTEST = 0.24
HINT = 0.13  # a score that is worth a glance, for a thing of the dice's own size
MOST_FINDS = 300
READABLE_PX = 24
LARGEST_PX, EASY_PX = 76, 52  # that one level finds, and that it finds with ease
SUSPECT, LIKELY = 0.35, 0.7  # the scores of what may be a die, and of what probably is
NETWORKS = 12
SHARED_PIXELS = 300_000  # larger inputs share one network: fresh memory costs more than a new plan
AROUND = Framing(112, 2.2)  # for a second look at one find
NEARBY = Framing(192, 5.6)  # and for one at what lies round a die
CLOSE = Framing(112, 1.8)  # for the most exact box
GIANT = 0.5  # a find that covers more of the picture is likelier a tray than a die


@dataclass(frozen=True)
class Find:
    box: Box
    score: float

    @property
    def width(self) -> float:
        return math.sqrt(area(self.box))


def as_finder_input(picture: Picture) -> Picture:
    """Worked in place, which is ten times quicker than `blobFromImage`."""
    planes = np.array([cv2.split(picture)], np.float32)
    planes -= GREY
    planes *= 1 / SPREAD
    return planes


def _shrunk(picture: Picture, size: tuple[int, int]) -> Picture:
    """Halved exactly while it can be, which is many times quicker than averaging any area."""
    while picture.shape[1] >= 2 * size[0] and len(picture) >= 2 * size[1]:
        height, width = (side // 2 for side in picture.shape[:2])
        even = picture[: 2 * height, : 2 * width]
        picture = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
    return cv2.resize(picture, size)


def finest_scale(picture: Picture) -> float:
    """Half size still shows a 24-pixel die; only very large photographs go below it."""
    pixels = picture.shape[0] * picture.shape[1]
    return min(1.0, max(0.5, math.sqrt(WORKING_PIXELS / pixels)), math.sqrt(MOST_PIXELS / pixels))


def closest_scale(picture: Picture) -> float:
    """Worth its time only once small dice have been seen."""
    return min(1.5, math.sqrt(MOST_PIXELS / (picture.shape[0] * picture.shape[1])))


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
    def __init__(self, weights: bytes) -> None:
        self._weights = weights
        # One network for each size of input, since a change makes cv2.dnn plan afresh.
        self._networks: dict[tuple[int, ...], cv2.dnn.Net] = {}

    def _cells(self, picture: Picture) -> Picture:
        height, width = picture.shape[:2]
        padded = cv2.copyMakeBorder(picture, 0, -height % 16, 0, -width % 16, cv2.BORDER_REPLICATE)
        size = padded.shape if height * width < SHARED_PIXELS else ()
        network = self._networks.pop(size, None) or self._spare()
        self._networks[size] = network
        network.setInput(as_finder_input(padded))
        cells: Picture = network.forward()[0]
        return cells

    def _spare(self) -> cv2.dnn.Net:
        if len(self._networks) < NETWORKS:
            return load_network(self._weights)
        return self._networks.pop(next(iter(self._networks)))  # the longest unused

    def find(
        self,
        picture: Picture,
        balls: bool = False,
        scale: float | None = None,
        levels: int = 8,
        faintest: float = FAINTEST,
    ) -> list[Find]:
        """The first level, at `scale`, finds what is then from about 10 pixels across."""
        height, width = picture.shape[:2]
        scale = scale or finest_scale(picture)
        boxes, scores = [], []
        for level in range(levels):
            size = (max(1, round(width * scale)), max(1, round(height * scale)))
            picture = _shrunk(picture, size)
            cells = self._cells(picture)
            rows, columns = np.nonzero(cells[int(balls)] > math.log(faintest / (1 - faintest)))
            found = cells[:, rows, columns].T
            chances = 1 / (1 + np.exp(-found[:, int(balls)]))
            middles = (np.column_stack([columns, rows]) + 0.5 + found[:, 2:4]) * FINDER_STRIDE
            sides = np.exp(found[:, 4:].clip(-3, 3)) * FINDER_UNIT
            last = min(size) < 90 or level == levels - 1
            sizes = sides.mean(axis=1)
            fits = ((sizes < LARGEST_PX) | last) & ((sizes > 19) | (level == 0))
            corners = np.hstack([middles - sides / 2, middles + sides / 2])
            boxes.append(corners[fits] * ([width / size[0], height / size[1]] * 2))
            scores.append(chances[fits])
            if last:
                break
            # The next level is for sizes at the end of this one's reach, and none was seen.
            large = (chances[sizes > EASY_PX] > SUSPECT).any()
            small = level == 0 and (chances > LIKELY).any() and not large
            scale /= LEVEL_STEP ** (2 if small else 1)
        return _merge(np.vstack(boxes), np.concatenate(scores), width * height)

    def _find_round(self, picture: Picture, box: Box, framing: Framing, balls: bool) -> list[Find]:
        """In a crop that shows things of the box's size as the network finds them best."""
        matrix = crop_matrix(box, framing)
        scales, shift = matrix.diagonal(), matrix[:, 2] + 0.5 - 0.5 * matrix.diagonal()
        finds = []
        for find in self.find(cut(picture, matrix, framing.side), balls, 1, 1, HINT):
            x0, y0, x1, y1 = ((np.reshape(find.box, (2, 2)) - shift) / scales).ravel().tolist()
            finds.append(Find((x0, y0, x1, y1), find.score))
        return finds

    def find_again(
        self, picture: Picture, box: Box, balls: bool, framing: Framing = AROUND
    ) -> list[Find]:
        """What lies in that box, or what the box is a part of."""
        finds = self._find_round(picture, box, framing, balls)
        return [it for it in finds if shared_area(box, it.box) > 0.5 * min(area(box), area(it.box))]

    def find_beside(self, picture: Picture, dice: list[Box], balls: bool) -> list[Find]:
        """What lies within two widths of these dice, the likeliest first."""
        finds: list[Find] = []
        left, whole = list(dice), (0, 0, picture.shape[1], len(picture))
        while left:
            first = left[0]
            width = math.sqrt(area(first))
            near = [it for it in left if max(map(abs, np.subtract(it, first))) < 1.6 * width]
            left = [it for it in left if it not in near]
            x, y = np.reshape(near, (-1, 2)).mean(axis=0).tolist()
            box, view = (
                (x - half, y - half, x + half, y + half)
                for half in (width / 2, width * NEARBY.margin / 2)
            )
            finds += [
                it
                for it in self._find_round(picture, box, NEARBY, balls)
                if min(shared_area(it.box, view), shared_area(it.box, whole)) > 0.95 * area(it.box)
            ]
        return sorted(finds, key=lambda it: -it.score)
