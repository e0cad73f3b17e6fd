"""Playing time, which stands still while the match is paused or the app is away."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._banked = clock, 0.0
        self._since: float | None = clock()

    @property
    def paused(self) -> bool:
        return self._since is None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else self._clock() - self._since)

    def pause(self) -> None:
        self._banked, self._since = self.seconds, None

    def resume(self) -> None:
        self._banked, self._since = self.seconds, self._clock()

    def restart(self) -> None:
        self._banked, self._since = 0.0, self._clock()

    def discount(self, seconds: float) -> None:
        """Takes back time that passed while the machine slept."""
        if not self.paused:
            self._banked -= min(seconds, self.seconds)
