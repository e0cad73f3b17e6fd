"""Films of dice that are handed on, snatched up, or kept and thrown again."""

from collections.abc import Sequence

import numpy as np

from tests.support.rooms.conditions import Conditions
from tests.support.rooms.props import Prop
from tests.support.rooms.script import Script

WAYS = ("left", "pushed", "lifted", "taken away")  # of keeping a die


def passed(script: Script) -> Conditions:
    """A throw, the dice handed to the next player, and that player's throw."""
    script.wait(0.4)
    script.throw()
    script.wait(0.8)
    script.pick_up()
    if script.rng.random() < 0.5:
        script.withdraw()
        script.wait(script.rng.uniform(0.1, 1))
    if script.rng.random() < 0.5:
        script.set_down()
    else:
        script.uncover()
        script.throws.pop()
    script.wait(script.rng.uniform(0.6, 1.2))
    script.pick_up()
    script.throw()
    script.wait(0.8)
    return Conditions()


def camouflaged(script: Script, shade: float | None = None) -> Conditions:
    """The same, on a plain table of the hand's own colour."""
    shade = shade or script.rng.uniform(0.75, 1.05)
    script.table[:] = np.multiply(script.skin, shade)
    return passed(script)


def shoved(script: Script) -> Conditions:
    """A throw, the dice sent sliding to the next player, and that player's throw."""
    script.wait(0.4)
    script.throw()
    script.wait(0.8)
    script.shove()
    script.wait(script.rng.uniform(0.6, 1.2))
    script.pick_up()
    script.throw()
    script.wait(0.8)
    return Conditions()


def snatched(script: Script) -> Conditions:
    """The dice rest for half a second, the last part of it with a hand on its way."""
    script.wait(0.5)
    script.throw()
    script.wait(0.3)
    script.pick_up()
    script.withdraw()
    script.wait(1)
    return Conditions(rate=8)


def overthrown(script: Script) -> Conditions:
    script.wait(0.5)
    script.throw(far=True)
    script.wait(1)
    return Conditions()


def set_aside(script: Script, dice: Sequence[Prop], way: str) -> None:
    if not dice or way == "left":
        return
    if way == "pushed":
        script.slide(dice)
        return
    if way == "lifted":
        for die in dice:
            script.lift_aside(die)
    else:
        script.pick_up(dice)
    script.withdraw()


def turn(script: Script, way: str = "") -> Conditions:
    """Three throws. A kept die that lies in view may be thrown after all, or be knocked."""
    rng = script.rng
    way = way or WAYS[rng.integers(len(WAYS))]
    script.wait(0.4)
    script.throw()
    for _ in range(2):
        script.wait(rng.uniform(0.8, 1.3))
        stay = [die for die in script.kept if way == "taken away" or rng.random() < 0.85]
        fresh = [die for die in script.dice if rng.random() < 0.45][: len(script.dice) - 1]
        script.keep(stay + fresh)
        set_aside(script, fresh, way)
        script.wait(rng.uniform(0.1, 0.6))
        script.pick_up()
        if rng.random() < 0.6:
            script.withdraw()
            script.wait(rng.uniform(0, 0.6))
        lying = script.in_view(script.kept)
        script.throw(knocks=lying[0] if lying and rng.random() < 0.25 else None)
    script.wait(1)
    return Conditions()
