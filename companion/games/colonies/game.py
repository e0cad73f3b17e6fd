"""Colonies as the engine sees it."""

from collections.abc import Iterable, Iterator

from companion.engine import (
    Choice,
    Game,
    Option,
    Outcome,
    Player,
    Prompt,
    ScoreLine,
    Seat,
    Setup,
    Standing,
    Values,
)
from companion.games.colonies import corrections, scoring, setting_up, view
from companion.games.colonies.cards import CARDS, FACTS
from companion.games.colonies.clerk import Decision
from companion.games.colonies.pieces import ACTIONS, COLOURS, TECHNOLOGIES, TOP_LEVEL, partners
from companion.games.colonies.reference import RULES
from companion.games.colonies.state import IN_TRANSIT, SUPPLY, GuildOffer, State
from companion.games.colonies.turns import PHASES
from companion.games.colonies.upkeep import Statement

DEPTHS = (Option("table", "Tokens on the table"), Option("books", "The app keeps the books"))
MOVES = (
    "fingers pick_first reveal income vote break_tie take_credits take_resources send_pirates "
    "free_upgrade downgrade pass end_turn correct_bans correct_first correct_turn correct_action "
    "correct_card correct_earlier_cards correct_box"
)
TABLE_MOVES = "count_credits count_resources"
BOOKS_MOVES = (
    "secret_vote count_votes lose_resources lose_colonists police substitute "
    "correct_credits correct_resources correct_colonists correct_pirates correct_agreement "
    "correct_markets"
)
BOOKS_LANDMARKS = ("purchase", "one-sided step", "surcharge", "missing resource", "interception")


class Colonies(Game[State]):
    key = "colonies"
    title = short_title = "Colonies"
    blurb = "Vote, trade and research, for ten turns"
    icon = "bank"
    player_counts = range(3, 6)
    # In this order the first three leave no two neutral planets side by side.
    colours = ("blue", "green", "purple", "red", "yellow")
    seating = "Your planet's colour decides your seat."
    round_name = "Turn"
    phases = tuple(PHASES)
    dice = ()
    rules = RULES
    facts = FACTS
    options = (Choice("depth", "Bookkeeping", DEPTHS, default="table"),)

    def setup(
        self, players: Iterable[Player], options: Values | None = None, box: Values | None = None
    ) -> Setup:
        """The players sit as their planets lie."""
        ring = {colour: place for place, colour in enumerate(COLOURS)}
        return super().setup(sorted(players, key=lambda it: ring.get(it.colour, 0)), options, box)

    def start(self, setup: Setup) -> State:
        return setting_up.start(setup)

    def prompt(self, state: State) -> Prompt[State]:
        if not state.steps:
            return scoring.final_prompt(state)
        step = state.steps[0]
        assert isinstance(step, Decision), "A move runs every step that needs nobody"
        return step.ask(state)

    def corrections(self, state: State) -> Iterable[GuildOffer]:
        return corrections.corrections(state)

    def scores(self, state: State, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return [scoring.score_lines(state, seat, viewer) for seat in state.setup.seats]

    def totals(self, state: State) -> tuple[int, ...]:
        return tuple(scoring.public_points(state, seat) for seat in state.setup.seats)

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(state)

    def standing(self, state: State, seat: Seat) -> Standing:
        return view.standing(state, seat)

    def view(self, state: State) -> view.View:
        return view.view(state)

    def landmarks(self, setup: Setup) -> set[str]:
        books = setup.options["depth"] == "books"
        return {
            *MOVES.split(),
            *((*BOOKS_MOVES.split(), *BOOKS_LANDMARKS) if books else TABLE_MOVES.split()),
            *(action.kind for action in ACTIONS),
            *(f"correct_{technology}" for technology in TECHNOLOGIES),
            *(f"{card} {result}" for card in CARDS for result in ("yes", "no")),
            "fingers shown again",
        }

    def faults(self, state: State) -> Iterator[str]:
        if min(map(min, state.holdings[:SUPPLY] + state.pirates)) < 0:
            yield "A count is negative"
        if any(map(sum, zip(*state.holdings, strict=True))):
            yield "Tokens have come from nowhere, or gone there"
        if any(state.holdings[IN_TRANSIT]) and Statement() not in state.steps:
            yield "A delivery never arrived"
        if min(map(min, state.levels)) < 1 or max(map(max, state.levels)) > TOP_LEVEL:
            yield "A technology is off its track"
        if any(row[it] < 1 for own, row in enumerate(state.promises) for it in partners(own)):
            yield "A trade marker is below 1"
        if any(state.pirates[seat][own] for seat, own in enumerate(state.planets)):
            yield "A pirate is on no route"
        if len(set(state.seen)) < len(state.seen):
            yield "An event card came twice"
