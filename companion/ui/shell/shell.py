"""The root widget: a stack of screens, the messages over them, and the guard on taps."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.widget import Widget

from companion.engine import Game, Refusal
from companion.platforms import Tablet
from companion.rolls.proposals import Proposal
from companion.rolls.sensors import Awaited, Sensors
from companion.storage.backups import Backup, BackupMaker
from companion.storage.errors import StorageError
from companion.storage.store import Store
from companion.table.table import Table
from companion.ui import window
from companion.ui.shell.collector import sweep_soon
from companion.ui.shell.settings import Settings
from companion.ui.shell.sounds import Sounds
from companion.ui.theme import PALETTES, px, theme
from companion.ui.widgets.buttons import Action, Tappable
from companion.ui.widgets.keyboard import Keyboard, Typing
from companion.ui.widgets.layout import Block, Scroll
from companion.ui.widgets.messages import Dialog, Toast
from companion.ui.widgets.pen import Rect

GUARD_SECONDS = 0.35
TOAST_SECONDS = 4
ASLEEP_SECONDS = 30  # with no tick for this long, the machine slept


class Screen:
    """Holds its own state, and builds its blocks afresh after every tap."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def build(self) -> Block:
        raise NotImplementedError

    def tick(self) -> None:
        """Called a dozen times a second, to redraw what is live."""

    def keep_time(self) -> None:
        """Called as often, even under another screen."""

    def hears(self, proposal: Proposal) -> bool:
        """Whether this screen keeps a sensor's proposal for itself, away from the match."""
        return False

    def back(self) -> None:
        """The back key."""
        self.shell.pop()

    def close(self) -> None:
        """Called when the screen leaves the stack."""


class Host(NamedTuple):
    """What the app does for its shell. `restore` starts a new shell in this one's place."""

    tablet: Tablet
    backup_maker: BackupMaker
    restore: Callable[[Backup], None]


