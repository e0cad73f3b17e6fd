"""The root widget: a stack of screens, and the messages and animations over them."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.widget import Widget

from companion.engine import Game, Refusal
from companion.phones.links import Listen
from companion.platforms import Tablet
from companion.rolls.camera.feed import Feed
from companion.rolls.proposals import Proposal
from companion.rolls.sensors import Awaited, Sensors
from companion.storage.backups import Backup, BackupMaker
from companion.storage.errors import StorageError
from companion.storage.store import Store
from companion.table.client import Blocked
from companion.table.look import PALETTES
from companion.table.table import Table
from companion.ui import window
from companion.ui.shell.collector import sweep_soon
from companion.ui.shell.fingers import Fingers
from companion.ui.shell.overlay import Overlay
from companion.ui.shell.settings import Settings
from companion.ui.shell.sounds import Sounds
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Action, Tappable
from companion.ui.widgets.keyboard import Keyboard, Typing
from companion.ui.widgets.layout import Block, Scroll
from companion.ui.widgets.messages import Dialog, Toast
from companion.ui.widgets.pen import Rect
from companion.ui.widgets.words import TextBox

TOAST_SECONDS = 4
ASLEEP_SECONDS = 30  # with no tick for this long, the machine slept


class Screen:
    """Holds its own state, and builds its blocks afresh after every tap."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def build(self) -> Block:
        raise NotImplementedError

    def placed(self) -> None:
        """Called once its blocks have their places, to start what moves."""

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
    listen: Listen


