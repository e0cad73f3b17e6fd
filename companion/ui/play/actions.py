"""The bar along the bottom: undo and redo, and the one large button."""

from functools import partial

from companion.engine import Place, Roll
from companion.engine.describe import describe
from companion.rolls.proposals import fit, thrown_on_screen
from companion.table.form import Form
from companion.table.table import EarlyThrow, Table
from companion.ui.play.editors import needs_done
from companion.ui.play.stage import offer_button
from companion.ui.sensors.camera import camera_of
from companion.ui.sensors.devices import device_buttons
from companion.ui.shell import Shell
from companion.ui.theme import px
from companion.ui.widgets.buttons import Action, Button
from companion.ui.widgets.layout import Block, Row


def undo_buttons(table: Table) -> Block:
    last, undone = table.match.last, table.match.undone
    label = f"Undo: {last.headline}" if last else "Nothing to undo"
    undo = Button(label, table.undo, "quiet" if last else "off", size=19).meant("Undo")
    redo = Button(f"Redo: {undone.headline}", table.redo, "quiet", size=19) if undone else None
    for button in filter(None, (undo, redo)):
        button.elide = True
    return Row([undo, redo and redo.meant("Redo")], 8)


def _main(label: str, action: Action) -> Button:
    return Button(label, action, "primary", size=26).growing(2.2)


def _form_buttons(shell: Shell, table: Table, form: Form) -> list[Button]:
    blank = form.blank
    if blank is None or (blank.secret and not form.unveiled):
        return []
    if not isinstance(blank, Roll):
        return [_main("Done", lambda: table.fill(form.draft))] if needs_done(blank) else []
    buttons = []
    if not form.amend:
        throw = "Shake on screen" if blank.bag else "Roll on screen"
        icon = "rocket" if blank.bag else "dice-multiple"
        buttons.append(Button(throw, lambda: table.propose(thrown_on_screen(blank)), icon=icon))
        buttons += device_buttons(shell, blank)
        if (camera := camera_of(shell)) and not camera.problem:
            buttons.append(Button("Read now", camera.read_now, icon="camera"))
    if None not in form.draft:
        buttons.append(
            _main(f"Take {describe(blank, form.draft)}", partial(table.fill, form.draft))
        )
    return buttons


def _early_button(table: Table, early: EarlyThrow) -> Button:
    whose = "the" if early.actor is None else f"{table.setup.name(early.actor)}'s"
    thrown = describe(early.roll, fit(early.proposal, early.roll).values)
    return _main(f"{early.offer.label} and take {whose} {thrown}", partial(table.take_early, early))


def action_buttons(shell: Shell, table: Table) -> Block:
    form, early = table.form, table.early_throw()
    buttons: list[Button] = []
    if form and table.opened:
        buttons.append(Button("Back" if form.answered else "Cancel", table.back))
    else:
        offers = table.prompt.offers
        buttons += [offer_button(table, o, "plain") for o in offers if o.place is Place.SECONDARY]
        for offer in offers:
            if offer.place is Place.PRIMARY and not (form and form.offer is offer):
                large = offer_button(table, offer, "primary", 26).growing(2.2)
                buttons.append(offer_button(table, offer, "plain") if early else large)
    buttons += _form_buttons(shell, table, form) if form else []
    buttons += [_early_button(table, early)] if early else []
    for button in buttons:
        button.elide = True
    return Row(buttons, 10).sized(height=px(74))
