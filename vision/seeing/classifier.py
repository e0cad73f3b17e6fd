"""Runs a classifier over turned copies of each die."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from vision.readings import Box, Picture
from vision.seeing import classes
from vision.seeing.crops import Framing, as_batch, crop_matrix, cut
from vision.seeing.networks import load_network

OUTPUTS = ["classes", "marks", "embedding"]
Turn = tuple[float, bool]  # degrees, and whether mirrored


@dataclass(frozen=True)
class Look:
    """What the network made of one die: a row for each turned copy."""

    logits: Picture
    marks: Picture
    embeddings: Picture
    unturns: Picture  # for each copy, takes a step in its map to widths and heights of the box

    def joined(self, other: "Look") -> "Look":
        return Look(*(np.concatenate(pair) for pair in zip(self._all(), other._all(), strict=True)))

    def _all(self) -> tuple[Picture, ...]:
        return self.logits, self.marks, self.embeddings, self.unturns

    @cached_property
    def faces(self) -> Picture:
        return _softmax(self.logits[:, classes.FACES])

    @property
    def shapes(self) -> Picture:
        mean: Picture = _softmax(self.logits[:, classes.SHAPES]).mean(axis=0)
        return mean

    def chance(self, flag: int) -> float:
        return float(1 / (1 + np.exp(-self.logits[:, flag].mean())))

    def mark_centres(self, copy: int, faintest: float = -0.9) -> Picture:
        """The peaks of the top face's map of pips, as (x, y) in that map, strongest first."""
        cells = self.marks[copy]
        side = cells.shape[1]
        heat = cells.reshape(2, 2, side, side).transpose(2, 0, 3, 1).reshape(2 * side, 2 * side)
        peaks = (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (heat > faintest)
        return np.argwhere(peaks)[np.argsort(-heat[peaks]), ::-1].astype(float)

    def lean(self, marks: int) -> complex | None:
        """How far the top face's `marks` lie from the middle of the box, as a share of it."""
        middle = self.marks.shape[-1] - 0.5
        leans = [
            unturn @ (centres.mean(axis=0) - middle)
            for copy, unturn in enumerate(self.unturns)
            if len(centres := self.mark_centres(copy)[:marks]) == marks
        ]
        return complex(*np.median(leans, axis=0)) if leans else None


def _softmax(logits: Picture) -> Picture:
    raised = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Picture = raised / raised.sum(axis=1, keepdims=True)
    return shares


@cache
def _unturn(framing: Framing, turn: Turn) -> Picture:
    return 2 * np.linalg.inv(crop_matrix((0, 0, 1, 1), framing, *turn)[:, :2])


class Classifier:
    def __init__(self, name: str, framing: Framing) -> None:
        self._network, self._framing = load_network(name), framing

    def look(self, picture: Picture, box: Box, turns: Iterable[Turn]) -> Look:
        rows = []
        # One crop at a time is no slower, and a change of batch makes cv2.dnn plan afresh.
        for turn in turns:
            crop = cut(picture, crop_matrix(box, self._framing, *turn), self._framing.side)
            self._network.setInput(np.ascontiguousarray(as_batch([crop])))
            outputs = [output.copy() for output in self._network.forward(OUTPUTS)]
            rows.append([*outputs, _unturn(self._framing, turn)[None]])
        return Look(*map(np.concatenate, zip(*rows, strict=True)))
