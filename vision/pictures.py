"""Opens picture files as people really have them."""

from io import BytesIO
from pathlib import Path

import cv2
import filetype
import imagesize
import numpy as np

from vision.readings import Picture

PIXEL_LIMIT = 120_000_000
BYTE_LIMIT = 400 * 2**20
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")
DAMAGED = "the picture is damaged or cut short"
_FORMATS = ("jpg", "png", "apng", "webp", "bmp", "tif")


class PictureError(Exception):
    """The text names the cause."""


def pictures_in(folder: Path) -> list[Path]:
    found = (path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    return sorted(path for path in found if not path.name.startswith("."))


def silence_opencv() -> None:
    """Its own lines on stderr would stand beside the one that names the cause."""
    logging = getattr(cv2.utils, "logging", cv2)  # OpenCV 4.12 has it at the top
    logging.setLogLevel(0)


def _pixels(data: bytes) -> int:
    try:
        width, height = imagesize.get(BytesIO(data))
    except Exception as error:  # the header parser raises many kinds on damaged files
        raise PictureError(DAMAGED) from error
    if min(width, height) <= 0:
        raise PictureError(DAMAGED)
    return int(width * height)


def open_picture(path: Path) -> Picture:
    """The upright picture as 8-bit BGR."""
    try:
        if path.stat().st_size > BYTE_LIMIT:
            raise PictureError(f"the file is larger than {BYTE_LIMIT // 2**20} MB")
        data = path.read_bytes()
    except OSError as error:
        raise PictureError((error.strerror or str(error)).lower()) from error
    if not data:
        raise PictureError("the file is empty")
    kind = filetype.guess_extension(data) or ""
    if kind == "avif" or (data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"mif", b"hev")):
        raise PictureError("HEIC and AVIF pictures cannot be read: save it as JPEG")
    if kind not in _FORMATS:
        raise PictureError("not a JPEG, PNG, WebP, BMP or TIFF picture")
    if "png" in kind and b"IEND" not in data:  # libpng would print a line of its own
        raise PictureError("the picture is cut short")
    if (pixels := _pixels(data)) > PIXEL_LIMIT:
        raise PictureError(
            f"{pixels / 1e6:.0f} megapixels is over the limit of {PIXEL_LIMIT // 10**6}"
        )
    silence_opencv()
    try:
        picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        picture = None
    if picture is None:
        raise PictureError(DAMAGED)
    return picture


def save_picture(path: Path, picture: Picture) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())
    except OSError as error:
        raise PictureError(f"cannot write {path}: {error.strerror}") from error
