"""The score track and the players' cards."""

from collections.abc import Callable, Hashable
from functools import partial

from companion.engine import Seat
from companion.table.client import Client
from companion.table.seen import Seen
from companion.ui.theme import px, theme
from companion.ui.widgets.buttons import Button, Tappable
from companion.ui.widgets.layout import Block, Column, Drawing, Grid, Row
from companion.ui.widgets.pen import Pen, Rect, around, text_height, text_width

ONE_COLUMN = 6  # so many cards fit one above the other


class Track(Block):
    """Each marker is a block of its own, so that one can be shown on its way."""

    def __init__(self, seen: Seen, goal: int) -> None:
        super().__init__(px(62))
        self._goal, self._totals = goal, seen.totals
        self.markers = [
            Drawing(partial(self._draw_marker, it.colour), look=("marker", it.colour))
            for it in seen.setup.players
        ]
        for marker in self.markers:
            self.add_widget(marker)

    @staticmethod
    def _draw_marker(colour: str, pen: Pen, rect: Rect) -> None:
        pen.player(colour, rect)

    def look(self) -> Hashable:
        return self._goal

    def spot(self, score: int) -> tuple[float, float]:
        inner = self.rect.inset(px(40), px(4))
        x = inner.x + inner.w * min(max(score, 0), self._goal) / self._goal
        return x, inner.cut_top(inner.h - px(22))[0].middle[1]

    def place(self, rect: Rect) -> None:
        super().place(rect)
        spots, step = [*map(self.spot, self._totals)], self.spot(1)[0] - self.spot(0)[0]
        for seat, (x, y) in enumerate(spots):
            sharing = spots.count((x, y))
            shift = (spots[:seat].count((x, y)) - (sharing - 1) / 2) * min(px(26), step / sharing)
            self.markers[seat].place(around(x + shift, y, px(34 if sharing == 1 else 26)))

    def paint(self, pen: Pen, rect: Rect) -> None:
        pen.box(rect, "panel")
        (left, y), step = self.spot(0), self.spot(1)[0] - self.spot(0)[0]
        pen.box(Rect(left, y - px(2), step * self._goal, px(4)), "raised", 2)
        for score in range(self._goal + 1):
            x, last = left + score * step, score == self._goal
            pen.disc(around(x, y, px(11)), "highlight" if last else "line")
            label = around(x, rect.y + px(15), step, px(22))
            pen.text(str(score), label, 15, "highlight" if last else "muted", last, "center")


class PlayerCard(Tappable):
    def __init__(self, seen: Seen, seat: Seat, open_: Callable[[Seat], None]) -> None:
        super().__init__(f"Card of {seen.setup.name(seat)}", partial(open_, seat), px(76))
        self._seen, self._seat, self._standing = seen, seat, seen.standing(seat)
        self._gone = seat in seen.setup.gone
        self._lines = ("Has left the table",) if self._gone else self._standing.lines
        self._small = len(seen.setup.players) > ONE_COLUMN
        self._active = seen.prompt.asked == seat
        if len(seen.setup.players) >= ONE_COLUMN:
            self.least_height = theme.target

    def look(self) -> Hashable:
        seen, seat = self._seen, self._seat
        figures = (seen.totals[seat], self._standing.provisional)
        return seen.setup.players[seat], self._active, self._small, self._lines, figures

    def height_for(self, width: float) -> float:
        """In landscape the cards share a fixed height."""
        lines = len(self._lines) * text_height("A", 16, width) if theme.portrait else 0
        return max(self.least_height, px(68) if self._small else self.least_height + lines)

    def _paint_small(self, pen: Pen, rect: Rect) -> None:
        """The name has a line of its own, above the score."""
        player, total = self._seen.setup.players[self._seat], self._seen.totals[self._seat]
        head, rest = rect.centred(rect.w - px(20), min(rect.h - px(6), px(84))).cut_top(px(26))
        shape, name = head.cut_left(px(26))
        pen.player(player.colour, shape.cut_left(px(21))[0])
        pen.text(player.name, name, 18, "muted" if self._gone else "text", True, elide=True)
        self.score, size = rest, rest.h / theme.scale / 1.2 / theme.text_scale
        pen.text(str(total), rest, size, "muted" if self._gone else player.colour, True, "right")

    def paint(self, pen: Pen, rect: Rect) -> None:
        seen, standing, lines = self._seen, self._standing, self._lines
        player, active = seen.setup.players[self._seat], self._active
        pen.box(rect, "raised" if active else "panel", outline=player.colour if active else "")
        if self._small:
            self._paint_small(pen, rect)
            return
        inner = rect.inset(px(14), px(5))
        height = min(px(64), max(px(40), inner.h - px(23) * len(lines)))
        line = min(text_height("A", 16, inner.w) + px(3), (inner.h - height) / max(1, len(lines)))
        head, rest = inner.centred(inner.w, height + line * len(lines)).cut_top(height)
        size, total = (
            min(52, height / theme.scale / 1.15) / theme.text_scale,
            str(seen.totals[self._seat]),
        )
        score, head = head.cut_right(text_width(total, size, True) + px(8))
        pen.text(total, score, size, "muted" if self._gone else player.colour, True, "right")
        if standing.provisional is not None:
            pending, head = head.cut_right(px(64))
            pen.text(f"{standing.provisional} so far", pending, 15, "muted", align="right")
        shape, name = head.cut_left(px(38))
        pen.player(player.colour, shape.cut_left(px(31))[0])
        pen.text(player.name, name, 24, "muted" if self._gone else "text", True, elide=True)
        for text in lines:
            row, rest = rest.cut_top(line)
            pen.text(text, row, 16, "muted")


def _draw_in_turn(colour: str, pen: Pen, rect: Rect) -> None:
    pen.icon("play", rect.centred(px(40), px(40)), colour)


def _turn_buttons(client: Client) -> list[Block] | None:
    """For each seat, the one tap that hands it the turn. None where there are no turns."""
    seen = client.seen
    offers = [
        seen.hand_turn(seat) if seen.prompt.turn is not None else None for seat in seen.setup.seats
    ]
    if not any(offers):
        return None
    buttons: list[Block] = []
    for seat, (player, offer) in enumerate(zip(seen.setup.players, offers, strict=True)):
        if seat == seen.prompt.turn:
            buttons.append(Drawing(partial(_draw_in_turn, player.colour)))
        elif offer:
            label, hand = f"Turn of {player.name}", partial(client.open, offer)
            buttons.append(
                Button(label, hand, "quiet", icon="play-outline", colour="muted", icon_only=True)
            )
        else:
            buttons.append(Block())
    return [button.sized(width=theme.target) for button in buttons]


def player_cards(client: Client, cards: list[PlayerCard], hint: Block | None) -> Block:
    """In the order in which they sit."""
    setup, turns = client.seen.setup, _turn_buttons(client)
    rows = [
        Row([turns[seat] if turns else None, cards[seat]], 4).growing(most=px(170))
        for seat in setup.order or setup.seats
    ]
    if len(rows) > ONE_COLUMN:
        return Column([Grid(rows, 140, tallest=0 if theme.portrait else 120, gap=6)])
    if not theme.portrait:
        return Column([*rows, hint if len(rows) < ONE_COLUMN else None], 8)
    cell = 300 if turns or len(rows) == 4 else 240
    if len(rows) == 5 or (turns and len(rows) == 3):  # the last cell is free
        return Column([Grid([*rows, hint], cell)])
    return Column([Grid(rows, cell), hint], 8)
