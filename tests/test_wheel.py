"""The wheel holds all that the app needs, and runs away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from companion.rehearsal.photos import save_photos

ROOT = Path(__file__).parent.parent
UV = shutil.which("uv", path=Path(sys.prefix).parent / ".tools/bin") or shutil.which("uv")


@pytest.mark.skipif(not UV, reason="needs uv, which scripts/test installs")
def test_the_wheel_runs_the_demo_and_reads_dice(tmp_path):
    subprocess.run([UV, "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    files = (
        it for name in ("companion", "vision", "firmware_bridge") for it in (ROOT / name).rglob("*")
    )
    wanted = (it for it in files if it.is_file() and not {"__pycache__", "rehearsal"} & {*it.parts})
    assert {it.relative_to(ROOT).as_posix() for it in wanted} - packed == set()
    install = [UV, "pip", "install", "-q", "--no-deps", "--python", sys.executable]
    subprocess.run([*install, "--target", site, wheel], check=True)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert run("-c", "import companion; print(companion.__file__)").startswith(str(site))
    run(site / "bin/companion", "demo", "colonizers", "--screenshot", "demo.png")
    assert len(Image.open(tmp_path / "demo.png").getcolors(2**24)) > 100
    (picture,) = save_photos(tmp_path / "throws", [(3, 5)]).iterdir()
    read = json.loads(run(site / "bin/companion", "read", picture, "--json"))
    assert sorted(die["value"] for die in read["dice"]) == [3, 5]
