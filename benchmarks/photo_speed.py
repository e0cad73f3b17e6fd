"""`python -m benchmarks.photo_speed CHECKOUT FOLDER...` races this reader against another's."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import click
import numpy as np

from vision.pictures import pictures_in

HERE = Path(__file__).parent.parent
# Runs in either checkout. Processor time leaves out the turns of other programs.
RACER = """
import pathlib, sys, time, cv2
from vision.pictures import open_picture
from vision.reader import Reader
cv2.setNumThreads(1)
reader = Reader()
for line in sys.stdin:
    picture = open_picture(pathlib.Path(line.rstrip("\\n")))
    started = time.process_time()
    reader.read(picture)
    print((time.process_time() - started) * 1000, flush=True)
"""
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def _time(racer: subprocess.Popen[str], path: Path) -> float:
    assert racer.stdin is not None
    assert racer.stdout is not None
    print(path, file=racer.stdin, flush=True)
    if not (answer := racer.stdout.readline()):
        raise click.ClickException(f"A reader stopped at {path}")
    return float(answer)


def _line(name: str, times: list[list[float]]) -> str:
    rows = {"median": np.median(times, 0), "mean": np.mean(times, 0)}
    rows["95th percentile"] = np.percentile(times, 95, axis=0)
    parts = (f"{what} {a:.0f} ms against {b:.0f} ({a / b:.2f})" for what, (a, b) in rows.items())
    return f"{name}, {len(times)} pictures: {', '.join(parts)}"


@click.command()
@click.argument("checkout", type=FOLDER)
@click.argument("folders", nargs=-1, required=True, type=FOLDER)
def main(checkout: Path, folders: tuple[Path, ...]) -> None:
    """The two take turns at each picture, on one thread."""
    if not (checkout / "vision" / "reader.py").exists():
        raise click.ClickException(f"{checkout} is no checkout of this project")
    sets = {folder.name: paths for folder in folders if (paths := pictures_in(folder))}
    if not sets:
        raise click.ClickException("The folders hold no pictures")
    command, pipe, every = [sys.executable, "-c", RACER], subprocess.PIPE, []
    with ExitStack() as stack:
        racers = [
            stack.enter_context(
                subprocess.Popen(command, cwd=it, stdin=pipe, stdout=pipe, text=True)
            )
            for it in (HERE, checkout)
        ]
        for name, paths in sets.items():
            times = [[_time(racer, path) for racer in racers] for path in paths]
            click.echo(_line(name, times))
            every += times
    click.echo(_line("All", every))


if __name__ == "__main__":
    main()
