"""The rounds that made the shipped weights. Each takes its networks on from where they are."""

from dataclasses import dataclass

# How many scenes of each theme a shard has: rendered, pasted and cut from photographs.
MIX = {
    **{"pips": 19, "everyday": 13, "afar": 13, "empty": 11, "leaning": 11, "vessels": 10},
    **{"lookalikes": 9, "amid": 8, "rows": 5, "numerals": 7, "marbled": 6, "awkward": 6},
    **{"blocks": 10, "symbols": 5, "colony": 4, "piecepack": 3, "balls": 3},
    **{"pasted-pips": 9, "pasted-numerals": 3},
    **{"tray": 7, "grey-cup": 4, "wargame-trays": 4, "low-angle": 2, "d10": 2},
    **{"close-ups": 1, "tiles": 1, "casino-crops": 1},
}
# How often each network sees a scene of each theme, where that is not once.
SHARES: dict[str, dict[str, float]] = {
    "finder": {"empty": 1.3, "colony": 0.5, "casino-crops": 0, "afar": 1.2},
    "pips": {
        "pips": 1.5,
        "everyday": 1.6,
        "awkward": 1.5,
        "rows": 1.5,
        "colony": 1.8,
        "numerals": 0.4,
        "piecepack": 0.6,
        "balls": 0.1,
        "pasted-numerals": 0.4,
        "d10": 0.15,
        "casino-crops": 2,
        "tray": 2.6,
        "amid": 1.3,
        "afar": 1.6,
        "marbled": 1.3,
        "empty": 1.5,
    },
    "marks": {
        "pips": 0.7,
        "everyday": 0.4,
        "numerals": 8,
        "piecepack": 4,
        "symbols": 3,
        "balls": 1.5,
        "pasted-numerals": 2,
        "d10": 1.5,
    },
}


@dataclass(frozen=True)
class Round:
    """`seed` starts PyTorch's generator. A shard's number seeds its scenes."""

    seed: int
    shards: range
    steps: int
    rate: float
    batch: int  # scenes at a time


START = "d9f0f12"  # the commit whose weights the networks begin with; its recipe made those
ROUNDS = (
    Round(seed=5, shards=range(2000, 2406), steps=31_000, rate=0.003, batch=160),
    Round(seed=6, shards=range(2000, 2058), steps=4300, rate=0.0002, batch=24),
)
STEADIED = ("pips",)  # shipped as the mean of its weights before and after the last round
# No part of the recipe, and small enough for a processor.
WARM = Round(seed=10_000, shards=range(1000, 1060), steps=6000, rate=0.0002, batch=12)
