"""What a classifier trains on: crops of dice, of other things, and of the finder's mistakes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy, pixel_shuffle

from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.seeing.crops import CONTRAST_FLOOR, Framing
from vision.training import pool as columns
from vision.training import warps
from vision.training.machine import DEVICE, compiled
from vision.training.pool import Pool
from vision.training.warps import applied, normal, sometimes, uniform

EACH = 6  # crops from one scene


@dataclass(frozen=True)
class Crops:
    inputs: Tensor
    truth: Tensor  # a row of the pool's table for each
    marks: Tensor
    places: tuple[Tensor, Tensor]  # each one's scene and row in the pool


def for_pips(pieces: Tensor) -> Tensor:
    shape = pieces[..., columns.SHAPE]
    return torch.where(shape == int(Shape.CUBE), 1, torch.where(shape == 0, 0.45, 0.25))


def for_marks(pieces: Tensor) -> Tensor:
    face = pieces[..., columns.FACE]
    return torch.where(face >= classes.DIGITS, 1, torch.where(face == classes.NOTHING, 0.5, 0.7))


@compiled
def _inputs(
    scenes: Tensor, middles: Tensor, turns: Tensor, scales: Tensor, true: Tensor, framing: Framing
) -> Tensor:
    cut, true = (
        warps.cut(scenes, middles, turns, scales, framing.side),
        true.repeat_interleave(EACH),
    )
    die_px = framing.side / framing.margin / scales.amax(-1).flatten()
    cut = warps.recoloured(warps.marred(cut, die_px, true), true)
    cut = cut - cut.mean((1, 2, 3), keepdim=True)
    cut = cut / (cut.square().mean((1, 2, 3), keepdim=True).sqrt() + CONTRAST_FLOOR)
    return cut.contiguous(memory_format=torch.channels_last)


def crops(
    pool: Pool, name: str, count: int, framing: Framing, wanted: Callable[[Tensor], Tensor]
) -> Crops:
    """`wanted` weighs the pieces of a scene against each other."""
    scenes = pool.draw(name, count)
    pieces, facts = pool.pieces[scenes], pool.facts[scenes]
    weights = wanted(pieces) * pieces[..., columns.USED] * (1 - pieces[..., columns.HIDDEN])
    weights = (weights * pool.hardness[name][scenes])[:, None].expand(-1, EACH, -1)
    chosen = warps.one_of(weights)
    truth = pieces.gather(1, chosen[..., None].expand(-1, -1, columns.COLUMNS))
    truth[..., columns.USED] = weights.amax(-1) > 0
    face, sides = truth[..., columns.FACE], (truth[..., 2:4] - truth[..., :2]).clamp(min=4)
    sloppy = 1 + sometimes(face, 0.3)[..., None]
    sides = sides * (sloppy * (normal(sides, 0.04) + normal(face, 0.05)[..., None])).exp()
    middles = (truth[..., :2] + truth[..., 2:4]) / 2 + sloppy * normal(sides, 0.03) * sides
    upright = facts[:, columns.UPRIGHT, None] > 0
    angle = torch.where(upright, normal(face, 0.18), uniform(face, 0, 2 * math.pi))
    pipped = (face >= classes.PIPS) & (face < classes.DIGITS)
    turns = warps.turning(angle, pipped & sometimes(face, 0.5))
    scales = framing.side / framing.margin / sides
    inputs = _inputs(
        pool.pictures[scenes], middles, turns, scales, facts[:, columns.TRUE].clone(), framing
    )
    points = truth[..., columns.POINTS].unflatten(-1, (6, 2)) + 0.5 - middles[:, :, None]
    points = applied(turns[:, :, None], points * scales[:, :, None]).flatten(0, 1)
    steps = torch.arange(framing.side // 2, device=DEVICE) * 2 + 1 - framing.side / 2
    across, down = (-(steps - points[..., None]).square() / 4.5).exp().unbind(2)
    marks = (across[:, :, None] * down[..., None]).amax(1)
    places = scenes[:, None].expand_as(chosen).flatten(), chosen.flatten()
    return Crops(inputs, truth.flatten(0, 1), marks, places)


def loss(seen: Crops, output: tuple[Tensor, ...], hardness: Tensor) -> Tensor:
    """Also notes in `hardness` how each piece fared."""
    logits, drawn, _ = (part.float() for part in output)
    truth = seen.truth
    face, shape = truth[:, columns.FACE].long(), truth[:, columns.SHAPE].long()
    each = cross_entropy(logits[:, classes.FACES], face, ignore_index=-1, reduction="none")
    each = each + 0.5 * cross_entropy(logits[:, classes.SHAPES], shape, reduction="none")
    fared = (columns.EASY + 2 * each.detach()).clamp(max=columns.HARD)
    hardness[seen.places] = hardness[seen.places].lerp(fared, 0.75)
    flags = truth[:, columns.FROSTED : columns.COCKED + 1]
    flagged = binary_loss(logits[:, classes.FROSTED : classes.COCKED + 1], flags, reduction="none")
    each = each + 0.6 * (flagged * (flags >= 0)).sum(1)
    marks = binary_loss(pixel_shuffle(drawn, 2)[:, 0], seen.marks, reduction="none").mean((1, 2))
    each = each + 15 * marks * truth[:, columns.MARKED]
    return (each * truth[:, columns.USED]).mean()
