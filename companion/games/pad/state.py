"""What is written on the pad."""

from typing import NamedTuple

from companion.engine import Refusal, Seat, Setup, with_item
from companion.games.pad.sheet import Sheet

MOST_IN_ALL = 999_999


class State(NamedTuple):
    """`cells` holds each seat's points by row, with None for a gap.

    `row` is the first with a gap among those at the table. `amends` is what corrections added to
    each total, and `rolled` counts the throws of each total of the dice.
    """

    setup: Setup
    sheet: Sheet
    cells: tuple[tuple[int | None, ...], ...]
    amends: tuple[int, ...]
    rolled: tuple[int, ...] = ()
    last_roll: int | None = None
    last_scorer: Seat | None = None
    row: int = 0

    def cell(self, seat: Seat, row: int) -> int | None:
        own = self.cells[seat]
        return own[row] if row < len(own) else None

    def total(self, seat: Seat) -> int:
        return sum(filter(None, self.cells[seat])) + self.amends[seat]

    @property
    def rows_begun(self) -> int:
        return max(map(len, self.cells))

    def settled(self) -> "State":
        row = self.row
        while all(self.cell(seat, row) is not None for seat in self.setup.present):
            row += 1
        return self._replace(row=row)

    def with_cell(self, seat: Seat, row: int, points: int) -> "State":
        own = self.cells[seat] + (None,) * (row + 1 - len(self.cells[seat]))
        after = self._replace(cells=with_item(self.cells, seat, with_item(own, row, points)))
        if abs(after.total(seat)) > MOST_IN_ALL:
            raise Refusal(f"A total stays within {MOST_IN_ALL:,}")
        return after.settled()

    def waiting(self) -> list[Seat]:
        """Who is asked for points, the likeliest first."""
        setup = self.setup
        if self.sheet.kind != "total":
            return [seat for seat in setup.present if self.cell(seat, self.row) is None]
        first = setup.present[0] if self.last_scorer is None else setup.left_of(self.last_scorer)
        return list(setup.clockwise(first))
