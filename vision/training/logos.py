"""Thousands of numbered designs for a die's face, so that any logo is known for one."""

import string
from functools import cache, lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.readings import Picture
from vision.training import decals, paint
from vision.training.paint import Rng, emblems, fonts, lettering, pick, stamp

TRAINED = 3000  # designs from this number on are strangers to the networks
SIDE = 96
ICON_FONTS = {
    "Symbola*.ttf": (*range(0x2600, 0x2680), *range(0x2690, 0x2776), *range(0x1F300, 0x1F500)),
    "materialdesignicons*.ttf": tuple(range(0xF001, 0xF670)),
}
_Y, _X = (np.mgrid[:SIDE, :SIDE] + 0.5) / SIDE * 2 - 1
_RADIUS, _ANGLE = np.hypot(_X, _Y), np.arctan2(_Y, _X)


@cache
def _signs() -> list[tuple[ImageFont.FreeTypeFont, int]]:
    faces = (
        (ImageFont.truetype(path, 72), codes)
        for pattern, codes in ICON_FONTS.items()
        for path in sorted(paint.FONT_FOLDER.rglob(pattern))[:1]
    )
    return [(face, code) for face, codes in faces for code in codes]


def _could_be_pips(mask: Picture) -> bool:
    """Nothing but round blobs or round holes, or nothing at all."""
    outlines, _ = cv2.findContours((mask > 0.5).astype(np.uint8), cv2.RETR_LIST, 1)
    fills = (cv2.contourArea(it) / np.pi / cv2.minEnclosingCircle(it)[1] ** 2 for it in outlines)
    return all(fill > 0.62 for fill in fills)


def icon(rng: Rng) -> Picture:
    """A tight mask of a sign from the machine's fonts, or of a made-up one."""
    while True:
        if _signs() and rng.random() < 0.85:
            face, code = pick(rng, _signs())
            sheet = Image.new("L", (150, 150))
            ImageDraw.Draw(sheet).text((20, 20), chr(code), fill=255, font=face)
            mask = np.asarray(sheet.crop(sheet.getbbox()), np.float32) / 255
        elif emblems() and rng.random() < 0.4:
            mask = pick(rng, emblems())
        else:
            mask = decals.symbol(rng, 0.95).ink
        if mask.mean() > 0.15 and not _could_be_pips(mask):
            return mask


def _sized(mask: Picture, size: float, x: float = 0, y: float = 0) -> Picture:
    sheet = np.zeros((SIDE, SIDE), np.float32)
    sides = [size * SIDE * it / max(mask.shape) for it in mask.shape[::-1]]
    stamp(sheet, mask, ((x + 1) * SIDE / 2, (y + 1) * SIDE / 2), sides)
    return sheet


def _shield(rng: Rng) -> Picture:
    """A disc, plain or with spikes or teeth."""
    wave = np.cos(_ANGLE * rng.integers(4, 20)).clip(0) ** pick(rng, [1, 4, 16])
    edge = pick(rng, [0, rng.uniform(0.05, 0.22)])
    shield: Picture = (1 - edge + edge * wave > _RADIUS).astype(np.float32)
    return shield


@lru_cache(TRAINED)
def logo(design: int) -> Picture:
    """The same number always gives the same mask, on a machine with the same fonts."""
    rng = np.random.default_rng([design, 7])
    kind = pick(rng, ["bare", "cut out", "ringed", "several", "word"], [45, 25, 12, 11, 7])
    if kind == "bare":
        return _sized(icon(rng), 1)
    if kind == "cut out":
        return np.asarray(_shield(rng) * (1 - _sized(icon(rng), rng.uniform(0.5, 0.75))))
    if kind == "ringed":
        ring = _shield(rng) * (rng.uniform(0.62, 0.8) < _RADIUS)
        return np.asarray(np.maximum(ring, _sized(icon(rng), rng.uniform(0.45, 0.65))))
    if kind == "word":
        letters = rng.choice(list(string.ascii_uppercase), rng.integers(2, 5))
        return _sized(lettering("".join(letters), pick(rng, fonts())), 1)
    signs, count = [icon(rng), icon(rng)], int(rng.integers(2, 5))
    angles = np.arange(count) * 2 * np.pi / count + np.pi / 4
    parts = [
        _sized(signs[at % 2], 0.48, 0.65 * np.cos(angle), 0.65 * np.sin(angle))
        for at, angle in enumerate(angles)
    ]
    several: Picture = np.max(parts, axis=0)
    return several


def decal(rng: Rng, design: int) -> decals.Decal:
    ink, size = np.zeros((decals.SIDE,) * 2, np.float32), rng.uniform(0.55, 0.86) * decals.SIDE
    stamp(ink, logo(design), (decals.SIDE / 2,) * 2, (size, size))
    height = -pick(rng, [0, 0.015, 0.03]) * cv2.GaussianBlur(ink, (0, 0), 1)
    return decals.Decal(ink, height, np.zeros((1, 2)), design)
