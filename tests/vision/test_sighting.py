import numpy as np
import pytest

from vision.seeing import classes
from vision.seeing.classifier import Glance, Look
from vision.seeing.finder import Find
from vision.seeing.sighting import Sighting

CELLS = {1: [(7, 7)], 2: [(4, 4), (10, 10)]}


def glance_at_a_two(marked, chance=0.95):
    """The network gives a two that chance, and a one the rest."""
    logits, cells = np.full(classes.OUTPUT_COUNT, -20.0), np.full((4, 14, 14), -6, np.float32)
    logits[[classes.PIPS, classes.PIPS + 1]] = np.log([1 - chance, chance])
    for row, column in CELLS[marked]:
        cells[0, row, column] = 2
    return Glance(logits, cells, np.zeros(1), np.eye(2))


@pytest.mark.parametrize(("ones", "legible"), [(0, True), (1, True), (2, False), (5, False)])
def test_a_face_is_asked_about_when_glances_mark_different_pips(ones, legible):
    look = Look(tuple(map(glance_at_a_two, [1] * ones + [2] * (8 - ones))))
    assert Sighting(Find((0, 0, 40, 40), 0.8), look, "d6").legible == legible


def test_marked_pips_do_not_make_a_face_sure_that_the_network_doubts():
    look = Look((glance_at_a_two(2, chance=0.91),) * 8)
    assert not Sighting(Find((0, 0, 40, 40), 0.8), look, "d6").legible
