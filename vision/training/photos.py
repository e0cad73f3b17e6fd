"""The real training photographs, as scenes. `clutter` stays out, as a guide to new tables."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from vision.pictures import open_picture
from vision.readings import Picture
from vision.seeing.classes import PIPS, Shape
from vision.training.scenes import Scene
from vision.training.stage import Label


def _close_ups() -> dict[str, Any]:
    """Model-labelled: this set comes with no labels."""
    return dict(json.loads((files("vision.training") / "close-ups.json").read_text()))


def _boxed(folder: Path, truths: dict[str, Any], theme: str, upright: bool) -> list[Scene]:
    scenes = []
    for name, truth in truths.items():
        labels = [
            Label(tuple(box), PIPS + value - 1, Shape.CUBE, cocked=0, loose=theme == "photo")
            for value, box in zip(truth["values"], truth["boxes"], strict=True)
        ]
        scenes.append(Scene(np.fromfile(folder / name, np.uint8), labels, theme, upright))
    return scenes


def _crops(folder: Path) -> list[Scene]:
    scenes = []
    for name, truth in json.loads((folder / "labels.json").read_text()).items():
        height, width = open_picture(folder / name).shape[:2]
        label = Label((2, 2, width - 2, height - 2), PIPS + truth["values"][0] - 1, Shape.CUBE)
        scenes.append(Scene(np.fromfile(folder / name, np.uint8), [label], "crop", False))
    return scenes


def tray(train: Path) -> list[Scene]:
    truths = json.loads((train / "tray" / "labels.json").read_text())
    return _boxed(train / "tray", truths, "photo", upright=False)


def load(train: Path) -> list[Scene]:
    return [
        *tray(train),
        *_boxed(train / "close-ups", _close_ups(), "close-up", upright=True),
        *_crops(train / "casino-crops"),
    ]


def bare_tables(train: Path) -> list[Picture]:
    """The cork, towel and wood to the right of the close-ups' dice."""
    strips = [
        cv2.flip(open_picture(train / "close-ups" / name)[:, truth["boxes"][-1][2] + 30 :], 1)
        for name, truth in _close_ups().items()
        if name.startswith("classic")
    ]
    return [strip for strip in strips if strip.shape[1] > 200]
