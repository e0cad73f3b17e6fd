"""Technology levels: bought, granted and lost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from companion.engine import Blank, Choice, Offer, Option, Place, Prompt, Refusal, Seat, Values
from companion.engine.words import counted
from companion.games.colonies.clerk import Clerk, Decision, answering
from companion.games.colonies.pieces import (
    ACTIONS,
    COLONISTS,
    COLOURS,
    CREDITS,
    LEVEL_POINTS,
    TECHNOLOGIES,
    TOP_LEVEL,
    UPGRADE,
    Planet,
    Technology,
    amount,
    amounts,
    purchase_price,
    upgrade_resources,
)
from companion.games.colonies.state import MARKETS, SUPPLY, GuildOffer, State


def level_words(technology: Technology, level: int) -> str:
    return f"{TECHNOLOGIES[technology].capitalize()} {level}"


def _option(technology: Technology, level: int, detail: str = "", refusal: str = "") -> Option:
    label, icon = level_words(technology, level), ACTIONS[technology].icon
    return Option(TECHNOLOGIES[technology], label, detail, icon=icon, refusal=refusal)


def upgrade_cost(technology: Technology, level: int) -> list[int]:
    """By item."""
    needed = (*upgrade_resources(technology), COLONISTS)
    return [level * (item in needed) for item in range(COLONISTS + 1)]


def _shortfall(state: State, seat: Seat, technology: Technology) -> dict[Planet, int]:
    level, stock = state.levels[seat][technology] + 1, state.holdings[seat]
    return {
        kind: level - stock[kind] for kind in upgrade_resources(technology) if stock[kind] < level
    }


def _purchase(state: State, seat: Seat, technology: Technology) -> tuple[list[int], int]:
    """What must be bought, by resource, and its price."""
    short = _shortfall(state, seat, technology)
    bought = [short.get(kind, 0) for kind in range(len(COLOURS))]
    return bought, sum(map(purchase_price, state.stock(MARKETS), bought))


def _obstacle(state: State, seat: Seat, technology: Technology) -> str:
    """Only what is public: a tile greyed for want of Credits would give the total away."""
    level, name = state.levels[seat][technology] + 1, state.name(seat)
    if level > TOP_LEVEL:
        return f"{TOP_LEVEL} is the top level"
    if not state.keeps_books:
        return ""
    if (colonists := state.holdings[seat][COLONISTS]) < level:
        return f"It takes {level} colonists, and {name} has {colonists}"
    for kind, count in _shortfall(state, seat, technology).items():
        if (shelved := state.holdings[MARKETS][kind]) < count:
            return f"{name} lacks {amount(kind, count)}, and the market has {shelved}"
    return ""


def _upgrade_option(state: State, seat: Seat, technology: Technology) -> Option:
    level, refusal = state.levels[seat][technology], _obstacle(state, seat, technology)
    if level == TOP_LEVEL:
        return _option(technology, level, refusal, refusal)
    gain = counted(LEVEL_POINTS[level + 1] - LEVEL_POINTS[level], "point")
    lines = [f"{amounts(upgrade_cost(technology, level + 1))} · adds {gain}", refusal]
    if state.keeps_books and not refusal:
        bought, price = _purchase(state, seat, technology)
        lines.append(f"Buys {amounts(bought)} for {amount(CREDITS, price)}" if price else "")
    return _option(technology, level + 1, "\n".join(filter(None, lines)), refusal)


def _upgrade_blanks(state: State, seat: Seat, _: Values) -> Iterator[Blank]:
    options = (_upgrade_option(state, seat, it) for it in range(len(TECHNOLOGIES)))
    yield Choice("technology", "Upgrade to what?", tuple(options), on_panel=True)


def _upgrade(seat: Seat, clerk: Clerk, values: Values) -> str:
    state, technology = clerk.state, TECHNOLOGIES.index(values["technology"])
    cost = upgrade_cost(technology, state.levels[seat][technology] + 1)
    if state.keeps_books:
        bought, price = _purchase(state, seat, technology)
        if price > state.holdings[seat][CREDITS]:
            raise Refusal(f"{state.name(seat)} cannot afford to buy {amounts(bought)}")
        if price:
            clerk.move(CREDITS, price, seat, SUPPLY, "purchase")
            clerk.move_all(bought, MARKETS, seat, "purchase")
            clerk.tell(f"bought {amounts(bought)} for {amount(CREDITS, price)}", seat)
            clerk.reach("purchase")
        clerk.move_all(cost, seat, SUPPLY, "upgrade")
    clerk.tell(f"{'paid' if state.keeps_books else 'pays'} {amounts(cost)}", seat)
    level = clerk.add_levels(seat, technology, 1)
    return f"{state.name(seat)} reached {level_words(technology, level)}"


def upgrade_offer(state: State, seat: Seat) -> GuildOffer:
    """Stays open when nothing is within reach, since its tiles say what each level lacks."""
    kind, label, _, icon = ACTIONS[UPGRADE]
    possible = sum(not _obstacle(state, seat, technology) for technology in range(5))
    detail = (
        f"{possible or 'None'} within reach" if state.keeps_books else "A technology, by 1 level"
    )
    play, blanks = answering(state, partial(_upgrade, seat)), partial(_upgrade_blanks, state, seat)
    weight = 3 * bool(possible) if state.keeps_books else bool(possible)
    return Offer(kind, seat, label, play, blanks=blanks, detail=detail, icon=icon, weight=weight)


def _choice(state: State, seat: Seat, label: str, among: Iterable[int], change: int) -> Choice:
    levels = state.levels[seat]
    options = (_option(it, levels[it] + change, f"from {levels[it]}") for it in among)
    return Choice("technology", label, tuple(options))


def free_upgrade_offer(state: State, seat: Seat) -> GuildOffer:
    lowest = min(state.levels[seat])
    among = (technology for technology, level in enumerate(state.levels[seat]) if level == lowest)

    def grant(clerk: Clerk, values: Values) -> str:
        technology = TECHNOLOGIES.index(values["technology"])
        level = clerk.add_levels(seat, technology, 1)
        return f"{state.name(seat)} reached {level_words(technology, level)} for free"

    return Offer(
        "free_upgrade",
        seat,
        "Free upgrade",
        answering(state, grant),
        blanks=(_choice(state, seat, "Upgrade to what?", among, 1),),
        detail="of a lowest technology",
        icon=ACTIONS[UPGRADE].icon,
        refusal="Every technology is at the top level" if lowest == TOP_LEVEL else "",
    )


@dataclass(frozen=True)
class Downgrade(Decision):
    seat: Seat
    cause: str
    phase = "Event"

    def _candidates(self, state: State) -> list[Technology]:
        return [technology for technology, level in enumerate(state.levels[self.seat]) if level > 1]

    def _drop(self, clerk: Clerk, technology: Technology) -> str:
        return f"fell to {level_words(technology, clerk.add_levels(self.seat, technology, -1))}"

    def settle(self, clerk: Clerk) -> bool:
        candidates = self._candidates(clerk.state)
        if len(candidates) > 1:
            return False
        clerk.tell(
            self._drop(clerk, *candidates) if candidates else "has no level to lose", self.seat
        )
        return True

    def _downgrade(self, clerk: Clerk, values: Values) -> str:
        fell = self._drop(clerk, TECHNOLOGIES.index(values["technology"]))
        return f"{clerk.state.name(self.seat)} {fell}"

    def ask(self, state: State) -> Prompt[State]:
        title, play = f"{state.name(self.seat)} drops a level", answering(state, self._downgrade)
        blanks = (_choice(state, self.seat, title, self._candidates(state), -1),)
        offer = Offer("downgrade", self.seat, "Downgrade", play, blanks=blanks, place=Place.PRIMARY)
        return self.prompt(state, title, [offer], self.seat, self.cause)
