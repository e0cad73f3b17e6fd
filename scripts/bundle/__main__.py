"""Builds the bundle for this system into dist/."""

import sys
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

places = ("--distpath", ROOT / "dist" / sys.platform, "--workpath", ROOT / "build" / sys.platform)
PyInstaller.__main__.run([*map(str, (HERE / "bundle.spec", *places)), "-y", "--log-level=WARN"])
print(f"Built {places[1] / 'Tabletop Companion'}")
