"""A table on which a theme scatters its dice, and which is then photographed as a scene."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.boxes import scaled
from vision.readings import Picture
from vision.training import lens, photos
from vision.training.paint import Rng, spread
from vision.training.pieces import Piece
from vision.training.scenes import SIDE, LabelledScene, Table, no_dice, packed
from vision.training.stage import Placed, Viewpoint, place, shoot

FINER = 1.5  # small dice are traced larger and shrunk, or their pips would alias


def view(
    rng: Rng,
    die_px: float,
    tilt: float,
    upright: bool = False,
    away: tuple[float, float] = (2, 6),
    stretched: float = 0,
    finer: float = 1,
) -> Viewpoint:
    """From so many pictures' widths `away`. `stretched` is a chance."""
    roll = rng.normal(0, 10) if upright else rng.uniform(0, 360)
    stretch = spread(rng, 0.74, 1.35) if rng.random() < stretched else 1
    distance = SIDE / die_px * spread(rng, *away) + 2
    return Viewpoint(round(SIDE * finer), die_px * finer, tilt, roll, distance, stretch)


class Layout:
    def __init__(self, rng: Rng, camera: Viewpoint, table: Table) -> None:
        self._rng, self.camera = rng, camera
        self.table, self.things = table
        self.placed: list[Placed] = []

    def is_free(self, at: Picture, gap: float) -> bool:
        return all(np.hypot(*(it.centre[:2] - at)) > gap for it in self.placed)

    def spots(self, tries: int, gap: float = 1.15, most: int = 14) -> Iterator[Picture]:
        """Places in view, so many dice's widths from those that have been put down."""
        for _ in range(tries):
            at = self.camera.on_table(*self._rng.uniform(0.07, 0.93, 2) * self.camera.side)
            if len(self.placed) < most and self.is_free(at, gap):
                yield at

    def colour_at(self, at: Picture) -> Picture:
        x, y = self.camera.project(np.append(at, 0)).astype(int).tolist()
        colour: Picture = self.table[y - 8 : y + 8, x - 8 : x + 8].mean(axis=(0, 1))
        return colour

    def put(self, piece: Piece, at: Picture, top: int | None = None, lean: float = 0) -> None:
        top = int(self._rng.integers(6)) if top is None else top
        self.placed.append(place(self._rng, piece, top, at, lean=lean))

    def photographed(
        self, theme: str, upright: bool = False, harshness: float = 0.6, torch: float = 0
    ) -> LabelledScene:
        """`torch` is the chance of one lamp in a dark room."""
        rng, camera, scale = self._rng, self.camera, SIDE / self.camera.side
        picture, labels = shoot(rng, self.table, camera, self.placed, rng.random() < torch)
        picture = cv2.resize(picture, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        labels = [photos.moved(it, np.eye(2, 3) * scale) for it in labels]
        things = [scaled(it, scale) for it in self.things]
        photo = lens.develop(rng, picture, camera.die_px * scale, harshness)
        return packed(rng, photo, labels + no_dice(things, labels), theme, upright)
