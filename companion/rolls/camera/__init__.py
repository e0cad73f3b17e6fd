"""The camera as a source of rolls."""

from companion.rolls.camera.sensor import Camera, find_cameras
from companion.rolls.camera.state import TUBE, WHOLE, Area, CameraSetup, Specimen, Thumbnail

__all__ = [
    "TUBE",
    "WHOLE",
    "Area",
    "Camera",
    "CameraSetup",
    "Specimen",
    "Thumbnail",
    "find_cameras",
]
