"""Dice beyond the plain ones: speckled, inlaid, with close-set pips, or with logos."""

from dataclasses import replace

import numpy as np

from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.training import decals, logos, pieces
from vision.training.paint import Rng, brightness, hsv, pick
from vision.training.pieces import Piece


def with_logos(rng: Rng, die: Piece, designs: dict[int, int]) -> Piece:
    """`designs` maps the index of a face to the number of its logo."""
    marks, faces = list(die.decals), list(die.faces)
    for index, design in designs.items():
        marks[index], faces[index] = logos.decal(rng, design), classes.SYMBOL
    return replace(die, decals=marks, faces=faces)


def symbol_die(rng: Rng) -> Piece:
    faces = pick(rng, [range(6), range(4), (0, 5)], [6, 1, 2])
    return with_logos(rng, pipped(rng), {at: int(rng.integers(logos.TRAINED)) for at in faces})


def _inlaid(rng: Rng, die: Piece) -> Piece:
    """Each face is a coloured disc, and the pips are holes in it."""
    y, x = (np.mgrid[: decals.SIDE, : decals.SIDE] + 0.5) / decals.SIDE - 0.5
    radius = max(np.linalg.norm(die.decals[4].points, axis=1)) + rng.uniform(0.1, 0.16)
    disc = np.clip((min(radius, 0.48) - np.hypot(x, y)) * decals.SIDE, 0, 1).astype(np.float32)
    marks = [replace(it, ink=disc * (1 - it.ink)) for it in die.decals]
    return replace(die, decals=marks, finish=die.finish._replace(clear=0))


def speckled(rng: Rng, die: Piece) -> Piece:
    finish = die.finish._replace(speckle=rng.uniform(0.3, 1), clear=0)
    if brightness(die.body) < 0.75 and rng.random() < 0.5:  # pale paint on a pale stone
        body = hsv(rng.random(), rng.uniform(0.15, 0.6), rng.uniform(0.45, 0.82))
        inks = die.inks * 0 + hsv(0.14, rng.uniform(0, 0.3), rng.uniform(0.88, 1))
        die = replace(die, body=body, vein=body * rng.uniform(0.6, 1.2), inks=inks)
    return replace(die, finish=finish)


def pipped(rng: Rng) -> Piece:
    die = pieces.pipped(rng)
    if rng.random() < 0.25:
        flat = min(0.6, (die.finish.sphere**2 - 0.25) ** 0.5 - 0.02)
        faces = list(range(classes.PIPS, classes.DIGITS))
        die = replace(die, decals=decals.pips(rng, flat, close=True), faces=faces)
    if rng.random() < 0.03 and classes.SYMBOL not in die.faces:
        die = _inlaid(rng, die)
    if rng.random() < 0.05:
        die = speckled(rng, die)
    colourless = die.body.min() > 0.65 * die.body.max() > 0.25
    return replace(die, frosted=-1 if die.finish.clear and colourless else 0)


def polyhedral(rng: Rng) -> Piece:
    die = pieces.polyhedral(rng, pick(rng, [10, 8, 12, 20, 4], [66, 20, 5, 5, 4]))
    return speckled(rng, die) if rng.random() < 0.3 else die


def piecepack(rng: Rng) -> Piece:
    die = pieces.numbered_cube(rng, piecepack=True)
    return (
        with_logos(rng, die, {0: int(rng.integers(logos.TRAINED))}) if rng.random() < 0.6 else die
    )


def wooden_cube(rng: Rng) -> Piece:
    """A resource cube, which nothing tells from a die's blank face."""
    die = pieces.numbered_cube(rng, piecepack=False)
    finish = die.finish._replace(sphere=9, rounding=rng.uniform(0.01, 0.08))
    blank = [decals.blank()] * 6
    return replace(die, shape=Shape.CUBE, faces=[classes.BLANK] * 6, decals=blank, finish=finish)


def marble(rng: Rng) -> Piece:
    """A ball outside any tube, or the head of a pawn. Its colour is not asked."""
    return replace(pieces.ball(rng, pick(rng, classes.BALL_COLOURS)), faces=[-1] * 6)
