"""Random colours, noise and lettering, from which tables and dice are made."""

import colorsys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias, TypeVar

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.readings import Picture

Rng: TypeAlias = np.random.Generator
T = TypeVar("T")

FONT_FOLDER = Path("/usr/share/fonts")
NOT_FOR_DICE = ("Symbol", "D050", "Math", "Thin", "Hairline", "Light", "Z003", "Emoji", "icons")


def pick(rng: Rng, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
    shares = None if weights is None else np.divide(weights, sum(weights))
    return options[int(rng.choice(len(options), p=shares))]


def spread(rng: Rng, low: float, high: float) -> float:
    """A number whose logarithm is uniform."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hsv(hue: float, saturation: float, value: float) -> Picture:
    return np.array(colorsys.hsv_to_rgb(hue % 1, saturation, value)[::-1], np.float32)


def colour(rng: Rng) -> Picture:
    hue, saturation, value = pick(
        rng,
        [
            ((0, 1), (0, 1), (0.1, 1)),
            ((0, 1), (0, 0.12), (0.04, 1)),
            ((0.03, 0.13), (0.15, 0.75), (0.25, 0.95)),
        ],
    )
    return hsv(rng.uniform(*hue), rng.uniform(*saturation), rng.uniform(*value))


def brightness(tone: Picture) -> float:
    return float(tone @ [0.15, 0.55, 0.3])


def noise(rng: Rng, side: int, cells: float, stretch: float = 1, octaves: int = 3) -> Picture:
    """Smooth noise with a deviation near 1."""
    total = np.zeros((side, side), np.float32)
    for octave in range(octaves):
        across = cells * 2.3**octave
        shape = (int(min(side, max(2, across))), int(min(side, max(2, across / stretch))))
        grid = rng.standard_normal(shape, np.float32) * 0.6**octave
        total += cv2.resize(grid, (side, side), interpolation=cv2.INTER_CUBIC)
    return total


def _differ(one: str, other: str, font: Path) -> bool:
    return not np.array_equal(lettering(one, font), lettering(other, font))


@cache
def fonts() -> list[Path | None]:
    """The machine's fonts, and Pillow's own (None)."""
    found = sorted(path for path in FONT_FOLDER.rglob("*") if path.suffix in (".ttf", ".otf"))
    plain = [path for path in found if not any(word in path.name for word in NOT_FOR_DICE)]
    # A font for another script draws the same box for every digit, or every letter.
    plain = [it for it in plain if _differ("2", "3", it) and _differ("A", "B", it)]
    upright = [path for path in plain if "Ital" not in path.name and "Obl" not in path.name]
    return [None, *upright, *plain[::7]]


@cache
def lettering(text: str, font: Path | None) -> Picture:
    """The text as a tight mask from 0 to 1."""
    face = ImageFont.truetype(font, 64) if font else ImageFont.load_default(64)
    sheet = Image.new("L", (80 * len(text) + 20, 120))
    ImageDraw.Draw(sheet).text((10, 10), text, fill=255, font=face)
    return np.asarray(sheet.crop(sheet.getbbox()), np.float32) / 255


@cache
def emblems() -> list[Picture]:
    """Suits, stars, beasts and weather from DejaVu Sans, if the machine has it."""
    signs = "☀☼☾☽★☆♔♕♚♛♜♞♠♣♥♦⚜⚓⚔⚙⚛☠☘☂☃☢☣☮☯☸♻⚑⚡✈✿❀❄❦✠✪✹"
    font = next((path for path in fonts() if path and path.name == "DejaVuSans.ttf"), None)
    return [lettering(sign, font) for sign in signs] if font else []


def stamp(sheet: Picture, mask: Picture, centre: Sequence[float], size: Sequence[float]) -> None:
    """Inks a mask onto a one-channel sheet."""
    width, height = max(1, round(size[0])), max(1, round(size[1]))
    small = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)
    shift = np.array([[1, 0, centre[0] - width / 2], [0, 1, centre[1] - height / 2]])
    np.maximum(sheet, cv2.warpAffine(small, shift, sheet.shape[::-1]), out=sheet)


def scaled(picture: Picture, scale: float) -> Picture:
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=method)


def blend(picture: Picture, tone: Picture, mask: Picture) -> Picture:
    top: Picture = np.ascontiguousarray(tone, np.float32)
    if top.ndim == 1:
        top = cv2.merge([np.full(picture.shape[:2], part, np.float32) for part in top])
    cover = np.clip(mask, 0, 1).astype(np.float32)
    return cv2.blendLinear(picture, top, 1 - cover, cover)
