"""What comes in a game's box and is no die: tokens, cards, chips, tiles, dominoes and meeples."""

import string
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.readings import Picture
from vision.training import decals, logos, paint, tables
from vision.training.paint import (
    Rng,
    brightness,
    colour,
    fonts,
    hsv,
    lettering,
    noise,
    pick,
    spread,
)
from vision.training.sprites import Sprite

# Food, animals, tools and vehicles. The game die, U+1F3B2, is left out.
EMOJI = (*range(0x1F330, 0x1F3B2), *range(0x1F3B3, 0x1F3F0), *range(0x1F400, 0x1F530))


def pale(rng: Rng) -> Picture:
    return hsv(rng.uniform(0.08, 0.16), rng.uniform(0, 0.45), rng.uniform(0.75, 1))


def bright(rng: Rng) -> Picture:
    return hsv(rng.random(), rng.uniform(0.6, 1), rng.uniform(0.4, 1))


def ink_on(rng: Rng, ground: Picture) -> Picture:
    if brightness(ground) < 0.45:
        return pale(rng)
    return pick(rng, [hsv(0, 0, 0.08), hsv(0, 0.9, 0.75), bright(rng) * 0.7], [5, 2, 2])


def word(rng: Rng, longest: int = 9) -> Picture:
    letters = pick(rng, [string.ascii_lowercase, string.ascii_uppercase + string.digits])
    text = "".join(rng.choice(list(letters), rng.integers(1, longest + 1)))
    return lettering.__wrapped__(text, pick(rng, fonts()))


@cache
def _emoji(code: int) -> Picture | None:
    path = next(paint.FONT_FOLDER.rglob("NotoColorEmoji.ttf"), None)
    sheet = Image.new("RGBA", (136, 128))
    if path:
        face = ImageFont.truetype(path, 109)
        ImageDraw.Draw(sheet).text((0, 0), chr(code), font=face, embedded_color=True)
    return np.asarray(sheet)[..., [2, 1, 0, 3]] if sheet.getbbox() else None


def trinket(rng: Rng) -> Sprite:
    """Any small object at all: an emoji given a body, or failing that a meeple."""
    drawing = _emoji(pick(rng, EMOJI))
    if drawing is None:
        return meeple(rng)
    sprite = Sprite(136, 128, (0, 0, 0), rng.uniform(0, 0.3))
    layers = drawing.astype(np.float32) / 255
    sprite.paint, sprite.cover = layers[..., rng.permutation(3)].copy(), layers[..., 3]
    if rng.random() < 0.4:
        sprite.paint = sprite.paint.mean(axis=2, keepdims=True) * colour(rng)
    sprite.relief = layers[..., 1] * rng.uniform(-6, 6)
    sprite.bevel, sprite.gloss = rng.uniform(2, 25), rng.uniform(0, 0.7)
    sprite.metal = rng.random() < 0.25
    return sprite


def art(rng: Rng, sprite: Sprite, photos: Sequence[Picture]) -> Picture:
    """An illustration as large as the sprite."""
    side = max(sprite.width, sprite.height)
    picture = tables.surface(rng, side, photos)
    if rng.random() < 0.5:
        for _ in range(3):
            blots = noise(rng, side, rng.uniform(5, 16), octaves=2)
            picture = paint.blend(picture, bright(rng), (blots - 0.6) * 8)
    if rng.random() < 0.6:
        figure = trinket(rng)
        drawn, cover = (cv2.resize(it, (side, side)) for it in (figure.paint, figure.cover))
        picture = paint.blend(picture, drawn, cover)
    return cv2.resize(picture, (sprite.width, sprite.height))


