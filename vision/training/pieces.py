"""Dice, balls and bits of other games, with random shapes and materials."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from vision.readings import Picture
from vision.seeing import classes
from vision.seeing.classes import Shape
from vision.training import decals, solids
from vision.training.decals import Decal
from vision.training.paint import Rng, brightness, colour, hsv, pick, spread


class Finish(NamedTuple):
    rounding: float
    sphere: float  # corners are ground off at this radius
    gloss: float
    shine: float
    clear: float
    ghost: float  # how much of the far faces' ink shows through
    swirl: float
    swirl_scale: float
    ink_gloss: float
    speckle: float = 0  # how strongly dark and pale flecks show


@dataclass(frozen=True)
class Piece:
    solid: solids.Solid
    shape: Shape
    faces: list[int]  # the class of each face; -1 where none applies
    decals: list[Decal]
    body: Picture
    vein: Picture
    inks: Picture
    finish: Finish
    frosted: int = -1  # 1 frosted, 0 plain white, -1 neither


def _body(rng: Rng) -> Picture:
    kind = pick(rng, ["white", "ivory", "black", "red", "bright", "any"], [20, 8, 9, 12, 36, 15])
    if kind == "white":
        return hsv(rng.random(), rng.uniform(0, 0.06), rng.uniform(0.8, 1))
    if kind == "ivory":
        return hsv(rng.uniform(0.08, 0.16), rng.uniform(0.1, 0.5), rng.uniform(0.65, 1))
    if kind == "black":
        return hsv(rng.random(), rng.uniform(0, 0.4), rng.uniform(0.04, 0.2))
    if kind == "any":
        return colour(rng)
    hue = rng.normal(0, 0.015) if kind == "red" else rng.random()
    return hsv(hue, rng.uniform(0.6, 1), rng.uniform(0.35, 1))


def _ink(rng: Rng, body: Picture) -> Picture:
    while True:
        ink = pick(
            rng,
            [
                hsv(rng.random(), rng.uniform(0, 0.3), rng.uniform(0.02, 0.16)),
                hsv(rng.random(), rng.uniform(0, 0.1), rng.uniform(0.8, 1)),
                hsv(rng.uniform(0.1, 0.16), rng.uniform(0.4, 0.9), rng.uniform(0.6, 1)),
                hsv(rng.random(), rng.uniform(0.6, 1), rng.uniform(0.4, 1)),
            ],
            [35, 35, 14, 16],
        )
        if abs(brightness(ink) - brightness(body)) > rng.uniform(0.17, 0.4):
            return ink


def _finish(rng: Rng, rounding: float, sphere: float = 9) -> Finish:
    clear = rng.uniform(0.3, 0.9) if rng.random() < 0.28 else 0
    return Finish(
        rounding=rounding,
        sphere=sphere,
        gloss=spread(rng, 0.05, 1.3),
        shine=spread(rng, 8, 250),
        clear=clear,
        ghost=rng.uniform(0, 0.7),
        swirl=rng.uniform(0.3, 1.3) if rng.random() < 0.27 else rng.uniform(0, 0.08),
        swirl_scale=spread(rng, 6, 110),
        ink_gloss=rng.uniform(0.2, 1.3),
    )


def _piece(
    rng: Rng,
    solid: solids.Solid,
    shape: Shape,
    faces: list[int],
    marks: list[Decal],
    finish: Finish,
) -> Piece:
    body = _body(rng)
    vein = body * rng.uniform(0.3, 0.8) if rng.random() < 0.5 else 0.6 * body + 0.4 * colour(rng)
    inks = np.tile(_ink(rng, body), (len(faces), 1))
    return Piece(solid, shape, faces, marks, body, vein, inks, finish)


def _cube_finish(rng: Rng) -> Finish:
    if rng.random() < 0.45:
        return _finish(rng, rng.uniform(0.02, 0.09), rng.uniform(0.665, 0.77))
    return _finish(rng, rng.uniform(0.015, 0.17))


def pipped(rng: Rng) -> Piece:
    finish = _cube_finish(rng)
    marks = decals.pips(rng, min(0.6, (finish.sphere**2 - 0.25) ** 0.5 - 0.02))
    faces = [classes.PIPS + index for index in range(6)]
    if rng.random() < 0.04:
        logo = pick(rng, [0, 5])
        marks[logo], faces[logo] = decals.symbol(rng, rng.uniform(0.55, 0.8)), classes.SYMBOL
    piece = _piece(rng, solids.regular(6), Shape.CUBE, faces, marks, finish)
    if brightness(piece.body) < 0.3 and rng.random() < 0.25:  # told apart by colour alone
        piece.inks[:] = hsv(rng.normal(0, 0.02), rng.uniform(0.7, 1), rng.uniform(0.4, 0.75))
        piece = replace(piece, body=piece.body * (1, 1, 0.7))
    elif brightness(piece.body) > 0.7 and rng.random() < 0.25:
        if rng.random() < 0.5:
            piece.inks[:] = hsv(0.63, 0.85, rng.uniform(0.2, 0.7))
        piece.inks[pick(rng, [[0], [0, 3]])] = hsv(0, 0.9, 0.8)
    return piece


def colony_die(rng: Rng, frosted: bool) -> Piece:
    """A white die, or its milky see-through twin."""
    piece = pipped(rng)
    value = rng.uniform(0.6, 0.88) if frosted else rng.uniform(0.9, 1)
    finish = piece.finish._replace(
        clear=rng.uniform(0.35, 0.7) if frosted else 0,
        ghost=rng.uniform(0.1, 0.45),
        swirl=0,
        gloss=piece.finish.gloss * (0.3 if frosted else 1),
    )
    inks = np.tile(hsv(0, 0, rng.uniform(0.02, 0.15)), (6, 1))
    body = hsv(rng.random(), rng.uniform(0, 0.05), value)
    return replace(piece, body=body, inks=inks, finish=finish, frosted=int(frosted))


def numbered_cube(rng: Rng, piecepack: bool) -> Piece:
    marks = decals.numerals(rng, list("123456"), rng.uniform(0.42, 0.78))
    faces = [classes.DIGITS + value for value in range(1, 7)]
    if piecepack:
        marks[0], faces[0] = decals.symbol(rng, rng.uniform(0.5, 0.85)), classes.SYMBOL
        marks[5], faces[5] = decals.blank(), classes.BLANK
    elif rng.random() < 0.15:
        marks = [decals.ornament(rng, mark) for mark in marks]
    return _piece(rng, solids.regular(6), Shape.CUBE, faces, marks, _cube_finish(rng))


def polyhedral(rng: Rng, sides: int) -> Piece:
    solid = solids.d10(round(rng.uniform(0.72, 0.98), 2)) if sides == 10 else solids.regular(sides)
    texts = [str(value + 1) for value in rng.permutation(sides)]
    if sides == 10 and rng.random() < 0.8:
        texts[texts.index("10")] = "0"
    height = {4: 0.26, 8: 0.45, 10: 0.43, 12: 0.36, 20: 0.24}[sides] * rng.uniform(0.8, 1.18)
    drop = rng.uniform(-0.09, 0.0) if sides == 10 else rng.uniform(-0.04, 0.02)
    marks = decals.numerals(rng, texts, height, drop)
    if rng.random() < 0.12:
        marks = [decals.ornament(rng, mark) for mark in marks]
    readable = sides in (8, 10)
    faces = [classes.DIGITS + int(text) % 10 if readable else -1 for text in texts]
    tips = float(np.linalg.norm(solid.corners, axis=1).max()) * rng.uniform(0.88, 1)
    finish = _finish(rng, rng.uniform(0.008, 0.045), tips)
    return _piece(rng, solid, Shape.D10 if readable else Shape.OTHER, faces, marks, finish)


def ball(rng: Rng, name: str) -> Piece:
    hue, saturation, value = {
        "black": ((0, 1), (0, 0.3), (0.02, 0.15)),
        "blue": ((0.54, 0.67), (0.6, 1), (0.45, 1)),
        "yellow": ((0.115, 0.175), (0.6, 1), (0.7, 1)),
        "red": ((-0.035, 0.025), (0.7, 1), (0.5, 1)),
    }[name]
    body = hsv(rng.uniform(*hue), rng.uniform(*saturation), rng.uniform(*value))
    faces = [classes.BALLS + classes.BALL_COLOURS.index(name)] * 6
    finish = _finish(rng, 0.01, 0.5)._replace(clear=0, swirl=0)
    piece = _piece(rng, solids.regular(6), Shape.BALL, faces, [decals.blank()] * 6, finish)
    return replace(piece, body=body)


def bit(rng: Rng) -> Piece:
    """Not a die: a coin, a numbered token, a road, a pawn, a box or a bead."""
    kind = rng.integers(5)
    finish = _finish(rng, 0.02)._replace(clear=0)
    if kind == 3:
        solid = solids.block((rng.uniform(0.75, 1.6), rng.uniform(0.4, 1), rng.uniform(0.1, 0.5)))
        finish = finish._replace(rounding=rng.uniform(0.01, 0.09))
    elif kind == 4:
        solid = solids.prism(16, rng.uniform(0.3, 1.2), rng.uniform(0.3, 0.9))
        finish = finish._replace(rounding=rng.uniform(0.02, 0.14))
    elif kind == 0:
        solid = solids.block((rng.uniform(0.6, 1.1), rng.uniform(0.12, 0.3), rng.uniform(0.1, 0.3)))
    elif kind == 1:
        solid = solids.prism(14, rng.uniform(0.4, 0.9), rng.uniform(0.06, 0.25))
    else:
        solid = solids.prism(pick(rng, [3, 6, 12]), rng.uniform(0.2, 0.4), rng.uniform(0.3, 1.4))
    marks = [decals.blank()] * len(solid.normals)
    if kind == 1:
        number = decals.numerals(rng, [str(rng.integers(13))], rng.uniform(0.3, 0.7))[0]
        marks[:2] = [pick(rng, [number, number, decals.symbol(rng, 0.8), decals.blank()])] * 2
    faces = [classes.NOTHING] * len(marks)
    return _piece(rng, solid, Shape.NONE, faces, marks, finish)
