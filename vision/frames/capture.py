"""Frames from a camera, a video or a stream."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import cv2

from vision.readings import Picture

RETRY_SECONDS = 1.0
STREAM_TIMEOUT_MS = 4000


class CaptureError(Exception):
    """The text names the cause."""


def is_video(source: str) -> bool:
    return not (source.isdecimal() or "://" in source or source.startswith("/dev/"))


class Frames(Protocol):
    """The part of `cv2.VideoCapture` that is needed."""

    def read(self) -> tuple[bool, Picture]: ...
    def get(self, setting: int, /) -> float: ...
    def release(self) -> None: ...


def _opencv_camera(number: int) -> Frames:
    capture = cv2.VideoCapture(number, cv2.CAP_DSHOW if sys.platform == "win32" else cv2.CAP_ANY)
    if not capture.isOpened():
        raise CaptureError(f"No camera {number} is free")
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1280)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 720)
    return capture


open_camera: Callable[[int], Frames] = _opencv_camera  # Android replaces this with its own


def open_capture(source: str) -> Frames:
    """`source` is a camera's number or device, a video file, or a stream's address."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    if source.isdecimal():
        return open_camera(int(source[:4]))
    if "://" in source:
        limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MS]
        limits += [cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MS]
        capture, problem = cv2.VideoCapture(source, cv2.CAP_FFMPEG, limits), "The stream is silent"
    elif Path(source).exists():
        capture, problem = cv2.VideoCapture(source), f"{source} is not a video that can be read"
    else:
        raise CaptureError(f"{source}: no such file or device")
    if not capture.isOpened():
        raise CaptureError(problem)
    return capture


def frames(source: str) -> Iterator[Picture]:
    """Every frame in turn, to the end of a video."""
    capture, count = open_capture(source), 0
    try:
        while (read := capture.read())[0]:
            count += 1
            yield read[1]
    finally:
        capture.release()
    if not is_video(source):
        raise CaptureError("The camera stopped. Check its cable.")
    if not count:
        raise CaptureError(f"{source} has no frames that can be read")


def working_cameras() -> list[str]:
    found = []
    for number in "0123":
        with suppress(CaptureError):
            open_capture(number).release()
            found.append(number)
    return found


class Capture:
    """Reads on its own thread, keeps only the newest frame, and reopens a source that dies."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.problem = "Connecting"
        self._frame: Picture | None = None
        self._fresh = threading.Condition()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="capture", daemon=True)
        self._thread.start()

    def next_frame(self, timeout: float) -> Picture | None:
        with self._fresh:
            self._fresh.wait_for(lambda: self._frame is not None, timeout)
            frame, self._frame = self._frame, None
        return frame

    def close(self) -> None:
        self._stopped.set()
        self._thread.join(2)

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._drain(open_capture(self.source))
                if is_video(self.source):
                    self.problem = "The video has ended"
                    return
                self.problem = "The camera stopped. Check its cable."
            except (CaptureError, cv2.error) as error:
                self.problem = str(error)
            self._stopped.wait(RETRY_SECONDS)

    def _drain(self, capture: Frames) -> None:
        pause = 1 / (capture.get(cv2.CAP_PROP_FPS) or 30) if is_video(self.source) else 0
        try:
            while not self._stopped.wait(pause):
                alive, frame = capture.read()
                if not alive:
                    return
                with self._fresh:
                    self.problem, self._frame = "", frame
                    self._fresh.notify()
        finally:
            capture.release()
