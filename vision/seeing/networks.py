"""Loads the shipped weights."""

from importlib.resources import files

import cv2
import numpy as np


def shipped(name: str) -> bytes:
    return (files("vision") / "models" / f"{name}.onnx").read_bytes()


def load_network(weights: bytes) -> cv2.dnn.Net:
    # From bytes, because OpenCV on Windows cannot open a path with accents.
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
