"""Watches a stream of frames and reports each throw once."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

import cv2

from vision.reader import Reader, roll_doubt
from vision.readings import DiceKind, Picture, Reading
from vision.throws.arrivals import Arrivals, Inspection
from vision.throws.clock import NEVER, Clock
from vision.throws.lying import FRESH_SECONDS, KnownDice, Lying
from vision.throws.motion import REST_SECONDS, thumbnail
from vision.throws.patience import THROW_SECONDS, rollers, wait_for
from vision.throws.scene import Scene, upheaved
from vision.throws.troubles import TIPPED_UNREAD, TROUBLE_SECONDS, UNREAD, Troubles
from vision.throws.verdicts import Roll, Verdict, judge

BLACK, GLOOM = 14, 26  # some of a picture must pass these for dice to be seen, and to be read
GAP_SECONDS = 2.0  # with no frame for this long, anything may have happened
SETTLED_SECONDS = 1.5
IDLE_SECONDS = 0.09  # between glances at a table where nothing happens
RETRY_SECONDS = 0.06


class Watch(StrEnum):
    OFFLINE = "offline"
    READY = "ready"
    MOVING = "moving"
    SETTLED = "settled"
    WAITING = "waiting for the next throw"


@dataclass(frozen=True)
class Throw(Reading):
    """One that `corrects` takes the place of the report before it. `ms` counts every look at it."""

    corrects: bool = False


@dataclass
class _Pending:
    """What the looks at a throw that is not yet over have found, and cost."""

    since: float
    arrivals: Arrivals = field(default_factory=Arrivals)
    most_dice: int = 0
    seconds: float = 0
    next_look: float = NEVER


class ThrowWatcher:
    """Set `dice` and `expect` to the roll that is awaited. `trouble` says why it cannot read."""

    def __init__(self, reader: Reader, dice: DiceKind = "d6", expect: int | None = None) -> None:
        self.dice, self.expect = dice, expect
        self.state = Watch.READY
        self._reader, self._clock, self._troubles = reader, Clock(), Troubles()
        self._scene: Scene | None = None
        self._roll = Roll()
        self._interrupted = False
        self._back_at = NEVER
        self._pending: _Pending | None = None

    @property
    def trouble(self) -> str:
        return self._troubles.text

    def feed(self, frame: Picture, at: float | None = None) -> Throw | None:
        """`at` is the frame's time in seconds. Without it there are 30 frames to the second."""
        at = self._clock.tick(at)
        if (scene := self._scene) and scene.idle and at - scene.at < IDLE_SECONDS:
            return None
        small = thumbnail(frame)
        brightest = small[::3].max()
        throw = self._follow(frame, small, at) if brightest > BLACK else None
        self._troubles.review(at, self._scene, dark=brightest <= GLOOM)
        return throw

    def _follow(self, frame: Picture, small: Picture, at: float) -> Throw | None:
        scene = self._scene
        if scene is None or scene.table.now.frame.shape != frame.shape:
            self._survey(frame, None)
            self.state = Watch.MOVING
            return None
        if self._interrupted or at - scene.at > GAP_SECONDS:
            self._interrupted, self._back_at = False, at
        scene.see(frame, small, at, self._roll.dice)
        if not scene.things.all:
            self._pending = None
        throw = self._settle(scene) if scene.things.resting else None
        self._update_state(scene)
        if scene.table.drifted and not scene.things.resting and not scene.things.moving:
            scene.known.move_into(scene.table.now)
            self._scene = Scene(frame, at, scene.known, scene.die_px)
        return throw

    def interrupt(self) -> None:
        """Frames were lost. Dice that landed meanwhile are reported, but not as sure."""
        self._interrupted = True

    def read_now(self, frame: Picture) -> Reading:
        """Everything in view, thrown or not. None of it is reported again."""
        return self._survey(frame, self._scene.die_px if self._scene else None)

    def _survey(self, frame: Picture, die_px: float | None) -> Reading:
        reading = self._reader.read(frame, self.dice, self.expect)
        self._scene = scene = Scene(frame, self._clock.now, KnownDice(), die_px)
        found = (Lying.of(die, scene.table.now) for die in reading.dice)
        scene.known.add([replace(it, found_there=True) for it in found])
        self._roll, self._pending = Roll(), None
        self._troubles.clear()
        return reading

    def _settle(self, scene: Scene) -> Throw | None:
        at, rested = scene.at, max(it.rested or 0 for it in scene.things.resting)
        if self._pending and at < self._pending.next_look:
            return None
        if at - rested < THROW_SECONDS and rollers(scene, rested, scene.size):
            return None
        pending = self._pending = self._pending or _Pending(at)
        mask, strange = scene.at_rest(), scene.table.strange()
        new = cv2.min(mask, strange)
        look = Inspection(self._reader, self.dice, self.expect, scene.table, scene.known, new)
        arrivals = pending.arrivals = look.arrivals(scene.die_px, pending.arrivals)
        pending.seconds += look.seconds
        pending.most_dice = max(pending.most_dice, len(arrivals.clear))
        own = scene.bearing([it.box for it in arrivals.dice])
        rested = max((it.rested or 0 for it in own), default=rested)
        usual = max(len(self._roll.dice), pending.most_dice)
        wait = wait_for(scene, arrivals, rested, self.expect, usual)
        if (waited := min(at - rested, at - pending.since + REST_SECONDS)) < wait.seconds:
            pending.next_look = at + max(RETRY_SECONDS, waited / 5)
            if waited > THROW_SECONDS:
                self._troubles.notify(wait.doubt, pending.next_look + REST_SECONDS)
            return None
        doubt, self._pending = wait.doubt, None
        if pending.most_dice > len(arrivals.dice) != self.expect:
            doubt = doubt or "A die was taken before all had been read"
        if upheaved(strange) or scene.table.drift > 1.5 * scene.size:
            doubt = "The camera or the light changed during the throw"
        throw = self._conclude(scene, arrivals, doubt)
        scene.mark_read(mask, strange)
        return throw and replace(throw, ms=1000 * pending.seconds)

    def _conclude(self, scene: Scene, arrivals: Arrivals, doubt: str) -> Throw | None:
        dice, known = arrivals.dice, scene.known
        if not dice:
            for it in scene.bearing(arrivals.strays):
                if it.loose and it.travelled:
                    self._troubles.suspect(scene, it.box, UNREAD)
            for last in self._roll.dice:
                if last.left and scene.at - self._roll.at < FRESH_SECONDS and scene.stands_at(last):
                    self._troubles.suspect(scene, last.box, TIPPED_UNREAD)
            return None
        landing = scene.landing(dice)
        verdict = judge(landing, known.missing, self._roll, self.expect)
        for new, old in verdict.moved.items():
            old.become(new)
        known.add([it for it in dice if it not in verdict.moved])
        if not verdict.dice:
            return None
        if landing.ended - self._back_at < REST_SECONDS:
            doubt = doubt or "The dice landed while the camera was away"
        first = scene.began_rolling and landing.began - scene.table.bare.at < REST_SECONDS
        if first and len(known.present) > len(verdict.dice) != self.expect:
            doubt = doubt or "The throw began before the camera was watching"
        return self._report(scene, verdict, doubt or arrivals.doubt)

    def _report(self, scene: Scene, verdict: Verdict, doubt: str) -> Throw:
        lying = sorted(verdict.dice, key=lambda it: it.box)
        dice = tuple(replace(it.die, box=scene.table.now.in_frame(it.box)) for it in lying)
        doubt = roll_doubt(dice, self.expect) or verdict.doubt or doubt
        self._roll = Roll(lying, scene.at, not doubt)
        self._troubles.clear()
        if (thrown := Arrivals(lying)).clear:
            scene.die_px = die_px = thrown.die_px or scene.size
            scene.known.forget(
                [it for it in scene.known.all if it.found_there and not it.sized_like(die_px)]
            )
        for gone in scene.known.missing:
            gone.spent = True
        return Throw(dice, doubt, corrects=verdict.corrects)

    def _update_state(self, scene: Scene) -> None:
        at = scene.at
        if at == self._roll.at:
            self.state = Watch.SETTLED
        elif any(at - it.since < TROUBLE_SECONDS for it in scene.things.moving):
            self.state = Watch.MOVING
        elif self.state != Watch.SETTLED or at - self._roll.at > SETTLED_SECONDS:
            self.state = Watch.WAITING if scene.known.present else Watch.READY
