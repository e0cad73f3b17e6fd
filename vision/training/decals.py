"""What is printed on a die's faces: pips, numerals and symbols."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.readings import Picture
from vision.training.paint import Rng, emblems, fonts, lettering, noise, pick, stamp

SIDE = 80  # texels across one unit
_V, _U = (np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5) / SIDE - 0.5
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
LAYOUTS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
NO_POINTS = np.zeros((0, 2))


@dataclass(frozen=True)
class Decal:
    """Ink cover, the surface's height, and the centres of the marks that give its value."""

    ink: Picture
    height: Picture
    points: Picture
    design: int = -1  # the number of a logo


def blank() -> Decal:
    return Decal(0 * _U, 0 * _U, NO_POINTS)


def pips(rng: Rng, flat: float, close: bool = False, least: float = 0.052) -> list[Decal]:
    """The six faces of a die that are flat out to the radius `flat`. `close` pips all but touch.

    `least` is the smallest radius of a pip.
    """
    reach = min(rng.uniform(0.2, 0.31), (flat - 0.06) / 1.41)
    radius = min(rng.uniform(least, 0.122), reach * 0.48)
    if close:
        radius = reach * rng.uniform(0.36, 0.5)
    depth = pick(rng, [0, 0.3, 0.7, 1.1], [2, 3, 3, 2])
    ace = rng.uniform(radius, 0.27) if rng.random() < 0.35 else radius
    # A six's two rows may lie as close as the pips within them.
    narrow = max(rng.uniform(0.45, 1), 1.15 * radius / reach) if rng.random() < 0.55 else 1
    style = pick(rng, ["round", "ring", "square"], [93, 4, 3])
    branded = rng.random() < 0.06
    worn = rng.uniform(0.1, 0.35) if rng.random() < 0.1 else 0
    faces = []
    for value, layout in LAYOUTS.items():
        points = np.array(layout, float) * reach * rng.uniform(0.96, 1.04)
        if value == 6:
            points *= (narrow, rng.uniform(1, 1.1))
        if value == 6 and close:
            points[:, 1] = np.sign(points[:, 1]) * radius * rng.uniform(1.9, 2.3)
        if value == 2 and rng.random() < 0.3:  # side by side and close, as on Chinese dice
            points *= (rng.uniform(min(1, 1.3 * radius / reach), 1), 0)
        if value == 4 and rng.random() < 0.2:
            points *= rng.uniform(min(1, 1.3 * radius / reach), 1)
        if rng.random() < 0.5:
            points = points[:, ::-1] * (1, -1)
        points = points + rng.normal(0, 0.004, points.shape)
        spots = points.astype(np.float32)[:, :, None, None]
        across, down = (_U[:1] - spots[:, 0]) ** 2, (_V[:, :1] - spots[:, 1]) ** 2
        gaps = np.maximum(across, down) if style == "square" else across + down
        size = ace if value == 1 else radius
        near = np.sqrt(gaps.min(axis=0)) / np.float32(size)
        ink = np.clip((1 - near) * size * SIDE + 0.5, 0, 1)
        if worn:
            ink *= np.clip(0.9 + worn * noise(rng, SIDE, 9, octaves=2), 0.25, 1)
        if style == "ring":
            ink *= 1 - np.exp(-(((near - 0.55) / 0.16) ** 2))
        if branded and value <= 2:
            ink = np.maximum(ink, symbol(rng, 0.6 / value).ink * rng.uniform(0.2, 0.55))
        faces.append(Decal(ink, depth * size * 0.5 * np.minimum(near**2 - 1, 0), points))
    return faces


def _engraved(ink: Picture, depth: float, points: Picture) -> Decal:
    return Decal(ink, -depth * cv2.GaussianBlur(ink, (0, 0), 1), points)


