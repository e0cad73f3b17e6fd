"""Who starts."""

from dataclasses import replace
from functools import partial

from companion.engine import Choice, Offer, Place, Played, Prompt, Roll, Seat, Values
from companion.engine import player_options as players
from companion.engine.roll_off import roll_off_prompt
from companion.games.colonizers.phases import start_turn
from companion.games.colonizers.state import Result, State

D10 = Roll("die", "Roll the ten-sided die: its 0 is 10", "d10")


def _begin(state: State, first: Seat) -> State:
    return start_turn(state._replace(first=first, round=1), first)


def who_starts_prompt(state: State) -> Prompt[State]:
    setup, begin = state.setup, partial(_begin, state)

    def pick(values: Values) -> Result:
        return Played(begin(values["first"]), f"{setup.name(values['first'])} starts")

    who = (Choice("first", "Who starts?", players(setup, setup.seats)),)
    picking = Offer(
        "pick_first", None, "Pick who starts", pick, blanks=who, place=Place.SECONDARY, weight=0.1
    )
    prompt = roll_off_prompt(
        setup, state.roll_off, D10, lambda roll_off: state._replace(roll_off=roll_off), begin
    )
    hint = "Deal 5 cards to each player. The highest roll starts."
    return replace(prompt, offers=(*prompt.offers, picking), hint=hint)
