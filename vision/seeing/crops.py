"""Cuts a die out of a picture the same way for training and for reading."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.readings import Box, Picture


@dataclass(frozen=True)
class Framing:
    """How a network wants its dice: the crop's side, and how many boxes wide it is."""

    side: int
    margin: float


PIP_FRAMING = Framing(48, 1.2)
MARK_FRAMING = Framing(56, 1.0)


def crop_matrix(box: Box, framing: Framing, turn: float = 0, mirror: bool = False) -> Picture:
    """Maps picture to crop. The box becomes square, which undoes a stretched picture."""
    x0, y0, x1, y1 = box
    scale = framing.side / framing.margin
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    linear = np.array([[cos, -sin], [sin, cos]]) * [
        (-scale if mirror else scale) / max(x1 - x0, 1),
        scale / max(y1 - y0, 1),
    ]
    shift = (framing.side - 1) / 2 - linear @ [(x0 + x1 - 1) / 2, (y0 + y1 - 1) / 2]
    return np.column_stack([linear, shift])


def cut(picture: Picture, matrix: Picture, side: int) -> Picture:
    """Applies a crop matrix, oversampling so that a large die does not alias."""
    shrink = 1 / math.sqrt(abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]))
    over = min(6, max(1, round(shrink)))
    fine = matrix * over
    fine[:, 2] += (over - 1) / 2
    crop = cv2.warpAffine(picture, fine, (side * over,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return crop if over == 1 else cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA)


def as_batch(crops: list[Picture]) -> Picture:
    """Evens out exposure and contrast but keeps colour, which tells balls apart."""
    batch = np.stack(crops).astype(np.float32)
    batch -= batch.mean(axis=(1, 2, 3), keepdims=True)
    batch /= np.sqrt((batch * batch).mean(axis=(1, 2, 3), keepdims=True)) + 8
    return batch.transpose(0, 3, 1, 2)