def number_token(rng: Rng, ground: Picture | None = None) -> Sprite:
    """A disc with a number, often over a row of dots for its odds and under a letter."""
    ground = pick(rng, [pale(rng), colour(rng)], [3, 1]) if ground is None else ground
    sprite, ink = Sprite(80, 80, ground, rng.uniform(0.02, 0.1)), ink_on(rng, ground)
    sprite.cover, font = sprite.disc(40), pick(rng, fonts())
    number = int(pick(rng, [rng.integers(1, 7), rng.integers(13), rng.integers(100)], [4, 5, 1]))
    marks = sprite.sign(lettering(str(number), font), rng.uniform(20, 48), 0, -3)
    if rng.random() < 0.6:
        count, gap = int(rng.integers(1, 6)), rng.uniform(6, 10)
        for dot in np.arange(count) - (count - 1) / 2:
            marks += sprite.disc(gap * 0.42, dot * gap, 25)
    if rng.random() < 0.4:
        marks += sprite.sign(word(rng, 1), 9, 0, -30)
    if rng.random() < 0.2:
        marks += sprite.disc(38) - sprite.disc(rng.uniform(32, 36))
    sprite.ink(marks.clip(0, 1), ink)
    return sprite


def _suit(rng: Rng) -> Picture:
    font = next((it for it in fonts() if it and it.name == "DejaVuSans.ttf"), None)
    return lettering(pick(rng, "♠♣♥♦"), font) if font else logos.icon(rng)


def _card(rng: Rng, ground: Picture) -> Sprite:
    sprite = Sprite(84, 84 * rng.uniform(1.36, 1.6), ground, 0.008)
    sprite.cover = sprite.slab(0, rng.uniform(2, 7))
    return sprite


def playing_card(rng: Rng, photos: Sequence[Picture] = ()) -> Sprite:
    sprite = _card(rng, hsv(rng.random(), rng.uniform(0, 0.1), rng.uniform(0.8, 1)))
    rank, suit = int(rng.integers(1, 13)), _suit(rng)
    rows = {2: (-1, 1), 3: (-1, 0, 1), 7: (-0.5,), 8: (-0.5, 0.5), 10: (-0.67, 0.67)}
    middle = rows.get(rank, (0,) if rank in (1, 5, 9) else ())
    sides = np.linspace(-1, 1, (0, 0, 0, 2, 2, 3, 3, 3, 4, 4, 0, 0)[rank - 1])
    spots = [(0, y) for y in middle] + [(x, y) for x in (-1, 1) for y in sides]
    size, across = rng.uniform(15, 24), rng.uniform(15, 21)
    marks = sprite.sign(lettering("A23456789TQK"[rank - 1], pick(rng, fonts())), 12, -33, -48)
    marks += sprite.sign(suit, 9, -33, -35)
    marks = marks + marks[::-1, ::-1]
    if rng.random() < 0.4:
        marks = marks + marks[:, ::-1]
    for x, y in spots:
        tall = size * (rng.uniform(1, 2.5) if rank == 1 else 1)
        marks += sprite.sign(
            suit[::-1] if y > 0 else suit, tall, x * across, y * sprite.height * 0.3
        )
    if rank > 10:
        court = art(rng, sprite, photos)
        sprite.ink(sprite.slab(14), np.where(sprite.y[..., None] < 0, court, court[::-1, ::-1]))
    sprite.ink(marks.clip(0, 1), pick(rng, [hsv(0, 0.9, 0.85), hsv(0.65, 0.3, 0.12)]))
    return sprite


def game_card(rng: Rng, photos: Sequence[Picture] = ()) -> Sprite:
    ground = pick(rng, [pale(rng), colour(rng)])
    sprite, ink = _card(rng, ground), ink_on(rng, ground)
    foot = pick(rng, [99, rng.uniform(-60, 25)])
    sprite.ink(sprite.slab(rng.uniform(3, 10), 3) * (sprite.y < foot), art(rng, sprite, photos))
    gap = rng.uniform(8, 20)
    for y in np.arange(max(foot, -48) + 8, 52, gap):
        sprite.ink(sprite.sign(word(rng, 14), gap * 0.55, 0, y), ink)
    if rng.random() < 0.5:
        sprite.ink(sprite.disc(12, -27, -43), ground)
        sprite.ink(sprite.sign(word(rng, 1), 14, -27, -43), ink)
    return sprite