class Shell(Widget):
    def __init__(
        self,
        store: Store | None,
        games: Mapping[str, Game[Any]],
        host: Host,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.tablet, self.backup_maker, self.restore = host
        self._store, self.games, self.clock = store, games, clock
        self.settings = Settings(store)
        self.sounds = Sounds(lambda: self.settings["sounds"])
        self.sensors = Sensors()
        self.table: Table | None = None
        self.screens: list[Screen] = []
        self.toast, self._toast_until = "", 0.0
        self.busy = ""  # what is being done, while the screen waits for it
        self.typing: Typing | None = None
        self._ticked, self._closed = time.monotonic(), False
        self._dialog: tuple[str, str, dict[str, Action]] | None = None
        self._toast_block: Block | None = None
        self._shown: object = None
        self._guard_until = 0.0
        self._meanings: set[tuple[str, Rect]] = set()
        self._ticker = Clock.schedule_interval(self._tick, 1 / 12)
        self._resized = Clock.create_trigger(lambda _: self.rebuild())
        self.bind(size=self._resized)

    @property
    def store(self) -> Store:
        """Missing only under the screen that says why it could not be opened."""
        assert self._store is not None
        return self._store

    def push(self, screen: Screen) -> None:
        Scroll.offsets.clear()
        self.screens.append(screen)

    def pop(self) -> None:
        self.type_into(None)
        if len(self.screens) > 1:
            self.screens.pop().close()

    def back(self) -> None:
        """The back key closes whatever lies on top."""
        if self._dialog:
            self._dismiss()
        elif self.typing:
            self.type_into(None)
        elif len(self.screens) == 1:
            self.tablet.leave()
        elif not self.busy:
            self.screens[-1].back()

    def type_into(self, typing: Typing | None) -> None:
        """Opens the keyboard, or with None closes it."""
        if self.typing:
            Window.release_all_keyboards()
        if typing:
            Window.request_keyboard(lambda: None, self)
        self.typing = typing

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def tell(self, text: str) -> None:
        """A short message that goes by itself."""
        self.toast, self._toast_until = text, self.clock() + TOAST_SECONDS

    def alert(self, title: str, text: str, choices: dict[str, Action] | None = None) -> None:
        """A message that waits for one of its buttons. The last is the main one."""
        self._dialog = (title, text, choices or {"OK": lambda: None})

    def run(self, action: Action) -> None:
        """Does what a tap or a sensor asks, shows any refusal or failed save, and redraws."""
        self.toast = ""
        playing = self.table if self.table and not self.table.match.outcome else None
        try:
            action()
        except Refusal as refusal:
            self.tell(str(refusal))
        except StorageError as error:
            self.alert("That did not work", f"{error}\nNothing was changed.")
        if playing and playing.match.outcome:
            self.sounds.play("win")
            self.backup_maker.start()
        self.rebuild()

    def post(self, action: Action) -> None:
        """`run`, from any thread."""
        Clock.schedule_once(lambda _: None if self._closed else self.run(action))

    def deliver(self, proposal: Proposal) -> None:
        """Hands a sensor's proposal to the match in play, from any thread."""
        table = self.table

        def propose(_: float) -> None:
            if self.screens[-1].hears(proposal):
                self.rebuild()
            elif table is not None and table is self.table:
                self.run(lambda: self._propose(table, proposal))

        Clock.schedule_once(propose)

    def _propose(self, table: Table, proposal: Proposal) -> None:
        version = table.version
        table.propose(proposal)
        if table.version != version:
            self.sounds.play("roll")
        elif table.form and table.form.proposal is proposal:
            self.sounds.play("ask")

    def rebuild(self) -> None:
        if self.tablet.has_window:
            window.arrange(self.settings["full_screen"], self.settings["rotation"])
        theme.fit(*self.size)
        theme.palette = PALETTES[self.settings["theme"]]
        theme.text_scale = self.settings["text_size"] / 100
        Window.clearcolor = theme.colour("ground")
        self.tablet.keep_awake(self.table is not None and not self.table.match.outcome)
        self._guard()
        self.clear_widgets()
        sweep_soon()
        whole = Rect(0, 0, *self.size)
        try:
            self._show(self.screens[-1].build(), whole.inset(px(18), px(14)))
        except StorageError as error:
            self.alert("That did not work", str(error))
            if len(self.screens) > 1:
                self.pop()
                return self.rebuild()
        if self.typing:
            done, keys = partial(self.type_into, None), not self.tablet.has_keyboard
            self._show(Keyboard(self.typing, done, keys), whole)
        if self.busy:
            self._show(Dialog(f"{self.busy}…", "Please wait.", {}, self._dismiss), whole)
        elif self._dialog:
            self._show(Dialog(*self._dialog, self._dismiss), whole)
        self._toast_block = self._show(Toast(self.toast), whole) if self.toast else None
        self.sensors.watch_for(self.table.awaited if self.table else Awaited())
        return None

    def _show(self, block: Block, rect: Rect) -> Block:
        self.add_widget(block)
        block.place(rect)
        return block

    def _dismiss(self) -> None:
        self._dialog = None

    def tappables(self) -> list[Tappable]:
        return [widget for widget in self.walk(restrict=True) if isinstance(widget, Tappable)]

    def _guard(self) -> None:
        shown = (self.screens[-1], self.table and self.table.version, self._dialog, self.typing)
        if shown != self._shown:
            self._shown, self._guard_until = shown, self.clock() + GUARD_SECONDS
            self._meanings = {(button.meaning, button.rect) for button in self.tappables()}

    def accepts(self, button: Tappable) -> bool:
        """A button that has just changed its meaning ignores taps for a moment."""
        return self.clock() >= self._guard_until or (button.meaning, button.rect) in self._meanings

    def _tick(self, _: float) -> None:
        if self._toast_block is not None and self.clock() > self._toast_until:
            self.remove_widget(self._toast_block)
            self.toast, self._toast_block = "", None
        gap, self._ticked = time.monotonic() - self._ticked, time.monotonic()
        if self.table and gap > ASLEEP_SECONDS:
            self.table.stopwatch.discount(gap)
        for screen in self.screens:
            screen.keep_time()
        if self.screens:
            self.screens[-1].tick()

    def close(self) -> None:
        self._closed = True
        self._ticker.cancel()
        self.unbind(size=self._resized)
        self._resized.cancel()
        self.go_home()
        self.sensors.close()
