"""The last few lines of the log, beside the stage."""

from functools import partial

from companion.engine import Setup
from companion.table.lines import Line
from companion.table.seen import Seen
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Hotspot
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect, text_height, text_width

MOST_CHANGES = 3


def draw_changes(pen: Pen, rect: Rect, line: Line, setup: Setup) -> Rect:
    """Draws a line's changes of score at the right, and returns the room that is left."""
    for seat, change in reversed(line.changes[:MOST_CHANGES]):
        slot, rect = rect.cut_right(text_width(f"{change:+}", 18, True) + px(10))
        pen.text(f"{change:+}", slot, 18, setup.players[seat].colour, True, "right")
    return rect


def _draw(seen: Seen, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel")
    title, rest = rect.inset(px(18), px(8)).cut_top(px(34))
    pen.text("What happened", title, 17, "muted", bold=True)
    pen.icon("chevron-right", title.cut_right(px(24))[0], "muted")
    for age, line in enumerate(seen.log(14)):
        changes = (
            text_width(f"{it:+}", 18, True) + px(10) for _, it in line.changes[:MOST_CHANGES]
        )
        width = rest.w - sum(changes)
        height = min(text_height(line.text, 18, width), 2 * text_height("A", 18, width)) + px(12)
        if height > rest.h:
            return
        row, rest = rest.cut_top(height)
        words = draw_changes(pen, row, line, seen.setup)
        pen.text(line.text, words, 18, "muted" if age else "text", elide=True)


def recent(seen: Seen, open_log: Action) -> Block:
    return Hotspot("Log", open_log, partial(_draw, seen), px(90)).growing()
