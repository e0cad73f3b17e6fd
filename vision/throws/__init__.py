"""Throws out: watches a stream of frames and reports each throw once."""

from vision.throws.tube import TubeWatcher
from vision.throws.watcher import Throw, ThrowWatcher, Watch

__all__ = ["Throw", "ThrowWatcher", "TubeWatcher", "Watch"]
