"""The rounds that made the shipped weights. Each takes its networks on from where they are."""

from dataclasses import dataclass, field

# How often each network sees a scene of each theme, where that is not once.
SHARES: dict[str, dict[str, float]] = {
    "finder": {"empty": 1.3, "colony": 0.5, "casino-crops": 0, "d10": 0.3},
    "pips": {
        "pips": 1.5,
        "everyday": 2,
        "awkward": 1.5,
        "rows": 1.5,
        "colony": 1.4,
        "numerals": 0.25,
        "piecepack": 0.4,
        "symbols": 0.7,
        "balls": 0.05,
        "pasted-numerals": 0.3,
        "d10": 0.05,
        "casino-crops": 2,
    },
    "marks": {
        "pips": 0.7,
        "everyday": 0.4,
        "numerals": 2.4,
        "piecepack": 1.5,
        "symbols": 1.6,
        "colony": 0.6,
        "balls": 0.7,
        "pasted-pips": 0.7,
        "d10": 0.5,
    },
}
MORE_TRAY = {**SHARES, "pips": {**SHARES["pips"], "tray": 3}}  # real dice, dark and marbled


@dataclass(frozen=True)
class Round:
    """`seed` starts PyTorch's generator and is the first shard's number, which seeds its scenes."""

    seed: int
    shards: int
    steps: int
    rate: float
    batch: int  # scenes at a time
    # How many batches each network has in a step.
    turns: dict[str, int] = field(default_factory=lambda: {"finder": 2, "pips": 2, "marks": 1})
    awkward: int = 0  # how many of a shard's rendered scenes give way to awkward dice
    shares: dict[str, dict[str, float]] = field(default_factory=lambda: SHARES)
    # Networks that end as the mean of their weights before and after the round, which is steadier.
    averaged: tuple[str, ...] = ()


START = "ad02a64"  # the commit whose weights the networks begin with
PIPPED = {"finder": 1, "pips": 2}
ROUNDS = (
    Round(seed=0, shards=120, steps=6500, rate=0.001, batch=12, turns=PIPPED),
    Round(seed=0, shards=120, steps=11_000, rate=0.0012, batch=12, turns={"marks": 1}),
    Round(
        seed=120,
        shards=100,
        steps=5500,
        rate=0.0008,
        batch=12,
        turns=PIPPED,
        awkward=18,
        shares=MORE_TRAY,
        averaged=("pips",),
    ),
)
# No part of the recipe.
WARM = Round(seed=10_000, shards=60, steps=3000, rate=0.0008, batch=12, awkward=18)
