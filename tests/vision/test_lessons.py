import numpy as np
import pytest

from tests.support.photos import die_showing, tabletop
from vision.lessons.lesson import FINISH, TaughtPicture, snapshot
from vision.reader import Reader
from vision.readings import Die
from vision.seeing.finishes import compared
from vision.seeing.sighting import SURE
from vision.training import fancy, logos

OWN, STRANGERS = logos.TRAINED + 1, range(logos.TRAINED + 2, logos.TRAINED + 10)


def branded(design):
    die, top = die_showing(6)
    return fancy.with_logos(np.random.default_rng(design), die, {top: design}), top


def thrown(table, *dice):
    return table.photograph(table.throw(dice))[0]


def taught(table, die, answer):
    reader, pictures = Reader(), [thrown(table, die) for _ in range(3)]
    reader.learn(
        TaughtPicture("d6", answer, snapshot(picture, seen.find.box))
        for picture in pictures
        for seen in reader.sightings(picture, "d6")
    )
    return reader


@pytest.fixture(scope="module")
def knows_a_logo():
    table = tabletop()
    return taught(table, branded(OWN), 6)


def test_a_taught_logo_is_read_and_mostly_sure(knows_a_logo):
    table = tabletop(1)
    reading = knows_a_logo.read(thrown(table, *[branded(OWN)] * 6, die_showing(2)))
    assert sorted(reading.values) == [2, *[6] * 6]
    assert sum(bool(die.doubt) for die in reading.dice) <= 2


def test_other_logos_are_asked_about(knows_a_logo):
    table = tabletop(1)
    reading = knows_a_logo.read(thrown(table, *(branded(it) for it in STRANGERS)))
    assert len(reading.dice) > len(STRANGERS) / 2
    assert all(die.doubt for die in reading.dice)


def test_a_slip_puts_a_plain_face_in_doubt_and_never_overrules_it():
    table = tabletop()
    reading = taught(table, die_showing(3), 5).read(thrown(table, die_showing(3), die_showing(4)))
    assert {die.value: bool(die.doubt) for die in reading.dice} == {3: True, 4: False}


@pytest.mark.parametrize(("third_white", "sure"), [(225, True), (110, False)])
def test_lessons_on_finishes_make_none_sure_if_the_light_was_patchy(third_white, sure):
    table, reader = tabletop(), Reader()
    greys = {"white": (230, 235, third_white), "frosted": (110, 115, 120)}
    reader.learn(
        TaughtPicture(FINISH, answer, np.full((96, 96, 3), grey, np.uint8))
        for answer in greys
        for grey in greys[answer]
    )
    (die,) = reader.read(thrown(table, die_showing(3))).dice
    assert (die.frosted_confidence >= SURE) == sure


def test_a_die_that_is_much_duller_than_another_is_never_surely_white():
    picture = np.full((50, 100, 3), 230, np.uint8)
    picture[:, 50:] = 165
    dice = tuple(Die(3, 1, (x, 0, x + 50, 50), "", False, 0.999) for x in (0, 50))
    assert [it.frosted_confidence >= SURE for it in compared(picture, dice)] == [True, False]
