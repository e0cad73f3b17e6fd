"""Has Android draw what the app's font lacks. Its emoji are in a form that SDL cannot draw."""

import math
from array import array
from typing import Any

from jnius import autoclass

ANTI_ALIAS_FLAG = 1


class AndroidLetterer:
    def __init__(self) -> None:
        self._paint = autoclass("android.graphics.Paint")(ANTI_ALIAS_FLAG)
        self._paint.setARGB(255, 255, 255, 255)
        self._typefaces = autoclass("android.graphics.Typeface")
        self._bitmaps = autoclass("android.graphics.Bitmap")
        self._config = autoclass("android.graphics.Bitmap$Config").ARGB_8888
        self._canvas = autoclass("android.graphics.Canvas")

    def _styled(self, size: int, bold: bool) -> Any:
        self._paint.setTextSize(float(size))
        self._paint.setTypeface(self._typefaces.DEFAULT_BOLD if bold else self._typefaces.DEFAULT)
        return self._paint

    def measure(self, text: str, size: int, bold: bool) -> tuple[int, int, int]:
        """With room for the tallest script, which the font's own figures leave out."""
        return math.ceil(self._styled(size, bold).measureText(text)), 2 * size, round(1.4 * size)

    def draw(self, text: str, size: int, bold: bool) -> bytes:
        width, height, rise = self.measure(text, size, bold)
        bitmap = self._bitmaps.createBitmap(width, height, self._config)
        self._canvas(bitmap).drawText(text, 0.0, float(rise), self._paint)
        argb = [0] * (width * height)
        bitmap.getPixels(argb, 0, width, 0, 0, width, height)
        bitmap.recycle()
        pixels = bytearray(array("i", argb).tobytes())
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        return bytes(pixels)
