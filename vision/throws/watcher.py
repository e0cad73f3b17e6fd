"""Watches a stream of frames and reports each throw once."""

from dataclasses import dataclass, replace
from enum import StrEnum

import cv2

from vision.reader import Reader, roll_doubt
from vision.readings import DiceKind, Picture, Reading
from vision.seeing.sighting import COCKED
from vision.throws.arrivals import Inspection, NewDice
from vision.throws.clock import NEVER, Clock
from vision.throws.keeping import DiceSet
from vision.throws.known import FRESH_SECONDS, KnownDice, KnownDie
from vision.throws.motion import REST_SECONDS, thumbnail
from vision.throws.patience import THROW_SECONDS, Wait, rollers, wait_for
from vision.throws.pending import TAKEN, PendingThrow
from vision.throws.plane import Plane
from vision.throws.scene import Scene, upheaved
from vision.throws.troubles import TIPPED_UNREAD, TROUBLE_SECONDS, UNREAD, Troubles
from vision.throws.verdicts import (
    SAME_FACES,
    TIPPING_SECONDS,
    UNSEEN,
    Landing,
    LastRoll,
    ThrowVerdict,
    judge,
)
from vision.words import tr

BLACK, GLOOM = 14, 26  # some of a picture must pass these for dice to be seen, and to be read
GAP_SECONDS = 2.0  # with no frame for this long, anything may have happened
SETTLED_SECONDS = 1.5
IDLE_SECONDS = 0.09  # between glances at a table where nothing happens
RETRY_SECONDS = 0.06
ROLLED_AWAY = tr("A die may have rolled out of the picture")
FEWER = tr("Fewer dice landed than were picked up: is one out of the picture?")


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
    tumbled: bool = False  # its dice were seen on their way
    passed: bool = False  # they may only have been handed on, and it asks


