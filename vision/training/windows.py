"""What the finder trains on: windows of scenes, at every size that its pyramid will show it."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from vision.seeing.classes import FINDER_STRIDE, FINDER_UNIT, Shape
from vision.seeing.finder import GREY, SPREAD
from vision.training import pool as columns
from vision.training import warps
from vision.training.machine import DEVICE, compiled
from vision.training.pool import Pool
from vision.training.scenes import SIDE
from vision.training.warps import applied, normal, sometimes, uniform

WINDOW = 192
CELLS = WINDOW // FINDER_STRIDE
SMALLEST, LARGEST = 9, 84  # the sizes of box that one level of the finder's pyramid must find


@dataclass(frozen=True)
class Windows:
    scenes: Tensor
    middles: Tensor
    turns: Tensor
    scales: Tensor
    inputs: Tensor


@compiled
def _inputs(scenes: Tensor, middles: Tensor, turns: Tensor, scales: Tensor, true: Tensor) -> Tensor:
    cut = warps.cut(scenes, middles[:, None], turns[:, None], scales[:, None], WINDOW)
    cut = (warps.recoloured(cut, true) - GREY) / SPREAD
    return cut.contiguous(memory_format=torch.channels_last)


def _cell_middles() -> Tensor:
    steps = (torch.arange(CELLS, device=DEVICE) + 0.5) * FINDER_STRIDE - WINDOW / 2
    return torch.cartesian_prod(steps, steps).flip(1)


def windows(pool: Pool, count: int) -> Windows:
    scenes = pool.draw("finder", count)
    pieces, facts = pool.pieces[scenes], pool.facts[scenes]
    size = uniform(scenes, math.log(10), math.log(74))
    size = torch.where(sometimes(scenes, 0.08), uniform(scenes, math.log(80), math.log(300)), size)
    scale = (size.exp() / facts[:, columns.DIE_PX]).clamp(0.3, 5)
    scales = scale[:, None] * normal(facts[:, :2], 0.05).exp()
    box = pieces[torch.arange(count, device=DEVICE), warps.one_of(pieces[..., columns.USED])]
    span = WINDOW / scales
    middles = (box[:, :2] + box[:, 2:4]) / 2 + uniform(span, -0.4, 0.4) * span
    middles = torch.where(sometimes(span[:, :1], 0.3), uniform(span, 0, SIDE), middles)
    free = (SIDE - span).abs() / 2
    middles = (middles - SIDE / 2).clamp(-free, free) + SIDE / 2
    quarter = uniform(scenes, 0, 4).floor() * (
        (facts[:, columns.UPRIGHT] == 0) | sometimes(scenes, 0.2)
    )
    mirrored = sometimes(scenes, 0.5) & (facts[:, columns.LETTERED] == 0)
    turns = warps.turning(quarter * math.pi / 2, mirrored)
    inputs = _inputs(pool.pictures[scenes], middles, turns, scales, facts[:, columns.TRUE].clone())
    return Windows(scenes, middles, turns, scales, inputs)


def loss(pool: Pool, seen: Windows, output: Tensor) -> Tensor:
    pieces, output = pool.pieces[seen.scenes][:, : -columns.DECOYS], output.float().flatten(2).mT
    linear = (seen.turns * seen.scales[:, None])[:, None]
    middles = applied(linear, (pieces[..., :2] + pieces[..., 2:4]) / 2 - seen.middles[:, None])
    sides = applied(linear, pieces[..., 2:4] - pieces[..., :2]).abs().clamp(min=1)
    size = (sides[..., 0] * sides[..., 1]).sqrt()
    die = pieces[..., columns.SHAPE] > 0
    wanted = die & (pieces[..., columns.HIDDEN] == 0) & (middles.abs().amax(-1) < WINDOW / 2)
    wanted &= (size >= SMALLEST) & (size <= LARGEST)
    cells = _cell_middles()
    gaps = (middles[:, :, None] - cells).square().sum(-1)
    spread = 2 * (size * 0.13).clamp(min=3.2).square()
    heats = ((gaps.amin(-1, keepdim=True) - gaps) / spread[..., None]).exp() * wanted[..., None]
    heat, owner = heats.max(1)
    ignored = (die & ~wanted)[..., None] & (gaps < (size * 0.3).clamp(min=6).square()[..., None])
    whole = pool.facts[seen.scenes][:, columns.PARTIAL, None] == 0
    counted = (whole & ~ignored.any(1)) | (heat > 0.05)
    truth = torch.cat([middles, sides, pieces[..., columns.SHAPE : columns.LOOSE + 1]], -1)
    truth = truth.gather(1, owner[..., None].expand(-1, -1, truth.shape[-1]))
    ball = truth[..., 4] == int(Shape.BALL)
    target = torch.stack([heat * ~ball, heat * ball], -1)
    logits = output[..., :2]
    focal = binary_loss(logits, target, reduction="none") * (logits.sigmoid() - target).square()
    offsets = (output[..., 2:4] - (truth[..., :2] - cells) / FINDER_STRIDE).abs().sum(-1)
    sizes = (output[..., 4:] - (truth[..., 2:4] / FINDER_UNIT).log()).abs().sum(-1)
    near = heat * (heat > 0.08)
    boxes = (0.4 * offsets + sizes) * near * (1 - truth[..., -1])
    return (5 * (focal.sum(-1) * counted).sum() + boxes.sum()) / (near.sum() + 10)


def note_decoys(pool: Pool, seen: Windows, output: Tensor) -> None:
    """Keeps each window's likeliest false find, so that the classifiers learn to turn it down."""
    pieces, output = pool.pieces[seen.scenes], output.detach().float().flatten(2).mT
    back = (seen.turns / seen.scales[:, None]).mT[:, None]
    middles = applied(back, _cell_middles() + output[..., 2:4] * FINDER_STRIDE)
    middles = middles + seen.middles[:, None]
    sides = applied(back, output[..., 4:].clamp(-3, 3).exp() * FINDER_UNIT).abs()
    boxes = torch.cat([middles - sides / 2, middles + sides / 2], -1)
    dice = (pieces[..., columns.BOX] * (pieces[..., columns.SHAPE, None] > 0))[:, None]
    low = torch.maximum(boxes[:, :, None, :2], dice[..., :2])
    common = (torch.minimum(boxes[:, :, None, 2:], dice[..., 2:]) - low).clamp(min=0)
    shared, die_sides = common[..., 0] * common[..., 1], dice[..., 2:] - dice[..., :2]
    areas = (sides[..., 0] * sides[..., 1])[..., None] + die_sides[..., 0] * die_sides[..., 1]
    false = ((shared / (areas - shared)).amax(-1) < 0.2) & (sides.amin(-1) > 11)
    false &= (middles - SIDE / 2).abs().amax(-1) < SIDE / 2
    score, best = (output[..., :2].amax(-1).sigmoid() * false).max(1)
    rows = torch.arange(len(best), device=DEVICE)
    slot = columns.ROWS - 1 - uniform(best, 0, columns.DECOYS - 0.01).long()
    old = pieces[rows, slot]
    new = old.clone()
    new[:, columns.BOX], new[:, columns.USED] = boxes[rows, best], (0.3 + 8 * score).clamp(max=2.5)
    better = (score > 0) & (new[:, columns.USED] > 0.8 * old[:, columns.USED])
    better &= pool.facts[seen.scenes][:, columns.PARTIAL] == 0
    pool.pieces[seen.scenes, slot] = torch.where(better[:, None], new, old)
    for hardness in pool.hardness.values():
        known = hardness[seen.scenes, slot]
        hardness[seen.scenes, slot] = torch.where(better, columns.UNSEEN, known)
