import json

import pytest

from companion.cli import doctor
from firmware_bridge.ports import Port
from firmware_bridge.serial_ports import SerialPorts
from vision.frames import capture


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch):
    monkeypatch.setattr(SerialPorts, "present", lambda _: [])
    monkeypatch.setattr(capture, "list_cameras", dict)


@pytest.fixture
def broken_graphics(monkeypatch):
    monkeypatch.setattr(doctor, "GRAPHICS_PROBE", "raise SystemExit(1)")


def examine(run):
    status, out, _ = run("doctor", "--json")
    return status, {line["check"]: line for line in map(json.loads, out.splitlines())}


def test_no_camera_and_no_port_is_no_problem(run):
    status, found = examine(run)
    assert status == 0
    assert [line["state"] for line in found.values()] == ["ok", "note", "note", "ok"]


def test_each_problem_comes_with_its_cure(run, data_folder, broken_graphics, monkeypatch, tmp_path):
    data_folder.write_text("a file, where the folder should be")
    monkeypatch.setattr(SerialPorts, "present", lambda _: [Port(str(tmp_path / "closed"))])
    status, found = examine(run)
    assert status == 1
    assert "libgl1" in found["graphics"]["mend"]
    assert "dialout" in found["ports"]["mend"]
    assert "COMPANION_DATA_DIR" in found["data folder"]["mend"]
