"""Real dice, cut from their plain ground and laid on rendered tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.pictures import open_picture
from vision.readings import Picture
from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.seeing.finder import shared_area
from vision.training import lens, tables
from vision.training.paint import Rng, blend, pick, spread
from vision.training.scenes import SIDE, Scene
from vision.training.stage import Label

# By the start of the file's name, whose end is the value: the shape, and the class of a 0.
KINDS = {
    "classic_d6-white_bg": (Shape.CUBE, classes.PIPS - 1),
    "forest_w+bck-d6": (Shape.CUBE, classes.DIGITS),
    "elvish_translucent-d10": (Shape.D10, classes.DIGITS),
    "ingress_the_resistance-d10": (Shape.D10, classes.DIGITS),
    "steampunk_br+y-d100": (Shape.D10, None),
    "steampunk_cr+w-d12": (Shape.OTHER, None),
    "forest_w+bck-d20": (Shape.OTHER, None),
}
MARGIN = 4  # pixels of tray around a die's box


@dataclass(frozen=True)
class Cutout:
    """`layers` holds colour and cover, from 0 to 1."""

    layers: Picture
    face: int
    shape: Shape


def _layers(picture: Picture, mask: Picture, trim: int) -> Picture:
    """The hull of the mask's largest part."""
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = cv2.convexHull(max(outlines, key=cv2.contourArea))
    cover = cv2.erode(cv2.fillConvexPoly(mask * 0, hull, (255,)), np.ones((trim, trim)))
    x, y, width, height = cv2.boundingRect(hull)
    return np.dstack([picture, cover])[y : y + height, x : x + width].astype(np.float32) / 255


def from_studio(folder: Path) -> list[Cutout]:
    cutouts = []
    for path in sorted(folder.glob("*.jpg")):
        kind, _, value = path.stem.rpartition("-")
        if kind not in KINDS or not value.isdigit():
            continue
        picture = open_picture(path)
        dark = cv2.morphologyEx(
            (picture.min(axis=2) < 190).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((25, 25))
        )
        shape, zero = KINDS[kind]
        face = -1 if zero is None else zero + int(value)
        cutouts.append(Cutout(_layers(picture, dark, trim=7), face, shape))
    return cutouts


def _from_tray(picture: Picture, label: Label) -> Cutout | None:
    """None if the die cannot be told from the tray, as a white one often cannot."""
    x0, y0, x1, y1 = map(int, label.box)
    if min(x0, y0) < MARGIN or x1 + MARGIN > picture.shape[1] or y1 + MARGIN > len(picture):
        return None
    patch = picture[y0 - MARGIN : y1 + MARGIN, x0 - MARGIN : x1 + MARGIN]
    ground = np.median(np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]), axis=0)
    ratio = np.log((patch + 8.0) / (ground + 8))
    unlike = (ratio.std(axis=2) > 0.13) | (ratio.mean(axis=2) < -0.65)  # a shadow is pale and grey
    mask = cv2.morphologyEx(unlike.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3)))
    if mask.sum() < 0.25 * (x1 - x0) * (y1 - y0):
        return None
    layers = _layers(patch, cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5))), trim=3)
    height, width = layers.shape[:2]
    whole = 0.8 < width / height < 1.25 and 0.55 < width / (x1 - x0) < 1.08
    return Cutout(layers, label.face, Shape.CUBE) if whole else None


def from_tray(photos: Sequence[Scene]) -> list[Cutout]:
    """The dice that touch no other."""
    cutouts = []
    for photo in photos:
        picture = photo.picture()
        for label in photo.labels:
            alone = sum(shared_area(label.box, other.box) > 0 for other in photo.labels) == 1
            if alone and (cutout := _from_tray(picture, label)):
                cutouts.append(cutout)
    return cutouts


def _scrap(rng: Rng, photos: Sequence[Picture]) -> Cutout:
    """A piece of some photograph, lest whatever is pasted pass for a die."""
    photo, side = pick(rng, photos), int(spread(rng, 40, 160))
    y, x = rng.integers(0, np.array(photo.shape[:2]) - side).tolist()
    corners = (rng.uniform(0, side, (int(rng.integers(5, 14)), 2))).astype(np.int32)
    cover = cv2.fillConvexPoly(np.zeros((side, side), np.uint8), cv2.convexHull(corners), (255,))
    layers = np.dstack([photo[y : y + side, x : x + side], cover]).astype(np.float32) / 255
    return Cutout(layers, classes.NOTHING, Shape.NONE)


def _turned(rng: Rng, cutout: Cutout, die_px: float, cell: int) -> Picture:
    """The cutout's layers, tinted, somewhere near the middle of a square cell."""
    scale = die_px * rng.uniform(0.9, 1.15) / max(cutout.layers.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    small = cv2.resize(cutout.layers, None, fx=scale, fy=scale, interpolation=method)
    middle = np.array(small.shape[1::-1]) / 2
    matrix = cv2.getRotationMatrix2D(middle.tolist(), rng.uniform(0, 360), 1)
    matrix[:, 2] += rng.uniform(0.45, 0.55, 2) * cell - middle
    laid = cv2.warpAffine(small, matrix, (cell, cell))
    tint = np.exp(rng.normal(0, 0.15, 3) + rng.normal(0.1, 0.2))
    return np.dstack([laid[..., rng.permutation(3)] * tint, laid[..., 3]])


def scene(seed: int, cutouts: Sequence[Cutout], photos: Sequence[Picture], theme: str) -> Scene:
    rng = np.random.default_rng([seed, 1])
    die_px, across = (spread(rng, 36, 80), 3) if theme == "pasted" else (spread(rng, 30, 52), 5)
    layers, labels, cell = np.zeros((SIDE, SIDE, 4), np.float32), [], SIDE // across
    for spot in rng.permutation(across**2)[: across**2 * 4 // 5].tolist():
        cutout = _scrap(rng, photos) if rng.random() < 0.25 else pick(rng, cutouts)
        laid, top, left = _turned(rng, cutout, die_px, cell), spot // across, spot % across
        layers[top * cell : (top + 1) * cell, left * cell : (left + 1) * cell] = laid
        x, y, width, height = cv2.boundingRect((laid[..., 3] > 0.5).astype(np.uint8))
        x, y = x + left * cell, y + top * cell
        if min(width, height) > 8:
            labels.append(Label((x, y, x + width, y + height), cutout.face, cutout.shape))
    cover = layers[..., 3].copy()
    shadow = np.roll(cv2.blur(cover, (7, 7)), tuple(rng.integers(-6, 7, 2)), (0, 1))
    table = tables.table(rng, SIDE, die_px, photos)
    picture = blend(blend(table, np.zeros(3), shadow * rng.uniform(0, 0.6)), layers[..., :3], cover)
    jpeg = cv2.imencode(".jpg", lens.develop(rng, picture, die_px, 0.4))[1]
    return Scene(jpeg, labels, theme, False)
