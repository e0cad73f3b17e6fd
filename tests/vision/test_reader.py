from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.support.photos import die_showing, photo, tabletop
from vision.frames.health import faults
from vision.seeing.classes import Shape
from vision.seeing.finder import overlap
from vision.seeing.sighting import pips_agree
from vision.training import blocks, decals, everyday, scenes
from vision.training.stage import place


def one_die(value, **sizes):
    """A picture of one die in the middle of the table, and its box."""
    table = tabletop(**sizes)
    picture, (label,) = table.photograph([place(table.rng, *die_showing(value), np.zeros(2))])
    return picture, label.box


@pytest.mark.parametrize(
    ("dice", "values"),
    [
        ("d6", (1, 2, 3, 4, 5, 6)),
        ("d10", (1, 2, 3, 4, 5)),
        ("d10", (6, 7, 8, 9, 10)),
        ("piecepack", (0, 1, 2, 3, 4, 5)),
    ],
)
def test_every_face_is_read(reader, dice, values):
    assert tuple(sorted(reader.read(photo(values, dice=dice), dice).values)) == values


@pytest.mark.parametrize("die_px", [26, 230])
def test_small_and_large_dice_are_found_where_they_lie(reader, die_px):
    picture, box = one_die(5, die_px=die_px)
    reading = reader.read(picture)
    assert (reading.values, reading.sure) == ((5,), True)
    assert overlap(reading.dice[0].box, box) > 0.7


def test_dice_of_a_known_width_are_looked_for_at_that_size_only(reader):
    picture = one_die(5, die_px=230)[0]
    assert reader.read(picture, die_px=230).values == (5,)
    assert reader.read(picture, die_px=30).values != (5,)


def test_a_tray_that_fills_the_picture_is_not_a_die(reader):
    picture = one_die(4)[0]
    tray = cv2.copyMakeBorder(picture[30:-30, 30:-30], *[30] * 4, cv2.BORDER_CONSTANT)
    assert reader.read(tray).values == (4,)


def test_thirty_dice_at_once(reader):
    table, values = tabletop(die_px=36), [1, 2, 3, 4, 5, 6] * 5
    picture = table.photograph(table.throw([die_showing(value) for value in values]))[0]
    assert sorted(reader.read(picture).values) == sorted(values)


@pytest.mark.parametrize("shape", [(480, 640), (1, 1), (3, 2000)])
def test_an_empty_table_has_no_dice(reader, shape):
    reading = reader.read(cv2.resize(photo(()), shape[::-1]))
    assert (reading.dice, reading.sure) == ((), False)


def test_game_tables_with_no_dice_on_them_show_none(reader):
    tables = [scenes.scene(seed, "empty") for seed in range(50_000_000, 50_000_030)]
    bare = [it for it in tables if all(label.shape == Shape.NONE for label in it.labels)]
    readings = [reader.read(it.picture()) for it in bare]
    assert len(bare) >= 20
    assert sum(bool(it.dice) for it in readings) <= len(bare) / 10
    assert not any(it.sure for it in readings)


def test_a_count_that_does_not_fit_is_not_sure(reader):
    picture = photo((2, 5, 6))
    assert reader.read(picture, expect=3).sure
    assert reader.read(picture, expect=2).doubt == "Saw 3 dice, and this roll needs 2"


@pytest.mark.parametrize("lost", [0.1, 0.3])
def test_a_die_cut_by_the_frame_is_not_sure(reader, lost):
    picture, (x0, _, x1, _) = one_die(6)
    assert not reader.read(picture[:, round(x0 + lost * (x1 - x0)) :]).sure


def test_pips_must_lie_as_a_real_face_has_them():
    three = np.array([[4.0, 4], [12, 12], [20, 20]])
    assert pips_agree(three, 3)
    assert not pips_agree(three, 2)
    assert not pips_agree(np.array([[4.0, 4], [4, 20], [20, 20]]), 3)


def test_the_pictures_faults_are_named():
    picture, box = one_die(4, die_px=80)
    far, far_box = one_die(4, die_px=20)
    glaring = cv2.circle(picture.copy(), (90, 90), 85, (255, 255, 255), -1)

    def named(picture, *boxes):
        return [fault.split(":")[0] for fault in faults(picture, list(boxes))]

    assert named(picture, box) == []
    assert named(picture // 8, box) == ["Too dark"]
    assert named(glaring, box) == ["Glare"]
    assert named(far, far_box) == ["Too far"]
    assert named(cv2.GaussianBlur(picture, (0, 0), 6), box) == ["Blurred"]


@pytest.mark.parametrize("seed", range(6))
def test_a_cocked_die_is_not_sure(reader, seed):
    table, (die, top) = tabletop(seed), die_showing(seed + 1)
    others = [place(table.rng, die, 2, np.array(at)) for at in ((-3, 1), (2, 3))]

    def reading(lean):
        placed = [place(table.rng, die, top, np.zeros(2), lean=lean), *others]
        return reader.read(table.photograph(placed)[0], expect=3)

    assert reading(0).sure
    assert not reading(np.radians(40)).sure


def test_a_logo_is_always_asked_about_and_mostly_named(reader):
    table, (die, top), doubts = tabletop(), die_showing(6), []
    for _ in range(10):
        branded = replace(die, decals=[*die.decals[:5], decals.symbol(table.rng, 0.7)])
        picture = table.photograph(table.throw([(branded, top), (die, 2)]))[0]
        doubts.append(reader.read(picture).doubt)
    assert all(doubts)
    assert sum("logo" in doubt for doubt in doubts) > 5


@pytest.mark.parametrize("rows", [("312", "645"), ("55153",), ("34561",), ("156", "413")])
def test_dice_pushed_together_in_rows_are_told_apart(reader, rows):
    table = tabletop()
    placed = [
        place(table.rng, *die_showing(int(face)), 1.02 * np.array([x - len(row) // 2, y]), yaw=0)
        for y, row in enumerate(rows)
        for x, face in enumerate(row)
    ]
    reading = reader.read(table.photograph(placed)[0])
    assert sorted(reading.values) == sorted(map(int, "".join(rows)))


@pytest.mark.parametrize("seed", [10, 14, 15, 58])
def test_a_block_of_dice_at_any_angle_is_read_whole(reader, seed):
    table = tabletop(seed)
    dice = blocks.block(table.rng, everyday.die(table.rng), np.zeros(2))
    reading = reader.read(table.photograph(dice)[0])
    assert sorted(reading.values) == sorted(it.top + 1 for it in dice)
