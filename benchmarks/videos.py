"""Scores the watcher on labelled videos."""

from collections import Counter
from pathlib import Path
from typing import Any

from vision.frames.capture import frames
from vision.reader import Reader
from vision.readings import DiceKind
from vision.throws import ThrowWatcher


def score_video(reader: Reader, path: Path, truth: dict[str, Any], dice: DiceKind) -> str:
    watcher, rest, reports = ThrowWatcher(reader, dice), truth.get("rest_from"), []
    for number, frame in enumerate(frames(str(path))):
        if throw := watcher.feed(frame.picture, frame.at):
            right = "right" if Counter(throw.values) == Counter(truth["values"]) else "WRONG"
            when = f"frame {number}" if rest is None else f"{number - rest:+} frames from rest"
            sure = "sure" if throw.sure else "unsure"
            reports.append(f"{'corrected to ' * throw.corrects}{right}, {sure}, {when}")
    return "; ".join(reports) or "NOTHING reported"
