"""Messages shown over a screen."""

from functools import partial

from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Button
from companion.ui.widgets.layout import Block, Column, Grid
from companion.ui.widgets.pen import Pen, Rect, text_height, text_width
from companion.ui.widgets.words import Words


class Toast(Block):
    """Lies near the top, and lets taps through."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def paint(self, pen: Pen, rect: Rect) -> None:
        width = min(rect.w - px(120), text_width(self._text, 22) + 4)
        height = text_height(self._text, 22, width)
        words = rect.cut_top(height + px(200))[0].centred(width, height)
        pen.box(words.inset(-px(28), -px(18)), "text")
        pen.text(self._text, words, 22, "ground", align="center")


class Dialog(Block):
    """Covers the screen until one of its buttons is tapped."""

    covers = True

    def __init__(self, title: str, text: str, choices: dict[str, Action], dismiss: Action) -> None:
        super().__init__()

        def choose(action: Action) -> None:
            dismiss()
            action()

        main = next(reversed(choices), "")
        buttons = [
            Button(label, partial(choose, action), "primary" if label == main else "plain")
            for label, action in choices.items()
        ]
        bar = Grid((button.sized(height=px(64)) for button in buttons), 190, gap=12)
        blocks = [
            Words(title, 30, bold=True),
            Words(text, 21) if text else None,
            bar if buttons else None,
        ]
        self._card = Column(blocks, gap=20, pad=28, fill="panel")
        self.add_widget(self._card)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        width = min(rect.w - px(48), px(700))
        self._card.place(rect.centred(width, self._card.height_for(width)))

    def paint(self, pen: Pen, rect: Rect) -> None:
        pen.box(rect.inset(-4), "000000b8", 1)
