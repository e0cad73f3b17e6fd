"""Opening, finding again and explaining. Every port here is a mock, a pty or on the loopback."""

import errno
import os
import queue
import socket
import threading

import pytest
import serial

from firmware_bridge.connection import WAITING_COMMANDS, Connection
from firmware_bridge.framing import seal
from firmware_bridge.ports import Port, PortError, find_again
from firmware_bridge.serial_ports import SerialPorts
from firmware_bridge.simulator.cable import Bench
from firmware_bridge.simulator.python_board import PythonBoard

device_files = pytest.mark.skipif(os.name == "nt", reason="a port is no file on Windows")
CLONE = Port("/dev/ttyUSB0", "USB Serial", "1A86:7523", "", "1-2")
GENUINE = Port("/dev/ttyUSB0", "FT232R", "0403:6001", "A50285BI", "1-2")
UNNUMBERED = Port("/dev/ttyUSB0", "CP2102", "10C4:EA60", "0001", "1-2")


@pytest.fixture
def bench():
    return Bench(PythonBoard("tray", 1))


def babble(bench, line):
    """Puts something else on the cable, which says `line` over and over. Returns what it hears."""
    heard = bytearray()
    bench.board.run = lambda _, received: heard.extend(received) or line
    return heard


@pytest.mark.parametrize(
    ("picked", "socket", "found"),
    [
        (CLONE, "1-2", True),
        (CLONE, "1-3", False),
        (UNNUMBERED, "1-3", False),
        (GENUINE, "1-3", True),
    ],
)
def test_a_renamed_port_is_found_by_serial_number_or_else_by_socket(picked, socket, found):
    moved = picked._replace(name="/dev/ttyUSB1", socket=socket)
    printer = Port("/dev/ttyUSB0", "Printer", "2341:0042", "", "1-4")
    assert find_again(picked, [printer, moved]) == (moved if found else None)


def test_it_reconnects_under_a_new_name_within_three_seconds(bench):
    bench.connect().cable.unplug()
    bench.wait(1)
    assert bench.connection.condition.state == "unplugged"
    bench.cable.port = bench.cable.port._replace(name="/dev/ttyUSB3")
    bench.cable.plug()
    bench.wait(2.5)
    assert bench.connection.condition.state == "ready"
    assert bench.cable.opened == ["/dev/ttyUSB0", "/dev/ttyUSB3"]


def test_a_like_chip_that_takes_the_old_name_is_never_opened(bench):
    bench.cable.port = bench.cable.port._replace(socket="1-4")
    bench.wait(10)
    assert bench.cable.opened == []
    assert "same USB socket" in bench.connection.condition.advice


@pytest.mark.parametrize("was_ours", [False, True])
def test_a_foreign_device_is_named_and_reset_only_once(bench, was_ours):
    if was_ours:
        bench.connect().cable.unplug()
        bench.wait(1)
        bench.cable.plug()
    heard = babble(bench, b"ok T:21.0 /0.0\n")
    bench.wait(30)
    assert "Pick another port, or flash the firmware" in bench.connection.condition.advice
    assert (len(bench.cable.opened), heard) == (1 + was_ours, b"")


def test_a_newer_protocol_asks_for_an_update(bench):
    heard = babble(bench, seal("hello 2 whatever comes next"))
    bench.wait(10)
    assert "protocol 2, and this app 1. Update the app" in bench.connection.condition.advice
    assert heard == b""


def test_a_device_that_goes_silent_is_shown_and_then_reset(bench):
    babble(bench.connect(), b"")
    bench.wait(3)
    assert bench.connection.condition.state == "silent"
    del bench.board.run
    bench.cable.powered = False
    bench.wait(4)
    assert len(bench.cable.opened) == 2


def test_commands_are_bounded_and_none_waits_for_a_replug(bench):
    answers = []
    bench.connect().cable.unplug()
    for _ in range(WAITING_COMMANDS + 1):
        bench.connection.command("roll", answered=answers.append)
    bench.wait(1)
    bench.cable.plug()
    bench.wait(6)
    assert answers == ["busy", *["unanswered"] * WAITING_COMMANDS]
    assert bench.reports == []


def test_a_failing_listener_does_not_stop_the_next_report(bench):
    told = []

    def fail(_, report):
        told.append(report.number)
        raise RuntimeError

    bench.connection = Connection(bench.cable.port, bench.cable, fail, clock=bench.cable.clock)
    for _ in range(2):
        bench.connect().board.press()
        bench.wait(1)
    assert told == [1, 2]


def refusal(name):
    with pytest.raises(PortError) as caught:
        SerialPorts().open(str(name))
    return caught.value.fault, str(caught.value)


@device_files
def test_a_busy_port_says_to_close_the_other_program():
    near, far = os.openpty()
    with serial.Serial(os.ttyname(far), exclusive=True):
        fault, advice = refusal(os.ttyname(far))
    os.close(near)
    os.close(far)
    assert (fault, "Close it" in advice) == ("busy", True)


@device_files
def test_a_forbidden_port_says_which_group_to_join(monkeypatch, tmp_path):
    def forbid(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", forbid)  # root may open anything
        fault, advice = refusal(tmp_path / "tty")
    assert (fault, "usermod -aG dialout" in advice) == ("forbidden", True)


def test_what_is_no_port_is_explained_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert refusal(tmp_path / "none")[0] == "unplugged"
    assert refusal(tmp_path / "notes")[0] == refusal("nonsense://")[0] == "unusable"
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_socket_url_works_and_is_opened_again_when_it_drops():
    def serve():
        for number in (1, 2):
            with server.accept()[0] as peer:
                peer.settimeout(0.05)
                for _ in range(600):
                    peer.sendall(seal("hello 1 tray 0BADCAFE 1 faces"))
                    peer.sendall(seal("report 1", number, "0 faces d6 3 5"))
                    try:
                        if b"got" in peer.recv(1000):
                            break
                    except TimeoutError:
                        continue

    told = queue.Queue()
    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        port = Port(f"socket://127.0.0.1:{server.getsockname()[1]}")
        connection = Connection(port, SerialPorts(), lambda _, report: told.put(report))
        connection.start()
        try:
            assert [told.get(timeout=30).number for _ in range(2)] == [1, 2]
        finally:
            connection.close()
