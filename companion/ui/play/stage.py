"""The middle of the play screen: what just happened, and what can be done now."""

from functools import partial
from itertools import groupby
from typing import Any

from companion.engine import Choice, Offer, Place, Roll, Rolled, Several, is_correction
from companion.table.form import Form
from companion.table.table import Table
from companion.ui.panels import Panel
from companion.ui.play.editors import Editor, tile_width
from companion.ui.play.rolling import roll_editor, taken_roll
from companion.ui.widgets.buttons import Button, Style
from companion.ui.widgets.layout import Block, Column, Grid, Scroll, spring
from companion.ui.widgets.words import NoteLine, Words


def offer_button(table: Table, offer: Offer[Any], style: Style, size: float = 20) -> Button:
    button = Button(
        offer.label,
        partial(table.open, offer),
        "off" if offer.refusal else style,
        detail=offer.detail,
        icon=offer.icon,
        size=size,
    )
    return button.meant(f"{offer.kind} {offer.actor} {table.prompt.round} {offer.label}")


def _tiles(table: Table) -> list[Block]:
    blocks: list[Block] = []
    tiles = [offer for offer in table.prompt.offers if offer.place is Place.TILE]
    size = 18 if len(tiles) > 12 else 20
    for group, members in groupby(tiles, key=lambda offer: offer.group):
        offers = list(members)
        labels, details = [offer.label for offer in offers], any(o.detail for o in offers)
        width = tile_width(labels, any(offer.icon for offer in offers), details)
        buttons = (offer_button(table, offer, "plain", size) for offer in offers)
        blocks += [Words(group, 17, "muted", align="center")] if group else []
        blocks.append(Grid(buttons, 128 if len(tiles) > 12 else width, tallest=112))
    return blocks


def _last_roll(table: Table) -> list[Block]:
    last = table.match.last
    if last is None or not last.move.rolls:
        return []
    move, rolled = last.move, last.move.rolls[-1]
    offer = table.game.offer_for(table.match.state_after(table.match.cursor - 1), move)
    roll = next((blank for blank in offer.asks(move.values) if blank.key == rolled.key), None)
    if not isinstance(roll, Roll):
        return []
    return taken_roll(roll, rolled, move.values[rolled.key], partial(table.change_die, rolled.key))


def _roll_in_form(table: Table, form: Form) -> list[Block]:
    """A roll that was answered a moment ago, while its move still has blanks."""
    rolled: Rolled | None = form.rolls.get(form.answered[-1]) if form.answered else None
    for blank in form.offer.asks(form.values):
        if rolled and isinstance(blank, Roll) and blank.key == rolled.key:
            return taken_roll(blank, rolled, form.values[blank.key], lambda _: table.back())
    return []


def _editor(table: Table, form: Form, panel: Panel) -> list[Block]:
    blank = form.blank
    assert blank is not None
    if blank.secret and not form.unveiled:
        actor = form.offer.actor
        who = "the player" if actor is None else table.setup.name(actor)
        unveil = partial(setattr, form, "unveiled", True)
        return [
            Words(f"Pass the tablet to {who}", 24, align="center"),
            Grid([Button("Only I am looking", unveil, icon="eye")], 200, tallest=96),
        ]
    if isinstance(blank, Roll):
        return roll_editor(table, form, blank)
    hint = [Words(blank.hint, 18, "muted", align="center")] if blank.hint else []
    picker = (
        panel.picker(blank, table.fill) if isinstance(blank, Choice) and blank.on_panel else None
    )
    if isinstance(blank, Several) and blank.on_panel:
        picker = panel.gatherer(blank, form.draft, partial(setattr, form, "draft"))
    editor = Editor(form.draft, partial(setattr, form, "draft"), table.fill, table.setup)
    return [*hint, editor.build(blank) if picker is None else picker]


def _title(text: str) -> Words:
    return Words(text, 34 if len(text) < 34 else 26, bold=True, align="center")


def _opened(table: Table, form: Form, panel: Panel) -> list[Block]:
    assert form.blank is not None
    offer, title = form.offer, form.blank.label
    context = "Change the roll" if form.amend else offer.label
    if offer.actor is not None:
        context = f"{table.setup.name(offer.actor)} · {context}"
    if is_correction(form.move(0, 0)):
        context = f"Correct · {context}"
    heading = [Words(context, 18, "muted", align="center"), _title(title)]
    return [*heading, *_roll_in_form(table, form), *_editor(table, form, panel)]


def _prompted(table: Table, panel: Panel) -> list[Block]:
    prompt, form, last = table.prompt, table.form, table.match.last
    blocks: list[Block] = [_title(prompt.title)]
    if prompt.hint:
        blocks.append(Words(prompt.hint, 18, "muted", align="center"))
    blocks += panel.lead()
    rolling = form is not None and isinstance(form.blank, Roll)
    if not (rolling and form and form.read):
        blocks += _last_roll(table)
    notes = (*(last.notes if last else ()), *prompt.notes)
    if notes:
        blocks.append(Column((NoteLine(note, table.setup) for note in notes), 6))
    editor = _editor(table, form, panel) if form else []
    if form and form.blank and not rolling and form.blank.label != prompt.title:
        editor.insert(0, Words(form.blank.label, 21, bold=True, align="center"))
    tiles = _tiles(table)
    blocks += tiles + editor if rolling or panel.tiles_first else editor + tiles
    return [*blocks, *panel.extras()]


def stage(table: Table, panel: Panel) -> Block:
    form = table.form
    blocks = _opened(table, form, panel) if form and table.opened else _prompted(table, panel)
    content = Column([*blocks, spring().growing(0.001)], gap=10)
    for key in [key for key in Scroll.offsets if key.startswith("stage ")]:
        if key != f"stage {table.version}":
            del Scroll.offsets[key]
    return Column([Scroll(content, f"stage {table.version}")], pad=16, fill="panel").growing()
