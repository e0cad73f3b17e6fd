"""The games. Each folder here that defines `GAME` is one."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from typing import Any

from companion.engine import Game


class _Shelf(Mapping[str, Game[Any]]):
    """Imports a game only when it is wanted, which keeps start-up short."""

    def __init__(self) -> None:
        found = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
        self._keys = sorted(found, key=lambda key: (key != "starfarers", key == "pad", key))

    def __getitem__(self, key: str) -> Game[Any]:
        if key not in self._keys:
            raise KeyError(key)
        game: Game[Any] = importlib.import_module(f"{__name__}.{key}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


GAMES: Mapping[str, Game[Any]] = _Shelf()
