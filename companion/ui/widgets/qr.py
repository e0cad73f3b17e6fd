"""A QR code."""

from kivy.graphics import Color, Rectangle

from companion.ui.theme import px
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.textures import Pixels

LONGEST_TEXT = 2953  # in bytes: the most that any QR code holds


class QrCode(Block):
    """Black on white in either theme, and a whole number of pixels to each square."""

    def __init__(self, text: str) -> None:
        import segno

        super().__init__(px(400))
        rows = list(segno.make_qr(text, error="L").matrix_iter(border=4))
        shades = (b"\xff" * 4, b"\x00\x00\x00\xff")
        pixels = b"".join(shades[dark] for row in reversed(rows) for dark in row)
        self._pixels = Pixels((len(rows), len(rows)), pixels, smooth=False)

    def paint(self, pen: Pen, rect: Rect) -> None:
        squares = self._pixels.texture.width
        side = squares * max(1, int(min(rect.w, rect.h) // squares))
        x, y, *_ = rect.centred(side, side)
        Color(1, 1, 1)
        Rectangle(texture=pen.keep(self._pixels), pos=(round(x), round(y)), size=(side, side))
