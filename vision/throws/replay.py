"""Replays a die's last moments, to see whether it moved with bare table all round it.

That is the proof of a throw. It needs no hand to be recognised: whatever holds, pushes or uncovers
a die joins it to the edge of a window round its place.
"""

from collections import deque
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from vision.boxes import grown, pixels, scaled, shifted, width
from vision.readings import Box, Picture
from vision.throws.motion import REST_SECONDS, Span
from vision.throws.table import TableView

KEPT_SECONDS, REPLAYED_SECONDS = 2.5, 0.65
FREELY = 2  # moves. One may be a die that came between two frames.
REACH = 2  # of the window, in dice
# In these levels a change of light adds alike to every pixel, and 5 of them are an eighth.
LEVELS = (40 * np.log(np.arange(256) + 16)).astype(np.uint8)
NOISE_MARGIN = 2.5
BULKY = 1.6  # in dice: thicker than one with its shadow
OUTLINE, SOLID = (
    3.8,
    0.6,
)  # in dice: a hand's outline is longer than the one, and thinner than the other
MOVED = 0.2  # of a die's face
# How many times more red than green, and green than blue, any skin is.
SKIN = np.array([(1.05, 1.1), (1.7, 1.9)])
EDGE = np.ones((5, 5), np.uint8)


class Tolerance(NamedTuple):
    """The `least` change that counts. A shadow with no edge is allowed `soft` times as much."""

    least: float
    soft: float
    gap: float  # in dice: what is nearer than this is joined


# A hand that is the colour of the table differs from it by less than a passing shadow does.
LENIENT, STRICT = Tolerance(5, 2.5, 0.2), Tolerance(3, 1, 0.5)


