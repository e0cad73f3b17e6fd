"""Keeps scenes on disk in numbered shards, so that rendering resumes where it stopped."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from vision.readings import Picture
from vision.training import (
    afar,
    amid,
    awkward,
    blocks,
    cutouts,
    everyday,
    leaning,
    lookalikes,
    marbled,
    photos,
    vessels,
)
from vision.training.paint import Rng, pick
from vision.training.recipe import MIX
from vision.training.scenes import LabelledScene, scene
from vision.training.stock import PhotoStock

DRAWN: dict[str, Callable[[Rng, list[Picture]], LabelledScene]] = {
    it.THEME: it.scene
    for it in (afar, amid, awkward, blocks, everyday, leaning, lookalikes, marbled, vessels)
}


@cache
def _opened(path: Path) -> tuple[PhotoStock, list[Picture]]:
    stock: PhotoStock = pickle.loads(path.read_bytes())
    return stock, [np.asarray(cv2.imdecode(it, cv2.IMREAD_COLOR)) for it in stock.tables]


def _scene(rng: Rng, theme: str, stock: PhotoStock, tables: list[Picture]) -> LabelledScene:
    if theme in DRAWN:
        return DRAWN[theme](rng, tables)
    if theme in stock.cutouts:
        return cutouts.scene(rng, stock.cutouts[theme], tables, theme)
    if theme == "casino-crops":
        return photos.mosaic(rng, stock.photos[theme])
    if theme in stock.photos:
        return photos.excerpt(rng, pick(rng, stock.photos[theme]))
    return scene(int(rng.integers(2**40, 2**41)), theme, tables)


def shard(work: Path, number: int) -> list[LabelledScene]:
    """Its seeds follow from its number."""
    path = work / "scenes" / f"{number:05}.scenes"
    if not path.exists():
        cv2.setNumThreads(1)
        rng, opened = np.random.default_rng([number, 6]), _opened(work / "stock.pickle")
        scenes = [_scene(rng, theme, *opened) for theme in Counter(MIX).elements()]
        path.with_suffix(".part").write_bytes(pickle.dumps(scenes))
        path.with_suffix(".part").replace(path)
    return list(pickle.loads(path.read_bytes()))
