"""Turns scenes into endless shuffled batches for each network."""

import math
from collections.abc import Callable, Iterator

import cv2
import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.seeing.classes import FINDER_STRIDE, FINDER_UNIT, Shape
from vision.seeing.crops import Framing, crop_matrix, cut
from vision.training.paint import Rng, pick, spread
from vision.training.scenes import Scene
from vision.training.stage import Label

Sample = tuple[Picture, ...]
WINDOW = 160
SMALLEST, LARGEST = 9, 84  # the sizes of box that one level of the finder's pyramid must find


def _recolour(rng: Rng, picture: Picture, scene: Scene) -> Picture:
    mixing = np.eye(3)
    if scene.theme not in ("balls", "colony"):
        if rng.random() < 0.3:
            mixing = mixing[rng.permutation(3)]
        if rng.random() < 0.06:
            mixing = np.tile([0.11, 0.59, 0.3], (3, 1))
    gain = np.exp(rng.normal(0, 0.05, (3, 1)) + rng.normal(-0.05, 0.2))
    return cv2.transform(picture, np.column_stack([mixing * gain, [rng.uniform(-8, 14)] * 3]))


def _finder_target(labels: list[tuple[Label, Picture]]) -> Picture:
    """Planes: two heat maps, four box values, nearness to a die, where heat counts, loose."""
    cells = WINDOW // FINDER_STRIDE
    y, x = (np.mgrid[:cells, :cells] + 0.5) * FINDER_STRIDE
    target = np.zeros((9, cells, cells), np.float32)
    target[7] = 1
    for label, (middle_x, middle_y, width, height) in labels:
        if label.shape == Shape.NONE or abs(middle_x - 80) > 120 or abs(middle_y - 80) > 120:
            continue
        size = math.sqrt(width * height)
        gaps = (x - middle_x) ** 2 + (y - middle_y) ** 2
        heat = np.exp(-gaps / (2 * max(3.2, size * 0.13) ** 2))
        inside = 0 <= middle_x < WINDOW and 0 <= middle_y < WINDOW
        if label.hidden or not inside or not SMALLEST <= size <= LARGEST:
            target[7][gaps < max(6, size * 0.3) ** 2] = 0
            continue
        heat /= heat.max()
        own = heat > np.maximum(target[6], 0.08)
        plane = target[int(label.shape == Shape.BALL)]
        np.maximum(plane, heat, out=plane)
        target[2][own] = (middle_x - x[own]) / FINDER_STRIDE
        target[3][own] = (middle_y - y[own]) / FINDER_STRIDE
        target[4][own] = math.log(width / FINDER_UNIT)
        target[5][own] = math.log(height / FINDER_UNIT)
        target[6][own] = heat[own]
        target[8][own] = label.loose
    return target


def _window(picture: Picture, linear: Picture, shift: Picture) -> Picture:
    """Halves the picture first where it can, which is far quicker than oversampling."""
    while np.abs(linear).max() < 0.67:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        linear = linear * 2
    return cut(picture, np.column_stack([linear, shift + linear @ [0.5, 0.5] - 0.5]), WINDOW)


def finder_samples(rng: Rng, scene: Scene) -> Iterator[Sample]:
    picture = scene.picture()
    boxes = np.array([label.box for label in scene.labels], float).reshape(-1, 4)
    usual = float(np.median(boxes[:, 2:] - boxes[:, :2])) if len(boxes) else 40
    for _ in range(3):
        size = spread(rng, *pick(rng, [(11, 72), (80, 300), (4, 11)], [85, 7, 8]))
        scale = size / max(usual, 10)
        scales = np.array([scale, scale * spread(rng, 0.88, 1.14)])
        decoy = None
        if scene.decoys and rng.random() < (0.8 if scene.theme == "bare" else 0.3):
            decoy = np.array(pick(rng, scene.decoys))
            scales *= spread(rng, 0.7, 1.4) * min(1, 45 / (decoy[2] - decoy[0])) / scale
        span = WINDOW / scales
        whole = np.array(picture.shape[1::-1])
        middle = span / 2 + rng.random(2) * (whole - span)
        if decoy is not None:
            middle = np.clip((decoy[:2] + decoy[2:]) / 2, span * 0.4, whole - span * 0.4)
        elif len(boxes) and scale > 0.5 and rng.random() < 0.6:
            box = pick(rng, list(boxes))
            middle = (box[:2] + box[2:]) / 2 + rng.uniform(-0.35, 0.35, 2) * span
        linear = np.diag(scales)
        if not scene.upright:
            linear = np.linalg.matrix_power(np.array([[0, 1], [-1, 0]]), rng.integers(4)) @ linear
        if scene.theme not in ("numerals", "piecepack", "pasted") and rng.random() < 0.5:
            linear[0] *= -1
        shift = WINDOW / 2 - linear @ middle
        window = _window(picture, linear, shift)
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2 @ linear.T + shift
        sizes = np.abs((boxes[:, 2:] - boxes[:, :2]) @ linear.T)
        placed = list(zip(scene.labels, np.hstack([middles, sizes]), strict=True))
        yield _recolour(rng, window, scene), _finder_target(placed)


