"""Runs inside a copy of the first release: reads scripts on stdin, and prints their taps.

It imports by name, since those modules are that release's and not today's.
"""

import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any


def _touch_counting_scrolls(robot: Any) -> None:
    touch, scroll_view = robot.touch, import_module("kivy.uix.scrollview").ScrollView

    def counted(widget: Any) -> Any:
        view = widget.parent
        while view is not robot.shell and not isinstance(view, scroll_view):
            view = view.parent
        bottom = view.to_window(*view.pos)[1]
        robot.taps += not bottom <= widget.to_window(*widget.center)[1] <= bottom + view.height
        return touch(widget)

    robot.touch = counted


def _act(robot: Any, step: Any) -> None:
    table, proposals = robot.table, import_module("companion.rolls.proposals")
    match step:
        case ("tap", *labels):
            robot.tap(*labels)
        case ("answer", value):
            robot.answer(value)
        case ("sense", dice, *faces):
            robot.now += 10
            proposal = proposals.Proposal(dice, tuple(map(proposals.Face, faces)), "camera")
            robot.shell.run(lambda: table.propose(proposal))
        case ("move", kind, actor, values):
            cursor = table.match.cursor
            robot.begin(
                next(it for it in table.prompt.offers if (it.kind, it.actor) == (kind, actor))
            )
            while table.match.cursor == cursor:
                assert not robot.shell.toast, (step, robot.shell.toast)
                robot.answer(values[table.form.blank.key])


def main() -> None:
    robots, playing = import_module("tests.robot"), import_module("tests.playing")
    frozen = import_module("companion.storage.codec").frozen
    for game, players, totals, script in frozen(json.load(sys.stdin)):
        options, prepared, steps, box = script
        match = playing.new_match(game, players, box, **options)
        for _, kind, actor, values in prepared:
            playing.play(match, kind, actor, **values)
        with tempfile.TemporaryDirectory() as folder, robots.Robot(Path(folder)) as robot:
            _touch_counting_scrolls(robot)
            robot.shell.store.keep_in_box(game, box or {})
            robot.open(match)
            robot.taps = 0
            for step in steps:
                _act(robot, step)
            assert robot.match.totals == totals, (robot.match.totals, totals)
            print(robot.taps)


if __name__ == "__main__":
    main()
