"""All that is known of one view: the table, the dice on it, and what moves."""

from functools import cache
from statistics import median

import cv2
import numpy as np

from vision.boxes import grown, meet, sides, width
from vision.readings import Box, Picture
from vision.throws.clock import NEVER
from vision.throws.flights import PLAINLY, Flights
from vision.throws.hands import LARGEST_LOOSE, Hands
from vision.throws.known import KnownDice, KnownDie
from vision.throws.motion import REST_SECONDS
from vision.throws.patches import GAP, patches
from vision.throws.replay import LENIENT, STRICT, Recording
from vision.throws.table import TableView
from vision.throws.things import Thing, Things
from vision.throws.unrest import Unrest
from vision.throws.verdicts import Landing

# How long something new lies still before it is part of the table. An arm must take longer.
ADOPT_SECONDS, ADOPT_ARM_SECONDS = 1.0, 8.0
FLIGHT_SECONDS = 1.2
LETTING_GO_SECONDS = 0.06
UPHEAVAL = 0.35  # with so much of the picture new, the camera or the light has changed


class Scene:
    def __init__(self, frame: Picture, at: float, known: KnownDice, die_px: float | None) -> None:
        self.table, self.known = TableView(frame, at), known
        self.things, self.hands, self._flights = Things(self.table), Hands(self.table), Flights()
        self.unrest, self._recording = Unrest(self.table), Recording(self.table)
        self.die_px = die_px  # of the dice thrown so far
        self.began_rolling = False  # dice were on the move in the first frames
        self._read_at = self._adopted_at = self._busy_at = NEVER
        self._lain_since = np.full(self.table.shape, NEVER, np.float32)
        self._paused = self.table.blank()  # where an arm lay when the table was last read

    @property
    def at(self) -> float:
        return self.table.now.at

    @property
    def idle(self) -> bool:
        lately = max(self._busy_at, self.table.bare.at)
        return self.at - lately > REST_SECONDS

    @property
    def size(self) -> float:
        """The width of a die, if only as a guess."""
        if self.die_px:
            return self.die_px
        clear = [width(it.box) for it in self.known.all if not it.die.doubt]
        usual: float = min(self.table.now.frame.shape[:2]) / 10
        return min(median(clear), 1.5 * usual) if clear else usual

    def see(self, frame: Picture, small: Picture, at: float, last_roll: list[KnownDie]) -> None:
        table, young = self.table, self.at - self.table.bare.at < REST_SECONDS / 2
        unread, size = self._without_ghosts(table.see(frame, small, at)), self.size
        self._recording.add()
        self.things.follow(unread, size)
        self._busy_at = at if self.things.all else self._busy_at
        if self.things.all or self._unaccounted():
            self.hands.see(unread, size)
        if young and at - table.bare.at < 2 * REST_SECONDS:
            self.began_rolling |= self.known.forget_the_restless(table.now)
        elif changed := self.known.check_one(table.now, last_roll):
            table.doubt(changed.box)
            self._busy_at = at
        if self.things.all:
            self._flights.add(table.now, self._flying(), self.size)
        if not self.things.resting:
            self._adopt()
        if self._unaccounted() and not any(it.loose for it in self.things.all):
            self._note_taken()

    def _without_ghosts(self, unread: Picture) -> Picture:
        """The bare table that an arm leaves behind is no arm, and would hide a rolling die."""
        if not cv2.countNonZero(cv2.min(unread, self._paused)):
            return unread
        bare = cv2.subtract(self._paused, cv2.dilate(self.table.strange(), GAP))
        self.table.mark_read(bare)
        self._paused = cv2.subtract(self._paused, bare)
        return cv2.subtract(unread, bare)

    def _unaccounted(self) -> bool:
        """Whether a die has just gone missing that may be hidden or may have been picked up."""
        recent = self.at - self._read_at < ADOPT_SECONDS
        return recent and not all(it.taken for it in self.known.missing)

    def _flying(self) -> list[Thing]:
        """What moves by itself: a pushed die has a hand beside it."""
        moving = (it for it in self.things.moving if it.loose and (it.glided or it.churned))
        return [it for it in moving if not self.hands.covered(grown(it.box, self.size / 2))]

    def at_rest(self) -> Picture:
        """A mask of the things at rest, among which the known dice have been looked for."""
        mask = self.table.blank()
        for thing in self.things.resting:
            thing.patch.draw(mask)
        for die in self.known.all:
            if mask[self.table.within(die.box)].any():
                die.look_for(self.table.now)
        return mask

    def bearing(self, boxes: list[Box]) -> list[Thing]:
        """The things at rest in these places."""
        return [it for it in self.things.resting if any(meet(it.box, box) for box in boxes)]

    def stands_at(self, die: KnownDie) -> bool:
        """Whether something that is no hand lies where this die did."""
        own = self.bearing([die.box])
        loose = bool(own) and all(it.loose for it in own) and not self.hands.covered(die.box)
        return loose and self.table.stark(die.box) and self.table.busier(die.box)

    def landing(self, dice: list[KnownDie]) -> Landing:
        own = self.bearing([it.box for it in dice])
        ended = max((it.rested or 0 for it in own), default=self.at)
        began = min((it.since for it in own), default=ended)
        spots = [(it.box, began - 0.1 - self.table.frame_seconds) for it in dice]
        spots += [(it.box, (it.left or 0) - 0.4) for it in self.known.missing if not it.taken]
        since = max(began - 0.2, ended - FLIGHT_SECONDS)
        flight = self._flights.towards(dice, since, self.table.now)
        flew_at = flight.began
        handled = any(self.hands.covered(grown(box, width(box) / 2), at) for box, at in spots)
        replay = self._recording.until(ended, LENIENT if flew_at else STRICT)
        tumbles = cache(flight.tumbles)
        return Landing(
            dice,
            self.table.now,
            began,
            ended,
            rolled=any(it.travelled and it.loose for it in own),
            handled=handled,
            flew_at=flew_at,
            put=self._put(dice, began),
            tumbles=tumbles,
            free_moves=cache(
                lambda die: replay.free_moves(die.box, handled and tumbles() >= PLAINLY)
            ),
        )

    def lost_a_die(self, landing: Landing) -> bool:
        since = landing.ended - FLIGHT_SECONDS
        exits = self._flights.exits(landing.dice, since, self.table.now)
        return any(self.hands.covered(it, since) < 0.5 for it in exits)

    def _put(self, dice: list[KnownDie], began: float) -> dict[KnownDie, float]:
        """Those that a hand was on until they last stirred, and when that was."""
        put, lag = {}, self.table.frame_seconds + LETTING_GO_SECONDS
        for die in dice:
            face = self.table.within(grown(die.box, -0.2 * width(die.box)))
            at = float(self.things.stirred_at[face].max(initial=began))
            if self.hands.covered(die.box, at - lag):
                put[die] = at
        return put

    def mark_read(self, mask: Picture, strange: Picture) -> None:
        self.table.mark_read(mask := cv2.dilate(mask, GAP))
        for arm in (
            it for it in self.things.resting if max(sides(it.box)) > LARGEST_LOOSE * self.size
        ):
            arm.patch.draw(self._paused)
        dice = [it.box for it in self.known.present]
        self._paused = self.table.without(cv2.dilate(self._paused, GAP), dice)
        self.things.forget_the_resting()
        self._read_at = self._lain_since[mask > 0] = self.at
        self._note_gone(strange)

    def _note_gone(self, strange: Picture) -> None:
        """A die whose place is bare again is not just hidden."""
        table, known = self.table, self.known
        bared = [it for it in known.all if it.left and not strange[table.within(it.box)].any()]
        known.forget([it for it in bared if it.spent])
        for it in bared:
            it.gone |= not it.found_there and not self.hands.covered(it.box)

    def _note_taken(self) -> None:
        """Dice that are missing when no hand is there to hide them have been picked up."""
        table, known = self.table, self.known
        missing = [it for it in known.missing if not it.taken]
        if not missing or self.hands.seen_since(self.at - REST_SECONDS / 2):
            return
        others = table.without(strange := table.strange(), [it.box for it in known.all])
        least = 0.5 * (self.size / table.scale) ** 2
        if all(max(sides(it.box)) < 2 * self.size for it in patches(others, table.scale, least)):
            for it in missing:
                it.taken = True
            self._note_gone(strange)

    def _adopt(self) -> None:
        """Makes what is no die part of the bare table, once it has lain for long enough."""
        table, at = self.table, self.at
        if (
            at - self._adopted_at < ADOPT_SECONDS / 2
            or at - self._read_at > 1.2 * ADOPT_ARM_SECONDS
        ):
            return
        self._adopted_at, strange, mask = at, table.strange(), table.blank()
        everything = upheaved(strange)
        for patch in patches(strange, table.scale):
            if everything or table.depths(patch.outline).min() > 0:
                patch.draw(mask)
        mask[self._lain_since < at - ADOPT_ARM_SECONDS] = 255
        mask = cv2.dilate(cv2.min(mask, cv2.dilate(strange, GAP)), GAP)
        mask[self._lain_since > at - ADOPT_SECONDS] = 0
        for thing in self.things.all:
            mask[thing.patch.span] = 0
        table.adopt(table.without(mask, [it.box for it in self.known.present]))


def upheaved(strange: Picture) -> bool:
    return cv2.countNonZero(strange) > UPHEAVAL * strange.size
