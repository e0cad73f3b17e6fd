"""A test that takes `make_board` runs twice: on the compiled firmware, and on the simulator."""

import sys
from functools import partial

import pytest

from firmware_bridge.simulator.avr_board import AvrBoard, build
from firmware_bridge.simulator.cable import Bench
from firmware_bridge.simulator.python_board import PythonBoard


@pytest.fixture(scope="session")
def firmware(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the firmware is built with Debian's AVR tools")
    return build(tmp_path_factory.mktemp("firmware"))


@pytest.fixture(params=["firmware", "simulator"])
def make_board(request):
    if request.param == "simulator":
        return partial(PythonBoard, seed=1)
    return partial(AvrBoard, request.getfixturevalue("firmware"), seed=1)


@pytest.fixture
def tray(make_board):
    return Bench(make_board("tray")).connect()


@pytest.fixture
def shaker(make_board):
    return Bench(make_board("shaker")).connect()
