"""Colonies on the real screen, by touch."""

import random
from dataclasses import replace

import pytest

from companion.engine import Match
from companion.games.colonies.state import IN_TRANSIT
from companion.rehearsal.history import played
from companion.rehearsal.playing import play
from companion.rehearsal.robot import Robot
from companion.ui.widgets.buttons import Peek
from tests.games.colonies.positions import (
    BLUE,
    PURPLE,
    RED,
    acting,
    agree,
    counts,
    credits,
    give,
    infest,
    jump,
    started,
    vote,
)


def clipped(robot):
    return [text for block in robot.blocks() for text in block.pen.clipped]


def undo_and_redo(robot):
    match = robot.match
    before, after = match.state_after(match.cursor - 1), match.state
    robot.tap("Undo")
    assert match.state == before != after
    robot.tap("Redo")
    assert match.state == after
    assert robot.sees(match.prompt.title)


@pytest.mark.parametrize("depth", ["Tokens on the table", "The app keeps the books"])
def test_a_whole_match_with_undo_in_an_event_and_in_upkeep(robot, depth):
    robot.tap("Colonies", "3", depth, "Start")
    chance, match, undone = random.Random(2), robot.match, set()
    while not match.outcome:
        phase = match.prompt.phase
        robot.play_one(chance)
        assert not clipped(robot)
        midway = phase == match.prompt.phase
        if midway and match.prompt.phase in {"event", "upkeep"} - undone and phase != "income":
            undone.add(match.prompt.phase)
            undo_and_redo(robot)
    assert undone == ({"event", "upkeep"} if match.state.keeps_books else {"event"})
    assert match.state.turn == 10
    assert robot.sees(f"{match.setup.name(match.outcome.winners[0])} wins")
    assert robot.sees(f"{credits(match, BLUE)} Credit")


def test_undo_between_two_deliveries_takes_the_resources_back(robot):
    match = give(started(), BLUE, counts(blue=2, green=2, yellow=2, red=2))
    jump(match, "upkeep")
    robot.open(match)
    waiting = robot.match.state
    robot.tap("Change Purple", "Done")
    assert robot.match.state.stock(IN_TRANSIT) == counts(blue=2, green=1)
    robot.tap("Undo")
    assert robot.match.state == waiting
    robot.tap("Change Purple", "Less Green", "More Red", "Done", "Send these")
    assert robot.sees("owed Purple 1 blue, and sent 1 red")
    assert robot.sees("Paid 1 Credit for 1 substitute beyond Commerce")


def test_neighbouring_neutral_planets_are_refused_at_the_start(robot):
    robot.tap("Colonies", "3", "Seat 3 yellow", "Start")
    assert "are neighbours" in robot.shell.toast
    assert robot.table is None


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["Hunt pirates"], "no pirates on any route"),
        (["Upgrade", "Industry 2"], "takes 2 colonists, and Blue has 0"),
        (["Trade negotiations", "Both down"], "never goes below 1"),
        (["Business trip", "Less Green", "Done"], "total must be 1"),
    ],
)
def test_an_impossible_entry_gets_a_reason_and_changes_nothing(robot, taps, reason):
    match = acting()
    robot.open(match)
    robot.tap(*taps)
    assert reason in robot.shell.toast
    assert (robot.match.state, robot.match.cursor) == (match.state, match.cursor)


def test_no_screen_betrays_a_secret_vote(robot):
    match, screens = started(), []
    play(match, "income", turned_away=((0,),) * 5)
    robot.open(played(moves=3))  # the first match has the hints
    for ballot in ("option (True, 2)", "option (False, 0)"):
        robot.open(Match(match.game, replace(match.record(), id=ballot)))
        robot.tap("Only I am looking", ballot)
        seen = robot.texts()
        robot.tap("Menu", "Log")
        seen += robot.texts()
        robot.tap("Back", "Back", "Undo")
        screens.append([text for text in seen + robot.texts() if " · 0:" not in text])
    assert screens[0] == screens[1]
    assert {"Undo: Blue voted", "Pass the tablet to Green"} <= set(screens[0])


@pytest.mark.parametrize("taps", [[], ["Card of Blue"]], ids=["action", "score"])
def test_credits_show_only_while_pressed(robot, taps):
    robot.open(acting(credits=731))
    robot.tap(*taps)
    assert not robot.sees("731")
    robot.now += 1
    finger = robot.touch(next(block for block in robot.blocks() if isinstance(block, Peek)))
    assert robot.sees("731 Credits")
    robot.lift(finger)
    assert not robot.sees("731")


def test_a_cards_colonist_number_is_asked_once(robot):
    robot.tap("Colonies", "Start", "Pick who starts", "Blue", "Turn up", "Immigration", "5")
    robot.shell.run(robot.shell.go_home)
    robot.tap("Colonies", "Start", "Pick who starts", "Blue", "Turn up", "Immigration")
    assert robot.sees("Income: 6 colonists each")


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600), (800, 1280)])
def test_a_crowded_table_of_five_clips_no_text(data_folder, size):
    match = give(started(card="technological_breakthrough"), BLUE, counts(blue=14, red=12))
    agree(match, RED, blue=(12, 10))
    jump(match, "event")
    vote(match, *[False] * 5)
    play(match, "reveal", card="diplomatic_negotiations")
    infest(match, PURPLE, blue=14, red=10)
    with Robot(data_folder, size) as robot:
        robot.open(match)
        for tap in ("Board", "Back", "Hunt", "Cancel", "Trade neg", "Cancel", "Business"):
            robot.tap(tap)
            assert not clipped(robot)
