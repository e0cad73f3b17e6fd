"""Android's adapters, against stand-ins for its classes. None of this has run on a device."""

import ast
import configparser
import importlib
import os
import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from companion.rehearsal.history import played
from companion.rehearsal.robot import Robot
from companion.storage.match_file import read_match, write_match
from firmware_bridge.ports import PortError, find_again
from vision.frames import capture

ROOT = Path(__file__).parents[2]
PACKAGE = "companion.platforms.android"
FAKED = "android android.permissions android.runnable android.storage jnius usb4a usbserial4a"


class JavaException(Exception):
    pass


class Resolver:
    """Keeps each document in a folder. A document's address is its path."""

    def __init__(self, folder):
        self.folder = folder

    def insert(self, _collection, values):
        path = self.folder / values["relative_path"] / values["_display_name"]
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def openFileDescriptor(self, path, mode):
        if mode == "r" and not path.exists():
            raise JavaException("FileNotFoundException")
        flags = os.O_WRONLY | os.O_CREAT if mode == "w" else os.O_RDONLY
        return SimpleNamespace(detachFd=lambda: os.open(path, flags))

    def query(self, path, *_):
        return MagicMock(getString=lambda _: f"../../{path.name}")


class ContentValues(dict):
    put = dict.__setitem__


@pytest.fixture
def android(monkeypatch, tmp_path):
    fakes = {name: MagicMock(name=name) for name in FAKED.split()}
    for name, fake in fakes.items():
        monkeypatch.setitem(sys.modules, name, fake)
    classes = {"ContentValues": ContentValues}
    fakes["jnius"].configure_mock(
        JavaException=JavaException,
        PythonJavaClass=object,
        java_method=lambda _: lambda method: method,
        cast=lambda _, it: it,
        autoclass=lambda name: classes.setdefault(name.split(".")[-1], MagicMock()),
    )
    fakes["android.runnable"].run_on_ui_thread = lambda function: function
    fakes["android.storage"].app_storage_path = lambda: str(tmp_path / "files")
    activity = fakes["android"].mActivity
    activity.getCacheDir().getAbsolutePath.return_value = str(tmp_path / "cache")
    activity.getContentResolver.return_value = Resolver(tmp_path)
    monkeypatch.setattr(capture, "open_camera", capture.open_camera)
    monkeypatch.setattr(capture, "list_cameras", capture.list_cameras)
    yield SimpleNamespace(
        launch=importlib.import_module("companion.ui.android").launch(),
        activity=activity,
        on_result=fakes["android"].activity.bind.call_args.kwargs["on_activity_result"],
        permissions=fakes["android.permissions"],
        usb=fakes["usb4a"].usb,
        port=fakes["usbserial4a"].serial4a.get_serial_port.return_value,
        **classes,
    )
    for name in [
        name for name in sys.modules if name.startswith((PACKAGE, "companion.ui.android"))
    ]:
        del sys.modules[name]


@pytest.fixture
def robot(android):
    with Robot(android.launch.folder, tablet=android.launch.tablet) as finger:
        yield finger


def test_the_screen_stays_on_in_play_and_back_leaves_from_home(android, robot, tmp_path):
    window = android.activity.getWindow()
    robot.tap("Starfarers of Catan", "Start", "Red")
    window.addFlags.assert_called_once_with(128)
    robot.shell.run(robot.shell.back)
    window.clearFlags.assert_called_once_with(128)
    android.activity.moveTaskToBack.assert_not_called()
    robot.shell.run(robot.shell.back)
    android.activity.moveTaskToBack.assert_called_once()
    assert (tmp_path / "files/data/companion.db").exists()


def test_a_match_file_goes_to_downloads_and_to_another_app(android, robot, tmp_path):
    robot.open(played(moves=9))
    robot.tap("Menu", "Save a match file", "Send it")
    (path,) = (tmp_path / "Download/Tabletop Companion").iterdir()
    assert read_match(path) == robot.match.record()
    android.Intent().putExtra.assert_called_with(android.Intent.EXTRA_STREAM, path)
    android.activity.startActivity.assert_called_once()


