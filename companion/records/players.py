"""How the players of one match are placed."""

from collections.abc import Sequence

from companion.engine import Outcome


def places(scores: Sequence[int], outcome: Outcome | None) -> list[int]:
    """Each seat's place from 1. A win beats any score, and equals share a place."""
    winners = outcome.winners if outcome else ()
    sign = -1 if outcome and outcome.lowest_wins else 1
    merits = [(1, 0) if seat in winners else (0, sign * it) for seat, it in enumerate(scores)]
    best_first = sorted(merits, reverse=True)
    return [best_first.index(merit) + 1 for merit in merits]
