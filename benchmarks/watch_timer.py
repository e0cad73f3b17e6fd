"""Times whichever checkout's watcher is on the path, on each video named on standard input."""

import json
import sys
import time

import cv2

from vision.reader import Reader
from vision.throws import ThrowWatcher


def main() -> None:
    """Prints a line for each video: every frame's milliseconds, and each report's own."""
    cv2.setNumThreads(1)
    time.perf_counter = time.process_time  # so that a report's own figure is CPU time too
    reader = Reader()
    for line in sys.stdin:
        video, watcher = cv2.VideoCapture(line.strip()), ThrowWatcher(reader)
        frames: list[float] = []
        reports = []
        while (read := video.read())[0]:
            started = time.process_time()
            report = watcher.feed(read[1])
            frames.append(1000 * (time.process_time() - started))
            reports += [(frames[-1], report.ms)] if report else []
        print(json.dumps({"frames": frames[1:], "reports": reports}), flush=True)


if __name__ == "__main__":
    main()
