"""Colonizers as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.engine import (
    Choice,
    Game,
    Note,
    Offer,
    Option,
    Outcome,
    Place,
    Prompt,
    ScoreLine,
    Seat,
    Setup,
    Standing,
    Values,
)
from companion.engine.roll_off import RollOff
from companion.engine.words import counted
from companion.games.colonizers import cards, events, phases, scoring
from companion.games.colonizers.corrections import corrections
from companion.games.colonizers.growth import growth_offer
from companion.games.colonizers.launching import cards_in_play, launch_offer
from companion.games.colonizers.reference import RULES
from companion.games.colonizers.setting_up import who_starts_prompt
from companion.games.colonizers.state import Action, Result, State
from companion.games.colonizers.trading import trade_offer

COPIES = Counter(cards.DECK)
MOVES = (
    "opening_roll pick_first trade event backup_plans growth launch end_turn correct_tokens "
    "correct_markers correct_growth correct_add_mission correct_add_colony correct_remove "
    "correct_owner correct_ruins correct_turn"
)


def _turn_prompt(state: State) -> Prompt[State]:
    def end(_: Values) -> Result:
        return phases.finish_turn(state, f"{state.name} ended the turn")

    offers = (
        *([events.backup_offer(state, state.answerable)] if state.answerable else []),
        trade_offer(state),
        events.event_offer(state),
        growth_offer(state),
        launch_offer(state),
        Offer("end_turn", state.turn, f"End {state.name}'s turn", end, place=Place.PRIMARY),
    )
    title = f"{state.name}'s turn"
    if state.played:
        hint = "Branch Headquarters allows another card." if events.plays_left(state) else ""
        return Prompt("Event", title, offers, state.turn, state.round, hint)
    notes = (Note("draws a second card for the Space Port", state.turn),) * state.extra_draw
    return Prompt("Trade", title, offers, state.turn, state.round, "Everyone draws a card.", notes)


class Colonizers(Game[State]):
    key = "colonizers"
    title = short_title = "Colonizers"
    blurb = "Launch five-card missions until ten colonies stand"
    icon = "cards"
    player_counts = range(2, 6)
    colours = ("red", "blue", "yellow", "green", "purple")
    phases = ("Draw", "Trade", "Event", "Travel", "Launch", "Settlement", "Scoring", "End")
    dice = ("d10",)
    rules = RULES
    options = (
        Choice(
            "tied_majority",
            "A tied majority",
            (Option(False, "Nobody"), Option(True, "All tied")),
            default=False,
            hint="Who earns its 3 VP",
        ),
    )

    def start(self, setup: Setup) -> State:
        return State(setup, ((),) * len(setup.players), RollOff(tuple(setup.seats)))

    def prompt(self, state: State) -> Prompt[State]:
        if state.over:
            return Prompt("", "The match is over", (), round=state.round)
        return _turn_prompt(state) if state.round else who_starts_prompt(state)

    def corrections(self, state: State) -> Iterable[Action]:
        return corrections(state)

    def scores(self, state: State, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return scoring.score_lines(state)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        totals = self.totals(state)
        winners = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
        return Outcome(winners, f"The most points, with {len(state.colonies())} colonies in play")

    def standing(self, state: State, seat: Seat) -> Standing:
        colonies = counted(len(state.colonies(seat)), "colony", "colonies")
        missions = counted(len(state.missions(seat)), "mission")
        income = sum(line.points for line in scoring.income(state, seat))
        limit = phases.hand_limit(state, seat)
        return Standing((f"{colonies} · {missions}", f"+{income} a turn · hand limit {limit}"))

    def landmarks(self, setup: Setup) -> set[str]:
        return {
            *MOVES.split(),
            *(f"{card.name} {card.trait}".strip() for card in cards.DECK),
            *("tie for first", "second backup", "mission traded", "colony traded"),
        }

    def faults(self, state: State) -> Iterator[str]:
        for card, count in cards_in_play(state).items():
            if count > COPIES[card]:
                yield f"{card.name} {card.trait} is in play more often than the deck holds it"
        for stack in state.stacks:
            if voyage := stack.voyage:
                if cards.BLOCKS.get(cards.OBSTRUCTIONS[voyage.distance]) == voyage.ship:
                    yield "A ship is crossing an obstruction that blocks it"
                if voyage.markers < 0 or stack.growth:
                    yield "A mission has negative markers, or a growth card"
        if any(sum(line.points for line in lines) < 0 for lines in state.tokens):
            yield "A player has negative tokens"
