"""Scores the watcher on labelled videos."""

from collections import Counter
from pathlib import Path
from typing import Any

from vision.frames.capture import frames
from vision.reader import Reader
from vision.readings import DiceKind
from vision.throws import ThrowWatcher


def score_video(reader: Reader, path: Path, truth: dict[str, Any], dice: DiceKind) -> str:
    watcher = ThrowWatcher(reader, dice)
    reports = [
        f"{'right' if Counter(it.values) == Counter(truth['values']) else 'WRONG'}, "
        f"{'sure' if it.sure else 'unsure'}, {number - truth['rest_from']:+} frames from rest"
        for number, frame in enumerate(frames(str(path)))
        if (it := watcher.feed(frame.picture, frame.at))
    ]
    return f"{len(reports)} reported: {'; '.join(reports)}"
