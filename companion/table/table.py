"""A match at the table: its one writer, the screens around it, and the throws that reach it."""

import time
from collections.abc import Callable

from companion.engine import Match, Move, Seat
from companion.rolls.proposals import Proposal
from companion.rolls.sensors import Awaited
from companion.storage.store import Store
from companion.table.arbiter import Arbiter
from companion.table.client import Client
from companion.table.scribe import Scribe


class Table(Scribe):
    """`host` is the client of the machine that keeps the match."""

    def __init__(
        self, match: Match, store: Store, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(match, store, clock)
        self.clients: list[Client] = []
        self.arbiter = Arbiter(self, self.clients)
        self.watchers.append(self._follow)
        self.host = self.join(None)

    def join(self, viewer: Seat | None) -> Client:
        self.clients.append(Client(self, viewer))
        return self.clients[-1]

    def leave(self, client: Client) -> None:
        self.clients.remove(client)

    def has_phone(self, seat: Seat | None) -> bool:
        return seat is not None and any(it.viewer == seat and not it.away for it in self.clients)

    def _follow(self, move: Move | None) -> None:
        self.arbiter.follow(move)
        for client in self.clients:
            client.follow(move)

    @property
    def awaited(self) -> Awaited:
        return Awaited(self.game.dice, self.arbiter.awaited, self.host.version)

    def propose(self, proposal: Proposal) -> str:
        """A sensor's reading. Returns what the table should be told, if anything."""
        return self.arbiter.propose(proposal)