class Shell(Widget):
    def __init__(
        self,
        store: Store | None,
        games: Mapping[str, Game[Any]],
        host: Host,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.tablet, self.backup_maker, self.restore, self.listen = host
        self._store, self.games, self.clock = store, games, clock
        self.settings = Settings(store)
        self.sounds = Sounds(lambda: self.settings["sounds"])
        self.voice = self.tablet.voice()
        self.sensors, self.feed = Sensors(), Feed()
        self.after_rebuild: list[Action] = []
        self.table: Table | None = None
        self.screens: list[Screen] = []
        self.toast, self._toast_until = "", 0.0
        self.busy = ""  # what is being done, while the screen waits for it
        self.typing: Typing | None = None
        self._ticked, self._closed = time.monotonic(), False
        self._dialog: tuple[str, str, dict[str, Action]] | None = None
        self._toast_block: Block | None = None
        self._fingers = Fingers(self, self.run, self._shown, clock)
        self.overlay = Overlay(clock, lambda: self.settings["animations"])
        self.layers = Block()  # the screen, and what lies over it
        self._drawn: Screen | None = None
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

    def type_into_next(self, step: int) -> None:
        """Goes round the screen's text boxes, as Tab does."""
        boxes = [it.entry for it in self.tappables() if isinstance(it, TextBox)]
        hints = [box.hint for box in boxes]
        if self.typing and self.typing.hint in hints:
            self.type_into(boxes[(hints.index(self.typing.hint) + step) % len(boxes)])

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
        """Does what a tap asks, shows any refusal or failed save, and redraws."""
        self.toast = ""
        self.run_quietly(action)

    def run_quietly(self, action: Action, shows: Callable[[], bool] = lambda: True) -> None:
        """For what no player asked: the message on the screen stays.

        `shows` says afterwards whether it changed anything on this screen.
        """
        playing = self.table if self.table and not self.table.match.outcome else None
        try:
            action()
        except Blocked as blocked:
            self.alert(str(blocked), "", {"Never mind": lambda: None, blocked.label: blocked.go})
        except Refusal as refusal:
            self.tell(str(refusal))
        except StorageError as error:
            self.alert("That did not work", f"{error}\nNothing was changed.")
        if playing and (outcome := playing.match.outcome):
            if outcome.winners:
                self.sounds.play("win")
            self.backup_maker.start()
        if shows():
            self.rebuild()
        else:
            self._tell_sensors()

    def post(self, action: Action) -> None:
        """`run_quietly`, from any thread."""
        Clock.schedule_once(lambda _: None if self._closed else self.run_quietly(action))

    def deliver(self, proposal: Proposal) -> None:
        """Hands a sensor's proposal to the match in play, from any thread."""
        table = self.table

        def propose(_: float) -> None:
            if self.screens[-1].hears(proposal):
                self.rebuild()
            elif table is not None and table is self.table:
                self.run_quietly(lambda: self._propose(table, proposal))

        Clock.schedule_once(propose)

    def _propose(self, table: Table, proposal: Proposal) -> None:
        version = table.version
        if news := table.propose(proposal):
            self.tell(news)
        form = table.host.form
        if form and form.doubt and form.proposal is proposal:
            self.sounds.play("ask")
        elif table.version != version or (form and proposal in form.proposals.values()):
            self.sounds.play("roll")

    def rebuild(self) -> None:
        if self.tablet.has_window:
            window.arrange(self.settings["full_screen"], self.settings["rotation"])
        theme.fit(*self.size)
        theme.palette = PALETTES[self.settings["theme"]]
        theme.text_scale = self.settings["text_size"] / 100
        Window.clearcolor = theme.colour("ground")
        self.tablet.keep_awake(self.table is not None and not self.table.match.outcome)
        self._fingers.before_rebuild(self.tappables)
        self.clear_widgets()
        self.canvas.clear()
        self.layers = Block()
        self.layers.surface = self
        sweep_soon()
        whole = Rect(0, 0, *self.size)
        try:
            self._show(self.screens[-1].build(), whole.inset(px(18), px(14)))
        except StorageError as error:
            self.alert("That did not work", str(error))
            if len(self.screens) > 1:
                self.pop()
                return self.rebuild()
        self.overlay.clear(same_screen=self._drawn is self.screens[-1])
        self._drawn = self.screens[-1]
        self._drawn.placed()
        self._show(self.overlay, whole)
        if self.typing:
            done, keys = partial(self.type_into, None), not self.tablet.has_keyboard
            self._show(Keyboard(self.typing, done, keys), whole)
        if self.busy:
            self._show(Dialog(f"{self.busy}…", "Please wait.", {}, self._dismiss), whole)
        elif self._dialog:
            self._show(Dialog(*self._dialog, self._dismiss), whole)
        self._toast_block = self._show(Toast(self.toast), whole) if self.toast else None
        self._fingers.after_rebuild()
        self._tell_sensors()
        for onlooker in self.after_rebuild:
            onlooker()
        return None

    def _tell_sensors(self) -> None:
        self.sensors.watch_for(self.table.awaited if self.table else Awaited())

    def _show(self, block: Block, rect: Rect) -> Block:
        block.parent = self.layers
        self.layers.children.append(block)
        self.canvas.add(block.canvas)  # on top of whatever scrolls in the layers before it
        block.place(rect)
        return block

    def _dismiss(self) -> None:
        self._dialog = None

    def tappables(self) -> list[Tappable]:
        return [block for block in self.layers.walk() if isinstance(block, Tappable)]

    def _shown(self) -> object:
        host = self.table and self.table.host
        forms = host and (host.version, host.mender, host.mender and host.mender.version)
        return (self.screens[-1], forms, self._dialog, self.typing)

    def on_touch_down(self, touch: Any) -> bool:
        """Kivy's own widgets, which scroll or follow a drag, get what nothing covers."""
        covers = [layer for layer in self.layers.children if layer.covers]
        if covers and isinstance(covers[-1], Keyboard) and not covers[-1].holds(*touch.pos):
            self.run(partial(self.type_into, None))
            return True
        return self._fingers.down(touch) or bool(covers or super().on_touch_down(touch))

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return bool(super().on_touch_move(touch))
        self._fingers.moved(touch)
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return bool(super().on_touch_up(touch))
        self._fingers.lifted(touch)
        return True

    def _tick(self, _: float) -> None:
        if self._toast_block is not None and self.clock() > self._toast_until:
            self.layers.children.remove(self._toast_block)
            self.canvas.remove(self._toast_block.canvas)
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
        self.overlay.clear()
        self.unbind(size=self._resized)
        self._resized.cancel()
        self.go_home()
        self.sensors.close()
        self.voice.hush()
