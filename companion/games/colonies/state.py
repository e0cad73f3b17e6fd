"""Where a match stands. The rest of the match is a queue of steps."""

from typing import ClassVar, NamedTuple, TypeAlias

from companion.engine import Note, Offer, Played, Seat, Setup, Values
from companion.games.colonies.cards import CARDS, Card, colonist_number
from companion.games.colonies.pieces import PLANET_NAMES, Item, Planet

Grid: TypeAlias = tuple[tuple[int, ...], ...]

# Whoever can hold tokens: a seat, or one of the three places that follow the seats.
Account: TypeAlias = int
IN_TRANSIT, MARKETS, SUPPLY = -3, -2, -1


class Transfer(NamedTuple):
    item: Item
    number: int
    source: Account
    target: Account
    why: str


class Ban(NamedTuple):
    """With no `action`, it is the player's third action that is lost."""

    seat: Seat
    action: int | None
    cause: str


class Ballot(NamedTuple):
    yes: bool
    spent: tuple[int, ...]  # by resource


class Delivery(NamedTuple):
    """What became of one side of a trade agreement in upkeep."""

    giver: Planet
    taker: Planet
    promised: int
    goods: tuple[int, ...]  # by resource
    surcharge: int = 0  # Credits owed for substitutes beyond Commerce
    credits: int = 0  # paid, for those and for what is missing
    intercepted: bool = False

    @property
    def substitutes(self) -> int:
        return sum(self.goods) - self.goods[self.giver]

    @property
    def missing(self) -> int:
        return self.promised - sum(self.goods)


class Due:
    """Something still to be done. It is frozen, so undo and resume work between any two."""

    phase: ClassVar[str] = ""


class State(NamedTuple):
    """`holdings`, `promises` and `pirates` follow the table only when the app keeps the books."""

    setup: Setup
    box: Values
    planets: tuple[Planet, ...]  # by seat
    levels: Grid  # by seat and technology
    holdings: Grid  # by account and item; the supply has no limit, so it goes below zero
    promises: Grid  # by the planet that gives and the planet that takes
    pirates: Grid  # by seat and the planet at the route's other end
    steps: tuple[Due, ...] = ()
    turn: int = 0
    first: Seat = 0
    seen: tuple[str, ...] = ()  # event cards; the last is face up
    bans: tuple[Ban, ...] = ()
    ballots: tuple[Ballot, ...] = ()  # secret, in player order
    deliveries: tuple[Delivery, ...] = ()
    statement: tuple[Note, ...] = ()
    counted_stocks: tuple[tuple[Seat, int], ...] = ()  # for the last tie-break
    ledger: tuple[Transfer, ...] = ()  # of the last move

    @property
    def keeps_books(self) -> bool:
        return bool(self.setup.options["depth"] == "books")

    @property
    def order(self) -> tuple[Seat, ...]:
        return self.setup.clockwise(self.first)

    @property
    def card(self) -> Card:
        return CARDS[self.seen[-1]]

    @property
    def card_colonists(self) -> int:
        number = colonist_number(self.seen[-1], self.box)
        assert number is not None, "A card is not turned up without its number"
        return number

    def name(self, seat: Seat) -> str:
        return self.setup.name(seat)

    def seat_at(self, planet: Planet) -> Seat | None:
        """None for a neutral planet."""
        return self.planets.index(planet) if planet in self.planets else None

    def ruler(self, planet: Planet) -> str:
        seat = self.seat_at(planet)
        return PLANET_NAMES[planet] if seat is None else self.name(seat)

    def account_at(self, planet: Planet) -> Account:
        seat = self.seat_at(planet)
        return SUPPLY if seat is None else seat

    def stock(self, account: Account) -> tuple[int, ...]:
        """Resources only."""
        return self.holdings[account][:5]

    def ban(self, seat: Seat, action: int | None) -> str:
        """The card that bans the action, if one does."""
        return next((ban.cause for ban in self.bans if ban[:2] == (seat, action)), "")


GuildOffer: TypeAlias = Offer[State]
Result: TypeAlias = Played[State]


def with_cell(grid: Grid, row: int, column: int, value: int) -> Grid:
    rows, cells = list(grid), list(grid[row])
    cells[column] = value
    rows[row] = tuple(cells)
    return tuple(rows)
