"""Starfarers as the engine sees it."""

from collections.abc import Iterable, Iterator

from companion.engine import YES_NO, Choice, Game, Outcome, Prompt, ScoreLine, Seat, Setup, Standing
from companion.engine.words import counted
from companion.games.starfarers import box, building, corrections, planets, setting_up
from companion.games.starfarers.contests import contest_prompt
from companion.games.starfarers.encounter import encounter_prompt
from companion.games.starfarers.flight import flight_prompt
from companion.games.starfarers.pieces import CARDS, DEFAULT_COSTS, EXPANSIONS, GOAL
from companion.games.starfarers.production import production_prompt
from companion.games.starfarers.reference import RULES
from companion.games.starfarers.state import (
    Fleet,
    StarOffer,
    State,
    Step,
    combat_strength,
    friends,
    has_won,
    points,
    score_lines,
    speed_bonus,
)

PROMPTS = {
    Step.WHO_STARTS: setting_up.who_starts_prompt,
    Step.ROLL_OFF: setting_up.roll_off_step,
    Step.PRODUCTION: production_prompt,
    Step.PRODUCED: building.produced_prompt,
    Step.BUILD: building.build_prompt,
    Step.ENCOUNTER: encounter_prompt,
    Step.FLIGHT: flight_prompt,
}
MOVES = (
    "pick_first roll_for_first opening_roll starting_planets produce trade build_spaceport "
    "buy_fame shake found_colony enter_planets found_outpost clear_lairs clear_ice_planets "
    "combat speed_contest contest_shake lone_shake resources free_ship space_jump stand_still "
    "wear_and_tear another_card end_encounter end_turn correct_cards correct_planets "
    "correct_outposts correct_turn correct_box"
)


class Starfarers(Game[State]):
    key = "starfarers"
    title = "Starfarers of Catan"
    short_title = "Starfarers"
    blurb = "Fly, settle and make friends, to 15 points"
    icon = "rocket-launch"
    player_counts = range(3, 5)
    colours = box.COLOURS
    phases = ("Production", "Trade & build", "Flight")
    dice = ("d6", "balls")
    rules = RULES
    facts = box.FACTS
    options = (
        Choice("fast", "Fast variation", YES_NO, default=False, hint="2 supplies under 7 points"),
    )

    def start(self, setup: Setup) -> State:
        presets = (setup.box.get(f"start.{player.colour}") for player in setup.players)
        fleets = (Fleet(planets.preset_colonies(text)) if text else Fleet() for text in presets)
        return State(setup, setup.box, tuple(fleets))

    def prompt(self, state: State) -> Prompt[State]:
        if has_won(state):
            return Prompt("", f"{state.name} wins", (), state.turn, state.round)
        return contest_prompt(state, state.contest) if state.contest else PROMPTS[state.step](state)

    def corrections(self, state: State) -> Iterable[StarOffer]:
        return corrections.corrections(state)

    def scores(self, state: State, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return [score_lines(state, seat) for seat in state.setup.seats]

    def outcome(self, state: State) -> Outcome | None:
        if not has_won(state):
            return None
        return Outcome((state.turn,), f"{points(state, state.turn)} points on their own turn")

    def goal(self, state: State) -> int:
        return GOAL

    def standing(self, state: State, seat: Seat) -> Standing:
        fleet, chips = state.fleets[seat], len(friends(state, seat))
        holdings = [
            counted(len(fleet.colonies) - fleet.spaceports, "colony", "colonies"),
            counted(fleet.spaceports, "port"),
            counted(chips, "friend") if chips else f"{fleet.fame} fame",
            counted(fleet.ships, "ship"),
        ]
        speed, combat = speed_bonus(state, seat), combat_strength(state, seat)
        mothership = f"Speed +{speed}   Combat {combat}   Freight {fleet.freight_ring}"
        return Standing((" · ".join(holdings), mothership))

    def landmarks(self, setup: Setup) -> set[str]:
        return {
            *MOVES.split(),
            *CARDS,
            *(f"build_{key}" for key in DEFAULT_COSTS),
            *(f"{verb}_{key}" for verb in ("gain", "lose") for key in ("fame", *EXPANSIONS)),
            *(f"correct_{field}" for field in corrections.COUNTS),
            *(f"{kind} {end}" for kind in ("combat", "speed_contest") for end in ("won", "lost")),
            *("seven", "tie for first", "first chip", "chip changes hands"),
        }

    def faults(self, state: State) -> Iterator[str]:
        yield from corrections.piece_faults(state)
        held = [card for fleet in state.fleets for card in fleet.cards]
        if len(set(held)) < len(held):
            yield "A friendship card is held twice"
        for seat, fleet in enumerate(state.fleets):
            if sum(line.points for line in score_lines(state, seat)) != points(state, seat):
                yield "The score lines do not add up to the points"
            if min(fleet.fame, fleet.colony_ships, fleet.trade_ships) < 0:
                yield "A count is negative"
            if any(not 0 <= fleet.count(key) <= it.most for key, it in EXPANSIONS.items()):
                yield "A mothership has an impossible number of expansions"
