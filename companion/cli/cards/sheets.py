"""Lays cards out nine to a page. Lengths are in millimetres."""

import logging
from collections.abc import Sequence

from fpdf import FPDF, ViewerPreferences
from fpdf.fonts import TTFFont

from companion.games.colonizers.faces import Face
from companion.table.look import ICON_FONT, icon_codes

WIDTH, HEIGHT, ACROSS, DOWN = 63.5, 88.9, 3, 3
EDGE, BAND, BADGE = 3.0, 14.0, 11.0
COLOURS = {
    "planet": "#145c9e",
    "extractor": "#9a4a08",
    "protection": "#0b6b6b",
    "ship": "#a8232d",
    "distance": "#39425c",
    "growth": "#2f6f1f",
    "event": "#69339e",
    "aid": "#555555",
}

# Embedding the icon font draws remarks on its tables that mean nothing to a player.
for _name in ("fontTools", "fpdf"):
    logging.getLogger(_name).setLevel(logging.ERROR)


class Sheets(FPDF):
    def __init__(self, title: str, credit: str, paper: str) -> None:
        super().__init__(format=paper)
        self._credit = credit
        self.set_auto_page_break(False)
        self.set_title(title)
        self.set_subject(credit)
        self.c_margin = 0
        self.viewer_preferences = ViewerPreferences(print_scaling="None")

    def _add_icon_font(self, faces: Sequence[Face]) -> None:
        """The font gives no icon a left bearing, so a viewer would push narrow ones off centre."""
        self.add_font("icons", fname=str(ICON_FONT))
        font = self.fonts["icons"]
        assert isinstance(font, TTFFont)
        glyphs, metrics = font.ttfont["glyf"], font.ttfont["hmtx"]
        for icon in {icon for face in faces for icon in face.icons}:
            name = font.cmap[icon_codes()[icon]]
            glyphs[name].recalcBounds(glyphs)
            metrics[name] = (metrics[name][0], glyphs[name].xMin)

    def lay_out(self, faces: Sequence[Face]) -> None:
        self._add_icon_font(faces)
        left, top = (self.w - ACROSS * WIDTH) / 2, (self.h - DOWN * HEIGHT) / 2
        for index, face in enumerate(faces):
            row, column = divmod(index % (ACROSS * DOWN), ACROSS)
            if not row and not column:
                self.add_page()
            self._card(face, left + column * WIDTH, top + row * HEIGHT)

    def _line(self, text: str, x: float, y: float, width: float, size: float, bold: bool) -> None:
        """From the left, shrunk if it must be to fit."""
        self.set_font("helvetica", "B" if bold else "", size)
        self.set_font_size(min(size, size * width / self.get_string_width(text)))
        self.text(x, y, text)

    def _centred(self, text: str, x: float, y: float) -> None:
        self.text(x - self.get_string_width(text) / 2, y, text)

    def _band(self, face: Face, x: float, y: float, width: float) -> None:
        self.set_fill_color(COLOURS[face.kind])
        self.rect(x, y, width, BAND, "F", round_corners=True, corner_radius=2)
        self.set_text_color("#ffffff")
        room = width - 5 - BADGE * bool(face.badge)
        self._line(face.title, x + 2.5, y + 6.2, room, 13, bold=True)
        self._line(face.subtitle, x + 2.5, y + 11.2, room, 9.5, bold=False)
        if face.badge:
            middle = x + width - 1.5 - BADGE / 2
            self.set_font("helvetica", "B", 21)
            self._centred(face.badge[0], middle, y + 8)
            self.set_font("helvetica", "", 8)
            self._centred(face.badge[1], middle, y + 11.6)

    def _picture(self, face: Face, middle: float, baseline: float) -> None:
        self.set_font("icons", "", 88 if len(face.icons) == 1 else 66)
        self.set_text_color(COLOURS[face.kind])
        self._centred("".join(chr(icon_codes()[icon]) for icon in face.icons), middle, baseline)

    def _card(self, face: Face, x: float, y: float) -> None:
        self.set_draw_color("#b0b0b0")
        self.set_line_width(0.15)
        self.rect(x, y, WIDTH, HEIGHT)
        self._band(face, x + EDGE, y + EDGE, WIDTH - 2 * EDGE)
        left, width, foot = x + EDGE + 1, WIDTH - 2 * EDGE - 2, y + HEIGHT - EDGE - 1
        if face.icons:
            self._picture(face, x + WIDTH / 2, y + 48)
        size, top, align = (11.5, 56, "C") if face.icons else (8.5, EDGE + BAND + 2.5, "L")
        self.set_text_color("#141b2d")
        self.set_font("helvetica", "", size)
        self.set_y(y + top)
        for line in face.lines:
            self.set_x(left)
            self.multi_cell(width, size * 0.41, line, align=align)
            self.set_y(self.y + 1.5)
        self.set_text_color(COLOURS[face.kind])
        self._line(face.kind.upper(), left, foot, width, 8, bold=True)
        self.set_text_color("#666666")
        self.set_font("helvetica", "", 6)
        self.text(left + width - self.get_string_width(self._credit), foot, self._credit)
