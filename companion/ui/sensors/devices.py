"""Switches the picked trays and shakers on, and feeds what they report to the match in play."""

from collections.abc import Iterable
from functools import partial

from kivy.clock import Clock

from companion.engine import Roll
from companion.rolls.devices import LATE_MS, SETTING, Devices, remembered
from companion.rolls.proposals import Proposal
from companion.table.table import Table
from companion.ui.sensors.camera import camera_of
from companion.ui.shell import Shell
from companion.ui.widgets.buttons import Button
from firmware_bridge.connection import Connection
from firmware_bridge.messages import Report, why_refused
from firmware_bridge.ports import Port, Ports
from firmware_bridge.serial_ports import SerialPorts
from firmware_bridge.simulator.ports import WithSimulators


class Feed:
    """Its public methods are called on a device's thread, and do their work on the screen's."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._abilities = (False, False)

    def report(self, report: Report, proposal: Proposal | None) -> None:
        if table := self._shell.table:
            if proposal:
                self._shell.deliver(proposal)
            Clock.schedule_once(lambda _: self._follow(table, report, proposal))

    def change(self) -> None:
        Clock.schedule_once(lambda _: self._mend_buttons())

    def _mend_buttons(self) -> None:
        if devices := self._shell.sensors.get(SETTING):
            assert isinstance(devices, Devices)
            abilities = (bool(devices.able_to("shake")), bool(devices.able_to("roll")))
            before, self._abilities = self._abilities, abilities
            if abilities != before and self._shell.table:
                self._shell.rebuild()

    def _follow(self, table: Table, report: Report, proposal: Proposal | None) -> None:
        shell, roll = self._shell, table.awaited.roll
        if table is not shell.table:
            return
        if proposal:
            if not proposal.faces and not (roll and roll.dice == proposal.dice):
                shell.post(partial(shell.tell, proposal.doubt))
        elif report.what == "landed" and report.age_ms <= LATE_MS:
            self._landed(table, roll)
        elif report.what == "confirm" and report.age_ms <= LATE_MS:
            self._confirm(table, roll)

    def _landed(self, table: Table, roll: Roll | None) -> None:
        camera, form = camera_of(self._shell), table.host.form
        if camera and not camera.problem:
            camera.landed()
        elif roll and not roll.bag:
            begun = form and form.blank == roll and any(face is not None for face in form.draft)
            if not begun:
                self._shell.deliver(Proposal(roll.dice, (), "tray", "The dice have landed"))

    def _confirm(self, table: Table, roll: Roll | None) -> None:
        """Takes the roll that the screen shows. It never does more, such as end a turn."""
        camera, form = camera_of(self._shell), table.host.form
        in_view = getattr(self._shell.screens[-1], "table", None) is table
        if roll is None or not in_view:
            return
        if form and form.blank == roll and None not in form.draft:
            self._shell.run(partial(table.host.fill, form.draft))
        elif camera and not camera.problem:
            camera.read_now()


def use_devices(shell: Shell, named: Iterable[str] = (), ports: Ports | None = None) -> None:
    """Connects the remembered devices, and for this run the `named` ones."""
    feed = Feed(shell)
    devices = Devices(WithSimulators(ports or SerialPorts()), feed.report, feed.change)
    shell.sensors.put(SETTING, devices)
    for port in (*remembered(shell.settings[SETTING]), *map(Port, named)):
        devices.add(port)


def devices_of(shell: Shell) -> Devices:
    devices = shell.sensors.get(SETTING)
    assert isinstance(devices, Devices)
    return devices


def command(shell: Shell, connection: Connection, *words: object) -> None:
    """Tells the players if it is refused."""

    def answered(answer: str) -> None:
        if answer != "ok":
            shell.post(partial(shell.tell, why_refused(answer)))

    connection.command(*words, answered=answered)


def device_buttons(shell: Shell, roll: Roll) -> list[Button]:
    """A button that has a device make this roll, if one can."""
    ability, label = ("shake", "Run the shaker") if roll.bag else ("roll", "Roll in the tray")
    connection = devices_of(shell).able_to(ability)
    if connection is None:
        return []
    return [Button(label, partial(command, shell, connection, ability), icon="rotate-3d-variant")]
