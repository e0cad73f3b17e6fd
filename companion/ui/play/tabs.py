"""A row of buttons that picks a player."""

from collections.abc import Callable
from functools import partial

from companion.engine import Seat, Setup
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Grid


def seat_tabs(setup: Setup, chosen: Seat, choose: Callable[[Seat], None]) -> Block:
    tabs = (
        Button(
            it.name,
            partial(choose, seat),
            "chosen" if seat == chosen else "plain",
            player=it.colour,
        )
        for seat, it in enumerate(setup.players)
    )
    return Grid(tabs, 140)
