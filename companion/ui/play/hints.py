"""The few hints of the very first match. Each goes for good once it is used or tapped."""

from functools import partial

from companion.ui.shell.settings import Settings
from companion.ui.theme import px
from companion.ui.widgets.buttons import Hotspot
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect

HINTS = {
    "card": "Forgot something? Tap a player to record it, at any time.",
    "log": "To mend a mistake, tap the log above.",
    "turn": "No step is required: end the turn, or tap a phase to skip to it.",
}


def _draw(text: str, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "ground", 12, outline="highlight")
    close, inner = rect.inset(px(10), px(3)).cut_right(px(22))
    icon, words = inner.cut_left(px(32))
    pen.icon("lightbulb-on", icon.cut_left(px(24))[0], "highlight")
    pen.icon("close", close.inset(px(2)), "muted")
    pen.text(text, words, 16)


class Hints:
    def __init__(self, settings: Settings, match_id: str) -> None:
        self._settings = settings
        if settings["hinted_match"] is None:
            settings["hinted_match"] = match_id
        self._first_match = settings["hinted_match"] == match_id

    def _due(self, key: str) -> bool:
        return self._first_match and not self._settings[f"hinted_{key}"]

    def done(self, key: str) -> None:
        if self._due(key):
            self._settings[f"hinted_{key}"] = True

    def block(self, key: str) -> Block | None:
        if not self._due(key):
            return None
        return Hotspot(
            f"Hint {key}", partial(self.done, key), partial(_draw, HINTS[key]), px(54), HINTS[key]
        )
