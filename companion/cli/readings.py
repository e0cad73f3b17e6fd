"""Options and output that `read` and `watch` share."""

from typing import TYPE_CHECKING, Any

import click

from companion.engine import FACES

if TYPE_CHECKING:
    from vision.readings import Reading

dice_kind = click.option("--dice", type=click.Choice(list(FACES)), default="d6", show_default=True)
expected = click.option("--expect", type=click.IntRange(1), help="Any other count is not sure.")


def reading_data(reading: "Reading") -> dict[str, Any]:
    dice = [
        {
            "value": die.value,
            "confidence": round(die.confidence, 3),
            "box": [round(edge) for edge in die.box],
            "frosted": die.frosted,
            "frosted_confidence": round(die.frosted_confidence, 3),
        }
        for die in reading.dice
    ]
    return {"sure": reading.sure, "doubt": reading.doubt, "ms": round(reading.ms, 1), "dice": dice}


def reading_line(reading: "Reading") -> str:
    values = " ".join(f"{die.value}{'?' * bool(die.doubt)}" for die in reading.dice)
    return f"{values or '-':<14}  {'sure' if reading.sure else 'unsure: ' + reading.doubt}"
