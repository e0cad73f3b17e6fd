"""Muon, which learns filters in fewer steps than AdamW.

PyTorch's own takes no convolutions.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from vision.training.machine import HALVES

MOMENTUM = 0.95


def _evened(gradient: Tensor) -> Tensor:
    """The same directions, all of about one strength, by Newton and Schulz's iteration."""
    even = gradient / (gradient.norm() + 1e-12)
    even = even.bfloat16() if HALVES else even
    for _ in range(5):
        square = even @ even.T
        mixing = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        even = torch.addmm(even, mixing, even, beta=3.4445)
    return even.float()


class Muon(torch.optim.Optimizer):
    """For filters that a batch norm follows. Each is kept one long, so the rate is an angle."""

    def __init__(self, filters: Iterable[Tensor], rate: Tensor) -> None:
        super().__init__(filters, {"lr": rate})

    def step(self) -> None:
        (group,) = self.param_groups
        for filters in group["params"]:
            gradient = filters.grad.flatten(1)
            if not self.state[filters]:
                self.state[filters]["speed"] = torch.zeros_like(gradient)
            speed = self.state[filters]["speed"].lerp_(gradient, 1 - MOMENTUM)
            turn = _evened(gradient.lerp(speed, MOMENTUM)).view(filters.shape)
            unit = nn.functional.normalize(filters.data, dim=(1, 2, 3))
            filters.data.copy_(unit - group["lr"] * turn)
