"""The frame that every screen but the play screen shares."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Button
from companion.ui.widgets.layout import Block, Column, Drawing, Row, Scroll
from companion.ui.widgets.words import heading


class Page(Scroll):
    swiped = True


def page(
    title: str,
    back: Action | None,
    body: Block,
    actions: Iterable[Block | None] = (),
    tools: Iterable[Block | None] = (),
) -> Block:
    """`tools` stand beside the title, and `actions` along the bottom. The body scrolls."""
    arrow = (
        Button("Back", back, "quiet", icon="arrow-left", icon_only=True).repeating()
        if back
        else None
    )
    name = Drawing(lambda pen, rect: pen.text(title, rect, 30, bold=True, elide=True), px(52))
    bottom = [action for action in actions if action is not None]
    bar = Row(bottom).sized(height=px(72)) if bottom else None
    return Column([Row([arrow, name, *tools], gap=16), Page(body, title), bar], gap=14)


def pager(
    number: int,
    more: bool,
    turn_to: Callable[[int], None],
    labels: tuple[str, str] = ("Newer", "Older"),
) -> list[Block]:
    """Buttons for the pages before and after this one, where there are any."""
    turns = zip(labels, (number - 1, number + 1), (number > 0, more), strict=True)
    return [
        Button(label, partial(turn_to, to), "quiet").snug() for label, to, there in turns if there
    ]


def card(title: str, blocks: Iterable[Block | None], gap: float = 10) -> Column:
    return Column([heading(title) if title else None, *blocks], gap, pad=18, fill="panel")
