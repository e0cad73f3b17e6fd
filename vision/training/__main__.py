"""`python -m vision.training PHOTOS WORK` remakes the weights. Run it again to resume."""

from pathlib import Path

import click
import cv2
import torch

from vision.training import library, photos
from vision.training.decoys import with_decoys
from vision.training.fit import RECIPES, export, fit
from vision.training.relabel import relabelled

MODELS = Path(__file__).parent.parent / "models"
STEPS = {"finder": 30_000, "pips": 50_000, "marks": 30_000}


@click.command()
@click.argument("train", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(list(RECIPES)), multiple=True, help="Train just these.")
@click.option("--shards", default=90, show_default=True, help="Lots of 250 rendered scenes.")
@click.option("--steps", type=click.IntRange(1), help="For each network.")
@click.option("--rate", default=0.004, show_default=True, help="The highest learning rate.")
@click.option("--warm", is_flag=True, help="Start from the weights in vision/models.")
@click.option("--threads", default=1, show_default=True)
def main(
    train: Path,
    work: Path,
    only: tuple[str, ...],
    shards: int,
    steps: int | None,
    rate: float,
    warm: bool,
    threads: int,
) -> None:
    """Train on rendered scenes and the photographs in TRAIN, keeping progress in WORK."""
    cv2.setNumThreads(1)
    torch.set_num_threads(threads)
    library.render(work / "scenes", range(shards), train)
    scenes = library.load(work / "scenes") + photos.load(train)
    for name in only or RECIPES:
        lot = with_decoys(scenes if name == "finder" else relabelled(scenes))
        network = fit(name, lot, steps or STEPS[name], rate, work / f"{name}.pt", warm)
        export(name, network, MODELS / f"{name}.onnx")


if __name__ == "__main__":
    main()
