"""Watches a camera, a stream or a video for throws."""

import time
from dataclasses import replace

from companion.engine import DiceKind
from companion.rolls.camera.state import CameraState
from companion.rolls.camera.worker import Worker, part_of
from vision.frames.capture import Capture
from vision.readings import Picture
from vision.throws import ThrowWatcher, TubeWatcher, Watch

PREVIEW_SECONDS = 1 / 12
LANDING_SECONDS = 1.0


class LiveWorker(Worker):
    def __init__(self, camera: CameraState) -> None:
        super().__init__(camera)
        self._capture = Capture(camera.setup.source)
        self._shown = self._reported = 0.0
        self._landed: float | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        """What lies in view at the next frame is no throw."""
        self._watching = (self.camera.setup, self.wanted()[0])
        self._throws, self._tube = ThrowWatcher(self.reader), TubeWatcher(self.reader)

    def step(self) -> None:
        camera, frame = self.camera, self._capture.next_frame(0.1)
        camera.problem = self._capture.problem
        if frame is None:
            if camera.problem:
                camera.state, camera.preview, self.frame = Watch.OFFLINE, None, None
                self._start_afresh()
            return
        self.frame = frame
        if camera.practice:
            camera.state = Watch.READY
            self.practise()
            self._start_afresh()
        else:
            self._watch(frame)
        if time.monotonic() - self._shown > PREVIEW_SECONDS:
            self._shown = time.monotonic()
            self.show()

    def _watch(self, frame: Picture) -> None:
        camera = self.camera
        dice, expect = self.wanted()
        if self._watching != (camera.setup, dice):
            self._start_afresh()
        self._throws.dice, self._throws.expect = dice, expect
        view = part_of(frame, camera.setup.area)
        if reading := self._throws.feed(view):
            self._reported, self._landed = time.monotonic(), None
            camera.deliver(self.proposal(dice, reading, view))
        if "balls" in camera.awaited.kinds:
            tube = part_of(frame, camera.setup.tube)
            if reading := self._tube.feed(tube):
                camera.deliver(self.proposal("balls", reading, tube))
        camera.state = self._throws.state
        if camera.state == Watch.MOVING and time.monotonic() - self._reported > 1:
            self.marks = ()
        self._mind_landing(dice, view)

    def landed(self) -> None:
        if time.monotonic() - self._reported > 2 * LANDING_SECONDS:
            self._landed = time.monotonic()

    def _mind_landing(self, dice: DiceKind, view: Picture) -> None:
        """The tray felt a throw that the picture did not show: a knock, or a missed throw."""
        if self._landed is None or time.monotonic() - self._landed < LANDING_SECONDS:
            return
        if self._throws.state != Watch.MOVING:
            self._landed = None
            reading = self._throws.read_now(view)
            doubt = reading.doubt or "The tray felt a throw, but the dice look unmoved"
            self.camera.deliver(self.proposal(dice, replace(reading, doubt=doubt), view))

    def close(self) -> None:
        self._capture.close()
