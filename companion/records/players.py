"""Who is who. A player is known by their name, whatever its case."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from companion.engine import Outcome, Player
from companion.storage.store import Summary


@lru_cache(maxsize=1000)
def identity(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def is_unnamed(player: Player) -> bool:
    return identity(player.name) == player.colour


def regulars(summaries: Iterable[Summary]) -> list[str]:
    """Everyone who gave a name, in the order of the summaries."""
    names: dict[str, str] = {}
    for summary in summaries:
        for player in summary.players:
            if not is_unnamed(player):
                names.setdefault(identity(player.name), player.name)
    return list(names.values())


def places(scores: Sequence[int], outcome: Outcome | None) -> list[int]:
    """Each seat's place from 1. A win beats any score, and equals share a place."""
    winners = outcome.winners if outcome else ()
    sign = -1 if outcome and outcome.lowest_wins else 1
    merits = [(1, 0) if seat in winners else (0, sign * it) for seat, it in enumerate(scores)]
    best_first = sorted(merits, reverse=True)
    return [best_first.index(merit) + 1 for merit in merits]
