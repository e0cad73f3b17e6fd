"""Knows the owner's dice again: faces by their pattern, balls and frosted dice by their tone."""

import math
from dataclasses import replace

from vision.doubts import HARD_TO_READ
from vision.lessons.faces import TaughtFaces
from vision.lessons.lesson import FINISH, TaughtPicture, snapshot
from vision.lessons.tones import Tones
from vision.readings import Die, Picture
from vision.seeing import classes
from vision.seeing.examiner import Examiner
from vision.seeing.sighting import SURE, Sighting, log_odds

KNOWN = 4.0  # the log odds that something with a taught face is a die


class TaughtDice:
    def __init__(self, lessons: list[TaughtPicture], examiner: Examiner) -> None:
        self._faces: dict[str, TaughtFaces] = {}
        self._tones: dict[str, Tones] = {}
        for topic in {lesson.topic for lesson in lessons}:
            own = [lesson for lesson in lessons if lesson.topic == topic]
            if topic in (FINISH, "balls"):
                self._tones[topic] = Tones(own)
            else:
                self._faces[topic] = TaughtFaces(own, examiner)

    @property
    def knows_finishes(self) -> bool:
        return FINISH in self._tones and self._tones[FINISH].distinct

    def judge(self, picture: Picture, sighting: Sighting) -> tuple[Die, float]:
        """The die and the log odds that it is one, with the lessons taken into account."""
        die, presence = sighting.die(picture), sighting.presence_in(picture)
        seen = snapshot(picture, sighting.find.box)
        taught = self._ball(seen, sighting) if sighting.dice == "balls" else None
        if faces := self._faces.get(sighting.dice):
            taught = faces.read(seen, sighting)
            if taught and taught[1] >= SURE and presence > -4:
                presence = max(presence, KNOWN)
        if taught:
            doubt = sighting.lie_doubt(picture) or ("" if taught[1] >= SURE else HARD_TO_READ)
            die = replace(die, value=taught[0], confidence=taught[1], doubt=doubt)
        return (self._finish(seen, die, sighting) if sighting.dice == "d6" else die), presence

    def _ball(self, seen: Picture, sighting: Sighting) -> tuple[int | str, float] | None:
        fits = self._tones["balls"].fits(seen) if "balls" in self._tones else {}
        if len(fits) < len(classes.BALL_COLOURS):
            return None
        shares = sighting.shares
        odds = {
            answer: math.exp(fit) * (shares.get(answer, 0) + 0.02) for answer, fit in fits.items()
        }
        answer = max(odds, key=odds.__getitem__)
        chance = odds[answer] / sum(odds.values())
        return answer, chance if self._tones["balls"].distinct else min(chance, shares[answer])

    def _finish(self, seen: Picture, die: Die, sighting: Sighting) -> Die:
        fits = self._tones[FINISH].fits(seen) if FINISH in self._tones else {}
        if set(fits) != {"white", "frosted"}:
            return die
        odds = fits["frosted"] - fits["white"] + log_odds(sighting.look.chance(classes.FROSTED))
        return replace(die, frosted=odds > 0, frosted_confidence=1 / (1 + math.exp(-abs(odds))))
