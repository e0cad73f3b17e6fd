"""Throws out: watches a stream of frames and reports each throw once."""

from vision.throws.watchers import ThrowWatcher, TubeWatcher, Watch

__all__ = ["ThrowWatcher", "TubeWatcher", "Watch"]
