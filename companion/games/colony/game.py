"""Colony as the engine sees it."""

from collections.abc import Iterable

from companion.engine import (
    YES_NO,
    Choice,
    Fact,
    Game,
    Outcome,
    Prompt,
    ScoreLine,
    Seat,
    Setup,
    Standing,
    Values,
)
from companion.engine.words import counted
from companion.games.colony import audit, scoring, setting_up
from companion.games.colony.activate import USES, activate_prompt, needs_rivals
from companion.games.colony.attacks import defence_prompt, defences
from companion.games.colony.box import FACTS, SIDES, renamed_facts
from companion.games.colony.building import free_upgrade_prompt
from companion.games.colony.cards import DESIGNS, STARTING, TYPES, side_key
from companion.games.colony.corrections import corrections
from companion.games.colony.reference import RULES
from companion.games.colony.scavenge import prepare_prompt, throw_prompt
from companion.games.colony.state import ColonyOffer, Protection, State, Step
from companion.games.colony.turns import cleanup_prompt

PROMPTS = {
    Step.PICK_STACKS: setting_up.pick_prompt,
    Step.SWAP_STACKS: setting_up.swap_prompt,
    Step.WHO_STARTS: setting_up.who_starts_prompt,
    Step.ROLL_OFF: setting_up.roll_off_step,
    Step.PREPARE: prepare_prompt,
    Step.THROW: throw_prompt,
    Step.ACTIVATE: activate_prompt,
    Step.CLEANUP: cleanup_prompt,
}
MOVES = (
    "name_card pick_first use_gambling_den scavenge spend_1 spend_2 spend_3 throw build upgrade "
    "free_upgrade end_turn count_sets correct_chipis correct_house_points correct_add_card "
    "correct_remove_card correct_side correct_kept correct_tilt correct_stack correct_stacks "
    "correct_built correct_box"
)
SOLO_MOVES = "finish correct_white_dice"
RIVAL_MOVES = (
    "roll_for_first opening_roll discard defend correct_protection correct_discarded correct_turn"
)
RIVAL_EVENTS = (
    *(
        "tie for first",
        "fence holds",
        "fence fails",
        "protected: first attack",
        "protected: immune",
    ),
    *(f"pirate: {outcome}" for outcome in ("discard", "give", "take", "gain")),
    *(f"{kind} defends" for kind in TYPES["Defense"]),
)


class ColonyGame(Game[State]):
    key = "colony"
    title = short_title = "Colony"
    blurb = "Scavenge dice and rebuild, card by card"
    icon = "city-variant"
    player_counts = range(1, 5)
    colours = ("red", "blue", "yellow", "green")
    phases = ("Prepare", "Scavenge", "Activate", "Cleanup")
    dice = ("d6",)
    rules = RULES
    facts = FACTS
    options = (
        Choice(
            "first_game",
            "First game",
            YES_NO,
            default=False,
            hint="Upgrade and Construction start as 2.0",
        ),
    )

    def facts_for(self, box: Values) -> tuple[Fact, ...]:
        return renamed_facts(box)

    def start(self, setup: Setup) -> State:
        return setting_up.start(setup)

    def prompt(self, state: State) -> Prompt[State]:
        if state.step is Step.OVER:
            title = "The supply has run out" if state.solo else f"{state.name} wins"
            return Prompt("", title, (), state.turn, state.round)
        if state.attack:
            return defence_prompt(state, state.attack)
        return free_upgrade_prompt(state) if state.free_upgrade else PROMPTS[state.step](state)

    def corrections(self, state: State) -> Iterable[ColonyOffer]:
        return corrections(state)

    def rematch_options(self, state: State, setup: Setup) -> Values:
        return setting_up.rematch_options(state)

    def scores(self, state: State, viewer: Seat | None = None) -> list[list[ScoreLine]]:
        return [scoring.score_lines(state, seat) for seat in state.setup.seats]

    def totals(self, state: State) -> tuple[int, ...]:
        return tuple(scoring.marker(state, seat) for seat in state.setup.seats)

    def outcome(self, state: State) -> Outcome | None:
        if state.step is not Step.OVER:
            return None
        score = scoring.marker(state, state.turn)
        if state.solo:
            return Outcome((), f"{score} VP in {counted(state.round, 'turn')}, solo")
        return Outcome((state.turn,), f"{score} VP at the end of their turn")

    def goal(self, state: State) -> int | None:
        return scoring.goal(state)

    def standing(self, state: State, seat: Seat) -> Standing:
        colony = state.colonies[seat]
        lines = [f"{counted(len(colony.cards), 'card')} · {counted(colony.chipis, 'CHIPI')}"]
        guards = []
        if colony.protection is not Protection.NONE:
            guards.append("Immune" if colony.protection is Protection.IMMUNE else "Protected")
        if held := sum(card.type == "Defense" for card in colony.cards):
            guards.append(f"{len(defences(state, seat))} of {counted(held, 'defence')} ready")
        if state.solo:
            lines.append(f"{state.white_dice} white dice in the game")
        elif guards:
            lines.append(" · ".join(guards))
        so_far = scoring.provisional(state) if seat == state.turn else None
        return Standing(tuple(lines), None if so_far == scoring.marker(state, seat) else so_far)

    def landmarks(self, setup: Setup) -> set[str]:
        solo = len(setup.players) == 1
        given = {*STARTING, *("upgrade_2", "construction_2") * setup.options["first_game"]}
        return {
            *MOVES.split(),
            *(("swap_stack", "keep_stacks") if setup.options.get("swappers") else ["pick_stacks"]),
            *(SOLO_MOVES.split() if solo else (*RIVAL_MOVES.split(), *RIVAL_EVENTS)),
            *(f"use_{kind}" for kind in USES if not (solo and needs_rivals(kind))),
            *{side_key(kind, side) for kind in DESIGNS for side in SIDES} - given,
            *("stake won", "stake lost"),
        }

    def faults(self, state: State) -> Iterable[str]:
        return audit.faults(state)
