"""The bundle, a wheel and a git install each work away from the checkout."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.bootstrap import ROOT, need_uv, program
from scripts.checks.smoke import Installed

HEADLESS = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}


def _installed(name: str, requirement: str, folder: Path) -> Installed:
    uv, environment = need_uv(), folder / name
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, environment], check=True)
    subprocess.run([uv, "pip", "install", "-q", "--python", environment, requirement], check=True)
    return Installed(name, [program(environment, "companion")], HEADLESS)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([need_uv(), "build", "-q", "--wheel", "-o", folder, ROOT], check=True)
        _installed("wheel", str(*folder.glob("*.whl")), folder).does_the_three()
        _installed("git", f"git+{ROOT.as_uri()}", folder).does_the_three()
        subprocess.run([ROOT / "scripts/package"], check=True)
        built = ROOT / "dist" / sys.platform / "Tabletop Companion"
        copy = shutil.copytree(built, folder / "bundle", symlinks=True)
        # With no PATH, no Python can be found.
        bundle = Installed("bundle", [copy / "companion"], {**HEADLESS, "PATH": ""})
        bundle.does_the_three()
        bundle.runs_every_other_command()


if __name__ == "__main__":
    main()
