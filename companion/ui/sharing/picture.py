"""A match's score sheet as a picture, the same on any screen."""

import math
from pathlib import Path

from companion.engine import Match
from companion.ui import window
from companion.ui.theme import Theme, theme
from companion.ui.widgets.layout import Column
from companion.ui.widgets.pen import Rect
from companion.ui.widgets.report import report
from companion.ui.widgets.words import Words

WIDTH = 1280


def write_score_sheet(match: Match, path: Path) -> None:
    shown = vars(theme).copy()
    vars(theme).update(vars(Theme()), palette=theme.palette)
    try:
        title = Words(match.game.title, 26, bold=True, align="center")
        sheet = Column([title, report(match, most_corrections=None)], gap=4, pad=24)
        size = (WIDTH, math.ceil(sheet.height_for(WIDTH)))
        sheet.place(Rect(0, 0, *size))
        window.write_picture(sheet.canvas, size, theme.colour("ground"), path)
    finally:
        vars(theme).update(shown)
