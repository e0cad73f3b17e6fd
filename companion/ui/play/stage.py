"""The middle of the play screen: what just happened, and below it what can be done now."""

from functools import partial
from itertools import filterfalse

from companion.engine import Place
from companion.table.client import Client
from companion.table.editing import caption
from companion.ui.panels import Panel
from companion.ui.play.forms import editor, offer_grids, opened_form, title
from companion.ui.play.payouts import note_blocks
from companion.ui.play.rolling import taken_dice
from companion.ui.shell import Shell
from companion.ui.widgets.layout import Anchored, Block, Column, Row, Scroll, spring
from companion.ui.widgets.words import Words

BESIDE_THE_TITLE = 3  # so many dice leave it room


def wants_room(client: Client) -> bool:
    """Whether the open question needs the side's width too."""
    blank = client.form.blank if client.form and client.opened else None
    return bool(getattr(blank, "columns", 0) or getattr(blank, "on_panel", False))


def _heading(client: Client) -> list[Block]:
    seen, form = client.seen, client.form
    hint = seen.prompt.hint if seen.prompt.hint != seen.title else ""
    taken = None if (form and form.read) or seen.story.heading else seen.story.roll
    if taken is None:
        return [title(seen.title), *[Words(hint, 18, "muted", align="center")] * bool(hint)]
    dice = taken_dice(taken.roll, taken.rolled, taken.faces, partial(client.change_die, taken))
    beside = taken.roll.count <= BESIDE_THE_TITLE
    align = "left" if beside else "center"
    small = Words(caption(taken.roll, taken.rolled, hint), 17, "muted", align=align)
    if not beside:
        return [title(seen.title), dice, small]
    words = Column([spring(), title(seen.title, align), small, spring()], 0)
    return [Row([dice, words], 16).growing(500, most=dice.most_height)]


def _turn_before(client: Client, panel: Panel) -> Block:
    """What ended it stays under a heading of its own, above the next player's."""
    seen, (taken, notes, heading) = client.seen, client.seen.story
    told = note_blocks(seen, filterfalse(panel.draws, notes))
    words = Column([Words(heading, 17, "muted", bold=True), *told], 4)
    if taken is None or (client.form and client.form.read):
        return words
    dice = taken_dice(taken.roll, taken.rolled, taken.faces, partial(client.change_die, taken))
    return (
        Row([dice, words], 12) if taken.roll.count <= BESIDE_THE_TITLE else Column([words, dice], 4)
    )


def _controls(shell: Shell, client: Client, panel: Panel) -> list[Block]:
    if (own := panel.controls()) is not None:
        return own
    seen, form = client.seen, client.form
    tiles = [offer for offer in seen.prompt.offers if offer.place is Place.TILE]
    grids = offer_grids(seen.game, tiles, client.open)
    if form is None or form.blank is None:
        return grids
    asking = editor(shell, client, form, panel)
    if not form.roll and form.blank.label != seen.title:
        asking.insert(0, Words(form.blank.label, 21, bold=True, align="center"))
    return grids + asking if form.roll else asking + grids


def stage(shell: Shell, client: Client, panel: Panel, notice: Block | None) -> Block:
    key, form, seen = f"stage {client.version}", client.form, client.seen
    for stale in [
        it for it in Scroll.offsets if it.startswith("stage ") and not it.startswith(key)
    ]:
        del Scroll.offsets[stale]
    rest = spring().growing(0.001)
    if form and client.opened:
        below = (panel.backdrop() or rest).growing(rest.grow)
        body: Block = Scroll(Column([*opened_form(shell, client, form, panel), below], 10), key)
    else:
        before = _turn_before(client, panel) if seen.story.heading else None
        told = (*(() if before else seen.story.notes), *seen.prompt.notes)
        notes = note_blocks(seen, filterfalse(panel.draws, told))
        now = [*_heading(client), *panel.lead(), *notes, *panel.extras()]
        story = Column([notice, before, *now, rest], 8)
        body = Anchored(story, Column(_controls(shell, client, panel), 6), key)
    return Column([body], pad=14, fill="panel").growing()
