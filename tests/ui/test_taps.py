"""What a turn of Starfarers costs in taps, counted on the real screen."""

import pytest

from companion.rehearsal.playing import new_match, play
from companion.rolls.proposals import Face, Proposal


@pytest.fixture
def red(robot):
    """The robot, at Red's first roll."""
    match = new_match("starfarers")
    play(match, "pick_first", first=0)
    robot.open(match)
    return robot


def sense(robot, *faces, doubt=""):
    dice, source = ("balls", "shaker") if isinstance(faces[0], str) else ("d6", "camera")
    proposal = Proposal(dice, tuple(map(Face, faces)), source, doubt)
    robot.now += 10
    robot.shell.run(lambda: robot.table.propose(proposal))


def blue_is_to_roll(robot):
    return robot.match.prompt.title == "Blue rolls the dice"


@pytest.mark.parametrize("dice", [(3, 5), (3, 4)], ids=["eight", "seven"])
def test_a_sensed_turn_is_one_tap(red, dice):
    sense(red, *dice)
    assert red.sees("returns half") == (sum(dice) == 7)
    sense(red, "blue", "red")
    red.tap("End Red's turn")
    assert blue_is_to_roll(red)


def test_a_turn_with_only_the_dice_sensed_is_three_taps(red):
    sense(red, 3, 5)
    red.tap("Trade & build", "blue + red", "End Red's turn")
    assert blue_is_to_roll(red)


@pytest.mark.parametrize("second", [5, 4], ids=["eight", "seven"])
def test_a_turn_by_touch_is_five_taps(red, second):
    red.tap("Face 3", f"Face {second}", "Trade & build", "blue + red", "End Red's turn")
    assert blue_is_to_roll(red)


def test_each_thing_built_is_one_tap(red):
    red.tap("Face 3", "Face 5", "Trade & build")
    red.tap("Spaceport", "Booster")
    assert (red.match.totals[0], red.match.state.fleet.booster) == (5, 1)


def test_a_plain_encounter_is_two_taps(red):
    red.tap("Face 3", "Face 5", "Trade & build", "black + red")
    red.tap("+ Fame", "Encounter over")
    assert (red.match.totals[0], red.match.prompt.title) == (5, "Red flies at speed 3")


def test_an_encounter_with_a_contest_is_six_taps(red):
    red.tap("Face 3", "Face 5", "Trade & build", "black + red")
    red.tap("Combat", "Green", "yellow + red", "black + blue")
    assert red.sees("won the combat, 5 to 1")
    red.tap("+ Cannon", "Encounter over")
    assert (red.match.state.fleet.cannon, red.match.prompt.title) == (1, "Red flies at speed 3")


def test_a_throw_before_the_turn_was_ended_is_one_tap(red):
    red.tap("Face 3", "Face 5", "Trade & build", "blue + red")
    sense(red, 1, 1)
    sense(red, 2, 6)
    assert red.match.prompt.turn == 0
    red.tap("End Red's turn and take Blue's 8")
    assert red.match.last.headline == "Blue rolled 8"
    red.tap("Trade & build", "blue + red", "End Blue's turn")
    assert red.table.form.draft == (None, None)


def test_any_die_is_changed_in_two_taps(red):
    sense(red, 3, 5)
    red.tap("Die 2", "Face 6")
    (rolled,) = red.match.last.move.rolls
    assert red.match.last.headline == "Red rolled 9"
    assert (rolled.source, rolled.misread, red.match.cursor) == ("camera", (3, 5), 2)


def test_an_unsure_reading_waits_for_a_tap(red):
    sense(red, 3, 5, doubt="A die may be cocked")
    assert red.sees("A die may be cocked")
    assert red.match.cursor == 1
    red.tap("Take")
    assert red.match.last.headline == "Red rolled 8"


def test_a_count_that_does_not_fit_is_never_taken(red):
    sense(red, 3, 5, 1)
    assert red.sees("Saw 3 where 2 should be")
    assert red.match.cursor == 1


def test_two_hands_do_not_advance_twice(red):
    red.tap("Face 3", "Face 5", "Trade & build", "black + red", "Encounter over")
    red.tap("End Red's turn", pause=0.1)
    assert red.match.prompt.turn == 0
    red.tap("End Red's turn")
    assert blue_is_to_roll(red)


def test_broken_pieces_are_rolled_on_screen(red):
    red.tap("Roll on screen", "Trade & build", "Shake on screen")
    sources = [rolled.source for entry in red.match.entries for rolled in entry.move.rolls]
    assert sources == ["screen", "screen"]
