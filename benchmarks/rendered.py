"""`python -m benchmarks.rendered` scores the reader on what has no real photographs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import click
import cv2
import numpy as np

from benchmarks.scoring import share
from vision.lessons.lesson import FINISH, TaughtPicture, snapshot
from vision.reader import Reader
from vision.readings import DiceKind, Picture
from vision.seeing import classes
from vision.seeing.finder import READABLE_PX, overlap
from vision.seeing.finishes import counted
from vision.seeing.sighting import MEANINGS, SURE
from vision.training import blocks, boards, decals, everyday, lens, pieces
from vision.training.paint import Rng
from vision.training.pieces import Piece
from vision.training.scenes import scene
from vision.training.stage import Label, Viewpoint
from vision.training.tabletop import Tabletop

FIRST_SEED = 20_000_000  # training stays far below; each seed draws its own materials and light
SHOWN, THROWN = 3, 4  # for each box of dice: throws taught, and throws then read


class Score(NamedTuple):
    right: bool
    sure: bool


class Showing(NamedTuple):
    piece: Piece
    top: int
    answer: int | str


def _marks(
    reader: Reader,
    picture: Picture,
    truth: list[tuple[Label, int | str]],
    topic: str,
    told: bool = False,
) -> Iterator[Score]:
    """A die that is not found counts as wrong. A match is `told` how many are frosted."""
    found = reader.read(picture, _dice(topic)).dice
    if told and len(found) == len(truth):
        found = counted(picture, found, sum(answer == "frosted" for _, answer in truth))
    for label, answer in truth:
        x0, y0, x1, y1 = label.box
        cut_off = min(x0, y0, picture.shape[1] - x1, len(picture) - y1) <= 0
        if label.hidden or label.cocked == 1 or cut_off or min(x1 - x0, y1 - y0) < READABLE_PX:
            continue
        die = next((die for die in found if overlap(die.box, label.box) > 0.4), None)
        if die and topic == FINISH:
            yield Score(die.frosted == (answer == "frosted"), die.frosted_confidence >= SURE)
        else:
            yield Score(die.value == answer, not die.doubt) if die else Score(False, False)


def _dice(topic: str) -> DiceKind:
    return next((kind for kind in MEANINGS if kind == topic), "d6")


def jumbled(theme: str, topic: str, answers: dict[int, int | str], count: int) -> Iterator[Score]:
    """Scenes as harsh as the training ones: heaps of unlike dice, steep views, burnt-out light."""
    reader = Reader()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        shot = scene(seed, theme)
        keyed = ((it, it.frosted if topic == FINISH else it.face) for it in shot.labels)
        truth = [(label, answers[key]) for label, key in keyed if key in answers]
        yield from _marks(reader, shot.picture(), truth, topic)


def bare_desks(count: int) -> Iterator[Score]:
    """Keyboards and plugs. A whole picture is right if it shows no die."""
    reader = Reader()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        rng = np.random.default_rng(seed)
        camera = Viewpoint(480, rng.uniform(26, 70), rng.uniform(0, 40))
        desk, _ = boards.game_table(rng, camera, board=boards.desk)
        reading = reader.read(lens.develop(rng, desk, camera.die_px, 0.6))
        yield Score(not reading.dice, reading.sure)


def pushed_together(count: int) -> Iterator[Score]:
    """Whole rolls of two to six dice in a row or a block, with no count."""
    reader = Reader()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        table = Tabletop(seed, die_px=44)
        dice = blocks.block(table.rng, everyday.die(table.rng), np.zeros(2))
        reading = reader.read(table.photograph(dice)[0])
        yield Score(sorted(reading.values) == sorted(it.top + 1 for it in dice), reading.sure)


def logo_die(rng: Rng) -> list[Showing]:
    die = pieces.pipped(rng)
    die = replace(die, decals=[*die.decals[:5], decals.symbol(rng, 0.7)])
    return [Showing(die, top, top + 1) for top in range(6)]


def piecepack_die(rng: Rng) -> list[Showing]:
    die = pieces.numbered_cube(rng, piecepack=True)
    return [Showing(die, top, (top + 1) % 6) for top in range(6)]


def blank_and_symbol(rng: Rng) -> list[Showing]:
    return [face for face in piecepack_die(rng) if face.answer in (0, 1)]


def colony_dice(rng: Rng) -> list[Showing]:
    kinds = {name: pieces.colony_die(rng, name == "frosted") for name in ("white", "frosted")}
    return [Showing(die, top, name) for name, die in kinds.items() for top in (0, 2, 5)]


def balls(rng: Rng) -> list[Showing]:
    return [Showing(pieces.ball(rng, name), 0, name) for name in classes.BALL_COLOURS]


def thrown(
    topic: str, box: Callable[[Rng], list[Showing]], count: int, shown: int = 0, told: bool = False
) -> Iterator[Score]:
    """Each box of dice has its own table and lamp. Lessons are cut where the finder saw a die."""
    reader = Reader()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        table, lessons = Tabletop(seed), []
        faces = box(table.rng)
        reader.learn(())
        answers = {(it.piece.faces[it.top], it.piece.frosted): it.answer for it in faces}
        for throw in range(shown + THROWN):
            # A shake shows two balls.
            cast = faces[throw % 2 :: 2] if topic == "balls" and throw >= shown else faces
            picture, labels = table.photograph(table.throw([face[:2] for face in cast]))
            truth = [(label, answers[label.face, label.frosted]) for label in labels]
            if throw >= shown:
                yield from _marks(reader, picture, truth, topic, told)
                continue
            for seen in reader.sightings(picture, _dice(topic)):
                named = [it for label, it in truth if overlap(label.box, seen.find.box) > 0.4]
                lessons += [
                    TaughtPicture(topic, it, snapshot(picture, seen.find.box)) for it in named
                ]
            if throw == shown - 1:
                reader.learn(lessons)


@click.command()
@click.argument("only", default="")
@click.option("--scenes", default=150, show_default=True, help="And half as many boxes of dice.")
def main(only: str, scenes: int) -> None:
    """Counts single dice and balls that are whole in the picture and 24 px or more across.

    ONLY picks the trials whose names hold it.
    """
    cv2.setNumThreads(1)
    rare: dict[int, int | str] = {classes.BLANK: 0, classes.SYMBOL: 1}
    boxes = scenes // 2
    trials = {
        "Pipped dice in rows, jumbled": jumbled("rows", "d6", MEANINGS["d6"], scenes // 3),
        "Whole rolls, pushed together": pushed_together(5 * scenes),
        "Keyboards and plugs": bare_desks(scenes),
        "Balls in a tube": jumbled("balls", "balls", MEANINGS["balls"], scenes),
        "White or frosted": thrown(FINISH, colony_dice, boxes),
        "White or frosted, with their counts": thrown(FINISH, colony_dice, boxes, told=True),
        "White or frosted, jumbled": jumbled("colony", FINISH, {0: "white", 1: "frosted"}, scenes),
        "Blank and symbol faces": thrown("piecepack", blank_and_symbol, boxes),
        "Blank and symbol faces, jumbled": jumbled("piecepack", "piecepack", rare, scenes),
        "Taught, a logo for a six": thrown("d6", logo_die, boxes, SHOWN),
        "Taught, piecepack": thrown("piecepack", piecepack_die, boxes, SHOWN),
        "Taught, white or frosted": thrown(FINISH, colony_dice, boxes, SHOWN),
        "Taught, balls": thrown("balls", balls, boxes, SHOWN),
    }
    for name, trial in trials.items():
        if only not in name:
            continue
        marks = list(trial)
        right, sure = sum(mark.right for mark in marks), sum(mark.sure for mark in marks)
        click.echo(
            f"{name}: right {share(right, len(marks))}, sure {share(sure, len(marks))}, "
            f"sure and wrong {marks.count(Score(False, True))}"
        )


if __name__ == "__main__":
    main()