def numerals(rng: Rng, texts: list[str], height: float, drop: float = 0) -> list[Decal]:
    """One face for each text, in one typeface, with 6 and 9 marked by a dot or a bar."""
    font: Path | None = pick(rng, fonts())
    width, weight = rng.uniform(0.8, 1.2), rng.uniform(0.3, 0.66)
    depth = pick(rng, [0, 0.01, 0.025])
    marker = pick(rng, ["dot", "bar", "under"], [5, 4, 1])
    tall, middle = height * SIDE, SIDE * (0.5 + drop)
    faces = []
    for text in texts:
        mask = np.pad(lettering(text, font), 3)
        mask = np.clip((cv2.GaussianBlur(mask, (0, 0), 2) - weight) * 5 + 0.5, 0, 1)
        wide = tall * width * mask.shape[1] / mask.shape[0] * (0.8 if len(text) > 1 else 1)
        ink = 0 * _U
        stamp(ink, mask, (SIDE / 2, middle), (wide, tall))
        if text == "9" or (text == "6" and ("9" in texts or rng.random() < 0.5)):
            left, right, foot = SIDE / 2 - wide / 2, SIDE / 2 + wide / 2, middle + tall / 2
            if marker == "bar":
                bar = (SIDE / 2, foot + tall * 0.09)
                stamp(ink, np.ones((2, 2), np.float32), bar, (wide * 0.75, tall * 0.1))
            else:
                at = (right + 1, foot - 3) if marker == "dot" else ((left + right) / 2, foot + 3)
                cv2.circle(ink, (round(at[0]), round(at[1])), max(2, round(tall * 0.08)), (1,), -1)
        faces.append(_engraved(ink, depth, np.array([[0, drop]])))
    return faces


def ornament(rng: Rng, decal: Decal) -> Decal:
    """Adds the scrollwork that fancy dice have around their numerals."""
    scrolls = np.abs(noise(rng, SIDE, rng.uniform(6, 14), octaves=1)) < 0.25
    clear = np.hypot(_U, _V) > rng.uniform(0.24, 0.36)
    ink = np.maximum(decal.ink, (scrolls & clear).astype(np.float32))
    return _engraved(ink, 0.01, decal.points)


def symbol(rng: Rng, size: float) -> Decal:
    """A made-up sun, moon, crown, spiral, anchor or mirrored blot, or an emblem from a font."""
    radius, angle = np.hypot(_U, _V) / (size / 2), np.arctan2(_V, _U)
    across, down = _U / (size / 2), _V / (size / 2)
    kind = rng.integers(10)
    if kind > 6 and emblems():
        sheet, emblem = 0 * _U, pick(rng, emblems())
        stamp(
            sheet,
            emblem,
            (SIDE / 2,) * 2,
            [size * SIDE * it / max(emblem.shape) for it in emblem.shape[::-1]],
        )
        mask = sheet > rng.uniform(0.15, 0.5)
    elif kind == 0:
        mask = radius < 0.7 + 0.3 * np.cos(angle * rng.integers(4, 14))
        mask &= np.abs(radius - 0.35) > rng.uniform(-0.1, 0.1)
    elif kind == 1:
        mask = (radius < 1) & (np.hypot(across - rng.uniform(0.3, 0.6), down) > 0.8)
    elif kind == 2:
        teeth = -0.2 - 0.6 * np.abs((across * rng.integers(1, 3) + 1) % 1 * 2 - 1)
        mask = (np.abs(across) < 0.85 - 0.2 * down) & (down < 0.6) & (down > teeth)
    elif kind == 3:
        mask = (radius < 1) & (np.sin(radius * rng.uniform(10, 18) + angle) > 0)
    elif kind == 4:
        cross = (np.abs(across) < 0.13) | ((np.abs(down + 0.4) < 0.12) & (np.abs(across) < 0.5))
        mask = (radius < 1) & (cross | ((radius > 0.75) & (down > 0.2)))
    else:
        blot = noise(rng, SIDE, rng.uniform(7, 16), octaves=2)
        mask = (blot + blot[:, ::-1] + 2.5 * (1 - radius**2) > 1.2) & (radius < 1.1)
    ink = cv2.GaussianBlur(mask.astype(np.float32), (0, 0), 0.6)
    return _engraved(ink, pick(rng, [0, 0.015]), np.zeros((1, 2)))
