"""A game's grid of points, and its dice against their odds, if it has them."""

from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup

from companion.engine import DiceTotals
from companion.engine.words import counted
from companion.phones.html import pieces
from companion.phones.pages.page import Page, Part, card, words
from companion.records.dice import total_bars
from companion.table.seen import Seen

GLANCED_ROWS, MOST_ROWS = 12, 100

# Every guest is shown the same ones.
_grid: Callable[..., Markup] = lru_cache(maxsize=4)(pieces.grid)


@lru_cache(maxsize=1)
def _chart(totals: DiceTotals) -> Markup:
    title = f"{counted(sum(totals.seen), 'roll')}, and the odds"
    return Markup(pieces.chart(title, total_bars(*totals)))


def chart(seen: Seen) -> Part:
    return seen.dice_totals and _chart(seen.dice_totals)


def _rows(seen: Seen, first: int, end: int, glance: bool) -> Markup:
    assert seen.grid is not None
    (rows, now), seats = seen.grid, seen.setup.order or seen.setup.seats
    shown = tuple(
        (name, tuple(boxes[seat] for seat in seats), at == now and not seen.outcome)
        for at, (name, boxes) in enumerate(rows[first:end], first)
    )
    heads = tuple((seen.setup.players[seat], seen.totals[seat]) for seat in seats)
    return _grid(heads, shown, glance)


def latest(seen: Seen) -> Markup:
    """The rows up to the one in hand, or as many of them as there is spare room for."""
    if not (seen.grid and seen.grid.rows):
        return Markup()
    end = seen.grid.now + 1
    return _rows(seen, max(0, end - GLANCED_ROWS), end, True)


def sheet(page: Page) -> Markup:
    seen = page.seen
    count = len(seen.grid.rows) if seen.grid else 0
    first = max(0, count - MOST_ROWS)
    body = [
        words("Earlier scores are in the log." * bool(first), "small"),
        _rows(seen, first, count, False) if seen.grid else None,
        card("", [chart(seen)]),
    ]
    return page.frame("Sheet", body)


def link(page: Page, **looks: str) -> Part:
    return page.link("Sheet", sheet, **looks) if page.seen.grid else None
