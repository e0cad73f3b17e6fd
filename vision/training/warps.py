"""Cuts pieces out of scenes, and makes them look as under other lamps and cameras."""

import itertools
import math

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, grid_sample, interpolate


def uniform(like: Tensor, low: float = 0, high: float = 1) -> Tensor:
    return torch.rand_like(like, dtype=torch.float32) * (high - low) + low


def normal(like: Tensor, deviation: float) -> Tensor:
    return torch.randn_like(like, dtype=torch.float32) * deviation


def sometimes(like: Tensor, chance: float) -> Tensor:
    return uniform(like) < chance


def one_of(weights: Tensor) -> Tensor:
    """A place along the last axis, by chance in proportion to its weight."""
    return (weights / -uniform(weights, 1e-9).log()).argmax(-1)


def turning(angle: Tensor, mirrored: Tensor) -> Tensor:
    """Matrices that mirror, then turn."""
    cos, sin, sign = angle.cos(), angle.sin(), 1 - 2 * mirrored.float()
    return torch.stack([cos * sign, -sin, sin * sign, cos], -1).unflatten(-1, (2, 2))


def applied(matrices: Tensor, points: Tensor) -> Tensor:
    return (matrices * points[..., None, :]).sum(-1)


def _steps(like: Tensor, side: int) -> Tensor:
    """The middles of a row of pixels, from the middle of the row."""
    return torch.arange(side, device=like.device) - (side - 1) / 2


def cut(scenes: Tensor, middles: Tensor, turns: Tensor, scales: Tensor, side: int) -> Tensor:
    """Several squares from each scene: scaled about their middles, then turned."""
    planes, steps = scenes.permute(0, 3, 1, 2).float(), _steps(scenes, side)
    across, down = (turns / scales[..., None, :])[:, :, None, None].unbind(-2)
    # As in `crops.cut`, what is much shrunk is oversampled.
    reach = 0.25 * (scales.prod(-1) < 1.5**-2)[..., None, None, None]
    samples = []
    for right, lower in itertools.product((-reach, reach), repeat=2):
        offsets = across * (steps[:, None] + right) + down * (steps[:, None, None] + lower)
        grid = (middles[:, :, None, None] + offsets).flatten(1, 2) * 2 / scenes.shape[1] - 1
        samples.append(grid_sample(planes, grid, padding_mode="border", align_corners=False))
    return torch.stack(samples).mean(0).unflatten(2, (-1, side)).transpose(1, 2).flatten(0, 1)


def _blurred(pictures: Tensor) -> Tensor:
    return avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)


def _grey(pictures: Tensor) -> Tensor:
    return pictures.mean(1, keepdim=True)


def recoloured(pictures: Tensor, true: Tensor) -> Tensor:
    """As other dice under other cameras. Where `true`, hues are kept."""
    each, colours = pictures[:, :1, :1, :1], pictures[:, :, :1, :1]
    free = true.view_as(each) == 0
    swapped = pictures.gather(1, uniform(colours).argsort(1).expand_as(pictures))
    other = free & sometimes(each, 0.4)
    pictures = pictures.lerp(swapped, other * uniform(each, 0.3, 2).clamp(max=1))
    vivid = torch.where(sometimes(each, 0.06), 0, normal(each, 0.2).exp())
    pictures = _grey(pictures).lerp(pictures, torch.where(free, vivid, 1))
    pictures = pictures.lerp(_blurred(pictures), sometimes(each, 0.5) * uniform(each, -1.2, 0.9))
    dim = torch.where(sometimes(each, 0.1), uniform(each, 0.3), 1)
    gain = 255 * dim * (normal(colours, 0.06) + normal(each, 0.18) - 0.03).exp()
    pictures = (pictures / 255).clamp(1e-4, 1) ** normal(each, 0.17).exp() * gain
    grain = normal(pictures[:, :1], 1) * sometimes(each, 0.3) * uniform(each, 0, 6)
    return (pictures + uniform(each, -8, 14) + grain).clamp(0, 255).round()


def marred(crops: Tensor, die_px: Tensor, true: Tensor) -> Tensor:
    """Now and then with a glint, the edge of a shadow or mottled colours, or as from afar."""
    each, side = crops[:, :1, :1, :1], crops.shape[-1]
    steps = _steps(crops, side) / side
    # A lamp in a face that is not quite flat is a thin, bent streak.
    x, y = steps - uniform(each, -0.2, 0.2), steps[:, None] - uniform(each, -0.2, 0.2)
    reach = torch.hypot(x * uniform(each, 0.6, 1.6), y) - uniform(each, 0.06, 0.25)
    streak = (-(reach * side).square()).exp() * (x * normal(each, 1) + y * normal(each, 1) > 0)
    crops = (crops + streak * sometimes(each, 0.08) * uniform(each, 50, 200)).clamp(max=255)
    angle = uniform(each, 0, 2 * math.pi)
    depth = steps * angle.cos() + steps[:, None] * angle.sin() + uniform(each, -0.3, 0.3)
    shadow = uniform(each, 0.2, 0.65) * (-depth * uniform(each, 15, 60)).sigmoid()
    crops = crops * (1 - shadow * sometimes(each, 0.08))
    blots = interpolate(normal(crops[..., :12, :12], 1), size=(side, side), mode="bilinear")
    mottled = sometimes(each, 0.12) & (true.view_as(each) == 0)
    crops = crops * (blots * mottled * uniform(each, 0, 0.25)).exp()
    soft = _blurred(crops)
    tints = _blurred(soft - _grey(soft))  # a JPEG keeps less of them than of the light
    distant = _grey(crops.lerp(soft, uniform(each, 0.3))) + tints
    return torch.where(sometimes(each, 0.15) & (die_px.view_as(each) > 30), distant, crops)
