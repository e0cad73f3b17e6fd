"""Opens a stored match."""

from functools import partial

from companion.engine import Match
from companion.storage.match_file import open_match
from companion.storage.store import new_record
from companion.ui.play.screen import PlayScreen
from companion.ui.screens.log import LogScreen
from companion.ui.shell import Shell
from companion.ui.shell.collector import set_lasting_objects_aside
from companion.ui.widgets.buttons import Action


def resume_match(shell: Shell, match_id: str) -> None:
    match = open_match(shell.store.record(match_id), shell.games, shell.store)
    if match.parting is None:
        shell.go_home()
        shell.push(PlayScreen(shell, match, partial(resume_match, shell)))
        set_lasting_objects_aside()
        return
    text = f"{match.parting}. The whole record is kept, and a copy can go on from just before it."
    choices: dict[str, Action] = {
        "Close": lambda: None,
        "Read the log": lambda: shell.push(LogScreen(shell, match)),
        "Go on from there": partial(_go_on, shell, match, match.parting.index),
    }
    shell.alert("The rules have changed since this match", text, choices)


def _go_on(shell: Shell, parted: Match, moves: int) -> None:
    copy = Match(parted.game, new_record(parted.positions[0].setup, tuple(parted.entries[:moves])))
    shell.store.add(copy)
    resume_match(shell, copy.id)
