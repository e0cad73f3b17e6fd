"""The work of the camera's thread: frames in, proposals and previews out."""

import logging
import time
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2

from companion.engine import DiceKind, Value, Values
from companion.rolls.camera import Area, Camera, Glimpse, Mark, Specimen
from companion.rolls.proposals import Face, Proposal
from companion.rolls.taught import lessons_in
from vision.frames.capture import Capture
from vision.frames.health import faults
from vision.lessons.lesson import lesson_from_text, picture_as_text, snapshot
from vision.pictures import PictureError, open_picture, pictures_in, save_picture
from vision.reader import Reader
from vision.readings import Picture, Reading
from vision.seeing.classes import NOTHING
from vision.seeing.sighting import SURE
from vision.throws import ThrowWatcher, TubeWatcher, Watch

PREVIEW_WIDTH = 640
PREVIEW_SECONDS = 1 / 12
LANDING_SECONDS = 1.0
ADVICE_SECONDS = 0.7


def part_of(frame: Picture, area: Area) -> Picture:
    height, width = frame.shape[:2]
    left, top = round(area[0] * width), round(area[1] * height)
    return frame[top : round(area[3] * height), left : round(area[2] * width)]


def _keep_misread(folder: Path, picture: Picture, read: Value, truth: Value) -> None:
    read_as, was = ("-".join(map(str, values)) for values in (read, truth))
    try:
        save_picture(folder / f"{time.time_ns()}_read_{read_as}_was_{was}.jpg", picture)
    except PictureError as error:  # the move is already saved, and matters more
        logging.getLogger(__name__).warning("A misread was not kept: %s", error)


def _glimpse(picture: Picture, marks: tuple[Mark, ...] = ()) -> Glimpse:
    rgb = cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)
    return Glimpse((rgb.shape[1], rgb.shape[0]), rgb.tobytes(), marks)


class Lookout(ABC):
    def __init__(self, camera: Camera) -> None:
        cv2.setNumThreads(1)
        self.camera, self.reader = camera, Reader()
        self.frame: Picture | None = None
        self.marks: tuple[Mark, ...] = ()
        self._studied: Values | None = None
        self._next_advice = 0.0

    @abstractmethod
    def step(self) -> None:
        """Waits briefly for something to look at, and looks."""

    @abstractmethod
    def landed(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def wanted(self) -> tuple[DiceKind, int | None]:
        """The dice to watch for: those awaited, or else the game's usual ones."""
        kinds, roll, _ = self.camera.awaited
        if roll and roll.dice != "balls":
            return roll.dice, roll.count
        return (kinds[0] if kinds else "d6"), None

    def area_for(self, dice: DiceKind) -> Area:
        return self.camera.setup.tube if dice == "balls" else self.camera.setup.area

    def view(self, dice: DiceKind) -> Picture | None:
        return None if self.frame is None else part_of(self.frame, self.area_for(dice))

    def survey(self, dice: DiceKind, expect: int | None = None) -> Proposal:
        view = self.view(dice)
        if view is None:
            return Proposal(dice, (), "camera", "The camera shows nothing")
        return self.proposal(dice, self.reader.read(view, dice, expect), view)

    def read_now(self) -> Proposal:
        roll = self.camera.awaited.roll
        return self.survey(roll.dice, roll.count) if roll else self.survey(*self.wanted())

    def proposal(self, dice: DiceKind, reading: Reading, view: Picture) -> Proposal:
        """Also draws the reading on the preview."""
        left, top, right, bottom = self.area_for(dice)
        across, down = (right - left) / view.shape[1], (bottom - top) / view.shape[0]
        marks, faces = [], []
        for die in reading.dice:
            x0, y0, x1, y1 = die.box
            area = (left + x0 * across, top + y0 * down, left + x1 * across, top + y1 * down)
            marks.append(Mark(area, str(die.value), bool(die.doubt)))
            frosted = die.frosted if die.frosted_confidence >= SURE else None
            faces.append(Face(die.value, bool(die.doubt), frosted))
        self.marks = tuple(marks)
        self.show()
        folder = self.camera.setup.misreads
        keep = partial(_keep_misread, folder, view, reading.values) if folder else None
        return Proposal(dice, tuple(faces), "camera", reading.doubt, keep)

    def show(self) -> None:
        if self.frame is not None:
            scale = PREVIEW_WIDTH / max(self.frame.shape)
            size = (
                max(1, round(self.frame.shape[1] * scale)),
                max(1, round(len(self.frame) * scale)),
            )
            self.camera.glimpse = _glimpse(cv2.resize(self.frame, size), self.marks)

    def study(self) -> None:
        """Learns the owner's lessons whenever they change."""
        shelf = self.camera.setup.lessons
        if shelf is not self._studied:
            self._studied = shelf
            lessons = (lesson_from_text(*lesson) for lesson in lessons_in(shelf or {}))
            self.reader.learn(filter(None, lessons))

    def specimens(self, dice: DiceKind) -> list[Specimen]:
        """Takes the finder's word, since the faces to be taught are those that look wrong."""
        if (view := self.view(dice)) is None:
            return []
        seen = (it for it in self.reader.sightings(view, dice) if it.find.score > 0.45)
        pictures = (snapshot(view, it.find.box) for it in seen if it.face != NOTHING)
        return [Specimen(_glimpse(picture), picture_as_text(picture)) for picture in pictures]

    def practise(self) -> None:
        """Reads what is in view now and then, for the set-up screen alone."""
        dice = self.wanted()[0]
        if time.monotonic() > self._next_advice and (view := self.view(dice)) is not None:
            reading = self.reader.read(view, dice)
            self.proposal(dice, reading, view)
            wrong = faults(view, [die.box for die in reading.dice])
            self.camera.advice = wrong[:2] or [reading.doubt or "All good: every die reads surely."]
            self._next_advice = time.monotonic() + ADVICE_SECONDS


class LiveLookout(Lookout):
    def __init__(self, camera: Camera) -> None:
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
                camera.state, camera.glimpse, self.frame = Watch.OFFLINE, None, None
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


class FolderLookout(Lookout):
    """A folder's pictures stand in for throws: the next one whenever dice are awaited."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self._paths: list[Path] | None = None
        self._served: int | None = None

    def step(self) -> None:
        camera = self.camera
        if self._paths is None:
            self._paths = pictures_in(Path(camera.setup.source))
            camera.state, camera.problem = Watch.READY, ""
        _, roll, serial = camera.awaited
        if camera.practice:
            if self.frame is None and self._paths:
                self.frame = open_picture(self._paths[0])
            self.practise()
        if camera.practice or roll is None or roll.dice == "balls" or serial == self._served:
            time.sleep(0.02)
            return
        self._served = serial
        if not self._paths:
            camera.state, camera.problem = Watch.OFFLINE, "The folder has no more pictures"
            camera.glimpse = self.frame = None
            return
        path = self._paths.pop(0)
        try:
            self.frame = open_picture(path)
            proposal = self.survey(roll.dice, roll.count)
        except PictureError as error:
            proposal = Proposal(roll.dice, (), "camera", f"{path.name}: {error}")
        camera.state = Watch.SETTLED
        camera.deliver(proposal)

    def landed(self) -> None:
        """The next picture comes by itself."""

    def close(self) -> None:
        """No file is held open."""


def lookout_for(camera: Camera) -> Lookout:
    return (FolderLookout if Path(camera.setup.source).is_dir() else LiveLookout)(camera)
