"""The face-up card's two motions, with the votes entered so far."""

from collections.abc import Sequence

from companion.games.colonies.cards import Motion, motions
from companion.games.colonies.pieces import INFLUENCE
from companion.ui.panels.colonies.view import Event, View
from companion.ui.theme import px
from companion.ui.widgets.layout import Block, Column, Row
from companion.ui.widgets.words import Words


def _motion(motion: Motion, colour: str, votes: int | None) -> Block:
    count = None if votes is None else Words(str(votes), 24, colour, True, "right").sized(px(44))
    head = Row([Words(motion.title, 19, colour, bold=True), count], 0)
    return Column([head, Words(motion.text, 17)], 2, pad=10, fill="raised")


def running_totals(view: View, rows: Sequence[tuple[bool | None, int]]) -> tuple[int, ...]:
    """Yes and no. A row is a player's side, once it is entered, and what they spent."""
    cast = [
        (yes, own[INFLUENCE] + spent) for (yes, spent), own in zip(rows, view.levels, strict=True)
    ]
    return tuple(sum(votes for yes, votes in cast if yes is side) for side in (True, False))


def both_motions(event: Event, totals: Sequence[int | None] = (None, None)) -> Block:
    yes, no = map(_motion, motions(event.card), ("good", "bad"), totals)
    return Row([yes, no.growing(1.35)], 8)
