"""Which of the active player's cards act now."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.words import counted
from companion.games.colony.activate import USES
from companion.games.colony.cards import DESIGNS, PRODUCERS, STORAGE
from companion.games.colony.state import Card, State, Step


class Reminder(NamedTuple):
    card: str
    effect: str
    dice: tuple[tuple[int, bool], ...] = ()  # the effect as faces, and whether each is frosted


def _acts_now(state: State, card: Card) -> bool:
    if state.step is Step.THROW:
        return bool(card.stake)
    if state.step is Step.CLEANUP:
        return card.kind in (*STORAGE, "stockpile")
    if not state.is_playing(state.turn) or card.kind in USES:  # those have a button of their own
        return False
    if card.kind == "compensation":
        return bool(card.kept)
    return card.ready and (
        card.type in ("production", "exchange") or card.kind == "supply_exchange"
    )


def _effect(state: State, card: Card) -> str:
    if card.stake:
        return f"Holds a stake of {' + '.join(map(str, card.stake))}"
    if card.kind == "compensation":
        return f"Take {counted(card.kept, 'white die', 'white dice')} from it"
    effect = DESIGNS[card.kind].effect(card.upgraded)
    if card.kind == "experimental_generator":
        return f"{effect} at Cleanup"
    # The app does not see such a card tilted, and one that was used stays used when upgraded.
    return f"If not yet used: {effect.lower()}" if card.turned else effect


def _production(cards: list[Card]) -> Iterator[Reminder]:
    """The basic production cards in one line, as the dice that they make."""
    made = (
        f"{word} {' + '.join(map(str, faces))}"
        for word, side in (("white", True), ("frosted", False))
        if (faces := sorted(PRODUCERS[card.kind][1] for card in cards if card.upgraded == side))
    )
    if cards:
        dice = sorted((PRODUCERS[card.kind][1], not card.upgraded) for card in cards)
        yield Reminder("Production", f"Take {', '.join(made)}", tuple(dice))


def reminders(state: State) -> list[Reminder]:
    acting = [card for card in state.colony.cards if _acts_now(state, card)]
    producers = [card for card in acting if card.kind in PRODUCERS and not card.turned]
    others = sorted(
        (card for card in acting if card not in producers),
        key=lambda card: card.type not in ("production", "defense"),  # dice to take come first
    )
    lots = Counter(Reminder(state.name_of(card), _effect(state, card)) for card in others)
    return [
        *_production(producers),
        *(Reminder(f"{n} × " * (n > 1) + name, effect) for (name, effect, _), n in lots.items()),
    ]
