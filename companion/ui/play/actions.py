"""The bar along the bottom: undo and redo, and the one large button."""

from companion.engine import Place
from companion.table.form import Form
from companion.table.table import Table
from companion.ui.play.forms import confirm_button, main_button, offer_button
from companion.ui.sensors.camera import camera_of
from companion.ui.sensors.devices import device_buttons
from companion.ui.shell import Shell
from companion.ui.theme import px
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.layout import Block, Row


def undo_buttons(table: Table) -> Block:
    seen = table.host.seen
    label = f"Undo: {seen.undo}" if seen.undo else "Nothing to undo"
    buttons = [Button(label, table.undo, "quiet" if seen.undo else "off", size=19).meant("Undo")]
    if seen.redo:
        buttons.append(Button(f"Redo: {seen.redo}", table.redo, "quiet", size=19).meant("Redo"))
    for button in buttons:
        button.repeating().elide = True
    return Row(buttons, 8)


def _rolling_buttons(shell: Shell, table: Table, form: Form) -> list[Button]:
    roll = form.roll
    if roll is None or form.mends is not None or (roll.secret and not form.unveiled):
        return []
    throw, icon = ("Shake on screen", "rocket") if roll.bag else ("Roll on screen", "dice-multiple")
    buttons = [Button(throw, table.host.roll_on_screen, icon=icon), *device_buttons(shell, roll)]
    if (camera := camera_of(shell)) and not camera.problem:
        buttons.append(Button("Read now", camera.read_now, icon="camera"))
    return buttons


def _cancel_label(form: Form) -> str:
    return "Back" if form.answered else "Not now" if form.optional else "Cancel"


def action_buttons(shell: Shell, table: Table) -> Block:
    """Of the buttons that move the match on, the last is the large one."""
    client, ways = table.host, table.arbiter.ways(table.host)
    form, offers = client.form, client.seen.prompt.offers
    small = _rolling_buttons(shell, table, form) if form and not ways else []
    confirm = form and confirm_button(client, form)
    large = [confirm] if confirm else []
    if form and client.opened:
        small.insert(0, Button(_cancel_label(form), client.back).repeating(bool(form.answered)))
    else:
        small += [
            Button(way.label, way.take, size=18).meant(way.key)
            for way in ways
            if way.key == "again"
        ]
        large += [main_button(way.label, way.take) for way in ways if way.key == "early"]
        asked = form and (form.offer.kind, form.offer.actor)
        for offer in offers:
            if offer.place is Place.SECONDARY or (offer.place is Place.PRIMARY and large):
                small += [offer_button(table.game, offer, client.open)] * (
                    (offer.kind, offer.actor) != asked
                )
        for offer in offers if not large else ():
            if offer.place is Place.PRIMARY and (offer.kind, offer.actor) != asked:
                large.append(
                    offer_button(table.game, offer, client.open, "primary", 26).growing(2.2)
                )
    for button in (*small, *large):
        button.elide = True
    return Row([*small, *large], 10).sized(height=px(74))
