"""Picking the seven variable stacks, or drawing them round those that are locked."""

import random
from functools import partial

from companion.engine import Option, Refusal, Several
from companion.games.colony.cards import STACKS_IN_PLAY, TYPES, VARIABLE
from companion.games.colony.draws import STYLES, draw, in_order
from companion.table.client import Client
from companion.table.form import Form
from companion.ui.panels.colony.emblems import draw_emblem
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Button, Hotspot
from companion.ui.widgets.fields import Change
from companion.ui.widgets.layout import Block, Column, Drawing, Grid
from companion.ui.widgets.page import page
from companion.ui.widgets.pen import Pen, Rect
from companion.ui.widgets.words import Words

Stacks = tuple[str, ...]


def _draw_stack(option: Option, locked: bool, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised", 14, "highlight" if locked else "")
    lock, name = rect.inset(px(10), px(4)).cut_right(px(24))
    pen.icon("lock" if locked else "lock-open-outline", lock, "highlight" if locked else "muted")
    pen.text(option.label, name, 17, bold=True, elide=True)


def _draw_card(option: Option, chosen: bool, pen: Pen, rect: Rect) -> None:
    pen.box(rect, "raised" if chosen else "panel", 12, "highlight" if chosen else "")
    head, effect = rect.inset(px(8), px(4)).cut_top((rect.h - px(8)) / 2)
    icon, name = head.cut_left(px(28))
    draw_emblem(pen, icon.cut_left(px(22))[0], option.value)
    pen.text(option.label, name, 17, bold=True, elide=True)
    pen.text(option.detail, effect, 15, "muted")


def _draw_gap(pen: Pen, rect: Rect) -> None:
    pen.box(rect, "panel", 14, "raised")


class StackPicker:
    """A card that is picked by hand is locked, as is a drawn one that is tapped."""

    def __init__(self) -> None:
        self._locked: set[str] = set()

    def _draw(self, style: str, draft: Stacks, change: Change) -> None:
        self._locked &= set(draft)
        if len(self._locked) == STACKS_IN_PLAY:
            raise Refusal("All seven are locked: unlock those to draw again")
        change(draw(style, in_order(tuple(self._locked)), random.Random()))

    def _lock(self, kind: str) -> None:
        self._locked ^= {kind}

    def _pick(self, kind: str, draft: Stacks, change: Change) -> None:
        if kind in draft:
            self._locked.discard(kind)
            change(tuple(other for other in draft if other != kind))
            return
        if len(draft) == STACKS_IN_PLAY:
            loose = [other for other in draft if other not in self._locked]
            if not loose:
                raise Refusal("All seven are locked: unlock or unpick one first")
            gone = next((it for it in loose if it in TYPES[VARIABLE[kind].type]), loose[-1])
            draft = tuple(other for other in draft if other != gone)
        self._locked.add(kind)
        change(in_order((*draft, kind)))

    def page(self, client: Client, form: Form, back: Action, note: str) -> Block:
        """All 28 are in view at once."""
        assert isinstance(form.blank, Several)
        options = {option.value: option for option in form.blank.options}
        draft, change = form.draft, partial(setattr, form, "draft")

        def stack(kind: str) -> Block:
            paint = partial(_draw_stack, options[kind], kind in self._locked)
            return Hotspot(f"Lock {kind}", partial(self._lock, kind), paint, px(56))

        def card(option: Option) -> Block:
            pick = partial(self._pick, option.value, draft, change)
            paint = partial(_draw_card, option, option.value in draft)
            return Hotspot(option.label, pick, paint, px(84)).meant(f"option {option.value!r}")

        draws = [
            Button(label, partial(self._draw, key, draft, change), size=18) for key, label in STYLES
        ]
        gaps = [Drawing(_draw_gap, px(56)) for _ in range(STACKS_IN_PLAY - len(draft))]
        hint = "Tap a stack above to keep it through the next draw." if draft else ""
        body = [
            Grid([*map(stack, draft), *gaps], 160, gap=6),
            Words(f"{hint} {note}".strip(), 16, "muted", align="center"),
            Grid(map(card, options.values()), 160, tallest=120, gap=6),
        ]
        done = Button("Done", lambda: client.fill(form.draft), "primary", size=26)
        return page(form.blank.label, back, Column(body, 8), [*draws, done.growing(1.4)])
