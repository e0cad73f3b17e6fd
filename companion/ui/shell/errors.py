"""An error in the screens is logged and shown, and the app goes on from what is on disk."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

from kivy.base import ExceptionHandler, ExceptionManager

from companion.storage.match_file import open_match
from companion.ui.play.resume import resume_match
from companion.ui.sharing.matches import save_record
from companion.ui.shell import Screen, Shell
from companion.ui.widgets.buttons import Action
from companion.ui.widgets.layout import Block

LOG_NAME = "errors.log"
log = logging.getLogger("companion")


class _Blank(Screen):
    """Stands in for a home screen that cannot be drawn."""

    def build(self) -> Block:
        return Block()


class ErrorCatcher(ExceptionHandler):
    """Catches, under Kivy's main loop, whatever nothing else expected."""

    def __init__(self, shell: Callable[[], Shell], folder: Path) -> None:
        self._shell, self._path = shell, folder / LOG_NAME
        self._open = ExitStack()
        file = RotatingFileHandler(self._path, "a", 2**20, 1, "utf-8", delay=True)
        for handler in (file, logging.StreamHandler()):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.addHandler(handler)
            self._open.callback(handler.close)
            self._open.callback(log.removeHandler, handler)
        ExceptionManager.add_handler(self)
        self._open.callback(ExceptionManager.remove_handler, self)

    def close(self) -> None:
        self._open.close()

    def handle_exception(self, error: BaseException) -> object:
        if not isinstance(error, Exception):
            return ExceptionManager.RAISE
        shell = self._shell()
        match_id = shell.table.match.id if shell.table else None
        log.error("An error, in match %s", match_id, exc_info=error)
        shell.go_home()
        shell.busy = ""
        self._explain(shell, f"{type(error).__name__}: {error}"[:160], match_id)
        try:
            shell.rebuild()
        except Exception:
            log.exception("The home screen cannot be drawn")
            shell.push(_Blank(shell))
            shell.rebuild()
        return ExceptionManager.PASS

    def _explain(self, shell: Shell, cause: str, match_id: str | None) -> None:
        text = f"{cause}\nEvery move is saved. The details are in {self._path}"
        choices: dict[str, Action] = {"Home": shell.go_home}
        if match_id:
            choices["Export the match"] = lambda: save_record(shell, shell.store.record(match_id))
            choices["Undo a move"] = partial(_step_back, shell, match_id)
            choices["Back to the match"] = partial(resume_match, shell, match_id)
        shell.alert("Something went wrong", text, choices)


def _step_back(shell: Shell, match_id: str) -> None:
    """The way out of a position that cannot be drawn."""
    open_match(shell.store.record(match_id), shell.games, shell.store).undo()
    resume_match(shell, match_id)
