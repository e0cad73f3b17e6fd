"""Switches the camera on as the settings describe it."""

from companion.rolls.camera import TUBE, WHOLE, Camera, CameraSetup
from companion.rolls.camera.feed import PHONE
from companion.rolls.taught import LESSONS
from companion.ui.shell import Shell


def camera_of(shell: Shell) -> Camera | None:
    camera = shell.sensors.get("camera")
    return camera if isinstance(camera, Camera) else None


def camera_setup(shell: Shell, source: str) -> CameraSetup:
    settings = shell.settings
    misreads = shell.store.folder / "misreads" if settings["keep_misreads"] else None
    area, tube = settings["camera_area"] or WHOLE, settings["camera_tube"] or TUBE
    feed = shell.feed if source == PHONE else None
    return CameraSetup(source, area, tube, shell.store.box(LESSONS), misreads, feed)


def use_camera(shell: Shell, source: str | None) -> None:
    shell.sensors.put("camera", None)
    if source:
        shell.sensors.put("camera", Camera(camera_setup(shell, source), shell.deliver))


def retune_camera(shell: Shell) -> None:
    """Hands changed areas or lessons to the running camera."""
    if camera := camera_of(shell):
        camera.setup = camera_setup(shell, camera.setup.source)
