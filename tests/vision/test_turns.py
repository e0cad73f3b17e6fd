"""Rendered films of dice that are handed on, snatched up, cocked, or kept and thrown again."""

import math

import numpy as np
import pytest

from tests.support.photos import die_showing, tabletop
from tests.support.rooms import turns
from tests.support.rooms.conditions import Conditions, filmed
from tests.support.rooms.kinds import easy_set
from tests.support.rooms.outcome import reports_of
from tests.support.rooms.props import Hand
from tests.support.rooms.script import SKINS, Moment
from vision.readings import Die
from vision.seeing.sighting import COCKED
from vision.throws import ThrowWatcher, Watch
from vision.throws.keeping import WHICH
from vision.throws.plane import Plane
from vision.throws.verdicts import UNSEEN
from vision.throws.watcher import FEWER, ROLLED_AWAY
from vision.training.stage import Viewpoint, place


def throws(reader, script, rate=30, **how):
    film = filmed(script, Conditions(rate=rate))
    return [it.throw for it in reports_of(ThrowWatcher(reader, **how), film)]


def thrown(values, seed=0):
    script = easy_set(seed, len(values))
    script.wait(0.3)
    script.throw(values)
    script.wait(0.8)
    return script


def split(throw):
    """The values that were kept, and those that were thrown."""
    return [sorted(it.value for it in throw.dice if it.kept == kept) for kept in (True, False)]


@pytest.mark.parametrize("rate", [30, 8])
@pytest.mark.parametrize("seed", range(3))
def test_dice_that_are_handed_on_are_never_a_sure_roll(reader, seed, rate):
    script = easy_set(seed)
    turns.passed(script)
    sure = [sorted(it.values) for it in throws(reader, script, rate) if it.sure]
    assert sure == [it.values for it in script.throws]


def test_dice_set_down_on_an_empty_table_are_asked_about(reader):
    script = easy_set()
    script.wait(0.3)
    script.set_down()
    script.wait(0.6)
    assert [it.doubt for it in throws(reader, script)] == [UNSEEN]


def test_an_arm_that_paused_leaves_nothing_behind_to_hide_a_rolling_die(reader):
    script, watcher = easy_set(), ThrowWatcher(reader)
    blotches = np.random.default_rng(0).integers(0, 50, (32, 50, 1), np.uint8)
    bare = script.table + blotches.repeat(8, 0).repeat(8, 1)
    Hand(200 + 128j, -300 + 128j, 60, SKINS[0]).draw(arm := bare.copy())
    for picture in [bare] * 10 + [arm] * 15 + [bare] * 4:
        watcher.feed(picture)
    assert watcher.state == Watch.READY


@pytest.mark.parametrize(("seed", "shade"), [(0, 1), (6, 0.9), (10, 0.8), (26, 0.95), (32, 0.9)])
def test_a_hand_that_is_not_told_from_the_table_passes_no_sure_roll(reader, seed, shade):
    script = easy_set(seed)
    turns.camouflaged(script, shade)
    first, *passes, last = throws(reader, script, 15)
    assert [sorted(it.values) for it in (first, last)] == [it.values for it in script.throws]
    assert first.sure
    assert not any(it.sure for it in passes)


@pytest.mark.parametrize(("seed", "values"), [(0, [3]), (1, [2, 6])])
def test_dice_that_are_sent_sliding_to_the_next_player_are_no_sure_roll(reader, seed, values):
    script = thrown(values, seed)
    script.shove()
    script.wait(0.6)
    assert sum(it.sure for it in throws(reader, script)) == 1


def test_a_die_that_tips_makes_no_sure_roll_of_dice_that_were_set_down(reader):
    script = easy_set()
    script.wait(0.3)
    script.uncover([4, 2])
    script.wait(0.5)
    script.tip(0, 6, 0.3)
    script.wait(0.5)
    assert [it.doubt for it in throws(reader, script)] == [UNSEEN, UNSEEN]


def test_with_no_count_a_die_that_is_picked_up_and_never_comes_back_is_asked_about_once(reader):
    script = thrown([3, 5])
    script.pick_up()
    script.dice = script.dice[:1]
    for value in (2, 6):
        script.throw([value])
        script.wait(0.8)
        script.pick_up()
    assert [it.doubt for it in throws(reader, script)] == ["", FEWER, ""]


def test_with_no_count_a_die_that_rolls_out_of_the_picture_is_asked_about(reader):
    script = easy_set(count=3)
    turns.overthrown(script)
    assert [(len(it.dice), it.doubt) for it in throws(reader, script)] == [(2, ROLLED_AWAY)]


def test_a_one_that_comes_again_from_under_a_cup_is_not_lost(reader):
    script = thrown([1])
    script.pick_up()
    script.uncover([1])
    script.wait(0.6)
    assert [it.values for it in throws(reader, script, cup=True)] == [(1,), (1,)]


