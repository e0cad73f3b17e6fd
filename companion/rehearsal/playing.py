"""Sets matches up and plays moves, for the tests of rules."""

import random
from pathlib import Path
from typing import Any

from companion.engine import Game, Match, Move, Played, Player, Value, Values
from companion.engine.chance import play_randomly
from companion.games import GAMES
from companion.storage.match_file import open_match, read_match, write_match
from companion.storage.store import new_record


def new_match(
    key: str, players: int | None = None, box: Values | None = None, **options: Value
) -> Match:
    game = GAMES[key]
    colours = game.colours[: players or game.player_counts[-1]]
    setup = game.setup([Player(colour.capitalize(), colour) for colour in colours], options, box)
    return Match(game, new_record(setup))


def move_for(game: Game[Any], state: Any, kind: str, actor: Any = ..., **values: Value) -> Move:
    """With no actor given, the move is by whoever is first offered it."""
    if actor is ...:
        offers = (*game.prompt(state).offers, *game.corrections(state))
        actor = next((offer.actor for offer in offers if offer.kind == kind), None)
    return Move(kind, actor, values)


def play(match: Match, kind: str, actor: Any = ..., **values: Value) -> Played[Any]:
    return match.play(move_for(match.game, match.state, kind, actor, **values))


def check_random_match(match: Match, seed: int, folder: Path) -> set[str]:
    """Plays to the end, replays the saved file, and undoes it all. Returns what was reached."""
    start = match.state
    reached = play_randomly(match, random.Random(seed))
    assert match.outcome is not None
    write_match(match.record(), folder / "match.json")
    again = open_match(read_match(folder / "match.json"), GAMES)
    assert again.parting is None
    assert (again.state, again.totals, again.outcome) == (match.state, match.totals, match.outcome)
    while match.cursor:
        match.undo()
    assert match.state == start
    return reached
