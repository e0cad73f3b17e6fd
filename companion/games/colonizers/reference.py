"""The rules in brief, for looking up at the table."""

from companion.engine import Topic
from companion.engine.words import listed
from companion.games.colonizers import cards
from companion.games.colonizers.cards import named
from companion.games.colonizers.state import EVENT, TRADE


def _values(table: dict[str, int]) -> str:
    return ", ".join(f"{named(name)} {value}" for name, value in table.items()) + "."


TURN = (
    "Draw: everyone takes a card.",
    "Trade: cards, missions and colonies, for up to two minutes.",
    "Event: play one event or growth card.",
    "Travel: each of your missions gains its speed in markers.",
    "Launch: lay out one new mission.",
    "Settlement: a mission with its distance in markers becomes a colony, and scores.",
    "Scoring: 1 VP for each of your colonies.",
    "End: discard down to 8 cards.",
)
THE_END = (
    "The game stops the moment that ten colonies are in play, before the Scoring phase.",
    "For each resource, whoever has the most colonies of it earns 3 VP. The most VP wins.",
)
RULES = (
    Topic("A turn", TURN, TRADE.key),
    Topic(
        "A mission",
        (
            "It takes five cards: a planet, an extractor for its resource, the protection against "
            "its hazard, a ship, and a distance that does not block that ship.",
            f"Speeds: {_values(cards.SPEEDS)}",
            *(f"{named(name)} blocks {named(ship)}." for name, ship in cards.BLOCKS.items()),
        ),
    ),
    Topic(
        "Extractors",
        tuple(f"{named(name)}: {listed(map(named, it))}." for name, it in cards.EXTRACTS.items()),
    ),
    Topic(
        "Protections",
        tuple(f"{named(it)}: {named(name)}." for it, name in cards.PROTECTIONS.items()),
    ),
    Topic(
        "Settlement",
        (
            "Score the resource, the colonists and the control. Discard the ship and the distance.",
            *map(_values, (cards.RESOURCES, cards.COLONISTS, cards.CONTROLS)),
        ),
    ),
    Topic(
        "Events",
        tuple(f"{named(name)}: {text}." for name, text in sorted(cards.EVENTS.items())),
        EVENT.key,
    ),
    Topic(
        "Growth cards",
        (
            "A colony holds one. It works for whoever owns that colony, and is discarded with it.",
            *(f"{named(name)}: {text}." for name, text in sorted(cards.GROWTH.items())),
        ),
    ),
    Topic("The end", THE_END),
)