@pytest.mark.parametrize("seed", range(3))
def test_a_throw_that_a_hand_cuts_short_is_whole_or_asked_about(reader, seed):
    script = easy_set(seed, 5)
    script.wait(0.4)
    script.throw()
    script.wait(0.2)
    script.pick_up()
    script.withdraw()
    script.wait(0.6)
    first, *_ = reports = throws(reader, script, rate=8)
    assert len(first.dice) > 1
    assert all(sorted(it.values) == script.throws[0].values for it in reports if it.sure)


def test_a_die_that_is_nudged_as_another_lands_is_not_part_of_that_throw(reader):
    script = easy_set(count=3)
    script.wait(0.3)
    script.cut_to([2, 3, 4])
    script.wait(4)
    lying, (nudged, again, _) = dict(script.moments[-1].props), script.dice
    lying[nudged] = lying[nudged]._replace(at=lying[nudged].at + 0.45j * script.die_px)
    script.dice = [again]
    script.cut_to([6])
    script.wait(0.1)
    lying[again] = script.moments[-1].props[again]
    script.moments[-3:] = [Moment(lying, None)] * 20
    assert [sorted(it.values) for it in throws(reader, script)] == [[2, 3, 4], [6]]


@pytest.mark.parametrize("way", turns.WAYS)
def test_kept_dice_stay_in_the_roll_wherever_they_are_put(reader, way):
    script = thrown([6, 5, 1, 2, 3])
    script.keep(kept := script.dice[:2])
    turns.set_aside(script, kept, way)
    script.wait(0.3)
    script.pick_up()
    script.throw([4, 4, 6])
    script.wait(0.6)
    first, second = throws(reader, script, keep=True)
    assert (split(first), split(second)) == ([[], [1, 2, 3, 5, 6]], [[5, 6], [4, 4, 6]])
    assert second.sure


def test_a_kept_die_that_is_knocked_is_still_kept(reader):
    script = thrown([6, 1, 2])
    script.keep(script.dice[:1])
    script.pick_up()
    script.throw([3, 4], knocks=next(iter(script.kept)))
    script.wait(0.6)
    assert split(throws(reader, script, keep=True)[-1]) == [[6], [3, 4]]


def test_if_all_are_picked_up_at_once_it_asks_which_were_kept(reader):
    script = thrown([6, 1, 2])
    script.pick_up()
    script.withdraw()
    script.dice = script.dice[:2]
    script.throw([3, 4])
    script.wait(0.6)
    last = throws(reader, script, keep=True)[-1]
    assert (len(last.dice), split(last)[1], last.doubt) == (3, [3, 4], WHICH)


def test_a_throw_of_the_whole_set_keeps_nothing(reader):
    script = thrown([6, 1, 2])
    whole = script.dice
    script.keep(whole[:1])
    turns.set_aside(script, whole[:1], "taken away")
    for values in ([3, 4], [5, 5, 2]):
        script.pick_up()
        script.throw(values)
        script.wait(0.8)
        script.dice, script.kept = whole, {}
    reports = throws(reader, script, keep=True, expect=3)
    assert [split(it) for it in reports[1:]] == [[[6], [3, 4]], [[], [2, 5, 5]]]


@pytest.mark.parametrize(("tilt", "lean", "doubt"), [(5, 0, ""), (5, 27, COCKED), (42, 0, "")])
def test_after_three_flat_throws_a_lone_die_is_judged_by_the_table(reader, tilt, lean, doubt):
    table, watcher, reports = tabletop(side=320), ThrowWatcher(reader), []
    table.camera = Viewpoint(320, 52, tilt, distance=30)
    spots = [(-1.5, 0), (1.5, 1), (0, -1.5), (0.5, 0.5)]
    for value, at, angle in zip((2, 3, 4, 5), spots, (0, 0, 0, lean), strict=True):
        die = place(table.rng, *die_showing(value), np.array(at), lean=math.radians(angle))
        for picture, _ in (table.photograph([]), table.photograph([die])):
            reports += filter(None, (watcher.feed(picture) for _ in range(12)))
    assert (len(reports), reports[-1].values, reports[-1].doubt) == (4, (5,), doubt)


@pytest.mark.parametrize(("x", "lean", "doubt"), [(120, -0.13j, COCKED), (560, 0, "")])
def test_one_flat_die_shows_the_table_but_not_the_lens(x, lean, doubt):
    def die(x, lean):
        return Die(3, 1, (x - 20, 220, x + 20, 260), lean=lean)

    plane = Plane()
    plane.learn([die(80, 0)], 640 + 480j)
    assert plane.levelled(die(x, lean), 640 + 480j, alone=True).doubt == doubt


def test_a_lone_die_that_a_closer_look_does_not_find_may_be_cocked(reader):
    die = Die(3, 1, (100, 100, 140, 140))
    assert reader.looked_over(easy_set().table, die).doubt == COCKED
