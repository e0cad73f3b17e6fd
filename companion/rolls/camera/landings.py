"""Suggests a rolling area from where the dice have landed."""

from collections.abc import Iterable

from companion.rolls.camera.state import Area

FEWEST_THROWS = 3
MARGIN = 2.5  # in dice: the next throws will scatter further than the first few
LARGEST = 0.8  # of the picture: marking more would gain nothing


class Landings:
    def __init__(self) -> None:
        self._throws = 0
        self._area: Area = (1, 1, 0, 0)

    def add(self, dice: Iterable[Area]) -> None:
        """The places of one throw's dice."""
        self._throws += 1
        for x0, y0, x1, y1 in dice:
            left, top, right, bottom = self._area
            across, down = MARGIN * (x1 - x0), MARGIN * (y1 - y0)
            self._area = (
                round(max(0, min(left, x0 - across)), 3),
                round(max(0, min(top, y0 - down)), 3),
                round(min(1, max(right, x1 + across)), 3),
                round(min(1, max(bottom, y1 + down)), 3),
            )

    @property
    def area(self) -> Area | None:
        left, top, right, bottom = self._area
        worthwhile = self._throws >= FEWEST_THROWS and (right - left) * (bottom - top) <= LARGEST
        return self._area if worthwhile else None
