"""Knows the owner's dice again: faces by their pattern, balls and frosted dice by their tone."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.lessons.lesson import BOX, FINISH, Lesson, snapshot
from vision.readings import Die, Picture
from vision.seeing import classes
from vision.seeing.classifier import Classifier, Turn
from vision.seeing.sighting import HARD_TO_READ, SURE, Sighting, log_odds

TURNS: tuple[Turn, ...] = tuple((angle, False) for angle in (0, 90, 180, 270))
ALIKE, SAME = 0.66, 0.85  # likeness to a taught face
CLEAR_LEAD = 0.04
KNOWN = 4.0  # the log odds that something just like a taught die is one


@dataclass(frozen=True)
class Likeness:
    """A face as the network sees it, and as rings of brightness that can be turned."""

    embedding: Picture
    rings: Picture

    @staticmethod
    def of(picture: Picture, classifier: Classifier) -> "Likeness":
        embedding = classifier.look(picture, BOX, TURNS).embeddings.mean(axis=0)
        grey = cv2.GaussianBlur(picture.mean(axis=2, dtype=np.float32), (0, 0), 1.8)
        rings = cv2.warpPolar(grey, (10, 48), (47.5, 47.5), 22, cv2.INTER_LINEAR)
        rings = (rings - rings.mean()) * np.sqrt(np.arange(1, 11))
        rings /= np.linalg.norm(rings) + 60
        return Likeness(embedding / (np.linalg.norm(embedding) + 1e-6), np.fft.rfft(rings, axis=0))

    def to(self, other: "Likeness") -> float:
        turned = np.fft.irfft((self.rings * other.rings.conj()).sum(axis=1))
        return 0.7 * float(self.embedding @ other.embedding) + 0.3 * float(turned.max())


def _tone(picture: Picture) -> Picture:
    """The body's colour in Lab, which the median keeps clear of pips and glints."""
    middle = cv2.cvtColor(picture[30:66, 30:66], cv2.COLOR_BGR2LAB).reshape(-1, 3)
    return np.array([np.percentile(middle[:, 0], 65), *np.median(middle[:, 1:], axis=0)])


class Tones:
    """A Gaussian for each answer, with one spread for all."""

    def __init__(self, lessons: list[Lesson]) -> None:
        tones: dict[int | str, list[Picture]] = {}
        for lesson in lessons:
            tones.setdefault(lesson.answer, []).append(_tone(lesson.picture))
        self.means = {answer: np.mean(seen, axis=0) for answer, seen in tones.items()}
        errors = [tone - self.means[answer] for answer, seen in tones.items() for tone in seen]
        self._variance = np.mean(np.square(errors), axis=0) + np.array([36, 6, 6])

    def fits(self, picture: Picture) -> dict[int | str, float]:
        """The log likelihood of each answer. Empty if it is like none: the light has changed."""
        tone = _tone(picture)
        fits = {
            a: -float(((tone - m) ** 2 / self._variance).sum()) / 2 for a, m in self.means.items()
        }
        return fits if max(fits.values()) > -18 else {}


class Memory:
    def __init__(self, lessons: list[Lesson], classifier: Classifier) -> None:
        self._classifier = classifier
        self._faces: dict[str, list[tuple[int | str, Likeness]]] = {}
        self._tones: dict[str, Tones] = {}
        for topic in {lesson.topic for lesson in lessons}:
            own = [lesson for lesson in lessons if lesson.topic == topic]
            if topic in (FINISH, "balls"):
                self._tones[topic] = Tones(own)
            else:
                self._faces[topic] = [
                    (it.answer, Likeness.of(it.picture, classifier)) for it in own
                ]

    def judge(self, picture: Picture, sighting: Sighting) -> tuple[Die, float]:
        """The die and the log odds that it is one, with the lessons taken into account."""
        die, presence = sighting.die(picture), sighting.presence
        seen = snapshot(picture, sighting.find.box)
        taught = self._ball(seen, sighting) if sighting.dice == "balls" else None
        if sighting.dice in self._faces:
            taught = self._face(seen, die, sighting.dice)
            if taught and taught[1] >= SURE and presence > -4:
                presence = max(presence, KNOWN)
        if taught:
            doubt = sighting.lie_doubt(picture) or ("" if taught[1] >= SURE else HARD_TO_READ)
            die = replace(die, value=taught[0], confidence=taught[1], doubt=doubt)
        return (self._finish(seen, die, sighting) if sighting.dice == "d6" else die), presence

    def _face(self, seen: Picture, die: Die, dice: str) -> tuple[int | str, float] | None:
        likeness = Likeness.of(seen, self._classifier)
        best: dict[int | str, float] = {}
        for answer, taught in self._faces[dice]:
            best[answer] = max(best.get(answer, 0), likeness.to(taught))
        answer = max(best, key=best.__getitem__)
        lead = best[answer] - max((it for key, it in best.items() if key != answer), default=0)
        if best[answer] < ALIKE:
            return None
        if answer == die.value:
            return answer, max(die.confidence, 0.95 * (lead > CLEAR_LEAD))
        if die.confidence < SURE:
            unknown = die.confidence < 0.5 or die.value in best or best[answer] > SAME
            return answer, 0.95 if unknown and lead > CLEAR_LEAD else 0.6
        # Against a face that the networks are sure of, only a close match counts.
        if best[answer] < SAME or lead < CLEAR_LEAD:
            return None
        return answer, 0.95 if die.value in best else 0.6

    def _ball(self, seen: Picture, sighting: Sighting) -> tuple[int | str, float] | None:
        fits = self._tones["balls"].fits(seen) if "balls" in self._tones else {}
        if len(fits) < len(classes.BALL_COLOURS):
            return None
        shares = sighting.shares
        odds = {
            answer: math.exp(fit) * (shares.get(answer, 0) + 0.02) for answer, fit in fits.items()
        }
        answer = max(odds, key=odds.__getitem__)
        return answer, odds[answer] / sum(odds.values())

    def _finish(self, seen: Picture, die: Die, sighting: Sighting) -> Die:
        fits = self._tones[FINISH].fits(seen) if FINISH in self._tones else {}
        if set(fits) != {"white", "frosted"}:
            return die
        odds = fits["frosted"] - fits["white"] + log_odds(sighting.look.chance(classes.FROSTED))
        return replace(die, frosted=odds > 0, frosted_confidence=1 / (1 + math.exp(-abs(odds))))
