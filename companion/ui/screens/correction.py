"""Picks the tracked value to correct. The play screen then asks for the new one."""

from functools import partial
from typing import Any

from companion.engine import Offer, Seat
from companion.table.table import Table
from companion.ui.screens.breakdown import seat_tabs
from companion.ui.shell import Screen, Shell
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Column, Grid
from companion.ui.widgets.page import card, page


class CorrectionScreen(Screen):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self._table = table
        self.seat: Seat = table.prompt.turn or 0

    def _open(self, offer: Offer[Any]) -> None:
        self._table.open(offer)
        self.shell.pop()

    def _tiles(self, seat: Seat | None) -> Block | None:
        offers = self._table.game.corrections(self._table.match.state)
        tiles = [
            Button(
                o.label, partial(self._open, o), "off" if o.refusal else "plain", detail=o.detail
            )
            for o in offers
            if o.actor == seat
        ]
        return Grid(tiles, 220) if tiles else None

    def build(self) -> Block:
        own, shared = self._tiles(self.seat), self._tiles(None)
        blocks = [
            Grid(seat_tabs(self._table, self.seat, self), 140),
            own and card("Set a value to what the table shows. The log notes it.", [own]),
            shared and card("For everyone", [shared]),
        ]
        return page("Correct", self.shell.pop, Column(blocks))
