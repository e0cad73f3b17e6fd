"""Loads the shipped weights."""

from importlib.resources import files

import cv2
import numpy as np


def load_network(name: str) -> cv2.dnn.Net:
    # From bytes, because OpenCV on Windows cannot open a path with accents.
    weights = (files("vision") / "models" / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
