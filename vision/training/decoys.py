"""Finds what fools the finder, so that every network learns to turn exactly that down."""

from dataclasses import replace

from tqdm import tqdm

from vision.seeing.classes import Shape
from vision.seeing.finder import Finder, overlap
from vision.training.scenes import Scene


def with_decoys(scenes: list[Scene], every: int = 3) -> list[Scene]:
    """Looks at one in `every` of the rendered scenes of dice. A bare table must fool to stay."""
    finder, marked = Finder(), list(scenes)
    for index, scene in enumerate(tqdm(scenes, "decoys", mininterval=5)):
        if scene.theme == "crop" or (
            index % every and scene.theme not in ("bare", "empty", "close-up")
        ):
            continue
        dice = [label.box for label in scene.labels if label.shape != Shape.NONE]
        finds = [find.box for find in finder.find(scene.picture())]
        stray = tuple(box for box in finds if all(overlap(box, die) < 0.22 for die in dice))
        marked[index] = replace(scene, decoys=stray)
    return [scene for scene in marked if scene.theme != "bare" or scene.decoys]