def _stray_box(rng: Rng, scene: Scene, picture: Picture) -> Label | None:
    """A box that frames no die: bare table, the gap between dice, or one pip of a die."""
    side, middle = spread(rng, 12, 160), rng.uniform(0, 1, 2) * picture.shape[1::-1]
    dice = np.array([label.box for label in scene.labels if label.shape != Shape.NONE], float)
    if len(dice):
        middles, sides = (dice[:, :2] + dice[:, 2:]) / 2, (dice[:, 2:] - dice[:, :2]).mean(axis=1)
        if rng.random() < 0.5:
            near = rng.integers(len(dice))
            middle = middles[near] + rng.normal(0, 0.45, 2) * sides[near]
            side = sides[near] * pick(rng, [0.33, 0.7, 1, 1.3])
        if ((np.hypot(*(middles - middle).T) < 0.45 * sides) & (side > 0.45 * sides)).any():
            return None
    x, y = middle - side / 2
    return Label((x, y, x + side, y + side), classes.NOTHING, Shape.NONE, points=np.zeros((0, 2)))


def _glint(rng: Rng, crop: Picture) -> Picture:
    """A lamp's reflection in a face that is not quite flat: a thin, bent streak."""
    streak = np.zeros(crop.shape[:2], np.uint8)
    centre, axes = rng.uniform(0.3, 0.7, 2) * len(crop), rng.uniform(0.04, 0.25, 2) * len(crop)
    turn, sweep = rng.uniform(0, 360), rng.uniform(60, 260)
    spot, size = centre.astype(int).tolist(), axes.astype(int).tolist()
    cv2.ellipse(streak, spot, size, turn, 0, sweep, (int(rng.integers(70, 255)),), 1, cv2.LINE_AA)
    return cv2.add(crop, cv2.merge([cv2.GaussianBlur(streak, (3, 3), 0.7)] * 3))


def _shaken(rng: Rng, crop: Picture) -> Picture:
    """Smeared, as by a camera held in the hand."""
    trail = np.zeros((7, 7), np.float32)
    x, y = rng.integers(-2, 3, 2).tolist()
    cv2.line(trail, (3 - x, 3 - y), (3 + x, 3 + y), (1,))
    return cv2.filter2D(crop, -1, trail / trail.sum())


def crop_samples(
    rng: Rng, scene: Scene, framing: Framing, wanted: Callable[[Label], float]
) -> Iterator[Sample]:
    """Crops of the pieces, each kept with the chance that `wanted` gives it."""
    picture, side = scene.picture(), framing.side
    labels = [label for label in scene.labels if not label.hidden and rng.random() < wanted(label)]
    if scene.theme != "crop" and (stray := _stray_box(rng, scene, picture)):
        labels.append(stray)
    for box in scene.decoys:
        if rng.random() < 3 / (len(scene.decoys) + 2):
            labels.append(Label(box, classes.NOTHING, Shape.NONE, points=np.zeros((0, 2))))
    steps = np.arange(side // 2, dtype=np.float32) * 2 + 0.5
    for label in labels:
        x0, y0, x1, y1 = label.box
        size = np.array([x1 - x0, y1 - y0]) * np.exp(rng.normal(0, 0.05, 2) + rng.normal(0, 0.06))
        x, y = np.array([x0 + x1, y0 + y1]) / 2 + rng.normal(0, 0.035, 2) * size - size / 2
        turn = rng.normal(0, 12) if scene.upright else rng.uniform(0, 360)
        mirror = label.face in range(classes.DIGITS) and rng.random() < 0.5
        matrix = crop_matrix((x, y, x + size[0], y + size[1]), framing, turn, mirror)
        crop = cut(picture, matrix, side)
        if size.min() > 34 and rng.random() < 0.2:
            small = int(side * rng.uniform(0.58, 0.9))
            crop = cv2.resize(crop, (small, small), interpolation=cv2.INTER_AREA)
            crop = cv2.resize(crop, (side, side))
        if rng.random() < 0.1:
            crop = _glint(rng, crop)
        if rng.random() < 0.05:
            crop = _shaken(rng, crop)
        marks = np.full((side // 2,) * 2, -1, np.float32)
        if label.points is not None and label.cocked != 1:
            marks[:] = 0
            if label.shape != Shape.NONE:
                for mark_x, mark_y in (label.points @ matrix[:, :2].T + matrix[:, 2]).tolist():
                    spot = np.exp(-((steps - mark_x) ** 2 + (steps[:, None] - mark_y) ** 2) / 4.5)
                    np.maximum(marks, spot, out=marks)
        face = -1 if label.cocked == 1 else label.face
        truth = np.array([face, label.shape, label.frosted, label.cocked])
        yield _recolour(rng, crop, scene), truth, marks


def batches(
    rng: Rng,
    scenes: list[Scene],
    weights: list[float],
    samples: Callable[[Rng, Scene], Iterator[Sample]],
    size: int,
    as_input: Callable[[list[Picture]], Picture],
) -> Iterator[Sample]:
    limits = np.cumsum(weights)
    pool: list[Sample] = []
    while True:
        while len(pool) < size * 16:
            pool.extend(samples(rng, scenes[np.searchsorted(limits, rng.random() * limits[-1])]))
        pool = [pool[index] for index in rng.permutation(len(pool))]
        for _ in range(8):
            batch, pool = pool[:size], pool[size:]
            pictures, *truth = zip(*batch, strict=True)
            yield as_input(list(pictures)), *map(np.stack, truth)
