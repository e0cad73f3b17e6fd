"""The camera as a sensor. OpenCV is loaded on its thread, so that start-up does not wait."""

import logging
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.engine import DiceKind, Values
from companion.rolls.proposals import Deliver, Proposal
from companion.rolls.sensors import Awaited, Status

if TYPE_CHECKING:
    from companion.rolls.lookout import Lookout

Area = tuple[float, float, float, float]  # left, top, right, bottom, as parts of the picture
WHOLE: Area = (0.0, 0.0, 1.0, 1.0)
TUBE: Area = (0.66, 0.45, 1.0, 1.0)


class Mark(NamedTuple):
    area: Area
    text: str
    doubtful: bool


@dataclass(frozen=True)
class Glimpse:
    """A small picture for the preview, as rows of RGB from the top, with the readings on it."""

    size: tuple[int, int]
    rgb: bytes
    marks: tuple[Mark, ...] = ()


class Specimen(NamedTuple):
    """One die in view, to show to the owner and to keep as a lesson."""

    glimpse: Glimpse
    text: str


@dataclass(frozen=True)
class CameraSetup:
    """`misreads` is the folder for pictures of corrected readings, if the owner wants them."""

    source: str
    area: Area = WHOLE
    tube: Area = TUBE
    lessons: Values | None = None
    misreads: Path | None = None


def find_cameras() -> list[str]:
    """Slow: call it off the screen's thread."""
    from vision.frames.capture import working_cameras

    return working_cameras()


class Camera:
    def __init__(self, setup: CameraSetup, deliver: Deliver) -> None:
        self.setup, self.deliver = setup, deliver
        self.awaited = Awaited()
        self.glimpse: Glimpse | None = None
        self.state, self.problem = "offline", "Connecting"
        self.practice = False  # throws are shown, with `advice` on the picture, but not proposed
        self.advice: list[str] = []
        self._jobs: queue.SimpleQueue[Callable[[Lookout], None]] = queue.SimpleQueue()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)
        self._thread.start()

    def watch_for(self, awaited: Awaited) -> None:
        self.awaited = awaited

    def statuses(self) -> list[Status]:
        return [Status("Camera", self.state, not self.problem)]

    def close(self) -> None:
        self._stopped.set()
        self._thread.join(3)

    def ask(self, job: Callable[["Lookout"], None]) -> None:
        """Runs a job on the camera's thread, where the reader and the last frame are."""
        self._jobs.put(job)

    def read_now(self) -> None:
        """Proposes everything in view as the awaited roll."""
        self.ask(lambda lookout: self.deliver(lookout.read_now()))

    def survey(self, dice: DiceKind, answer: Callable[[Proposal], None]) -> None:
        """Reads everything in view for `answer` alone, which is called on the camera's thread."""
        self.ask(lambda lookout: answer(lookout.survey(dice)))

    def collect(self, dice: DiceKind, answer: Callable[[list[Specimen]], None]) -> None:
        """Cuts out every die in view, for `answer`, which is called on the camera's thread."""
        self.ask(lambda lookout: answer(lookout.specimens(dice)))

    def landed(self) -> None:
        """A tray felt dice land: makes sure that the throw is read."""
        self.ask(lambda lookout: lookout.landed())

    def _run(self) -> None:
        from companion.rolls.lookout import lookout_for

        lookout = lookout_for(self)
        while not self._stopped.is_set():
            try:
                lookout.study()
                lookout.step()
                while not self._jobs.empty():
                    self._jobs.get()(lookout)
            except Exception as error:  # whatever one frame does, the next must be read
                logging.getLogger(__name__).exception("The camera failed")
                self.state, self.problem = "offline", f"The camera failed: {error}"
                self._stopped.wait(1)
        lookout.close()
