"""Ten turns of four phases."""

from dataclasses import dataclass

from companion.games.colonies.actions import ActionPhase
from companion.games.colonies.clerk import Clerk, Step
from companion.games.colonies.income import Arrivals, Production
from companion.games.colonies.pieces import TURNS
from companion.games.colonies.scoring import FinalCount
from companion.games.colonies.upkeep import EndOfTurn, Upkeep
from companion.games.colonies.vote import Vote

PHASES: dict[str, tuple[Step, ...]] = {
    "Income": (Production(), Arrivals()),
    "Event": (Vote(),),
    "Actions": (ActionPhase(),),
    "Upkeep": (Upkeep(), EndOfTurn()),
}


def rest_of_match(turn: int, phase: str = "Income") -> tuple[Step, ...]:
    """The steps from the start of a phase."""
    remaining = list(PHASES.values())[list(PHASES).index(phase) :]
    last = Turn(turn + 1) if turn < TURNS else FinalCount()
    return (*(step for steps in remaining for step in steps), last)


@dataclass(frozen=True)
class Turn(Step):
    number: int

    def settle(self, clerk: Clerk) -> bool:
        clerk.update(turn=self.number, steps=rest_of_match(self.number))
        return True
