"""Tells moving from still, cheaply enough to run on every frame."""

import cv2
import numpy as np

from vision.readings import Box, Picture

THUMB_PIXELS = 210 * 120
CHANGE = 24  # of 128, the level that even light is scaled to
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def thumbnail(frame: Picture) -> Picture:
    height, width = frame.shape[:2]
    scale = min(0.5, (THUMB_PIXELS / (height * width)) ** 0.5)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    sampled = cv2.resize(frame, (size[0] * 2, size[1] * 2), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(sampled, size, interpolation=cv2.INTER_AREA)


def _detail(small: Picture) -> Picture:
    """Each pixel against its surroundings, which a flicker or a soft shadow leaves alone."""
    lifted = cv2.convertScaleAbs(small, alpha=0.85, beta=36)  # or noise in the dark would count
    return cv2.divide(lifted, cv2.blur(lifted, (11, 11)), scale=128)


def _changed(before: Picture, after: Picture) -> int:
    """Counts the pixels that a shift of one cannot explain, so that a tremble is not motion."""
    brighter = cv2.subtract(after, cv2.dilate(before, _NEIGHBOURS))
    darker = cv2.subtract(cv2.erode(before, _NEIGHBOURS), after)
    blue, green, red = cv2.split(cv2.max(brighter, darker))
    return int(np.count_nonzero(cv2.max(cv2.max(blue, green), red) > CHANGE))


class Stillness:
    """Reports the frame at which a disturbed scene has been still for long enough."""

    def __init__(self, still_frames: int, tolerance: int) -> None:
        self._needed, self._tolerance = still_frames, tolerance
        self._anchor: Picture | None = None
        self._still = 0

    @property
    def moving(self) -> bool:
        return self._still < self._needed

    def wait(self, frames: int) -> None:
        """Reports again after this many more still frames."""
        self._still = self._needed - frames

    def settles(self, frame: Picture) -> bool:
        now, anchor = _detail(thumbnail(frame)), self._anchor
        # Against the first still frame and not the last, or a slow slide would pass for rest.
        if anchor is None or anchor.shape != now.shape or _changed(anchor, now) > self._tolerance:
            self._anchor, self._still = now, 0
            return False
        self._still += 1
        return self._still == self._needed


def spins(box: Box, earlier: Picture, frame: Picture) -> bool:
    """Whether a die turned on the spot, which is too fine for a thumbnail to show."""
    x0, y0, x1, y1 = (max(0, round(edge)) for edge in box)
    slack = 2 + (x1 - x0) // 5
    die = frame[y0:y1, x0:x1]
    around = earlier[max(0, y0 - slack) : y1 + slack, max(0, x0 - slack) : x1 + slack]
    if earlier.shape != frame.shape or min(die.shape[:2]) < 8:
        return False
    scale = 24 / max(die.shape[:2])
    die, around = (
        cv2.GaussianBlur(cv2.resize(it, None, None, scale, scale, cv2.INTER_AREA), (3, 3), 0)
        for it in (die, around)
    )
    return float(cv2.matchTemplate(around, die, cv2.TM_CCOEFF_NORMED).max()) < 0.85


def _hues(small: Picture) -> Picture:
    lifted = small.astype(np.float32) + 20
    shares: Picture = lifted / lifted.sum(axis=2, keepdims=True)
    return shares


def touched(boxes: list[Box], dice: list[Box], table: Picture, frame: Picture) -> bool:
    """Whether something that is neither a die, a shadow nor the `table` lies against a box."""
    small = thumbnail(frame)
    if small.shape != table.shape:
        return False
    shift = _hues(small) - _hues(table)
    foreign = np.abs(shift - np.median(shift[::4, ::4], axis=(0, 1))).sum(axis=2) > 0.12

    def around(box: Box, widths: float) -> tuple[slice, slice]:
        reach = widths * (box[2] - box[0]) * np.array([-1, -1, 1, 1])
        x0, y0, x1, y1 = ((box + reach) * len(small) / len(frame)).clip(0).astype(int)
        return slice(y0, y1 + 1), slice(x0, x1 + 1)

    for box in dice:
        foreign[around(box, 0.25)] = False
    return any(foreign[around(box, 1)].mean() > 0.15 for box in boxes)
