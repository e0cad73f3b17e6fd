"""The browsers that have joined, and which of them holds which seat."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from companion.engine import Refusal, Seat
from companion.phones.links import SHELF, Keys
from companion.storage.store import Store
from companion.table.client import Blocked, Client
from companion.table.table import Table

Spot: TypeAlias = Seat | Literal["table", "scoreboard"] | None
SCOREBOARD = "scoreboard"  # every television is this one guest
MOST_GUESTS = 48


class Drawn(NamedTuple):
    """A guest's page. `serial` grows when it changes."""

    serial: int = 0
    html: str = ""


class Guest:
    """One browser. `taps` holds what each button of its present page does, by its token."""

    def __init__(self, name: str, spot: Spot = None) -> None:
        self.name, self.spot = name, spot
        self.client: Client | None = None
        self.here = False
        self.theme = ""  # the host's, until the guest picks one
        self.screen: Callable[[Any], Any] | None = None  # what lies over the play screen
        self.blocked: Blocked | None = None
        self.typed: Mapping[str, str] = {}
        self.taps: dict[str, Callable[[], object]] = {}
        self.answers: dict[str, str] = {}  # to its latest taps, which may be sent again
        self.drawn = Drawn()
        self.drawn_from: object = None

    @property
    def seat(self) -> Seat | None:
        return self.spot if isinstance(self.spot, int) else None

    def show(self, screen: Callable[[Any], Any] | None) -> None:
        self.screen = screen


class Guests:
    """The keys and the seats are kept on disk, so that a phone outlives a restart of the host."""

    def __init__(self, store: Store) -> None:
        kept = store.shelf(SHELF)
        self._store, self.version = store, 0
        self.table: Table | None = None
        self._guests = {name: Guest(name, spot) for name, spot in kept.get("spots", ())}
        # The match that the seats' numbers belong to, and its players' names.
        self._match, self._names = kept.get("match"), kept.get("names", ())
        if "keys" in kept:
            self.keys = Keys(*kept["keys"])
        else:
            self.renew()

    def all(self) -> list[Guest]:
        return list(self._guests.values())

    def get(self, name: str) -> Guest:
        if name not in self._guests:
            self._make_room()
            self._guests[name] = Guest(name, "scoreboard" if name == SCOREBOARD else None)
        return self._guests[name]

    def _make_room(self) -> None:
        idle = [it for it in self.all() if not it.here and it.seat is None]
        if idle and len(self._guests) >= MOST_GUESTS:
            self._forget(min(idle, key=lambda it: it.spot is not None))

    def _forget(self, guest: Guest) -> None:
        self._put(guest, None)
        del self._guests[guest.name]

    def holder(self, seat: Seat) -> Guest | None:
        return next((it for it in self._guests.values() if it.seat == seat), None)

    def state(self, seat: Seat) -> str:
        holder = self.holder(seat)
        return "No phone" if holder is None else "Connected" if holder.here else "Cut off"

    def cut_off(self) -> list[Seat]:
        return sorted(it.seat for it in self.all() if it.seat is not None and not it.here)

    def set_here(self, name: str, here: bool) -> None:
        guest = self.get(name) if here else self._guests.get(name)
        if guest and guest.here != here:
            guest.here = here
            self.version += 1
            if guest.client:
                guest.client.away = not here

    def place(self, guest: Guest, spot: Spot) -> None:
        if isinstance(spot, int) and self.holder(spot) not in (None, guest):
            raise Refusal("Another phone has that seat. It can be freed under Menu, Phones.")
        self._assign({guest: spot})

    def free(self, seat: Seat) -> None:
        if guest := self.holder(seat):
            self._assign({guest: None})

    def swap(self, one: Seat, other: Seat) -> None:
        """Moves a phone to another seat, and any phone that is there to the first."""
        moves = ((self.holder(one), other), (self.holder(other), one))
        self._assign({guest: seat for guest, seat in moves if guest})

    def renew(self) -> None:
        """New links, which shut out everyone who has the old ones."""
        keys = Keys.fresh()
        self._store.shelve(SHELF, {"keys": tuple(keys), "spots": ()})
        self.keys = keys
        for guest in self.all():
            self._forget(guest)

    def _assign(self, spots: Mapping[Guest, Spot]) -> None:
        after = ((it.name, spots.get(it, it.spot)) for it in self.all())
        kept = {"spots": tuple(it for it in after if it[1] not in (None, "scoreboard"))}
        self._store.shelve(SHELF, {**kept, "match": self._match, "names": self._names})
        for guest, spot in spots.items():
            self._put(guest, spot)

    def _put(self, guest: Guest, spot: Spot) -> None:
        if guest.client and self.table and guest.client in self.table.clients:
            self.table.leave(guest.client)
        guest.spot, guest.client, guest.screen, guest.blocked = spot, None, None, None
        if self.table and spot not in (None, "scoreboard"):
            guest.client = self.table.join(guest.seat)
            guest.client.away = not guest.here
        self.version += 1

    def follow(self, table: Table | None) -> None:
        """In another match a phone keeps the seat of the player with the same name."""
        was, names = self._names, self._names
        if table:
            names = tuple(player.name.casefold() for player in table.setup.players)
        if (table, names) == (self.table, was):
            return
        spots = {} if table is self.table else {guest: guest.spot for guest in self.all()}
        if table and table.match.id != self._match:
            self._match = table.match.id
            for guest in self.all():
                if guest.seat is not None:
                    name = was[guest.seat]
                    spots[guest] = names.index(name) if name in names else None
        self.table, self._names = table, names
        for guest, spot in spots.items():
            self._put(guest, spot)
        self._assign({})

    def leave_table(self) -> None:
        for guest in self.all():
            if guest.client and self.table:
                self.table.leave(guest.client)
                guest.client = None