def chip(rng: Rng, ground: Picture | None = None) -> Sprite:
    """A poker chip, or with rings in place of inserts a draughtsman."""
    ground = pick(rng, [pale(rng), bright(rng), colour(rng) * 0.2]) if ground is None else ground
    sprite, ink = Sprite(80, 80, ground, spread(rng, 0.03, 0.3)), ink_on(rng, ground)
    sprite.cover, radius = sprite.disc(40), np.hypot(sprite.x, sprite.y)
    if rng.random() < 0.3:
        sprite.relief, sprite.bevel = np.sin(radius * rng.uniform(0.3, 1)), rng.uniform(2, 30)
        sprite.gloss = rng.uniform(0.1, 0.9)
        return sprite
    if rng.random() < 0.45:  # spots round the rim, much like pips
        count, reach, size = rng.integers(5, 13), rng.uniform(29, 38), rng.uniform(2.5, 6)
        for at in reach * np.exp(2j * np.pi * np.arange(count) / count):
            sprite.ink(sprite.disc(size, at.real, at.imag), ink)
        sprite.relief = sprite.disc(rng.uniform(18, 28)) * rng.uniform(-1, 0)
        return sprite
    wave = np.cos(np.arctan2(sprite.y, sprite.x) * pick(rng, [3, 4, 6, 6, 8]))
    sprite.ink((wave > rng.uniform(0, 0.7)) * (1 - sprite.disc(rng.uniform(28, 34))), ink)
    if rng.random() < 0.5:
        sprite.ink((wave < -0.85) * (sprite.disc(36) - sprite.disc(31)), ink)
    if rng.random() < 0.6:
        sprite.ink((sprite.disc(25) - sprite.disc(pick(rng, [0, 23]))) * (wave < 0.9), ink)
    if rng.random() < 0.3:
        sprite.ink(sprite.sign(word(rng, 2), 20), colour(rng))
    return sprite


def counter(rng: Rng, photos: Sequence[Picture] = ()) -> Sprite:
    """Cardboard, round, square or six-sided, with a picture or a sign."""
    ground = colour(rng)
    sprite = Sprite(80, 80, ground, rng.uniform(0.01, 0.07))
    x, y = np.abs(sprite.x), np.abs(sprite.y)
    hexagon = (35 - np.maximum(x, x / 2 + y * 0.866)).clip(0, 1)
    shape = int(rng.integers(3))
    sprite.cover = (sprite.disc(40), hexagon, sprite.slab())[shape]
    if shape == 2 or rng.random() < 0.5:  # a square with just a sign would be a die from above
        sprite.ink(sprite.slab(pick(rng, [0, 5])), art(rng, sprite, photos))
        sprite.ink(sprite.sign(word(rng, 5), 14, 0, 28), ink_on(rng, ground))
    else:
        sprite.ink(sprite.sign(logos.icon(rng), rng.uniform(30, 55)), ink_on(rng, ground))
    return sprite


