"""Muon, which learns filters in fewer steps than AdamW.

PyTorch's own takes no convolutions, and works in bfloat16, which most processors do slowly.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

MOMENTUM = 0.95


def _evened(gradient: Tensor) -> Tensor:
    """The same directions, all of one strength."""
    values, vectors = torch.linalg.eigh(gradient @ gradient.T)
    strengths = (values.clamp(min=0) + 1e-5 * values.sum() + 1e-20).rsqrt()
    return (vectors * strengths) @ vectors.T @ gradient


class Muon(torch.optim.Optimizer):
    """For filters that a batch norm follows. Each is kept one long, so the rate is an angle."""

    def __init__(self, filters: Iterable[Tensor], rate: float) -> None:
        super().__init__(filters, {"lr": rate})

    def step(self) -> None:
        (group,) = self.param_groups
        for filters in group["params"]:
            gradient = filters.grad.flatten(1)
            speed = self.state[filters].setdefault("speed", torch.zeros_like(gradient))
            speed.lerp_(gradient, 1 - MOMENTUM)
            turn = _evened(gradient.lerp(speed, MOMENTUM)).view(filters.shape)
            unit = nn.functional.normalize(filters.data, dim=(1, 2, 3))
            filters.data.copy_(unit - group["lr"] * turn)
