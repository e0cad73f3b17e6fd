"""Seats, colours, optional names and options."""

from functools import partial
from typing import Any

from companion.engine import Choice, Game, Match, Number, Option, Player, Text
from companion.engine.game import LONGEST_NAME
from companion.records.players import identity, is_unnamed, regulars
from companion.storage.store import new_record
from companion.table.keypad import is_wide
from companion.table.look import SHAPES
from companion.ui.play.resume import resume_match
from companion.ui.screens.number import NumberScreen
from companion.ui.screens.rules import RulesScreen
from companion.ui.shell import Screen, Shell
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.fields import field, labelled
from companion.ui.widgets.layout import Block, Column, Grid, Row
from companion.ui.widgets.page import card, page
from companion.ui.widgets.words import TextBox, Words

COLOURS_IN_A_ROW = 6


class NewMatchScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell)
        self._game = game
        self.count = min(4, game.player_counts[-1])
        self.colours = list(game.colours)
        self.names = [""] * len(game.colours)
        self.options = {blank.key: blank.default for blank in game.options}
        recent = shell.store.summaries(most=200)
        self._regulars = regulars(recent)
        named = (it.players for it in recent if not all(map(is_unnamed, it.players)))
        self._last_group = next((it for it in named if len(it) in game.player_counts), ())

    def _seat_last_group(self) -> None:
        self.count, self.names = len(self._last_group), [""] * len(self.names)
        for seat, player in enumerate(self._last_group):
            self.names[seat] = "" if is_unnamed(player) else player.name
            if player.colour in self.colours:
                self._recolour(seat, player.colour)

    def _last_group_button(self) -> Block | None:
        if not self._last_group:
            return None
        names = ", ".join(player.name for player in self._last_group)
        button = Button(f"As last time: {names}", self._seat_last_group, icon="account-group")
        button.elide = True
        return button

    def _recolour(self, seat: int, colour: str) -> None:
        other = self.colours.index(colour)
        self.colours[seat], self.colours[other] = colour, self.colours[seat]

    def _next_colour(self, seat: int) -> None:
        colours, own = self._game.colours, self.colours[seat]
        onward = (*colours[colours.index(own) + 1 :], *colours)
        free = (it for it in onward if it not in self.colours[: self.count])
        self._recolour(seat, next(free, onward[0]))

    def _seat(self, seat: int) -> Block:
        """Where the colours are too many for a row, a tap goes on to the next."""
        own, many = self.colours[seat], len(self.colours) > COLOURS_IN_A_ROW
        shapes = [
            Button(
                f"Seat {seat + 1} {colour}",
                partial(self._next_colour, seat) if many else partial(self._recolour, seat, colour),
                "chosen" if colour == own else "quiet",
                icon=SHAPES[colour] + ("" if colour == own else "-outline"),
                colour=colour,
                icon_only=True,
            )
            for colour in ([own] if many else self._game.colours)
        ]
        rename = partial(self.names.__setitem__, seat)
        seated = {identity(name) for name in self.names[: self.count]}
        free = [name for name in self._regulars if identity(name) not in seated]
        name = TextBox(self.names[seat], own.capitalize(), rename, LONGEST_NAME, free)
        return Row([*shapes, name], 6)

    def _option(self, blank: Choice | Number | Text) -> Block:
        """Choices that explain themselves get a line each."""
        change, value = partial(self.options.__setitem__, blank.key), self.options[blank.key]
        if isinstance(blank, Text):
            typed = "" if value == blank.default else value
            box = TextBox(
                typed, blank.default, lambda it: change(it.strip() or blank.default), blank.longest
            )
            return labelled(blank.label, blank.hint, box.meant(f"Type {blank.label}"))
        if isinstance(blank, Number) and is_wide(blank):
            ask = NumberScreen(self.shell, blank, value, change)
            button = Button(str(value or "None"), partial(self.shell.push, ask))
            return labelled(blank.label, blank.hint, button.meant(f"{blank.label}: {value}"))
        if isinstance(blank, Number) or not any(it.detail for it in blank.options):
            return labelled(blank.label, blank.hint, field(blank, value, change))
        buttons = (
            Button(
                it.label,
                partial(change, it.value),
                "primary" if it.value == value else "plain",
                detail=it.detail,
            ).meant(f"{blank.label}: {it.label}")
            for it in blank.options
        )
        return Column([Words(blank.label, 21), *buttons], 6)

    def _start(self) -> None:
        game, store = self._game, self.shell.store
        seats = list(zip(self.names, self.colours, strict=True))[: self.count]
        players = [Player(" ".join(name.split()) or c.capitalize(), c) for name, c in seats]
        match = Match(game, new_record(game.setup(players, self.options, store.box(game.key))))
        store.add(match)
        resume_match(self.shell, match.id)

    def build(self) -> Block:
        shell, game = self.shell, self._game
        counts = Choice("count", "Players", tuple(Option(n, str(n)) for n in game.player_counts))
        players = [
            labelled("Players", "", field(counts, self.count, partial(setattr, self, "count"))),
            Grid(map(self._seat, range(self.count)), 250 if self.count > 6 else 999),
            self._last_group_button(),
        ]
        asked = game.options_for(self.options)
        options = [self._option(it) for it in asked if isinstance(it, Choice | Number | Text)]
        cards = [
            card(f"{game.seating} Names are optional.", players),
            card("Options", options) if options else None,
        ]
        beside = not theme.portrait and options
        body = Row(cards, 14) if beside else Column(cards).sized(width=px(800))
        rules = Button("Rules", lambda: shell.push(RulesScreen(shell, game)), "quiet").snug()
        start = Button("Start", self._start, "primary", size=26)
        return page(game.title, shell.pop, Column([body]), [start], [rules])
