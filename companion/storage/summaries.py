"""What a list of matches shows, read with no replay."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from companion.engine import Outcome, Person, Player
from companion.storage.names import is_unnamed

COLUMNS = (
    "id, game, started, updated, players, cursor, round, scores, outcome, seconds, "
    "people, kind, named, place, note"
)


class Summary(NamedTuple):
    """`players` have today's names. `people` holds their ids, or the colour of an unnamed seat.

    `kind` is the same for all matches of one game. `named` is what the owner calls a pad's game.
    """

    id: str
    game: str
    started: float
    updated: float
    players: tuple[Player, ...]
    moves: int
    round: int
    scores: tuple[int, ...]
    outcome: Outcome | None
    seconds: float
    people: tuple[str, ...]
    kind: str
    named: str = ""
    place: str = ""
    note: str = ""


class Kind(NamedTuple):
    """A game that has been played, and the id of its latest match."""

    key: str
    game: str
    named: str
    latest: str
    matches: int


# Thousands of summaries are read at once, and the same people and endings come up again.
@lru_cache(maxsize=1000)
def _outcome(text: str) -> Outcome:
    data = json.loads(text)
    return Outcome(**data | {"winners": tuple(data["winners"])})


def _known(player: Player, person: Person | None) -> Player:
    if person:
        return Player(person.known_as.name, player.colour)
    return player if is_unnamed(player) else Player(player.colour.capitalize(), player.colour)


def _are_apart(players: Sequence[Player]) -> bool:
    return len({player.name.casefold() for player in players}) == len(players)


def as_known(players: Sequence[Player], people: Sequence[Person | None]) -> tuple[Player, ...]:
    """With today's names, unless two at this table would then share one."""
    known = tuple(_known(*it) for it in zip(players, people, strict=True))
    return known if _are_apart(known) else tuple(players)


def players_in(text: str) -> list[Player]:
    return [Player(it["name"], it["colour"]) for it in json.loads(text)]


def people_in(text: str, people: Mapping[str, Person]) -> tuple[Person | None, ...]:
    return tuple(people[id_] if id_ else None for id_ in json.loads(text))


def summaries_of(rows: Iterable[Any], people: Mapping[str, Person]) -> list[Summary]:
    @cache
    def seat(name: str, colour: str, id_: str) -> tuple[Player, str]:
        person = people[id_] if id_ else None
        return _known(Player(name, colour), person), person.known_as.id if person else colour

    def summary(*row: Any) -> Summary:
        text, moves, round_, scores, outcome, seconds, ids = row[4:11]
        players, scores, ids = json.loads(f"[{text},{scores},{ids}]")
        seats = [seat(it["name"], it["colour"], id_) for it, id_ in zip(players, ids, strict=True)]
        known, who = zip(*seats, strict=True)
        known = known if _are_apart(known) else tuple(players_in(text))
        result = (tuple(scores), _outcome(outcome) if outcome else None)
        return Summary._make((*row[:4], known, moves, round_, *result, seconds, who, *row[11:]))

    return [summary(*row) for row in rows]
