"""A stored match, in two lines."""

from functools import partial

from companion.records.players import places
from companion.records.timeline import duration
from companion.storage.summaries import Summary
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Hotspot
from companion.ui.widgets.pen import Pen, Rect, text_width
from companion.ui.widgets.report import day

NARROWEST_SEAT = 132


def _draw_seat(match: Summary, seat: int, pen: Pen, slot: Rect) -> None:
    player, points = match.players[seat], str(match.scores[seat])
    won = bool(match.outcome and seat in match.outcome.winners)
    shape, slot = slot.cut_right(px(10))[1].cut_left(px(28))
    pen.player(player.colour, shape.cut_left(px(22))[0])
    room = slot.w - text_width(points, 19, True) - px(10 + 26 * won)
    name, slot = slot.cut_left(max(0, min(room, text_width(player.name, 19, won) + 2)))
    pen.text(player.name if room > px(16) else "", name, 19, bold=won, elide=True)
    score, slot = slot.cut_left(text_width(points, 19, True) + px(10))
    pen.text(points, score, 19, player.colour, True, "right")
    if won:
        pen.icon("trophy", slot.cut_left(px(26))[0].cut_right(px(21))[0], "highlight")


def _draw(title: str, match: Summary, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel")
    top, seats = rect.inset(px(18), px(8)).cut_top(px(34))
    name, rest = top.cut_left(min(top.w / 2, text_width(title, 21, True) + px(14)))
    pen.text(title, name, 21, bold=True, elide=True)
    state = "abandoned" * match.outcome.abandoned if match.outcome else "not finished"
    facts = (day(match.started), match.seconds and duration(match.seconds), state, match.place)
    said = " · ".join(str(fact) for fact in (*facts, match.note[:80]) if fact)
    pen.text(said, rest.centred(rest.w, px(24)), 17, "muted", elide=True)
    count, room = len(match.players), int(seats.w // px(NARROWEST_SEAT))
    ranked = sorted(range(count), key=places(match.scores, match.outcome).__getitem__)
    shown = ranked if count <= room else ranked[: room - 1]
    if count > room:
        more, seats = seats.cut_right(px(80))
        pen.text(f"+{count - len(shown)}", more, 17, "muted", align="right")
    width = min(px(290), seats.w / len(shown))
    for seat in shown:
        slot, seats = seats.cut_left(width)
        _draw_seat(match, seat, pen, slot)


def match_row(title: str, match: Summary, open_: Action) -> Hotspot:
    """The best placed come first."""
    return Hotspot(f"Match {match.id}", open_, partial(_draw, title, match), px(84))
