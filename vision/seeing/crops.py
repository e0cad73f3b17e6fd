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


PIP_FRAMING = Framing(56, 1.4)
MARK_FRAMING = Framing(64, 1.2)
CONTRAST_FLOOR = 8


def crop_matrix(box: Box, framing: Framing, turn: float = 0, mirror: bool = False) -> Picture:
    """Maps picture to crop. The box becomes square, which undoes a stretched picture."""
    x0, y0, x1, y1 = box
    scale = framing.side / framing.margin
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    across, down = (-scale if mirror else scale) / max(x1 - x0, 1), scale / max(y1 - y0, 1)
    x, y, middle = (x0 + x1 - 1) / 2, (y0 + y1 - 1) / 2, (framing.side - 1) / 2
    rows = (cos * across, -sin * down), (sin * across, cos * down)
    return np.array([(a, b, middle - a * x - b * y) for a, b in rows])


def cut(picture: Picture, matrix: Picture, side: int) -> Picture:
    """Applies a crop matrix, oversampling so that a large die does not alias."""
    shrink = 1 / math.sqrt(abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]))
    over = min(4, max(1, round(shrink)))
    fine = matrix * over
    fine[:, 2] += (over - 1) / 2
    crop = cv2.warpAffine(picture, fine, (side * over,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return crop if over == 1 else cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA)


def as_input(crop: Picture) -> Picture:
    """Evens out exposure and contrast but keeps colour, which tells balls apart."""
    mean, deviation = (it.item() for it in cv2.meanStdDev(crop.reshape(len(crop), -1)))
    planes = crop.transpose(2, 0, 1)[None].astype(np.float32, order="C")
    planes -= mean
    planes *= 1 / (deviation + CONTRAST_FLOOR)
    return planes
