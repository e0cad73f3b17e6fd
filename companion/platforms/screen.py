"""How large a window may open. Only Windows lets one open past the edges of the screen."""

import ctypes
import sys

FRAME = (16, 48)  # the borders and the title bar, at 100%
SPI_GETWORKAREA = 0x30


def work_area() -> tuple[float, float] | None:
    """The screen less the taskbar, in units that Windows enlarges by its scaling."""
    if sys.platform == "win32":
        from ctypes.wintypes import RECT

        area, user32 = RECT(), ctypes.windll.user32
        if user32.SystemParametersInfoW(SPI_GETWORKAREA, 0, ctypes.byref(area), 0):
            scale = user32.GetDpiForSystem() / 96
            return (area.right - area.left) / scale, (area.bottom - area.top) / scale
    return None


def window_size(width: int, height: int) -> tuple[int, int]:
    """As near to this size as fits."""
    if (room := work_area()) is None:
        return width, height
    return int(min(width, room[0] - FRAME[0])), int(min(height, room[1] - FRAME[1]))