def test_picked_files_are_imported_and_one_that_cannot_be_fetched_is_named(
    android, robot, tmp_path
):
    write_match(played(moves=9).record(), tmp_path / "a.json")
    items = [MagicMock(getUri=lambda name=name: tmp_path / name) for name in ("a.json", "b.json")]
    clip = MagicMock(getItemCount=lambda: 2, getItemAt=items.__getitem__)
    robot.tap("History", "Export and import", "Import")
    request = android.activity.startActivityForResult.call_args.args[1]
    android.on_result(request, -1, MagicMock(getClipData=lambda: clip))
    robot.wait_for(lambda: robot.sees("Added 1 match"))
    assert robot.sees("b.json: No such file")
    assert os.listdir(tmp_path / "cache/imports") == ["a.json"]


def test_the_camera_asks_once_for_permission(android):
    android.permissions.check_permission.return_value = False
    for _ in range(2):
        with pytest.raises(capture.CaptureError, match="Allow the camera"):
            capture.open_capture("0")
    android.permissions.request_permissions.assert_called_once()
    android.Camera.open.assert_not_called()


def test_the_camera_turns_preview_frames_into_pictures(android):
    camera = android.Camera.open.return_value
    sizes = [SimpleNamespace(width=w, height=h) for w, h in ((320, 240), (1280, 720), (1920, 1080))]
    camera.getParameters().getSupportedPreviewSizes().toArray.return_value = sizes
    red = bytes([81]) * (1280 * 720) + bytes([240, 90]) * (1280 * 720 // 4)  # BT.601, V before U
    frame = SimpleNamespace(tostring=lambda: red)
    camera.setOneShotPreviewCallback.side_effect = lambda it: it.onPreviewFrame(frame, camera)
    pictures = capture.frames("0")
    picture = next(pictures).picture
    assert picture.shape == (720, 1280, 3)
    assert tuple(picture[5, 5]) == pytest.approx((0, 0, 255), abs=2)
    camera.setOneShotPreviewCallback.side_effect = JavaException("released")
    with pytest.raises(capture.CaptureError, match="stopped"):
        next(pictures)
    camera.release.assert_called_once()


def plug_in(android, *names):
    chip = {"getVendorId": lambda: 0x1A86, "getProductId": lambda: 0x7523}
    devices = {name: MagicMock(getDeviceName=lambda name=name: name, **chip) for name in names}
    android.usb.get_usb_device_list = devices.values
    android.usb.get_usb_device = devices.get


def test_like_usb_devices_are_each_found_again_under_new_names(android):
    ports = android.launch.tablet.ports()
    plug_in(android, "001/002", "001/003")
    picked = ports.present()
    plug_in(android, "001/008", "001/007")
    assert [find_again(port, ports.present()).name for port in picked] == ["001/007", "001/008"]


def test_a_usb_port_asks_once_then_reads_until_it_is_unplugged(android):
    ports = android.launch.tablet.ports()
    plug_in(android, "001/002")
    android.usb.has_usb_permission.return_value = False
    for _ in range(2):
        with pytest.raises(PortError, match="Allow the USB device"):
            ports.open("001/002")
    android.usb.request_usb_permission.assert_called_once()
    android.usb.has_usb_permission.return_value = True
    transport = ports.open("001/002")
    android.port.configure_mock(in_waiting=3, read=lambda count: b"abcdef"[:count])
    assert transport.read() == b"abc"
    android.port.in_waiting = 0
    assert transport.read() == b""
    plug_in(android)
    with pytest.raises(PortError, match="unplugged"):
        transport.read()


def test_the_build_spec_names_every_library_and_kind_of_file_that_the_app_uses():
    parser = configparser.ConfigParser()
    parser.read(ROOT / "buildozer.spec")
    spec = parser["app"]
    folders = ("companion/ui", "companion/storage", "companion/records", "companion/games")
    folders += ("companion/rolls", "companion/table", "vision/models")
    files = [it for name in folders for it in (ROOT / name).rglob("*.*") if it.suffix != ".pyc"]
    files += [it for name in ("vision", "firmware_bridge") for it in (ROOT / name).glob("*.py")]
    assert {it.suffix[1:] for it in files} <= set(spec["source.include_exts"].split(","))
    imported = set()
    for path in (it for it in files if it.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported.add(getattr(node, "module", node.names[0].name).split(".")[0])
    imported -= {*sys.stdlib_module_names, "companion", "vision", "firmware_bridge"}
    recipes = packages_distributions() | {"cv2": ["opencv"], "jnius": ["pyjnius"]}
    needed = {recipes.get(name, [name])[0].lower() for name in imported}
    assert needed <= set(re.split(r",\s*", spec["requirements"]))
    assert re.search(spec["version.regex"], (ROOT / "pyproject.toml").read_text())
