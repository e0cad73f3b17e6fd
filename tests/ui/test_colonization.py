"""Colonization on the real screen."""

import random

import pytest

from companion.rehearsal.looks import flaws
from tests.games.colonization.tables import (
    BLACK,
    RED,
    mapped,
    put_colony,
    put_ship,
    started,
)


@pytest.mark.parametrize(
    ("depth", "size"), [("Coins and colonies", (800, 1280)), ("Star map", (1024, 600))]
)
def test_a_whole_match_by_touch_with_no_text_cut_short(robot, depth, size):
    def nothing_is_clipped():
        assert not [text for block in robot.blocks() for text in block.pen.clipped]

    robot.resize(size)
    robot.tap("Colonization", "3", depth, "Start")
    robot.play_to_the_end(random.Random(2), nothing_is_clipped)
    assert robot.match.state.mapped == (depth == "Star map")
    assert robot.match.state.colonies
    (winner,) = robot.match.outcome.winners
    assert robot.sees(f"{robot.match.setup.name(winner)} wins")


def test_a_turn_that_changes_no_coin_is_one_tap(robot):
    robot.open(started())
    robot.tap("Red drew or moved")
    assert robot.sees("Black's turn")


def test_the_chance_follows_the_coins_before_they_are_committed(robot):
    robot.open(started())
    robot.tap("colonize 0", "option 5")
    assert robot.sees("No roll is enough")
    robot.tap("option 2")
    assert robot.sees("Needs 4 or more: 2 in 6 (33%)")
    robot.tap("option 4")
    assert robot.sees("Certain")
    assert robot.match.cursor == 1
    robot.tap("option 4", "Done", "Face 4", "option 5")
    assert robot.match.totals == (5 + 2, 0)
    assert robot.sees("Stash: Null Ace 3 4")
    assert robot.sees("Discards: 2")


def test_a_drawn_tile_is_two_taps_and_the_map_shows_its_place(robot):
    robot.open(mapped(arms=(3,)))
    robot.tap("Draw a planet", "the 5 of Arms")
    assert robot.sees("The 5 of Arms goes next to the 3 of Arms")
    assert "new" in robot.texts()


def test_the_map_lights_the_legal_destinations_and_says_why_another_is_not(robot):
    match = mapped(suns=(2, 3, 4))
    put_colony(match, BLACK, "suns 2", 5)
    robot.open(match)
    robot.tap("Roll and move", "Face 3")
    assert sorted(it for it in robot.texts() if it.endswith("moves")) == ["2 moves", "3 moves"]
    robot.tap("the 4 of Suns")
    assert robot.sees("That takes 4 moves, and the roll was 3")
    assert (robot.match.cursor, robot.match.state) == (match.cursor, match.state)
    robot.tap("the 3 of Suns")
    assert robot.match.state.ships[RED].key == "suns 3"


def test_an_action_that_is_not_allowed_gets_a_reason_and_changes_nothing(robot):
    match = mapped()
    robot.open(match)
    robot.tap("Colonize")
    assert robot.sees("A sun cannot be colonized")
    assert (robot.match.cursor, robot.match.state) == (match.cursor, match.state)


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600), (800, 1280)])
def test_the_tiles_of_a_full_map_are_finger_sized_and_apart(robot, size):
    match = mapped(4, **dict.fromkeys(("suns", "moons", "crowns", "arms"), (3, 5, 1, 2, 4)))
    put_ship(match, RED, "suns 3")
    robot.resize(size)
    robot.open(match)
    robot.tap("Roll and move", "Face 5")
    tiles = [it for it in robot.shell.tappables() if it.meaning.startswith("option")]
    assert len(tiles) == 24
    assert min(min(tile.rect[2:]) for tile in tiles) >= 48
    assert flaws(robot.shell) == []
