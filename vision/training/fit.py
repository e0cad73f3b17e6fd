"""Trains one network, resuming from its checkpoint, and exports it for cv2.dnn."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy, pixel_shuffle
from tqdm import tqdm

from vision.readings import Picture
from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.seeing.crops import MARK_FRAMING, PIP_FRAMING, as_batch
from vision.seeing.finder import as_finder_input
from vision.training import samples
from vision.training.muon import Muon
from vision.training.networks import Classifier, Finder
from vision.training.paint import Rng
from vision.training.samples import Sample
from vision.training.scenes import Scene
from vision.training.stage import Label
from vision.training.thaw import thaw


def finder_loss(output: Tensor, target: Tensor) -> Tensor:
    output, heat = output.float(), target[:, :2]
    misses = (output[:, :2].sigmoid() - heat) ** 2
    focal = binary_loss(output[:, :2], heat, reduction="none") * misses
    counted = torch.maximum(target[:, 7:8], (target[:, 6:7] > 0.3).float())
    errors = (output[:, 2:] - target[:, 2:6]).abs()
    boxes = (errors[:, :2].sum(1) * 0.4 + errors[:, 2:].sum(1)) * target[:, 6]
    boxes = boxes * (1 - target[:, 8])
    return (4 * (focal * counted).sum() + boxes.sum()) / (target[:, 6].sum() + 10)


def classifier_loss(output: tuple[Tensor, ...], truth: Tensor, marks: Tensor) -> Tensor:
    logits, drawn = output[0].float(), pixel_shuffle(output[1].float(), 2)[:, 0]
    loss = cross_entropy(logits[:, classes.FACES], truth[:, 0], ignore_index=-1)
    loss = loss + 0.4 * cross_entropy(logits[:, classes.SHAPES], truth[:, 1])
    flags = binary_loss(logits[:, classes.FROSTED :], truth[:, 2:].float(), reduction="none")
    loss = loss + 1.5 * (flags * (truth[:, 2:] >= 0)).mean()
    return (
        loss + 15 * (binary_loss(drawn, marks.clamp(min=0), reduction="none") * (marks >= 0)).mean()
    )


def _for_pips(label: Label) -> float:
    return 1 if label.shape == Shape.CUBE else 0.4


def _for_marks(label: Label) -> float:
    return 1 if label.face >= classes.BLANK else 0.55 if label.face >= classes.DIGITS else 0.3


@dataclass(frozen=True)
class Recipe:
    """`shares` gives each theme of scene its part of the stream."""

    build: Callable[[], nn.Module]
    loss: Callable[..., Tensor]
    samples: Callable[[Rng, Scene], Iterator[Sample]]
    as_input: Callable[[list[Picture]], Picture]
    batch: int
    side: int
    shares: dict[str, float]


RECIPES = {
    "finder": Recipe(
        Finder,
        finder_loss,
        samples.finder_samples,
        as_finder_input,
        24,
        samples.WINDOW,
        {
            "pips": 46,
            "rows": 9,
            "numerals": 12,
            "piecepack": 10,
            "colony": 3,
            "balls": 9,
            "empty": 9,
            "bare": 20,
            "photo": 6,
            "close-up": 3,
            "pasted": 4,
            "pasted-tray": 8,
        },
    ),
    "pips": Recipe(
        partial(Classifier, 2),
        classifier_loss,
        partial(samples.crop_samples, framing=PIP_FRAMING, wanted=_for_pips),
        as_batch,
        96,
        PIP_FRAMING.side,
        {
            "pips": 56,
            "rows": 5,
            "numerals": 5,
            "piecepack": 3,
            "colony": 13,
            "empty": 9,
            "bare": 50,
            "photo": 14,
            "close-up": 8,
            "pasted": 3,
            "pasted-tray": 8,
            "crop": 14,
        },
    ),
    "marks": Recipe(
        partial(Classifier, 3),
        classifier_loss,
        partial(samples.crop_samples, framing=MARK_FRAMING, wanted=_for_marks),
        as_batch,
        96,
        MARK_FRAMING.side,
        {
            "pips": 5,
            "numerals": 50,
            "piecepack": 32,
            "balls": 55,
            "empty": 6,
            "bare": 15,
            "pasted": 4,
        },
    ),
}


def export(name: str, network: nn.Module, path: Path) -> None:
    side = RECIPES[name].side
    outputs = ["cells"] if name == "finder" else ["classes", "marks", "embedding"]
    free = {2: "height", 3: "width"} if name == "finder" else {0: "crops"}
    torch.onnx.export(
        copy.deepcopy(network).eval().to(memory_format=torch.contiguous_format),
        (torch.zeros(1, 3, side, side),),
        path,
        input_names=["pictures"],
        output_names=outputs,
        dynamic_axes={"pictures": free},
        opset_version=13,
        dynamo=False,
    )


def _optimisers(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)]
    filters = [layer.weight for layer in layers if layer.bias is None]
    rest = [part for part in network.parameters() if all(part is not it for it in filters)]
    return [Muon(filters, rate), torch.optim.AdamW(rest, rate / 3, weight_decay=0.02, fused=True)]


def fit(
    name: str, scenes: list[Scene], steps: int, rate: float, checkpoint: Path, warm: bool
) -> nn.Module:
    """Trains for `steps`: from the shipped weights if `warm`, and otherwise from scratch."""
    recipe = RECIPES[name]
    torch.manual_seed(0)
    network = recipe.build().to(memory_format=torch.channels_last)
    optimisers = _optimisers(network, rate)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["done"]
    themes = [scene.theme for scene in scenes]
    counts = {theme: themes.count(theme) for theme in set(themes)}
    weights = [recipe.shares.get(theme, 0) / counts[theme] for theme in themes]
    rng = np.random.default_rng([done, steps])
    stream = samples.batches(rng, scenes, weights, recipe.samples, recipe.batch, recipe.as_input)
    if warm and not done:
        thaw(network, name, torch.from_numpy(np.concatenate([next(stream)[0] for _ in range(4)])))
    halves = torch.cpu._is_avx512_bf16_supported()  # elsewhere bfloat16 is slower than float32
    progress = tqdm(range(done, steps), name, total=steps, initial=done, mininterval=5)
    average = None
    for step in progress:
        pictures, *truth = map(torch.from_numpy, next(stream))
        with torch.autocast("cpu", torch.bfloat16, enabled=halves):
            output = network(pictures.contiguous(memory_format=torch.channels_last))
        loss = recipe.loss(output, *truth)
        network.zero_grad()
        loss.backward()
        pace = min((step + 1) / 150, 1 - step / steps)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
            optimiser.step()
        average = loss.item() if average is None else 0.99 * average + 0.01 * loss.item()
        progress.set_postfix(loss=f"{average:.3f}", refresh=False)
        if (step + 1) % 250 == 0 or step + 1 == steps:
            states = [optimiser.state_dict() for optimiser in optimisers]
            saved = {"network": network.state_dict(), "optimisers": states, "done": step + 1}
            torch.save(saved, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    return network
