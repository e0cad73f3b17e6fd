"""Who starts, and the handing on of turns."""

from functools import partial

from companion.engine import Choice, Offer, Place, Played, Prompt, Roll, Seat, Values
from companion.engine import player_options as players
from companion.engine.roll_off import RollOff, roll_off_prompt
from companion.games.starfarers import planets
from companion.games.starfarers.state import Result, StarOffer, State, Step

TWO_DICE = Roll("dice", "Roll both dice", "d6", 2, summed=True)


def _begin(state: State, first: Seat) -> State:
    return state._replace(step=Step.PRODUCTION, turn=first, first=first, round=1)


def who_starts_prompt(state: State) -> Prompt[State]:
    setup = state.setup
    rolling = state._replace(step=Step.ROLL_OFF, roll_off=RollOff(tuple(setup.seats)))

    def pick(values: Values) -> Result:
        return Played(_begin(state, values["first"]), f"{setup.name(values['first'])} starts")

    offers: list[StarOffer] = [
        Offer(
            "pick_first",
            None,
            "Pick who starts",
            pick,
            blanks=(Choice("first", "Who starts?", players(setup, setup.seats)),),
            place=Place.PRIMARY,
        ),
        Offer(
            "roll_for_first",
            None,
            "Roll for it",
            lambda _: Played(rolling, "Rolling for who starts"),
            place=Place.SECONDARY,
        ),
    ]
    offers += [
        Offer(
            "starting_planets",
            seat,
            f"{setup.name(seat)}'s planets",
            partial(planets.enter_starting_planets, state, seat),
            blanks=lambda _: planets.starting_blanks(),
            detail="entered" if all(state.fleets[seat].colonies) else "not entered",
            icon="earth",
            group="Optional: enter planets, and each roll pays itself out",
        )
        for seat in setup.seats
    ]
    hint = "Everyone has 2 colonies, a spaceport, a colony ship, a fame ring and 3 reserve cards."
    if len(setup.players) == 3:
        hint += " A fourth colour's pieces block its starting places."
    return Prompt("", "Who starts?", tuple(offers), hint=hint)


def roll_off_step(state: State) -> Prompt[State]:
    return roll_off_prompt(
        state.setup,
        state.roll_off,
        TWO_DICE,
        lambda roll_off: state._replace(roll_off=roll_off),
        partial(_begin, state),
    )


def start_turn(state: State, seat: Seat) -> State:
    return state._replace(
        step=Step.PRODUCTION, turn=seat, contest=None, standing_still=False, used_cards=()
    )


def end_turn_offer(state: State, place: Place = Place.PRIMARY) -> StarOffer:
    def end(_: Values) -> Result:
        following = state.setup.left_of(state.turn)
        after = state._replace(round=state.round + (following == state.first))
        return Played(start_turn(after, following), f"{state.name} ended the turn")

    return Offer("end_turn", state.turn, f"End {state.name}'s turn", end, place=place, weight=2)
