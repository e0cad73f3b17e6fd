"""Gathers the licences of all that a bundle holds."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

NAMES = ("LICEN", "COPYING", "COPYRIGHT", "NOTICE", "OFL")


def _is_licence(path: Path) -> bool:
    return path.name.upper().startswith(NAMES) and path.suffix not in (".py", ".pyc")


def _files(package: Distribution) -> list[Path]:
    return [Path(str(package.locate_file(file))) for file in package.files or ()]


def _of_python() -> Iterator[Path]:
    for folder in (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))):
        yield from filter(_is_licence, folder.iterdir())


def _of_the_system(library: Path) -> Path | None:
    """Debian keeps each package's terms in one place."""
    if not shutil.which("dpkg-query"):
        return None
    found = subprocess.run(
        ["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True
    )
    terms = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
    return terms if terms.is_file() else None


def gather(sources: Iterable[str], folder: Path) -> None:
    """`sources` are the files that went into the bundle. Each owner gets a folder."""
    bundled = {Path(source) for source in sources}
    texts = {"Python": list(_of_python())}
    shutil.rmtree(folder, ignore_errors=True)
    for package in distributions():
        files, name = _files(package), package.metadata["Name"]
        if not bundled.isdisjoint(files):
            bundled.difference_update(files)
            texts[name] = [*filter(_is_licence, files)]
            if not texts[name]:  # its metadata at least names its licence and its makers
                texts[name] = [it for it in files if it.name == "METADATA"]
    texts["tabletop-companion"] = [*filter(_is_licence, bundled)]
    for library in (
        it for it in bundled if ".so" in it.suffixes and sys.base_prefix not in str(it)
    ):
        if terms := _of_the_system(library):
            texts[terms.parent.name] = [terms]
    for owner, paths in texts.items():
        (folder / owner).mkdir(parents=True)
        for path in paths:
            shutil.copyfile(path, folder / owner / f"{path.parent.name}-{path.name}")
