"""Colonies: the ring of planets, the tracks and markets, and pickers for cards and routes."""

from collections.abc import Callable
from functools import partial

from companion.engine import Choice, Value
from companion.games.colonies.pieces import ACTING
from companion.games.colonies.state import State
from companion.ui.panels import Panel
from companion.ui.panels.colonies import council, pickers, tables
from companion.ui.panels.colonies.ring import draw_ring
from companion.ui.panels.colonies.statement import statement
from companion.ui.panels.colonies.view import Event, View, view_of
from companion.ui.screens.board import BoardScreen
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Hotspot, Peek
from companion.ui.widgets.layout import Block, Column, Drawing, Row
from companion.ui.widgets.page import card
from companion.ui.widgets.words import heading


def _event_title(event: Event) -> str:
    return f"Turn {event.turn}: {event.card.name}, +{event.colonists} colonists"


class ColoniesPanel(Panel):
    title = "Board"

    @property
    def view(self) -> View:
        state = self.seen.view
        assert isinstance(state, State)
        return view_of(state)

    def board(self) -> Block:
        view = self.view
        ring = Drawing(partial(draw_ring, view), px(600)).growing()
        tracks = Drawing(partial(tables.draw_tracks, view), px(232))
        side = [card("", [tracks])]
        if view.books:
            markets = Drawing(partial(tables.draw_markets, view.books), px(126))
            stocks = Drawing(partial(tables.draw_stocks, view, view.books, 20), px(180))
            side += [card("", [markets]), card("", [stocks])]
        elif view.event:
            side.append(card(_event_title(view.event), [council.both_motions(view.event)]))
        planets = Column([ring], pad=10, fill="panel")
        if theme.portrait:
            return Column([planets, side[0], Row(side[1:], 10) if side[1:] else None], 10)
        return Row([planets.growing(1.25), Column(side, 10)], 12)

    def glance(self) -> Block:
        view = self.view
        draw, height = partial(tables.draw_glance, view), tables.glance_height(view)
        spot = Hotspot(
            "Levels", lambda: self.shell.push(BoardScreen(self.shell, self)), draw, height
        )
        return spot.growing(1.7) if theme.portrait and view.books else spot

    def picker(self, blank: Choice, pick: Callable[[Value], None]) -> Block | None:
        form, view = self.table.host.form, self.view
        if blank.key == "card":
            return pickers.cards(blank, pick)
        if blank.key == "technology":
            return pickers.upgrades(blank, pick)
        if blank.key == "vote":
            return None
        assert form is not None
        if blank.key.startswith("step_"):
            assert form.offer.actor is not None
            return pickers.agreements(view, form.offer.actor, form.values, blank, pick)
        change = 1 if form.offer.kind == "send_pirates" else -1
        return pickers.routes(view, form.values, change, blank, pick)

    def lead(self) -> list[Block]:
        view = self.view
        return statement(view, view.books.statement) if view.books and view.books.statement else []

    def extras(self) -> list[Block]:
        view, prompt = self.view, self.seen.prompt
        if view.books and prompt.phase == ACTING.key and prompt.turn is not None:
            markets = Drawing(partial(tables.draw_markets, view.books), px(112))
            secrets = self.table.seen_by(prompt.turn).standing(prompt.turn).secrets
            purse = Peek(f"Hold for {self.table.setup.name(prompt.turn)}'s Credits", secrets[:1])
            return [Row([markets.growing(2.4), purse], 10)]
        if view.event is None:
            return []
        if prompt.phase == ACTING.key:
            return [heading(_event_title(view.event)), council.both_motions(view.event)]
        return []


PANEL = ColoniesPanel
