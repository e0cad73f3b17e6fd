"""What a move paid, in cards that read from across the table, and its other notes."""

from collections.abc import Iterable
from functools import partial

from companion.engine import Note, Player
from companion.table.seen import Seen
from companion.table.story import payouts_of
from companion.ui.theme import px
from companion.ui.widgets.goods import Cards, cards_of, draw_cards
from companion.ui.widgets.layout import Block, Column, Drawing, Grid
from companion.ui.widgets.pen import Pen, Rect, text_width
from companion.ui.widgets.words import NoteLine


def _draw_payout(player: Player, cards: Cards, aside: str, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 12)
    shape, rest = rect.inset(px(10), px(5)).cut_left(px(36))
    pen.player(player.colour, shape.cut_left(px(30))[0])
    words, rest = rest.cut_left(min(rest.w * 0.45, max(px(76), text_width(aside, 14) + px(6))))
    name, below = words.cut_top(words.h * (0.6 if aside else 1))
    pen.text(player.name, name, 21, bold=True, elide=True)
    pen.text(aside, below, 14, "muted", elide=True)
    draw_cards(pen, rest.centred(rest.w, min(rest.h, px(58))), cards)


def note_blocks(seen: Seen, notes: Iterable[Note]) -> list[Block]:
    paid, others = payouts_of(notes, seen.game.resources)
    lines = [NoteLine(note, seen.setup) for note in others]
    payouts = []
    for seat, goods, aside in paid:
        look = (seen.setup.players[seat], cards_of(goods, seen.game.resources), aside)
        payouts.append(Drawing(partial(_draw_payout, *look), px(50), look))
    blocks: list[Block] = [Grid(payouts, 250, tallest=68, gap=6)] if payouts else []
    return blocks + ([Column(lines, 6)] if lines else [])
