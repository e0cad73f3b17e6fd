"""Trains on a graphics card if there is one, and with the same code on the processor if not."""

from collections.abc import Callable
from typing import TypeVar

import torch

CARD = torch.cuda.is_available()
DEVICE = "cuda" if CARD else "cpu"
HALVES = CARD or torch.cpu._is_avx512_bf16_supported()  # elsewhere bfloat16 is slower than float32
Work = TypeVar("Work", bound=Callable[..., object])


torch.backends.cudnn.benchmark = True


def compiled(work: Work) -> Work:
    fused: Work = torch.compile(work, dynamic=False, disable=not CARD)
    return fused


def recorded(step: Callable[[], None]) -> Callable[[], None]:
    """A step is too short for Python to keep a card busy, so the card replays it by itself."""
    if not CARD:
        return step
    graph, aside = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    aside.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(aside):
        for _ in range(3):  # these compile it, and give the optimisers their memory
            step()
    torch.cuda.synchronize()
    with torch.cuda.graph(graph, stream=aside):
        step()
    replay: Callable[[], None] = graph.replay
    return replay
