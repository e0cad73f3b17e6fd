"""The time of each frame."""

USUAL_STEP = 1 / 30
NEVER = -1e6


class Clock:
    """Counts seconds from the first frame, and only forwards, whatever times it is given."""

    def __init__(self) -> None:
        self.now = 0.0
        self._given: float | None = None
        self._started = False

    def tick(self, given: float | None) -> float:
        step = 0.0 if given is None or self._given is None else given - self._given
        self.now += (step if step > 0 else USUAL_STEP) * self._started
        self._given, self._started = given, True
        return self.now