def vignette(rng: Rng) -> Sprite:
    """A sign printed on a board: a scroll, a sail or a shield, with a few words or a picture."""
    ground = pick(rng, [pale(rng), hsv(0, 0, rng.uniform(0.7, 1)), colour(rng)])
    sprite, ink = Sprite(72, 72 * rng.uniform(1, 1.3), ground, 0), ink_on(rng, ground)
    x = sprite.x + np.sin(sprite.y / rng.uniform(10, 30) + rng.uniform(0, 6)) * rng.uniform(1, 6)
    y = sprite.y + np.cos(sprite.x / rng.uniform(10, 30)) * rng.uniform(-7, 7)
    across = np.abs(x) * (1 + y * rng.uniform(-0.008, 0.008)) / 28
    reach = np.maximum(across, np.abs(y) / (sprite.height / 2 - 7))
    sprite.cover = ((1 - reach) * 28).clip(0, 1).astype(np.float32)
    frame = pick(rng, [reach, np.abs(y) / (sprite.height / 2 - 7)]) > rng.uniform(0.55, 0.95)
    grain = noise(rng, sprite.height, rng.uniform(6, 20))[:, : sprite.width]
    sprite.ink(frame * (grain + 0.8).clip(0, 1), colour(rng) * 0.6)
    figures = "".join(rng.choice(list("123456?:+x"), rng.integers(2, 4)))
    sprite.ink(sprite.sign(lettering(figures, pick(rng, fonts())), rng.uniform(12, 22), 0, 9), ink)
    sprite.ink(sprite.sign(logos.icon(rng), rng.uniform(8, 20), 0, -12), colour(rng) * 0.8)
    return sprite


def tile(rng: Rng) -> Sprite:
    """An oblong tile with its number off centre, or a letter tile with its small score."""
    ground, oblong = pale(rng), rng.random() < 0.6
    sprite = Sprite(72, 72 * (rng.uniform(1.3, 1.5) if oblong else 1.08), ground, 0.14)
    sprite.cover, sprite.bevel, font = sprite.slab(0, 4), 2.5, pick(rng, fonts())
    if oblong:
        marks = sprite.sign(lettering(str(rng.integers(1, 14)), font), 34, 0, -18)
        sprite.relief = -2 * sprite.disc(rng.uniform(12, 26), 0, pick(rng, [-18, 24]))
    else:
        marks = sprite.sign(lettering(pick(rng, "ACDEFHKLMNPRTUVWXY"), font), 40, -4, -3)
        marks += sprite.sign(lettering(str(rng.integers(1, 9)), font), 12, 26, 28)
    sprite.ink(marks.clip(0, 1), ink_on(rng, ground))
    return sprite


def domino(rng: Rng) -> Sprite:
    ground = pick(rng, [pale(rng), hsv(0, 0, 0.1)], [2, 1])
    sprite = Sprite(56, 112, ground, rng.uniform(0.15, 0.35))
    sprite.cover, sprite.bevel = sprite.slab(0, 5), 3
    marks = (np.abs(sprite.y) < 1.5) * sprite.slab(5)
    radius = rng.uniform(4.5, 6.5)
    for half in (-28, 28):
        for x, y in decals.LAYOUTS.get(int(rng.integers(7)), ()):
            marks = marks + sprite.disc(radius, y * 15, half + x * 15)
    sprite.ink(marks, ink_on(rng, ground))
    return sprite


def meeple(rng: Rng, ground: Picture | None = None) -> Sprite:
    """Painted wood or plastic: a figure, a house, a road or any other outline."""
    ground = pick(rng, [bright(rng), colour(rng)]) if ground is None else ground
    sprite = Sprite(64, 64, ground, rng.uniform(0.25, 0.8))
    x, y, kind = np.abs(sprite.x), sprite.y, rng.integers(5)
    if kind == 0:
        legs = (x < 8 + (y + 8) * 0.55) & (y > -12) & (x > (y - 18) * 0.7)
        shape = sprite.disc(11, 0, -20) + legs + ((np.abs(y + 4 - x * 0.15) < 7) & (x < 30))
    elif kind == 1:
        shape = (x < 24) & (y > x - 30)
    elif kind == 2:
        shape, sprite.thick = (x < 7) & (y < 99), 0.2
    elif kind == 3:  # a house from above, with its ridge
        shape, sprite.relief = (x < 23) & (y < 99), -x * 0.8 + 0 * y
    else:
        shape = cv2.dilate(sprite.sign(logos.icon(rng), 56), np.ones((5, 5)))
    sprite.cover = np.clip(shape, 0, 1).astype(np.float32)
    sprite.bevel, sprite.gloss = rng.uniform(1.5, 9), rng.uniform(0, 0.6)
    return sprite
