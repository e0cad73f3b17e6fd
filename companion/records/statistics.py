"""Wins, averages, records and head-to-head. Only matches played to a result count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.engine.words import counted, listed
from companion.records.players import identity, places
from companion.records.timeline import duration
from companion.storage.store import Summary


@dataclass
class Career:
    """One player's matches. `streak` is their longest run of wins."""

    name: str
    best: int
    played: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    _run: int = 0

    @property
    def average(self) -> float:
        return self.points / self.played

    def count(self, score: int, won: bool) -> None:
        self.played += 1
        self.points += score
        if score > self.best:
            self.best = score
        if won:
            self.wins += 1
            self._run += 1
            self.streak = max(self.streak, self._run)
        else:
            self._run = 0


class Rivalry(NamedTuple):
    """How often a player finished ahead of, level with and behind this rival."""

    rival: str
    ahead: int
    level: int
    behind: int


class Feat(NamedTuple):
    title: str
    figure: str
    holder: str
    when: float | None = None


def finished(summaries: Iterable[Summary]) -> list[Summary]:
    return [summary for summary in summaries if summary.outcome and not summary.outcome.abandoned]


def careers(matches: Sequence[Summary]) -> list[Career]:
    """Takes finished matches, the latest first, and keeps the latest spelling of a name."""
    found: dict[str, Career] = {}
    for match in matches:
        winners = match.outcome.winners if match.outcome else ()
        for seat, player in enumerate(match.players):
            key, score = identity(player.name), match.scores[seat]
            if key not in found:
                found[key] = Career(player.name, score)
            found[key].count(score, seat in winners)
    return sorted(found.values(), key=lambda career: (-career.wins, career.played, career.name))


def seat_of(name: str, match: Summary) -> int | None:
    key = identity(name)
    for seat, player in enumerate(match.players):
        if identity(player.name) == key:
            return seat
    return None


def careers_by_game(name: str, matches: Sequence[Summary]) -> dict[str, Career]:
    found: dict[str, Career] = {}
    for match in matches:
        if match.outcome and (seat := seat_of(name, match)) is not None:
            if match.game not in found:
                found[match.game] = Career(name, match.scores[seat])
            found[match.game].count(match.scores[seat], seat in match.outcome.winners)
    return found


def head_to_head(name: str, matches: Sequence[Summary]) -> list[Rivalry]:
    """The rival met most often first."""
    names: dict[str, str] = {}
    meetings: dict[str, Counter[int]] = defaultdict(Counter)
    for match in matches:
        if (own := seat_of(name, match)) is None:
            continue
        ranks = places(match.scores, match.outcome)
        for seat, player in enumerate(match.players):
            if seat != own:
                key = identity(player.name)
                names.setdefault(key, player.name)
                meetings[key][(ranks[own] < ranks[seat]) - (ranks[own] > ranks[seat])] += 1
    rivalries = [Rivalry(names[key], met[1], met[0], met[-1]) for key, met in meetings.items()]
    return sorted(rivalries, key=lambda it: (-it.ahead - it.level - it.behind, it.rival))


def _winners(match: Summary) -> str:
    seats = match.outcome.winners if match.outcome else ()
    return listed(match.players[seat].name for seat in seats) or "No winner"


def _margin(match: Summary) -> int:
    if not match.outcome or len(match.outcome.winners) != 1 or len(match.scores) < 2:
        return 0
    others = list(match.scores)
    return others.pop(match.outcome.winners[0]) - max(others)


def feats(matches: Sequence[Summary], people: Sequence[Career]) -> list[Feat]:
    """The records. Whoever set one first keeps it; scores are compared only within one game."""
    found, oldest_first = [], matches[::-1]
    if len({match.game for match in matches}) == 1:
        top = max(oldest_first, key=lambda match: max(match.scores))
        scorer = top.players[top.scores.index(max(top.scores))]
        found.append(Feat("Highest score", str(max(top.scores)), scorer.name, top.started))
        widest = max(oldest_first, key=_margin)
        if (margin := _margin(widest)) > 0:
            points = counted(margin, "point")
            found.append(Feat("Widest win", points, _winners(widest), widest.started))
    if timed := [match for match in oldest_first if match.seconds]:
        for title, pick in (("Quickest match", min), ("Longest match", max)):
            match = pick(timed, key=lambda match: match.seconds)
            found.append(Feat(title, duration(match.seconds), _winners(match), match.started))
    if (streak := max((career.streak for career in people), default=0)) > 1:
        holders = listed(career.name for career in people if career.streak == streak)
        found.append(Feat("Most wins in a row", str(streak), holders))
    return found
