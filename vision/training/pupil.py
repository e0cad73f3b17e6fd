"""One network in training: its optimisers, one step of learning, and its export for cv2.dnn."""

import copy
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import nn

from vision.seeing.crops import MARK_FRAMING, PIP_FRAMING
from vision.training import samples, windows
from vision.training.machine import CARD, DEVICE, HALVES, compiled, recorded
from vision.training.muon import Muon
from vision.training.networks import ClassifierNetwork, FinderNetwork
from vision.training.pool import Pool
from vision.training.thaw import thaw

CLASSIFIERS = {
    "pips": (2, PIP_FRAMING, samples.for_pips),
    "marks": (3, MARK_FRAMING, samples.for_marks),
}
NAMES = ("finder", *CLASSIFIERS)
THAWED = 160  # scenes that the batch norms are set by: a few would upset the weights


class Pupil:
    def __init__(self, name: str) -> None:
        self.name = name
        network = FinderNetwork() if name == "finder" else ClassifierNetwork(CLASSIFIERS[name][0])
        self.network = network.to(DEVICE, memory_format=torch.channels_last)
        self._forward = compiled(self.network.forward)
        layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)]
        filters = [layer.weight for layer in layers if layer.bias is None]
        rest = [part for part in network.parameters() if all(part is not it for it in filters)]
        # Tensors, so that a recorded step sees them change.
        self._rate, self._slower, self.loss = (torch.zeros((), device=DEVICE) for _ in range(3))
        self._optimisers = (
            Muon(filters, self._rate),
            torch.optim.AdamW(rest, self._slower, weight_decay=0.02, fused=True, capturable=CARD),
        )
        self.begun = False  # until it is given weights

    def prepare(self, pool: Pool, count: int, start: bytes) -> None:
        """To learn from `count` scenes a step, from the weights in `start` if it has none."""
        if not self.begun:
            thaw(self.network, start, self._inputs(pool, THAWED).inputs)
            self.begun = True
        self._learn = recorded(partial(self._learn_from, pool, count))

    def step(self, rate: float) -> None:
        self._rate.fill_(rate)
        self._slower.fill_(rate / 3)
        self._learn()

    def _inputs(self, pool: Pool, count: int) -> Any:
        if self.name == "finder":
            return windows.windows(pool, count)
        return samples.crops(pool, self.name, count, *CLASSIFIERS[self.name][1:])

    def _learn_from(self, pool: Pool, count: int) -> None:
        self.network.zero_grad()
        seen = self._inputs(pool, count)
        with torch.autocast(DEVICE, torch.bfloat16, HALVES, cache_enabled=False):
            output = self._forward(seen.inputs)
        if self.name == "finder":
            loss = windows.loss(pool, seen, output)
            windows.note_decoys(pool, seen, output)
        else:
            loss = samples.loss(seen, output, pool.hardness[self.name])
        loss.backward()
        for optimiser in self._optimisers:
            optimiser.step()
        self.loss.lerp_(loss.detach(), 0.02)  # of the last fifty steps or so

    def export(self, path: Path) -> None:
        finder = self.name == "finder"
        side = 160 if finder else CLASSIFIERS[self.name][1].side
        torch.onnx.export(
            copy.deepcopy(self.network).eval().to("cpu", memory_format=torch.contiguous_format),
            (torch.zeros(1, 3, side, side),),
            path,
            input_names=["pictures"],
            output_names=["cells"] if finder else ["classes", "marks", "embedding"],
            dynamic_axes={"pictures": {2: "height", 3: "width"} if finder else {0: "crops"}},
            opset_version=13,
            dynamo=False,
        )
