"""`python -m vision.training PHOTOS WORK` remakes the weights. Run it again to resume."""

import os
import subprocess
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import cv2
import torch

from vision.seeing.networks import shipped
from vision.training import stock
from vision.training.fit import checkpoint, fit, steady
from vision.training.pupil import NAMES, Pupil
from vision.training.recipe import ROUNDS, START, STEADIED, WARM, Round

MODELS = Path(__file__).parent.parent / "models"
COUNT = click.IntRange(1)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _first_weights(name: str, warm: bool) -> bytes:
    if warm:
        return shipped(name)
    command = ["git", "show", f"{START}:vision/models/{name}.onnx"]
    try:
        return subprocess.run(command, cwd=MODELS, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise click.ClickException(f"The recipe needs git and the commit {START}") from error


@click.command()
@click.argument("train", type=FOLDER)
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--only", type=click.Choice(NAMES), multiple=True, default=("finder", "pips"), show_default=True
)
@click.option("--rounds", type=COUNT, help="Stop after this many of the recipe's rounds.")
@click.option("--steps", type=COUNT, help="In each round.")
@click.option("--rate", type=float, help="The highest learning rate, in each round.")
@click.option("--batch", type=COUNT, help="Scenes a step, in each round.")
@click.option("--warm", is_flag=True, help="One more round, from the weights in vision/models.")
@click.option("--threads", type=COUNT, default=1, show_default=True, help="And as many renderers.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=MODELS)
def main(
    train: Path,
    work: Path,
    only: tuple[str, ...],
    rounds: int | None,
    warm: bool,
    threads: int,
    out: Path,
    **changes: Any,
) -> None:
    """Run the recipe on rendered scenes and the photographs in TRAIN, keeping progress in WORK."""
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    torch.set_num_threads(threads)
    start = {name: _first_weights(name, warm) for name in NAMES}
    plans: list[Round] = [WARM] if warm else [*ROUNDS[:rounds]]
    plans = [replace(it, **{k: v for k, v in changes.items() if v is not None}) for it in plans]
    try:
        for folder in (work / "scenes", out):
            folder.mkdir(parents=True, exist_ok=True)
        if not (work / "stock.pickle").exists():
            stock.prepare(train, work / "stock.pickle", start)
    except OSError as error:
        raise click.ClickException(f"{error.filename}: {error.strerror}") from error
    renderers = ProcessPoolExecutor(threads)
    try:
        renderers.submit(os.getpid).result()  # forks them before PyTorch starts any threads
        torch.manual_seed(0)
        pupils = [Pupil(name) for name in only]
        for plan in plans:
            fit(pupils, plan, renderers, work, start)
    finally:
        renderers.shutdown(cancel_futures=True)
    for pupil in pupils:
        if pupil.name in STEADIED and len(plans) > 1:
            steady(pupil, checkpoint(work, plans[-2], pupil))
        pupil.export(out / f"{pupil.name}.onnx")


if __name__ == "__main__":
    main()
