"""Tells what differs between two frames, cheaply enough to run on every one."""

from functools import cached_property

import cv2
import numpy as np

from vision.readings import Picture

THUMB_PIXELS = 320 * 180
REST_SECONDS = 0.19  # just under a frame at five a second
LEAST_CHANGE = 4  # in hundredths of the light around
NOISE_MEMORY_SECONDS = 0.5
NEIGHBOURS = np.ones((3, 3), np.uint8)


def thumbnail(frame: Picture) -> Picture:
    height, width = frame.shape[:2]
    scale = min(0.5, (THUMB_PIXELS / (height * width)) ** 0.5)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    if frame.shape[1::-1] != (doubled := (size[0] * 2, size[1] * 2)):
        frame = cv2.resize(frame, doubled, interpolation=cv2.INTER_LINEAR)
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA)


def detail_of(small: Picture) -> Picture:
    """Each pixel against its surroundings, which flicker, exposure and soft shadows leave alone."""
    around = cv2.blur(small, (9, 9))
    light = cv2.cvtColor(around, cv2.COLOR_BGR2GRAY)
    light = cv2.convertScaleAbs(light, alpha=0.8, beta=4 + 0.2 * cv2.mean(light)[0])
    light = cv2.merge([light] * 3)
    brighter = cv2.divide(cv2.subtract(small, around), light, scale=100)
    darker = cv2.divide(cv2.subtract(around, small), light, scale=100)
    return cv2.addWeighted(brighter, 1, darker, -1, 128)


class Glance:
    """A thumbnail's detail, with the range that a shift of one pixel would give each pixel."""

    def __init__(self, detail: Picture) -> None:
        self.detail = detail

    @cached_property
    def _range(self) -> tuple[Picture, Picture]:
        return cv2.erode(self.detail, NEIGHBOURS), cv2.dilate(self.detail, NEIGHBOURS)

    def _beyond(self, other: "Glance") -> Picture:
        low, high = other._range
        return cv2.max(cv2.subtract(self.detail, high), cv2.subtract(low, self.detail))

    def unlike(self, other: "Glance", least: float) -> Picture:
        """A mask of the pixels that differ by more than `least` and more than a tremble would."""
        blue, green, red = cv2.split(cv2.max(self._beyond(other), other._beyond(self)))
        most = cv2.blur(cv2.max(cv2.max(blue, green), red), (3, 3))  # noise comes in lone pixels
        return cv2.threshold(most, least, 255, cv2.THRESH_BINARY)[1]

    def patched(self, other: "Glance", mask: Picture) -> "Glance":
        return Glance(cv2.copyTo(other.detail, mask, self.detail.copy()))


class Noise:
    """How much a still picture's detail differs from one frame to the next."""

    def __init__(self) -> None:
        self._spread: float | None = None

    @property
    def least_change(self) -> float:
        return LEAST_CHANGE + 0.6 * (self._spread or 0)

    def measure(self, before: Glance, after: Glance, seconds: float) -> None:
        if before.detail.shape != after.detail.shape:
            return
        steps = cv2.absdiff(before.detail[::5, ::5], after.detail[::5, ::5])
        counts = np.bincount(steps.ravel()).cumsum()
        # Most of a picture is still, and two thirds of its noise lie within one deviation.
        spread = float(np.searchsorted(counts, 0.68 * counts[-1]))
        if self._spread is None:
            self._spread = spread
        # One frame in which everything moved is no noise.
        share = min(0.3, seconds / NOISE_MEMORY_SECONDS)
        self._spread += share * (min(spread, 2 * self._spread + 3) - self._spread)