class ThrowWatcher:
    """Set `dice` and `expect` to the roll that is awaited. `trouble` says why it cannot read.

    With `keep`, each report is of the whole set: the dice that were thrown and those that were
    kept. With `cup`, dice that come from under a hand or a cup are a throw with no question.
    """

    def __init__(
        self,
        reader: Reader,
        dice: DiceKind = "d6",
        expect: int | None = None,
        *,
        keep: bool = False,
        cup: bool = False,
    ) -> None:
        self.dice, self.expect, self.cup = dice, expect, cup
        self.state = Watch.READY
        self._reader, self._clock, self._troubles = reader, Clock(), Troubles()
        self._scene: Scene | None = None
        self._roll, self._plane = LastRoll(), Plane()
        self._set = DiceSet([]) if keep else None
        self._interrupted = False
        self._back_at = NEVER
        self._pending: PendingThrow | None = None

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
        if self._set:
            self._set.see(scene)
        throw = None
        if self._pending and (snatched := self._pending.snatched(scene)):
            throw, self._pending = self._conclude(scene, snatched, TAKEN), None
        elif scene.things.resting:
            throw = self._settle(scene)
        elif not scene.things.all:
            self._pending = None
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
        found = (KnownDie.of(die, scene.table.now) for die in reading.dice)
        scene.known.add([replace(it, found_there=True) for it in found])
        self._roll, self._pending = LastRoll(), None
        self._set = self._set and DiceSet([it for it in scene.known.all if not it.maybe_print])
        self._troubles.clear()
        return reading

    @property
    def _most(self) -> int | None:
        """How many dice make the throw whole."""
        return self._set.room(self.expect) if self._set else self.expect

    def _settle(self, scene: Scene) -> Throw | None:
        at, rested = scene.at, max(it.rested or 0 for it in scene.things.resting)
        pending = self._pending = self._pending or PendingThrow()
        pending.see(scene)
        if at < pending.next_look:
            return None
        moving = rollers(scene, rested, scene.size) if at - rested < THROW_SECONDS else []
        if moving and not (pending.came and all(scene.hands.covered(it.box) for it in moving)):
            return None
        mask, strange = scene.at_rest(), scene.table.strange()
        new = cv2.min(mask, strange)
        look = Inspection(self._reader, self.dice, self._most, scene.table, scene.known, new)
        arrivals = look.arrivals(scene.die_px, pending.arrivals)
        landing = self._thrown(scene.landing(arrivals.dice))
        arrivals = replace(arrivals, dice=landing.dice)
        pending.note(arrivals, landing, look.seconds)
        own = scene.bearing([it.box for it in arrivals.dice])
        rested = max((it.rested or 0 for it in own), default=rested)
        wait = self._wait(scene, pending, rested)
        if (waited := min(at - rested, at - pending.since + REST_SECONDS)) < wait.seconds:
            pending.next_look = at + max(RETRY_SECONDS, waited / 5)
            if waited > THROW_SECONDS:
                self._troubles.notify(wait.doubt, pending.next_look + REST_SECONDS)
            return None
        doubt, self._pending = wait.doubt, None
        if len(landing.dice) != self._most and pending.lacks(scene, landing.dice):
            doubt = doubt or TAKEN
            landing = pending.fuller_than(landing)
        if 0 < len(landing.dice) != self._most and scene.lost_a_die(landing):
            doubt = doubt or ROLLED_AWAY
        if upheaved(strange) or scene.table.drift > 1.5 * scene.size:
            doubt = tr("The camera or the light changed during the throw")
        if not landing.dice:
            self._mind_the_unread(scene, arrivals)
        throw = self._conclude(scene, landing, doubt, arrivals.doubt) if landing.dice else None
        scene.mark_read(mask, strange)
        return throw and replace(throw, ms=1000 * pending.seconds)

    def _thrown(self, landing: Landing) -> Landing:
        """Without the kept dice that were only moved, which are brought up to date."""
        stayed = self._set.stayed(landing, self.cup) if self._set and landing.dice else {}
        for new, old in stayed.items():
            old.become(new)
        return landing.without(stayed)

    def _wait(self, scene: Scene, pending: PendingThrow, rested: float) -> Wait:
        dice_set, dice = self._set, pending.arrivals.dice
        # Of a set that is thrown in part, the last throw says nothing about this one.
        usual = max(0 if dice_set else len(self._roll.dice), pending.most_dice)
        wait = wait_for(scene, pending.arrivals, rested, self._most, usual)
        if dice_set and dice and not wait.seconds and len(dice) != self._most:
            return max(wait, dice_set.wait(scene))
        return wait

    def _mind_the_unread(self, scene: Scene, arrivals: NewDice) -> None:
        for it in scene.bearing(arrivals.strays):
            if it.loose and it.travelled:
                self._troubles.suspect(scene, it.box, UNREAD)
        for last in self._roll.dice:
            if last.left and scene.at - self._roll.at < FRESH_SECONDS and scene.stands_at(last):
                self._troubles.suspect(scene, last.box, TIPPED_UNREAD)

    def _conclude(
        self, scene: Scene, landing: Landing, doubt: str, lesser: str = ""
    ) -> Throw | None:
        known, roll, count = scene.known, self._roll, None if self._set else self.expect
        if self._set and landing.handled and landing.began - roll.at > TIPPING_SECONDS:
            roll = LastRoll()  # a die that is thrown again does not mend the last throw
        verdict = judge(landing, known.missing, roll, count, self.cup)
        for new, old in verdict.moved.items():
            old.become(new)
        known.add([it for it in landing.dice if it not in verdict.moved])
        if not verdict.dice:
            return None
        if landing.ended - self._back_at < REST_SECONDS:
            doubt = doubt or tr("The dice landed while the camera was away")
        first = scene.began_rolling and landing.began - scene.table.bare.at < REST_SECONDS
        if first and len(known.present) > len(verdict.dice) != self.expect:
            doubt = doubt or tr("The throw began before the camera was watching")
        self._level(scene, [it for it in verdict.dice if it in landing.dice])
        return self._report(scene, landing, verdict, doubt or lesser)

    def _level(self, scene: Scene, dice: list[KnownDie]) -> None:
        shot = scene.table.now
        size = complex(*shot.frame.shape[1::-1])
        for it in dice:
            # No other die bears out the lean of a lone one.
            if len(dice) == 1 and self.dice == "d6" and it.die.doubt in ("", COCKED):
                framed = replace(it.die, box=shot.in_frame(it.box))
                it.die = replace(self._reader.looked_over(shot.frame, framed), box=it.box)
            it.die = self._plane.levelled(it.die, size, alone=len(dice) == 1)
        self._plane.learn([it.die for it in dice], size)

    def _passed(self, landing: Landing, verdict: ThrowVerdict) -> str:
        """The question, if the dice may only have been handed on."""
        if verdict.corrects:
            return "" if self.cup else self._roll.passed
        if verdict.doubt == SAME_FACES:
            return SAME_FACES
        return UNSEEN if not self.cup and landing.set_down else ""

    def _report(self, scene: Scene, landing: Landing, verdict: ThrowVerdict, doubt: str) -> Throw:
        thrown = sorted(verdict.dice, key=lambda it: it.box)
        if self._set:
            verdict = self._set.whole(landing, verdict, self.expect)
        dice = tuple(
            replace(it.die, box=scene.table.now.in_frame(it.box), kept=it not in thrown)
            for it in sorted(verdict.dice, key=lambda it: it.box)
        )
        passed = self._passed(landing, verdict)
        doubt = roll_doubt(dice, self.expect) or verdict.doubt or doubt or passed
        picked_up = sum(it.left is not None for it in self._roll.dice)
        if len(dice) < picked_up and not (self.expect or self._set or verdict.corrects):
            doubt = doubt or FEWER
        self._roll = LastRoll(thrown, scene.at, not doubt, passed)
        self._troubles.clear()
        if (landed := NewDice(thrown)).clear:
            scene.die_px = die_px = landed.die_px or scene.size
            scene.known.forget(
                [it for it in scene.known.all if it.found_there and not it.sized_like(die_px)]
            )
        # The rest of dice that are passed on may be still in the hand.
        if not (passed and len(thrown) < len(scene.known.missing)):
            for gone in scene.known.missing:
                gone.spent = True
        flew = bool(landing.flew_at)
        return Throw(dice, doubt, corrects=verdict.corrects, tumbled=flew, passed=bool(passed))

    def _update_state(self, scene: Scene) -> None:
        at = scene.at
        if at == self._roll.at:
            self.state = Watch.SETTLED
        elif any(at - it.since < TROUBLE_SECONDS for it in scene.things.moving):
            self.state = Watch.MOVING
        elif self.state != Watch.SETTLED or at - self._roll.at > SETTLED_SECONDS:
            self.state = Watch.WAITING if scene.known.present else Watch.READY
