"""Runs one round of training while its scenes are being rendered. It resumes from WORK."""

from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from vision.training import library
from vision.training.machine import DEVICE
from vision.training.pool import Pool, unpacked
from vision.training.pupil import Pupil
from vision.training.recipe import MIX, SHARES, Round

FIRST_SHARDS = 20  # that training waits for
WARM_UP, SAVED_EVERY = 200, 1000


def _shard(work: Path, number: int) -> tuple[Any, ...]:
    rng, scenes = np.random.default_rng(number), library.shard(work, number)
    parts = zip(*(unpacked(rng, scene) for scene in scenes), strict=True)
    return [scene.theme for scene in scenes], *map(np.stack, parts)


class Supply:
    """Adds each shard to the pool once it has been rendered."""

    def __init__(self, renderers: Executor, work: Path, shards: range) -> None:
        self.pool = Pool(len(shards) * sum(MIX.values()), SHARES)
        self._due = [renderers.submit(_shard, work, number) for number in shards]
        self.top_up(FIRST_SHARDS)

    def top_up(self, least: int = 0) -> None:
        while self._due and (least > 0 or self._due[0].done()):
            self.pool.add(*self._due.pop(0).result())
            least -= 1


def checkpoint(work: Path, plan: Round, pupil: Pupil) -> Path:
    return work / f"{pupil.name}-{plan.seed}.pt"


def resume(work: Path, plan: Round, pupils: list[Pupil]) -> int:
    """Loads what the round has saved, and says how many steps that is."""
    done = []
    for pupil in pupils:
        path = checkpoint(work, plan, pupil)
        saved = torch.load(path, DEVICE) if path.exists() else {"done": 0}
        if saved["done"]:
            pupil.network.load_state_dict(saved["network"])
            pupil.begun = True
        done.append(saved["done"])
    return int(min(done))


def steady(pupil: Pupil, earlier: Path) -> None:
    """Takes its weights halfway back to those of that checkpoint."""
    then, now = torch.load(earlier, DEVICE)["network"], pupil.network.state_dict()
    pupil.network.load_state_dict({name: (now[name] + then[name]) / 2 for name in now})


def fit(
    pupils: list[Pupil], plan: Round, renderers: Executor, work: Path, start: dict[str, bytes]
) -> None:
    """A pupil that has had no round yet begins with its ONNX file in `start`."""
    if (done := resume(work, plan, pupils)) >= plan.steps:
        return
    torch.manual_seed(plan.seed + done)
    supply = Supply(renderers, work, plan.shards)
    for pupil in pupils:
        pupil.prepare(supply.pool, plan.batch, start[pupil.name])
    progress = tqdm(range(done, plan.steps), total=plan.steps, initial=done, mininterval=10)
    for step in progress:
        supply.top_up()
        for pupil in pupils:
            pupil.step(plan.rate * min((step - done + 1) / WARM_UP, 1 - step / plan.steps))
        if (step + 1) % SAVED_EVERY == 0 or step + 1 == plan.steps:
            progress.set_postfix({it.name: f"{it.loss:.3f}" for it in pupils}, refresh=False)
            for pupil in pupils:
                path = checkpoint(work, plan, pupil)
                saved = {"network": pupil.network.state_dict(), "done": step + 1}
                torch.save(saved, path.with_suffix(".part"))
                path.with_suffix(".part").replace(path)
