"""Pythons that no other source has ready built."""

import shutil
import subprocess
import sys
from pathlib import Path


def create(folder: Path, *arguments: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("This check needs micromamba, to fetch its Python from conda-forge.")
    command = ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", str(folder)]
    subprocess.run([*command, *arguments], check=True)
