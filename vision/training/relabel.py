"""Gives real dice tight boxes and marked pips, as rendered ones have, by the first networks."""

import cmath
from dataclasses import replace

import cv2
import numpy as np
from tqdm import tqdm

from vision.boxes import middle
from vision.readings import Picture
from vision.seeing.classes import PIPS, Shape
from vision.seeing.classifier import Classifier
from vision.seeing.crops import PIP_FRAMING, crop_matrix
from vision.seeing.finder import LIKELY, Find, Finder, overlap
from vision.seeing.sighting import pips_agree
from vision.training.photos import die_px, moved
from vision.training.scenes import LabelledScene
from vision.training.stage import Label

# Sets with dice that have no label, which would be learnt as no dice.
UNLABELLED_DICE = ("tray", "grey-cup", "wargame-trays")
TURNS = tuple((angle, False) for angle in (0, 15, -15, 30, -30, 45))


def _find_of(label: Label, finds: list[Find], top_only: bool) -> Find | None:
    """`top_only` if the label's box holds just the top face."""
    best = max(finds, key=lambda find: overlap(find.box, label.box), default=None)
    return best if best and overlap(best.box, label.box) > (0.18 if top_only else 0.4) else None


def _stood_up(scene: LabelledScene, leans: list[complex]) -> LabelledScene:
    """A picture taken from low down, turned so that top faces lie above their dice."""
    turns, picture, labels = (
        round(cmath.phase(sum(leans) * 1j) / (np.pi / 2)) % 4,
        scene.picture(),
        scene.labels,
    )
    for _ in range(turns):
        labels = [moved(it, np.array([[0, 1, 0], [-1, 0, picture.shape[1]]])) for it in labels]
        picture = np.rot90(picture)
    return replace(scene, jpeg=cv2.imencode(".jpg", picture)[1], labels=labels)


def _tightened(scene: LabelledScene, finds: list[Find]) -> LabelledScene:
    top_only, labels, leans = scene.theme == "low-angle", [], []
    for label in scene.labels:
        if label.loose and (find := _find_of(label, finds, top_only)):
            leans.append(middle(label.box) - middle(find.box))
            labels.append(replace(label, box=find.box, loose=False))
        else:
            labels.append(replace(label, hidden=top_only))
    partial = any(it.hidden for it in labels)
    if scene.theme in UNLABELLED_DICE:
        likely = (it for it in finds if it.score > LIKELY or 0.5 < it.width / die_px(scene) < 2.2)
        strays = [it.box for it in likely if all(overlap(it.box, o.box) < 0.2 for o in labels)]
        labels += [Label(box, -1, Shape.CUBE, hidden=True) for box in strays]
        partial = bool(strays) and scene.theme == "grey-cup"
    scene = replace(scene, labels=labels, partial=partial)
    return _stood_up(scene, leans) if top_only else scene


def _marked(classifier: Classifier, picture: Picture, label: Label) -> Label:
    if label.hidden or label.shape != Shape.CUBE:
        return label
    look = classifier.look(picture, label.box, TURNS)
    faces = look.faces
    if faces.argmax() != label.face and faces.max() > 0.95:
        return replace(label, face=-1)  # the label is the likelier to be wrong
    value = label.face - PIPS + 1
    for glance, turn in zip(look.glances, TURNS, strict=True):
        centres = glance.marks_above(-3)[:value]
        if pips_agree(centres, value):
            back = cv2.invertAffineTransform(crop_matrix(label.box, PIP_FRAMING, *turn))
            return replace(label, points=np.column_stack([centres * 2 + 0.5, [1] * value]) @ back.T)
    return label


def relabelled(scenes: list[LabelledScene], weights: dict[str, bytes]) -> list[LabelledScene]:
    """A die is left unmarked unless its strongest marks lie as its value has them."""
    finder, classifier = Finder(weights["finder"]), Classifier(weights["pips"], PIP_FRAMING)
    marked = []
    for scene in tqdm(scenes, "real dice", mininterval=5):
        scene = _tightened(scene, finder.find(scene.picture()))
        picture = scene.picture()
        labels = [_marked(classifier, picture, it) for it in scene.labels]
        marked.append(replace(scene, labels=labels))
    return marked
