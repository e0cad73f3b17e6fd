"""A match of any game that was entered afterwards, from its final scores."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from companion.engine.blanks import Number, Row, Rows, Several, player_options
from companion.engine.game import Game, Standing
from companion.engine.prompts import Offer, Place, Played, Prompt
from companion.engine.values import Move, Outcome, ScoreLine, Seat, Setup, Values

ENTERED = "entered"  # the option that marks such a match
FINAL_SCORE = Number("score", "Final score", -999_999, 999_999)


class Result(NamedTuple):
    setup: Setup
    totals: tuple[int, ...]
    winners: tuple[Seat, ...] | None = None


def is_entered(setup: Setup) -> bool:
    return setup.options.get(ENTERED) is True


def result_move(scores: Sequence[int], winners: Iterable[Seat]) -> Move:
    rows = tuple((score,) for score in scores)
    return Move("enter_result", None, {"scores": rows, "winners": tuple(sorted(winners))})


class FinalScores(Game[Result]):
    """Stands in for a game's rules, under its name. Its one move gives the result."""

    phases, dice, rules = (), (), ()

    def __init__(self, game: Game[Any]) -> None:
        self.key, self.title, self.short_title = game.key, game.title, game.short_title
        self.player_counts, self.colours, self.icon = game.player_counts, game.colours, game.icon
        self.named, self.lowest_wins = game.named, game.lowest_wins

    def start(self, setup: Setup) -> Result:
        return Result(setup, (0,) * len(setup.players))

    def prompt(self, state: Result) -> Prompt[Result]:
        setup = state.setup

        def enter(values: Values) -> Played[Result]:
            totals = tuple(score for (score,) in values["scores"])
            return Played(Result(setup, totals, values["winners"]), "The final scores were entered")

        rows = tuple(Row(setup.name(seat), (FINAL_SCORE,), seat) for seat in setup.seats)
        winners = Several("winners", "Who won?", player_options(setup, setup.seats), 0, len(rows))
        blanks = (Rows("scores", "Final scores", rows), winners)
        offer = Offer("enter_result", None, "Enter", enter, blanks=blanks, place=Place.PRIMARY)
        return Prompt("", "Final scores", (offer,) if state.winners is None else ())

    def corrections(self, state: Result) -> Iterable[Offer[Result]]:
        return ()

    def scores(self, state: Result, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return [[ScoreLine(FINAL_SCORE.label, total)] for total in state.totals]

    def outcome(self, state: Result) -> Outcome | None:
        if state.winners is None:
            return None
        return Outcome(state.winners, "Entered afterwards", lowest_wins=self.lowest_wins)

    def standing(self, state: Result, seat: Seat) -> Standing:
        return Standing()

    def landmarks(self, setup: Setup) -> set[str]:
        return {"enter_result"}

    def faults(self, state: Result) -> Iterable[str]:
        return ()


def rules_for(game: Game[Any], setup: Setup) -> Game[Any]:
    own = game.for_setup(setup)
    return FinalScores(own) if is_entered(setup) else own
