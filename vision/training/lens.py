"""What a cheap camera does to a scene: uneven light, blur, noise and sharpening."""

import cv2
import numpy as np

from vision.readings import Picture
from vision.training.paint import Rng, blend, noise, spread


def develop(rng: Rng, picture: Picture, die_px: float, harshness: float = 1) -> Picture:
    side = len(picture)
    light = 1 + noise(rng, side, 3, octaves=1) * rng.uniform(0, 0.2)
    if rng.random() < 0.25 * harshness:
        edge = noise(rng, side, 3, octaves=2) * spread(rng, 2, 30)
        light *= 1 - np.clip(edge, 0, 1) * rng.uniform(0.2, 0.6)
    picture = picture * cv2.merge([light] * 3)
    if rng.random() < 0.12 * harshness:
        picture = blend(picture, np.ones(3), (noise(rng, side, 4, octaves=2) - 0.5) * 0.35)
    blur = rng.uniform(0.3, 0.75)
    if rng.random() < 0.4 * harshness:
        blur = max(blur, die_px * rng.uniform(0.008, 0.036))
    picture = cv2.GaussianBlur(picture, (0, 0), blur, sigmaY=blur * spread(rng, 0.7, 1.4))
    warmth = rng.normal(0.03, 0.1) * harshness
    gain = np.exp(rng.normal(0, 0.2)) * np.exp([-warmth * 1.3, rng.normal(0, 0.03), warmth * 0.7])
    if rng.random() < 0.12 * harshness:  # exposed for a dark table, so pale dice burn out
        gain *= rng.uniform(1.2, 1.9)
    grey = rng.uniform(-0.2, 0.3)
    mixing = (np.eye(3) * (1 - grey) + grey / 3) * gain
    picture = cv2.transform(picture, np.column_stack([mixing, [rng.uniform(0, 0.06)] * 3]))
    grain = rng.standard_normal((side, side), np.float32) * spread(rng, 0.002, 0.03) * harshness
    picture = picture + cv2.merge([grain, grain[::-1] * 0.5 + grain * 0.5, grain])
    if rng.random() < 0.35:
        amount = rng.uniform(0.3, 1.3)
        soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1, 2.2))
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    curve = (np.linspace(0, 1, 256) ** spread(rng, 0.65, 1.3) * 255).astype(np.uint8)
    return cv2.LUT(cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255), curve)


def smear(rng: Rng, picture: Picture, die_px: float) -> Picture:
    """As by a camera held in the hand."""
    reach = max(1, round(die_px * 0.06))
    trail = np.zeros((2 * reach + 1,) * 2, np.float32)
    x, y = rng.integers(-reach, reach + 1, 2).tolist()
    cv2.line(trail, (reach - x, reach - y), (reach + x, reach + y), (1,))
    return cv2.filter2D(picture, -1, trail / trail.sum())
