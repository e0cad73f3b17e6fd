"""Short chimes, made from sine waves when first wanted."""

import math
import tempfile
import wave
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

RATE = 22050
# Each note is a pitch in hertz and a length in seconds.
TUNES = {
    "roll": ((660, 0.07), (880, 0.14)),
    "ask": ((523, 0.12), (392, 0.22)),
    "timer": ((988, 0.18), (988, 0.18), (988, 0.18), (1319, 0.5)),
    "win": ((523, 0.13), (659, 0.13), (784, 0.13), (1047, 0.5)),
}


def write_tune(name: str, path: Path) -> None:
    samples = array("h")
    for pitch, seconds in TUNES[name]:
        length = int(seconds * RATE)
        for step in range(length):
            loudness = min(1, step / 60) * (1 - step / length) ** 2  # soft edges do not click
            samples.append(int(16000 * loudness * math.sin(math.tau * pitch * step / RATE)))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(samples)


def _load(name: str) -> Any:
    """None on a machine with no sound, which is no reason to stop a game."""
    from kivy.core.audio import SoundLoader

    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / f"{name}.wav"
            write_tune(name, path)
            return SoundLoader.load(str(path))
    except OSError:
        return None


class Sounds:
    """`last` names the latest sound that was played and not muted."""

    def __init__(self, wanted: Callable[[], bool]) -> None:
        self._wanted = wanted
        self._loaded: dict[str, Any] = {}
        self.last = ""

    def play(self, name: str) -> None:
        if not self._wanted():
            return
        if name not in self._loaded:
            self._loaded[name] = _load(name)
        self.last = name
        if (sound := self._loaded[name]) is not None:
            sound.play()
