"""Watches a stream of frames and reports each throw once."""

import math
from collections import deque
from dataclasses import dataclass, replace
from enum import StrEnum

import cv2
import numpy as np

from vision.reader import UNCLEAR, Reader, roll_doubt
from vision.readings import DiceKind, Die, Picture, Reading
from vision.seeing.crops import Framing, crop_matrix, cut
from vision.throws.motion import Stillness, spins, thumbnail, touched

STILL_FRAMES = 5
PATCH = Framing(20, 0.8)
NUDGE = 0.6  # a bump moves a die by less than this many of its widths
REMEMBERED = 60
HAND_FRAMES = 45  # how long to wait for a hand on the dice to leave


class Watch(StrEnum):
    OFFLINE = "offline"
    READY = "ready"
    MOVING = "moving"
    SETTLED = "settled"
    WAITING = "waiting for the next throw"


@dataclass(frozen=True, eq=False)
class Lying:
    """A die at rest, with enough of its look to know it again."""

    die: Die
    middle: complex
    size: float
    patch: Picture

    @staticmethod
    def of(die: Die, frame: Picture) -> "Lying":
        x0, y0, x1, y1 = die.box
        crop = cut(frame, crop_matrix(die.box, PATCH), PATCH.side).mean(axis=2, dtype=np.float32)
        patch = cv2.GaussianBlur(crop, (0, 0), 1)
        patch -= patch.mean()
        size = math.sqrt((x1 - x0) * (y1 - y0))
        return Lying(die, complex(x0 + x1, y0 + y1) / 2, size, patch / (np.linalg.norm(patch) + 1))

    def is_still(self, before: "Lying", reach: float, shift: complex = 0) -> bool:
        moved = abs(self.middle - before.middle - shift) / self.size
        likeness = float((self.patch * before.patch).sum())
        if self.die.value == before.die.value:
            return moved < 0.12 or (moved < reach and likeness > 0.5)
        unsure = bool(self.die.doubt or before.die.doubt)
        return unsure and moved < 0.12 and likeness > 0.6


class ThrowWatcher:
    """Set `dice` and `expect` to the roll that is awaited."""

    def __init__(self, reader: Reader, dice: DiceKind = "d6", expect: int | None = None) -> None:
        self.dice, self.expect = dice, expect
        self.state = Watch.READY
        self._reader = reader
        self._stillness = Stillness(STILL_FRAMES, tolerance=3)
        self._recent: deque[Picture] = deque(maxlen=3)
        self._table: Picture | None = None  # a thumbnail, from when no hand was on the dice
        self._waits = 0
        self._lying: list[Lying] | None = None
        self._hidden: list[Lying] = []  # gone from view, perhaps only under a hand
        self._short: list[Lying] = []  # a throw that still lacks some of its dice
        self._since_throw = 0

    def feed(self, frame: Picture) -> Reading | None:
        if self._lying is None:
            self._lying, self._table = self._look(frame)[1], thumbnail(frame)
        self._recent.append(frame)
        self._since_throw += 1
        throw = self._settle(frame) if self._stillness.settles(frame) else None
        if throw:
            self.state, self._since_throw = Watch.SETTLED, 0
        elif self._stillness.moving:
            self.state = Watch.MOVING
        elif self.state != Watch.SETTLED or self._since_throw > 45:
            self.state = Watch.WAITING if self._lying else Watch.READY
        return throw

    def read_now(self, frame: Picture) -> Reading:
        """Everything in view, thrown or not."""
        reading, self._lying = self._look(frame)
        self._short = []
        return reading

    def _look(self, frame: Picture) -> tuple[Reading, list[Lying]]:
        reading = self._reader.read(frame, self.dice, self.expect)
        return reading, [Lying.of(die, frame) for die in reading.dice]

    def _settle(self, frame: Picture) -> Reading | None:
        reading, now = self._look(frame)
        before = self._lying or []
        shift = _common_shift(before, now)
        thrown = [
            die
            for die in now
            if not any(die.is_still(old, NUDGE, shift) for old in before)
            and not any(die.is_still(old, 0) for old in self._hidden)
        ]
        boxes = [lying.die.box for lying in thrown]
        dice_boxes = [lying.die.box for lying in now + before]
        table = self._table
        held = bool(boxes) and table is not None and touched(boxes, dice_boxes, table, frame)
        spinning = any(spins(box, self._recent[0], frame) for box in boxes)
        if (held and not self._waits) or (spinning and self._waits < 30):
            self._waits += 1
            self._stillness.wait(2 if spinning else HAND_FRAMES)
            return None
        self._waits, self._table = 0, thumbnail(frame)
        gone = [old for old in before if not any(die.is_still(old, NUDGE, shift) for die in now)]
        self._hidden = (self._hidden + gone)[-REMEMBERED:]
        self._lying = now
        if not thrown:
            return None
        earlier = [die for die in now if any(die.is_still(old, NUDGE) for old in self._short)]
        joined = self.expect is not None and earlier and len(earlier + thrown) <= self.expect
        thrown = [die for die in now if die in thrown or (joined and die in earlier)]
        self._short = thrown if len(thrown) < (self.expect or 0) else []
        self._hidden = [old for old in self._hidden if old not in gone or len(gone) > len(thrown)]
        dice = tuple(lying.die for lying in thrown)
        doubts = (
            (roll_doubt(dice, self.expect), True),
            ("The dice came one after another", joined),
            ("Something is touching the dice", held),
            ("A die is still moving", spinning),
            (UNCLEAR, reading.doubt == UNCLEAR),
        )
        doubt = next((text for text, applies in doubts if text and applies), "")
        return replace(reading, dice=dice, doubt=doubt)


def _common_shift(before: list[Lying], now: list[Lying]) -> complex:
    """How far the whole scene slid, if two or more dice kept their pattern: a knocked camera."""
    best, most = 0j, sum(any(die.is_still(old, 0) for old in before) for die in now)
    for first in now[:3]:
        for origin in before:
            shift = first.middle - origin.middle
            kept = sum(any(die.is_still(old, 0, shift) for old in before) for die in now)
            if kept > max(most, 1) and float((first.patch * origin.patch).sum()) > 0.7:
                best, most = shift, kept
    return best


class TubeWatcher:
    """Reads a mothership's balls once they are held steady, and again only after they leave."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._stillness = Stillness(STILL_FRAMES, tolerance=200)  # a held ship trembles
        self._shown = False

    def feed(self, frame: Picture) -> Reading | None:
        if not self._stillness.settles(frame):
            return None
        reading = self._reader.read(frame, "balls")
        fresh = len(reading.dice) == 2 and not self._shown
        self._shown = bool(reading.dice) and (self._shown or fresh)
        return reading if fresh else None
