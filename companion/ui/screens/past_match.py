"""A stored match, to read and share. Nothing here changes it but Delete."""

from functools import partial

from companion.storage.match_file import open_match
from companion.ui.play.resume import resume_match
from companion.ui.screens.result import record_actions, record_tools
from companion.ui.shell import Screen, Shell
from companion.ui.widgets.buttons import Action, Button
from companion.ui.widgets.layout import Block
from companion.ui.widgets.page import page
from companion.ui.widgets.report import report


class PastMatchScreen(Screen):
    def __init__(self, shell: Shell, match_id: str) -> None:
        super().__init__(shell)
        self.match = open_match(shell.store.record(match_id), shell.games)

    def _delete(self) -> None:
        self.shell.store.delete(self.match.id)
        self.shell.pop()

    def _confirm_delete(self) -> None:
        choices: dict[str, Action] = {"Delete": self._delete, "Keep it": lambda: None}
        text = "It leaves the history and the statistics. This cannot be undone."
        self.shell.alert(f"Delete this {self.match.game.short_title} match?", text, choices)

    def build(self) -> Block:
        shell, match = self.shell, self.match
        bin_ = Button(
            "Delete", self._confirm_delete, "quiet", icon="delete-outline", icon_only=True
        )
        label = "Reopen to correct" if match.outcome else "Continue"
        reopen = Button(label, partial(resume_match, shell, match.id), icon="play")
        actions, tools = (
            [*record_actions(shell, match), reopen],
            [*record_tools(shell, match), bin_],
        )
        return page(match.game.title, shell.pop, report(match), actions, tools)
