"""Keeps rendered scenes on disk in shards, so that rendering resumes where it stopped."""

import pickle
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

import cv2
from tqdm import tqdm

from vision.readings import Picture
from vision.training import cutouts, photos
from vision.training.scenes import Scene, bare_table, scene

SHARD = 250
PASTED = 25  # more in each shard from each source of real dice
BARE = 80  # and tables with nothing on them
# Public-domain and CC0 photographs that ship with scikit-image, used as tables.
BACKDROPS = (
    "astronaut.png brick.png camera.png chelsea.png coffee.png coins.png grass.png gravel.png "
    "hubble_deep_field.jpg ihc.png rocket.jpg text.png"
)


def _backdrops() -> list[Picture]:
    found = (cv2.imread(str(files("skimage") / "data" / name)) for name in BACKDROPS.split())
    return [photo for photo in found if photo is not None]


def render(folder: Path, shards: Iterable[int], train: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tables = _backdrops() + photos.bare_tables(train)
    studio, tray = cutouts.from_studio(train / "close-ups"), cutouts.from_tray(photos.tray(train))
    for shard in tqdm(list(shards), desc="rendering", unit="shard"):
        path = folder / f"{shard:04}.scenes"
        if not path.exists():
            seeds = range(shard * SHARD, (shard + 1) * SHARD)
            scenes = [scene(seed, photos=tables) for seed in seeds]
            scenes += [cutouts.scene(seed, studio, tables, "pasted") for seed in seeds[:PASTED]]
            scenes += [cutouts.scene(seed, tray, tables, "pasted-tray") for seed in seeds[-PASTED:]]
            scenes += [bare_table(seed, tables) for seed in seeds[:BARE]]
            path.with_suffix(".part").write_bytes(pickle.dumps(scenes))
            path.with_suffix(".part").replace(path)


def load(folder: Path) -> list[Scene]:
    shards = sorted(folder.glob("*.scenes"))
    return [item for path in shards for item in pickle.loads(path.read_bytes())]
