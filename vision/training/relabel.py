"""Gives real dice tight boxes and marked pips, as rendered ones have, by the shipped networks."""

from dataclasses import replace

import cv2
import numpy as np
from tqdm import tqdm

from vision.readings import Picture
from vision.seeing.classes import PIPS
from vision.seeing.classifier import Classifier
from vision.seeing.crops import PIP_FRAMING, crop_matrix
from vision.seeing.finder import Find, Finder, overlap
from vision.seeing.sighting import pips_agree
from vision.training.scenes import Scene
from vision.training.stage import Label

REAL = ("photo", "close-up", "crop")
TURNS = tuple((angle, False) for angle in (0, 15, -15, 30, -30, 45))


def _tightened(label: Label, finds: list[Find]) -> Label:
    best = max(finds, key=lambda find: overlap(find.box, label.box), default=None)
    if label.loose and best and overlap(best.box, label.box) > 0.35:
        return replace(label, box=best.box, loose=False)
    return label


def _marked(classifier: Classifier, picture: Picture, label: Label) -> Label:
    look = classifier.look(picture, label.box, TURNS)
    faces = look.faces.mean(axis=0)
    if faces.argmax() != label.face and faces.max() > 0.95:
        return replace(label, face=-1)  # the label is the likelier to be wrong
    value = label.face - PIPS + 1
    for copy, turn in enumerate(TURNS):
        centres = look.mark_centres(copy, faintest=-3)[:value]
        if pips_agree(centres, value):
            back = cv2.invertAffineTransform(crop_matrix(label.box, PIP_FRAMING, *turn))
            return replace(label, points=np.column_stack([centres * 2 + 0.5, [1] * value]) @ back.T)
    return label


def relabelled(scenes: list[Scene]) -> list[Scene]:
    """A die is left unmarked unless its strongest marks lie as its value has them."""
    finder, classifier, marked = Finder(), Classifier("pips", PIP_FRAMING), list(scenes)
    for index, scene in enumerate(tqdm(scenes, "real dice", mininterval=5)):
        if scene.theme in REAL:
            picture = scene.picture()
            finds = finder.find(picture)
            labels = [_marked(classifier, picture, _tightened(it, finds)) for it in scene.labels]
            marked[index] = replace(scene, labels=labels)
    return marked
