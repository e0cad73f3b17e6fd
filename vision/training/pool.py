"""The scenes that are being trained on, with what each network has found hard in them."""

from dataclasses import replace

import numpy as np
import torch

from vision.readings import Picture
from vision.seeing.classes import NOTHING, Shape
from vision.seeing.finder import overlap
from vision.training.machine import DEVICE
from vision.training.paint import Rng, pick, spread
from vision.training.scenes import SIDE, LabelledScene
from vision.training.stage import Label
from vision.training.warps import one_of

# Each scene has a table with a row for each piece. The last rows hold what fooled the finder.
ROWS, DECOYS = 44, 4
BOX, POINTS = slice(0, 4), slice(4, 16)
USED, FACE, SHAPE, FROSTED, COCKED, HIDDEN, LOOSE, MARKED, COLUMNS = range(16, 25)
# And a row of facts about itself. Its colours are `TRUE` if they tell pieces apart.
UPRIGHT, PARTIAL, TRUE, LETTERED, DIE_PX = range(5)
FAR = -999.0  # where a pip lies that is not there
# How often a classifier meets a piece again: its last loss there, kept between these.
EASY, UNSEEN, HARD = 0.12, 0.6, 1.5


def _row(label: Label) -> Picture:
    row = np.zeros(COLUMNS, np.float32)
    row[BOX], row[POINTS] = label.box, FAR
    marked = label.shape == Shape.NONE or (label.points is not None and label.cocked != 1)
    if label.points is not None and label.shape != Shape.NONE:
        row[POINTS][: label.points.size] = label.points.ravel()
    face = -1 if label.cocked == 1 else label.face
    cocked = label.cocked if label.shape == Shape.CUBE else -1
    row[USED:LOOSE] = 1, face, label.shape, label.frosted, cocked, label.hidden
    row[LOOSE:] = label.loose, marked
    return row


def _stray(rng: Rng, dice: list[Label]) -> list[Label]:
    """Perhaps a box that frames no die: bare table, the gap between dice, or one pip of a die."""
    side, middle = spread(rng, 14, 160), rng.uniform(0.1, 0.9, 2) * SIDE
    if dice:
        boxes = np.array([label.box for label in dice], float)
        middles, sides = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]).mean(1)
        if rng.random() < 0.6:
            near = rng.integers(len(dice))
            middle = middles[near] + rng.normal(0, 0.45, 2) * sides[near]
            side = sides[near] * pick(rng, [0.33, 0.7, 1, 1.3])
        if ((np.hypot(*(middles - middle).T) < 0.45 * sides) & (side > 0.45 * sides)).any():
            return []
    x, y = middle - side / 2
    return [Label((x, y, x + side, y + side), NOTHING, Shape.NONE)]


def _as_mistaken(rng: Rng, thing: Label, dice: list[Label]) -> Label:
    """Boxed as a fooled finder would: a card by a square, a token with the ground around it."""
    low, high = np.reshape(thing.box, (2, 2))
    sides = np.maximum(high - low, 4)
    side = sides.min() * (sides.max() / sides.min()) ** rng.random()
    sides = side * spread(rng, 0.9, 2) * np.exp(rng.normal(0, 0.08, 2))
    middle = (low + high) / 2 + rng.normal(0, 0.1, 2) * sides
    x0, y0, x1, y1 = np.ravel([middle - sides / 2, middle + sides / 2]).tolist()
    if rng.random() < 0.35 or any(overlap((x0, y0, x1, y1), it.box) > 0.12 for it in dice):
        return thing
    return replace(thing, box=(x0, y0, x1, y1))


def unpacked(rng: Rng, scene: LabelledScene) -> tuple[Picture, Picture, Picture]:
    """The scene's picture, its table of pieces and its facts."""
    dice = [label for label in scene.labels if label.shape != Shape.NONE]
    others = [label for label in scene.labels if label.shape == Shape.NONE]
    others = [_as_mistaken(rng, others[at], dice) for at in rng.permutation(len(others))[:14]]
    strays = [] if scene.partial else _stray(rng, dice) + _stray(rng, dice)
    table = np.zeros((ROWS, COLUMNS), np.float32)
    for at, label in enumerate([*dice, *strays, *others][: ROWS - DECOYS]):
        table[at] = _row(label)
    table[-DECOYS:] = _row(Label((0, 0, 1, 1), NOTHING, Shape.NONE))
    table[-DECOYS:, USED] = 0
    sides = [(it.box[2] - it.box[0] + it.box[3] - it.box[1]) / 2 for it in dice or others]
    facts = [
        scene.upright,
        scene.partial or len(dice) > ROWS - DECOYS,
        scene.theme in ("balls", "colony"),
        scene.theme in ("numerals", "piecepack", "pasted-numerals", "d10"),
        np.median(sides) if sides else 40,
    ]
    return scene.picture(), table, np.array(facts, np.float32)


class Pool:
    def __init__(self, size: int, shares: dict[str, dict[str, float]]) -> None:
        """`shares` gives, for each network, how often it sees a scene of each theme."""
        with torch.device(DEVICE):
            self.pictures = torch.empty(size, SIDE, SIDE, 3, dtype=torch.uint8)
            self.pieces = torch.zeros(size, ROWS, COLUMNS)
            self.facts = torch.zeros(size, DIE_PX + 1)
            self._weights = {name: torch.zeros(size) for name in shares}
            self.hardness = {name: torch.full((size, ROWS), UNSEEN) for name in shares}
        self._shares, self.filled = shares, 0

    def add(self, themes: list[str], pictures: Picture, pieces: Picture, facts: Picture) -> None:
        place = slice(self.filled, self.filled + len(themes))
        for kept, new in ((self.pictures, pictures), (self.pieces, pieces), (self.facts, facts)):
            kept[place].copy_(torch.from_numpy(new))
        for name, weights in self._weights.items():
            weights[place].copy_(torch.tensor([self._shares[name].get(it, 1) for it in themes]))
        self.filled = place.stop

    def draw(self, name: str, count: int) -> torch.Tensor:
        """The numbers of some scenes for that network, which favours those that it finds hard."""
        ends = self._weights[name].cumsum(0)
        # Weighing a random few for each is about as fair, and far quicker.
        some = torch.searchsorted(ends, 0.9999 * ends[-1] * torch.rand(count, 32, device=DEVICE))
        used = self.pieces[..., USED][some]
        hardness = (self.hardness[name][some] * used).sum(-1) / used.sum(-1).clamp(min=1)
        return some.gather(1, one_of(hardness.clamp(min=EASY))[:, None])[:, 0]
