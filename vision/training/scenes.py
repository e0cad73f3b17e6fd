"""Whole random scenes: which pieces, where they lie, and how they are photographed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.readings import Box, Picture
from vision.seeing.classes import BALL_COLOURS, Shape
from vision.training import lens, pieces, tables
from vision.training.paint import Rng, blend, colour, pick, spread
from vision.training.pieces import Piece
from vision.training.stage import UP, Camera, Label, Placed, place, rotation, shoot

SIDE = 384
THEMES = {
    "pips": 36,
    "rows": 5,
    "numerals": 16,
    "piecepack": 13,
    "colony": 8,
    "balls": 16,
    "empty": 11,
}


@dataclass(frozen=True)
class Scene:
    """A compressed picture with its truth. `upright` scenes lose a cue if turned over."""

    jpeg: Picture
    labels: list[Label]
    theme: str
    upright: bool
    decoys: tuple[Box, ...] = ()  # where the finder sees a die that is not there

    def picture(self) -> Picture:
        decoded = cv2.imdecode(self.jpeg, cv2.IMREAD_COLOR)
        assert decoded is not None
        return decoded


def _maker(rng: Rng, theme: str) -> Callable[[], Piece]:
    def polyhedral() -> Piece:
        return pieces.polyhedral(rng, pick(rng, [10, 8, 12, 20, 4], [60, 25, 5, 5, 5]))

    makers: list[Callable[[], Piece]] = [
        lambda: pieces.pipped(rng),
        polyhedral,
        lambda: pieces.numbered_cube(rng, piecepack=False),
        lambda: pieces.numbered_cube(rng, piecepack=True),
        lambda: pieces.colony_die(rng, frosted=rng.random() < 0.5),
        lambda: pieces.bit(rng),
    ]
    weights = {
        "pips": [86, 3, 1, 0, 0, 10],
        "numerals": [6, 80, 10, 0, 0, 4],
        "piecepack": [3, 0, 20, 70, 0, 7],
        "colony": [0, 0, 0, 0, 96, 4],
        "empty": [0, 0, 0, 0, 0, 1],
    }[theme]
    return lambda: pick(rng, makers, weights)()


def _scatter(rng: Rng, camera: Camera, theme: str) -> list[Placed]:
    make = _maker(rng, theme)
    room = (camera.side / camera.die_px) ** 2
    wanted = int(np.clip(room * rng.uniform(0.12, 0.34), 2, 24))
    huddle, variety = pick(rng, [0, 0.4, 0.9]), pick(rng, [0.03, 0.2])
    placed: list[Placed] = []
    for _ in range(wanted * 4):
        size = float(np.exp(rng.normal(0, variety)))
        at = camera.on_table(*rng.uniform(0.05, 0.95, 2) * camera.side)
        if placed and rng.random() < huddle:
            other, angle = pick(rng, placed), rng.uniform(0, 2 * np.pi)
            gap = (size + other.size) * rng.uniform(0.55, 0.68)
            at = other.centre[:2] + gap * np.array([np.cos(angle), np.sin(angle)])
        crowded = any(np.hypot(*(p.centre[:2] - at)) < (size + p.size) * 0.54 for p in placed)
        if crowded or np.hypot(*(camera.eye[:2] - at)) > 1.35 * camera.eye[2]:
            continue
        piece = pick(rng, placed).piece if placed and rng.random() < 0.45 else make()
        top = int(rng.integers(2 if piece.shape == Shape.NONE else len(piece.faces)))
        cocked = piece.shape == Shape.CUBE and rng.random() < 0.035
        placed.append(place(rng, piece, top, at, size, rng.uniform(0.45, 0.78) * cocked))
        if len(placed) == wanted:
            break
    return placed


def _lined_up(rng: Rng, camera: Camera) -> list[Placed]:
    """Rows of dice pushed together, whose pips run on from one face to the next."""
    yaw = pick(rng, [rng.normal(0, 0.06), rng.uniform(0, np.pi)])
    axes = rotation(UP, yaw)[:2, :2]
    steps = 1 + np.array([spread(rng, 0.005, 0.15), spread(rng, 0.005, 1.2)])
    reach = min(3, max(1, int(0.4 * camera.side / camera.die_px)))
    fill, alike = rng.uniform(0.35, 0.8), pick(rng, [0.5, 1])
    die, placed = pieces.pipped(rng), []
    for row in range(-reach, reach):
        shift = pick(rng, [0, rng.uniform(-0.5, 0.5)])
        for column in range(-reach, reach + 1):
            if rng.random() < fill:
                die = die if rng.random() < alike else pieces.pipped(rng)
                at = axes @ (steps * (column + shift, row + 0.5))
                turn = yaw + rng.integers(4) * np.pi / 2 + rng.normal(0, 0.03)
                placed.append(place(rng, die, int(rng.integers(6)), at, yaw=turn))
    return placed


def _tube(rng: Rng, table: Picture, die_px: float) -> tuple[Picture, list[Label]]:
    """Two balls in a clear tube under a mothership's hull, held up to the camera."""
    side = len(table)
    camera = Camera(side, die_px)
    angle = rng.uniform(0, 2 * np.pi)
    along, middle = np.array([np.cos(angle), np.sin(angle)]), rng.uniform(-0.1, 0.1, 2) * side
    middle /= die_px

    def band(start: float, end: float, half: float, shift: float = 0) -> Picture:
        across = along[::-1] * (1, -1)
        ends = ((start, -half), (start, half), (end, half), (end, -half))
        spots = [[*(middle + along * a + across * (b + shift)), 0.5] for a, b in ends]
        mask = np.zeros((side, side), np.float32)
        cv2.fillConvexPoly(mask, camera.project(np.array(spots)).astype(np.int32), (1,))
        return cv2.GaussianBlur(mask, (0, 0), 0.5 + die_px * 0.015)

    table = cv2.GaussianBlur(table, (0, 0), spread(rng, 0.3, 4))
    hull = colour(rng) if rng.random() < 0.3 else np.full(3, rng.uniform(0.3, 0.9), np.float32)
    table = blend(table, hull, band(rng.uniform(1.05, 1.5), 7, rng.uniform(0.9, 2)))
    for shift in (-1.0, 1.0):
        table = blend(table, hull * 0.8, band(-1.3, 2, 0.12, shift * rng.uniform(1, 2)))
    names = [pick(rng, BALL_COLOURS) for _ in range(2)]
    balls = [
        place(rng, pieces.ball(rng, name), 0, middle + along * offset)
        for name, offset in zip(names, (-0.5, 0.5), strict=True)
    ]
    picture, labels = shoot(rng, table, camera, balls)
    white, wide = np.ones(3, np.float32), rng.uniform(0.55, 0.7)
    picture = blend(picture, white * 0.8, band(-1.15, 1.4, wide) * rng.uniform(0.02, 0.25))
    for shift in (-wide, wide, rng.uniform(-0.4, 0.4)):
        streak = band(-1.15, 1.4, rng.uniform(0.01, 0.07), shift)
        picture = blend(picture, white, streak * rng.uniform(0, 0.7))
    return picture, labels


