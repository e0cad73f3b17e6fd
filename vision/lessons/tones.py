"""Knows balls and frosted dice again by their colour, in the light that they were taught in."""

import cv2
import numpy as np

from vision.lessons.lesson import TaughtPicture
from vision.readings import Picture


def tone_of(picture: Picture) -> Picture:
    """The body's colour in Lab, which the median keeps clear of pips and glints."""
    middle = cv2.cvtColor(picture[30:66, 30:66], cv2.COLOR_BGR2LAB).reshape(-1, 3)
    return np.array([np.percentile(middle[:, 0], 65), *np.median(middle[:, 1:], axis=0)])


class Tones:
    """A Gaussian for each answer, with one spread for all."""

    def __init__(self, lessons: list[TaughtPicture]) -> None:
        tones: dict[int | str, list[Picture]] = {}
        for lesson in lessons:
            tones.setdefault(lesson.answer, []).append(tone_of(lesson.picture))
        self.means = {answer: np.mean(seen, axis=0) for answer, seen in tones.items()}
        errors = [tone - self.means[answer] for answer, seen in tones.items() for tone in seen]
        self._variance = np.mean(np.square(errors), axis=0) + np.array([36, 6, 6])
        # In patchy light, one answer in shadow looks like another out of it.
        self.distinct = all(self._likeliest(it.picture) == it.answer for it in lessons)

    def _likeliest(self, picture: Picture) -> int | str | None:
        fits = self.fits(picture)
        return max(fits, key=fits.__getitem__, default=None)

    def fits(self, picture: Picture) -> dict[int | str, float]:
        """The log likelihood of each answer. Empty if it is like none: the light has changed."""
        tone = tone_of(picture)
        fits = {
            a: -float(((tone - m) ** 2 / self._variance).sum()) / 2 for a, m in self.means.items()
        }
        return fits if max(fits.values()) > -18 else {}