def _change(window: Picture, other: Picture, soft: float = 1) -> Picture:
    """By how much each pixel differs: in hue, in sharp detail, or in brightness."""
    change = cv2.subtract(window, other, dtype=cv2.CV_16S)
    sample = np.sort(change[::4, ::4].reshape(-1, 3), axis=0)
    blue, green, red = cv2.split(change - sample[len(sample) // 2])
    high, low = cv2.max(blue, cv2.max(green, red)), cv2.min(blue, cv2.min(green, red))
    sharp = cv2.morphologyEx(green, cv2.MORPH_GRADIENT, EDGE)
    most: Picture = np.maximum(cv2.max(high - low, sharp), cv2.max(high, -low) / np.float32(soft))
    return most


def _hand_coloured(bare: Picture, least: float) -> bool:
    """Whether this part of the table has a skin's hue, and no grain for a hand to cover."""
    colour = np.median(bare[::4, ::4], axis=(0, 1)) + 1
    warmth, levels = colour[1:] / colour[:-1], cv2.LUT(cv2.blur(bare[..., 1], (3, 3)), LEVELS)
    grain = np.median(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, EDGE))
    return bool(grain < 2 * least and (SKIN[0] < warmth).all() and (warmth < SKIN[1]).all())


class _Window:
    """Round one die's place in the thumbnails. In the last of them it is at rest."""

    def __init__(self, replay: "Replay", box: Box, let_go: bool) -> None:
        smalls, bare = replay.smalls, replay.bare
        self._die, self._shape = width(box), bare.shape[:2]
        self._span: Span = pixels(grown(box, REACH * self._die))
        self.hides_a_hand = not let_go and _hand_coloured(bare[self._span], STRICT.least)
        least, self._soft, self._gap = STRICT if self.hides_a_hand else replay.tolerance
        corner = complex(self._span[1].start, self._span[0].start)
        self._face = pixels(shifted(grown(box, -0.1 * self._die), -corner))
        self._frame = cache(lambda number: self._levels(smalls[number]))
        last = self._frame(len(smalls) - 1)
        # A hand that moves would pass for noise, and so hide itself.
        noise = min(self._noise(1), self._noise(len(smalls) - 1))
        self._least, self._bare = max(least, NOISE_MARGIN * noise), self._levels(bare)
        # What lay there before or after, such as other dice, is as good as table. No hand is.
        self._ends = [(it, self._handlike(it)) for it in (self._frame(0), last)]
        self.is_open = cache(self._is_open)

    def _levels(self, small: Picture) -> Picture:
        return cv2.LUT(cv2.blur(small[self._span], (3, 3)), LEVELS)

    def _noise(self, number: int) -> float:
        change = _change(self._frame(number - 1), self._frame(number), self._soft)
        return float(np.median(change[::2, ::2]))

    def _square(self, dice: float) -> Picture:
        return np.ones((2 * round(dice * self._die / 2) + 1,) * 2, np.uint8)

    def _unlike(self, window: Picture, other: Picture) -> Picture:
        return _change(window, other, self._soft) > self._least

    def _handlike(self, window: Picture) -> Picture:
        lying = self._unlike(window, self._bare).view(np.uint8)
        hand = cv2.morphologyEx(lying, cv2.MORPH_OPEN, self._square(BULKY))
        if self.hides_a_hand:
            solid = cv2.morphologyEx(lying, cv2.MORPH_OPEN, self._square(SOLID))
            hand[cv2.dilate(solid, self._square(0.4)) == 0] = 1
        return hand.view(bool)

    def moved(self, number: int) -> bool:
        face = _change(self._frame(number), self._frame(number - 1))[self._face]
        return bool(np.mean(face > max(LENIENT.least, self._least)) > MOVED)

    def _is_open(self, number: int) -> bool:
        foreign = self._unlike(window := self._frame(number), self._bare).view(np.uint8)
        for end, hand in self._ends:
            foreign &= hand | self._unlike(window, end)
        foreign[self._face] = 1
        joined = cv2.dilate(foreign, self._square(self._gap))
        _, labels, boxes, _ = cv2.connectedComponentsWithStats(joined)
        if self.hides_a_hand and boxes[1:, 2:4].max() > OUTLINE * self._die:
            return False
        own = foreign * (labels == labels[self._face].max())
        for lines, span, size in zip((own, own.T), self._span, self._shape, strict=True):
            # The die's own shadow may reach the edge of the picture.
            for line, at_edge in ((lines[0], span.start == 0), (lines[-1], span.stop >= size)):
                if np.count_nonzero(line) > 1.3 * self._die * at_edge:
                    return False
        return True


class Replay(NamedTuple):
    """Of the thumbnails in which some dice came to rest."""

    smalls: list[Picture]
    bare: Picture
    scale: float
    tolerance: Tolerance

    def free_moves(self, box: Box, let_go: bool) -> int:
        """How often the die in this box was seen to move with nothing against it, up to FREELY.

        If it was `let_go` by a hand that was seen, and tumbled, no unseen hand is looked for.
        """
        box, moves = scaled(box, 1 / self.scale), 0
        if len(self.smalls) < 2 or not self.bare[pixels(grown(box, -0.1 * width(box)))].size:
            return 0
        window = _Window(self, box, let_go)
        for number in reversed(range(1, len(self.smalls))):
            if not window.moved(number):
                continue
            free = window.is_open(number) and window.is_open(number - 1)
            moves += free
            if moves == FREELY:
                return moves
            if window.hides_a_hand and not free:  # it shows in some frames only
                return 0
        unseen = window.hides_a_hand and not all(map(window.is_open, range(len(self.smalls))))
        return 0 if unseen else moves


class Recording:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._smalls = deque([(table.now.at, table.small)])

    def add(self) -> None:
        at = self._table.now.at
        self._smalls.append((at, self._table.small))
        while len(self._smalls) > 2 and at - self._smalls[1][0] > KEPT_SECONDS:
            self._smalls.popleft()

    def until(self, rested: float, tolerance: Tolerance) -> Replay:
        shown = [it for it in self._smalls if it[0] < rested + REST_SECONDS + 0.01]
        first = max(1, sum(at < rested - REPLAYED_SECONDS for at, _ in shown)) - 1
        smalls = [it for _, it in shown[first:]]
        return Replay(smalls, self._table.bare_small, self._table.scale, tolerance)
