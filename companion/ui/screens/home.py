"""The games to start, and the matches to go on with."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from companion.engine import Game
from companion.storage.store import Summary
from companion.ui.play.resume import resume_match
from companion.ui.screens.history import HistoryScreen
from companion.ui.screens.new_match import NewMatchScreen
from companion.ui.screens.settings import SettingsScreen
from companion.ui.screens.statistics import StatisticsScreen
from companion.ui.shell import Screen, Shell
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Button, Tappable
from companion.ui.widgets.layout import Block, Column, Grid, Row
from companion.ui.widgets.page import card, page
from companion.ui.widgets.pen import Pen, Rect, text_height
from companion.ui.widgets.report import stage_name


class GameTile(Tappable):
    """Its parts keep their places, so that they line up with its neighbours'."""

    def __init__(self, game: Game[Any], action: Action) -> None:
        super().__init__(game.title, action)
        self._game = game

    def height_for(self, width: float) -> float:
        return px(176) + text_height(self._game.blurb, 17, width - px(26))

    def paint(self, pen: Pen, rect: Rect) -> None:
        game, counts = self._game, self._game.player_counts
        pen.box(rect, "raised", 14)
        icon, rest = rect.inset(px(12), px(16)).cut_top(px(52))
        title, rest = rest.cut_top(px(54))
        blurb, players = rest.cut_top(rest.h - px(28))
        pen.icon(game.icon, icon, "highlight")
        pen.text(game.title, title, 22, bold=True, align="center")
        blurb = blurb.cut_top(text_height(game.blurb, 17, blurb.w))[0]
        pen.text(game.blurb, blurb, 17, "muted", align="center")
        pen.text(f"{counts[0]} to {counts[-1]} players", players, 17, align="center")


class HomeScreen(Screen):
    def _title(self, summary: Summary) -> str:
        game = self.shell.games.get(summary.game)
        return game.short_title if game else summary.game

    def _detail(self, summary: Summary) -> str:
        scores = zip(summary.players, summary.scores, strict=True)
        when = time.strftime("%d %b, %H:%M", time.localtime(summary.updated))
        stage = stage_name(self.shell.games.get(summary.game), summary.round)
        return f"{stage} · {when} · " + ", ".join(f"{p.name} {score}" for p, score in scores)

    def _confirm_delete(self, summary: Summary) -> None:
        delete = partial(self.shell.store.delete, summary.id)
        choices: dict[str, Action] = {"Delete": delete, "Keep it": lambda: None}
        text = f"{self._detail(summary)}\nThis cannot be undone."
        self.shell.alert(f"Delete this {self._title(summary)} match?", text, choices)

    def _match(self, summary: Summary, latest: bool) -> Block:
        resume = Button(
            f"Continue {self._title(summary)}",
            partial(resume_match, self.shell, summary.id),
            "primary" if latest else "plain",
            detail=self._detail(summary),
            size=26 if latest else 20,
        )
        delete = partial(self._confirm_delete, summary)
        bin_ = Button("Delete", delete, "quiet", icon="delete-outline", icon_only=True)
        return Row([resume.sized(height=px(92 if latest else 64)), bin_], 8)

    def _new_match(self, key: str) -> None:
        self.shell.push(NewMatchScreen(self.shell, self.shell.games[key]))

    def _open(self, screen: Callable[[Shell], Screen]) -> None:
        self.shell.push(screen(self.shell))

    def build(self) -> Block:
        shell = self.shell
        games = [GameTile(game, partial(self._new_match, key)) for key, game in shell.games.items()]
        waiting = shell.store.summaries(unfinished=True, most=8)
        matches = [self._match(summary, index == 0) for index, summary in enumerate(waiting)]
        body = [
            card("Last played", matches[:1]) if matches else None,
            card("Start a match", [Grid(games, 180, gap=12)]),
            card("Also in progress", matches[1:]) if matches[1:] else None,
        ]
        screens: dict[str, tuple[str, Callable[[Shell], Screen]]] = {
            "History": ("history", HistoryScreen),
            "Statistics": ("chart-bar", StatisticsScreen),
            "Settings": ("cog", SettingsScreen),
        }
        tools = [
            Button(label, partial(self._open, screen), "quiet", icon=icon).snug()
            for label, (icon, screen) in screens.items()
        ]
        return page("Tabletop Companion", None, Column(body), tools=tools)
