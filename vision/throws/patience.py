"""Says what dice at rest are still waiting for."""

from typing import NamedTuple

from vision.throws.arrivals import Arrivals
from vision.throws.boxes import grown, meet, sides, width
from vision.throws.lying import Lying
from vision.throws.motion import REST_SECONDS
from vision.throws.scene import Scene
from vision.throws.things import Thing

HAND_SECONDS = 1.5  # how long to wait for a hand to leave the dice
SPIN_SECONDS = 5.0  # and for a die to stop
THROW_SECONDS = 1.0  # what moved in one spot for longer before the dice stopped is none of them
STILL_MOVING = "A die is still moving"


class Wait(NamedTuple):
    """For how long after the dice came to rest, and the doubt if that is not enough."""

    seconds: float = 0
    doubt: str = ""


def rollers(scene: Scene, rested: float, die_px: float) -> list[Thing]:
    """What may be a die of the throw that began to stop at `rested`."""

    def rolls(thing: Thing) -> bool:
        age = scene.at - thing.since
        if min(sides(thing.box)) < 0.6 * die_px or not thing.loose:
            return False
        if max(sides(thing.box)) > 4 * die_px and scene.hands.covered(thing.box) > 0.5:
            return False
        if age < 0.3 + REST_SECONDS:
            return True
        fixture = not thing.travelled and thing.since < max(rested - THROW_SECONDS, REST_SECONDS)
        return not fixture and thing.since > rested - 3 * THROW_SECONDS

    return [thing for thing in scene.things.moving if rolls(thing)]


def _lies_still(scene: Scene, lying: Lying) -> bool:
    fits = (shot.shows(lying.look, lying.box) for shot in scene.table.earlier)
    reach = 0.21 * width(lying.box)
    return all(fit.score > 0.8 and fit.flaw < 0.45 and abs(fit.shift) < reach for fit in fits)


def wait_for(
    scene: Scene, arrivals: Arrivals, rested: float, expect: int | None, usual: int
) -> Wait:
    """`usual` is how many dice the last roll had."""
    dice, die_px = arrivals.dice, arrivals.die_px or scene.size
    if not all(_lies_still(scene, it) for it in dice):
        return Wait(SPIN_SECONDS, STILL_MOVING)
    arms = [it for it in scene.things.all if it.is_arm(die_px)]
    near = [
        it.box
        for it in dice
        if scene.hands.covered(around := grown(it.box, die_px / 2))
        or any(meet(around, arm.box) for arm in arms)
    ]
    if near and scene.hands.touch(near, [it.box for it in dice + scene.known.all]):
        return Wait(HAND_SECONDS, "Something is touching the dice")
    if not dice or len(dice) == expect:
        return Wait()
    if rollers(scene, rested, die_px):
        return Wait(SPIN_SECONDS, STILL_MOVING)
    deep = [it for it in arms if it.reach > 2 * die_px]
    if deep and len(dice) < (expect or usual):
        return Wait(HAND_SECONDS, "A hand may be hiding a die")
    if any(scene.at - it.retreated < 0.1 for it in deep):  # it may yet uncover one
        return Wait(HAND_SECONDS)
    strays = (it for it in scene.bearing(arrivals.strays) if it.since > rested - 2 * THROW_SECONDS)
    return Wait(0, "Something else landed that may be a die" if any(strays) else "")
