"""A game is remembered as it was last played."""

from typing import Any

from companion.engine import Game, Value
from companion.storage.store import Store


def options_like(store: Store, game: Game[Any], match_id: str | None) -> dict[str, Value]:
    """Those of a stored match, or with None the defaults."""
    earlier = store.head(match_id).setup.options if match_id else {}
    return {
        it.key: it.default if it.problem(earlier.get(it.key)) else earlier[it.key]
        for it in game.options
    }