def _scene(rng: Rng, photo: Picture, labels: list[Label], theme: str, upright: bool) -> Scene:
    jpeg = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 96))])[1]
    return Scene(jpeg, labels, theme, upright)


def bare_table(seed: int, photos: Sequence[Picture]) -> Scene:
    """Quick to draw, so that many can be searched for the few patterns that fool the finder."""
    rng = np.random.default_rng([seed, 5])
    die_px, side = spread(rng, 22, 80), int(spread(rng, SIDE / 2, SIDE))
    photo = lens.develop(rng, tables.table(rng, SIDE, die_px, photos), die_px, 0.6)
    return _scene(
        rng, cv2.resize(photo, (side, side), interpolation=cv2.INTER_AREA), [], "bare", False
    )


def scene(seed: int, theme: str | None = None, photos: Sequence[Picture] = ()) -> Scene:
    """The same seed and theme always give the same scene."""
    rng = np.random.default_rng(seed)
    theme = theme or pick(rng, list(THEMES), list(THEMES.values()))
    die_px = spread(rng, 30 if theme == "numerals" else 22, 64)
    if rng.random() < 0.06 or theme == "balls":
        die_px = spread(rng, 36, 130)
    table = tables.table(rng, SIDE, die_px, photos)
    steep = rng.random() < (0.4 if theme in ("pips", "rows") else 0.15)
    tilt = rng.uniform(25, 57) if steep else rng.uniform(0, 25 if theme == "pips" else 18)
    if theme == "balls":
        picture, labels = _tube(rng, table, die_px)
    else:
        roll = rng.normal(0, 9) if steep else rng.uniform(0, 360)
        distance = SIDE / die_px * spread(rng, 1.3, 5) + 3
        stretch = spread(rng, 0.75, 1.33) if rng.random() < 0.2 else 1
        camera = Camera(SIDE, die_px, tilt, roll, distance, stretch)
        if rng.random() < (0.5 if theme == "empty" else 0.06):
            table = tables.fingers(rng, table, die_px)
        placed = _lined_up(rng, camera) if theme == "rows" else _scatter(rng, camera, theme)
        picture, labels = shoot(rng, table, camera, placed)
    return _scene(rng, lens.develop(rng, picture, die_px), labels, theme, steep)
