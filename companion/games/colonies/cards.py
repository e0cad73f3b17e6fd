"""The 25 event cards as data, and in words."""

from enum import Enum
from typing import NamedTuple

from companion.engine import Choice, Fact, Option, Term, Values
from companion.engine.words import counted, listed
from companion.games.colonies.pieces import (
    ACTIONS,
    COMMERCE,
    COMMUNITY,
    INDUSTRY,
    INFLUENCE,
    MILITARY,
    REWARD_CREDITS,
    UPGRADE,
)


class Reward(NamedTuple):
    """For the most yes votes: `times` immediate actions out of `actions`, or whichever other
    field is set. `resources` come instead of the action, and `head_start` before it."""

    actions: tuple[int, ...] = ()
    times: int = 1
    resources: int = 0
    head_start: int = 0
    pirates: int = 0
    free_upgrade: bool = False


class Does(Enum):
    """Each value reads on from a player's name."""

    BAN = "may take no {action} action this turn"
    LOSE_ACTION = "has only two actions this turn"
    GAIN_COLONISTS = "receives {colonists}"
    LOSE_COLONISTS = "loses {colonists}"
    LOSE_ALL_COLONISTS = "loses all colonists"
    LOSE_RESOURCES = "gives up any {resources}"
    LOSE_EITHER = "gives up any {resources} or {colonists}"
    DUMP_RESOURCE = "puts {resources} on the market, unpaid"
    PLACE_PIRATES = "adds {pirates} to their own routes"
    CLEAR_PIRATES = "clears their routes of pirates"
    HUNT = "takes a military action"
    DOWNGRADE = "drops a level in one technology"
    EMPTY_MARKETS = "Every market is emptied"


class Effect(NamedTuple):
    does: Does
    number: int = 0
    action: int = 0


class Card(NamedTuple):
    """`colonists` is None where only the owner's box can tell."""

    name: str
    colonists: int | None
    yes: str
    reward: Reward
    no: str
    everyone: tuple[Effect, ...]
    fewest: Effect


def _take(*actions: int) -> Reward:
    return Reward(actions)


def _ban(action: int) -> Effect:
    return Effect(Does.BAN, action=action)


def _colonists(count: int) -> Effect:
    return Effect(Does.GAIN_COLONISTS, count)


def _pirates(count: int) -> Effect:
    return Effect(Does.PLACE_PIRATES, count)


_ANY_ACTION = _take(*range(len(ACTIONS)))
_INDUSTRY_TWICE = Reward((INDUSTRY,), times=2)
_COMMERCE_OR_RESOURCES = Reward((COMMERCE,), resources=4)
_LOSE_ACTION = Effect(Does.LOSE_ACTION)
_LOSE_ALL_COLONISTS = Effect(Does.LOSE_ALL_COLONISTS)
_LOSE_TWO = Effect(Does.LOSE_RESOURCES, 2)
_CLEAR_PIRATES = Effect(Does.CLEAR_PIRATES)
_EMPTY_MARKETS = Effect(Does.EMPTY_MARKETS)
_DOWNGRADE = Effect(Does.DOWNGRADE)

# fmt: off
_DECK = (
    Card("Alien Technology", None, "Deploy", _take(MILITARY),
         "Study", (_ban(UPGRADE),), _colonists(3)),
    Card("Alien Visitors", None, "Trade", _COMMERCE_OR_RESOURCES,
         "Confront", (_LOSE_ALL_COLONISTS,), _LOSE_TWO),
    Card("Appoint Mediator", None, "Volunteer", _ANY_ACTION,
         "Filibuster", (_LOSE_ACTION,), _LOSE_TWO),
    Card("Corporate Envoy", None, "Accept bribe", _take(COMMERCE, INDUSTRY),
         "Refuse negotiation", (_ban(INFLUENCE),), _ban(INDUSTRY)),
    Card("Diplomatic Negotiations", None, "Seek peace", _take(COMMUNITY, INFLUENCE),
         "Seek war", (_ban(MILITARY),), _ban(INDUSTRY)),
    Card("Exotic Disease", None, "Develop vaccine", _ANY_ACTION,
         "Quarantine", (_LOSE_ALL_COLONISTS,), _LOSE_ACTION),
    Card("Immigrant Workers", None, "Put to work", _take(COMMUNITY, INDUSTRY),
         "Deport", (Effect(Does.LOSE_EITHER, 3),), _ban(MILITARY)),
    Card("Immigration", None, "Integrate", _INDUSTRY_TWICE,
         "Ignore", (_colonists(2),), _colonists(2)),
    Card("Increased Crime", None, "Police patrols", _take(MILITARY, INFLUENCE),
         "Ignore", (_pirates(4),), _ban(INFLUENCE)),
    Card("Innovative Stagnation", 0, "Industrial espionage", _take(UPGRADE),
         "Outsourcing", (_ban(INDUSTRY),), _pirates(3)),
    Card("Interplanetary Unrest", 5, "Prepare for war", _take(MILITARY, INDUSTRY),
         "Accept refugees", (_LOSE_TWO,), _colonists(3)),
    Card("Interstellar Trade", 0, "Encourage", _COMMERCE_OR_RESOURCES,
         "Restrict", (_EMPTY_MARKETS,), _ban(COMMERCE)),
    Card("Jump Gate Technology", 0, "Build", _take(INFLUENCE, INDUSTRY),
         "Restrict", (_ban(COMMERCE),), _ban(COMMUNITY)),
    Card("Labour Dispute", 0, "Union agreement", _INDUSTRY_TWICE,
         "Lockout", (Effect(Does.LOSE_COLONISTS, 3),), _pirates(3)),
    Card("Mercenary Companies", 5, "Hire privateers", Reward(pirates=3),
         "Hire militia", (Effect(Does.HUNT),), _ban(INDUSTRY)),
    Card("Nominate Governor", 0, "Run for governor", _ANY_ACTION,
         "Bicker", (), _LOSE_ACTION),
    Card("Open Market", 5, "Approve", _take(INFLUENCE),
         "Tariff barriers", (_LOSE_TWO,), _ban(INFLUENCE)),
    Card("Organized Crime", 5, "Fight", _take(MILITARY),
         "Ignore", (_pirates(4),), _pirates(4)),
    Card("Resource Shortage", 0, "Smuggling operation", Reward((COMMERCE,), head_start=2),
         "Ignore", (_ban(COMMUNITY),), _DOWNGRADE),
    Card("Scientific Research", 5, "Grant funds", Reward(free_upgrade=True),
         "Fire researchers", (_colonists(3),), _DOWNGRADE),
    Card("Smuggling Ring", 5, "Turn a blind eye", _take(COMMUNITY, COMMERCE),
         "Seize contraband", (_EMPTY_MARKETS,), _colonists(3)),
    Card("Social Integration", 0, "Forced labour", _INDUSTRY_TWICE,
         "Exile", (_CLEAR_PIRATES,), _pirates(3)),
    Card("Technological Breakthrough", 0, "Study", _take(UPGRADE),
         "Weaponize", (_CLEAR_PIRATES,), _ban(UPGRADE)),
    Card("Trade Convoy", 0, "Escort", _take(MILITARY, COMMERCE),
         "Ground", (_colonists(3),), _ban(COMMUNITY)),
    Card("Uprising", 5, "Appease", _take(COMMUNITY),
         "Ignore", (Effect(Does.DUMP_RESOURCE, 1), _pirates(1)), _ban(COMMUNITY)),
)
# fmt: on
CARDS = {card.name.lower().replace(" ", "_"): card for card in _DECK}

_NUMBERS = (Option(0, "0"), Option(5, "5"))
_CORNER = "The number in the card's lower right corner. It is asked only once."
COLONIST_BLANKS = {
    key: Choice(f"colonists.{key}", f"Colonists on {card.name}", _NUMBERS, hint=_CORNER)
    for key, card in CARDS.items()
    if card.colonists is None
}
FACTS = tuple(Fact(Term("event_cards", "Event cards"), blank) for blank in COLONIST_BLANKS.values())


def colonist_number(key: str, box: Values) -> int | None:
    return box.get(COLONIST_BLANKS[key].key) if key in COLONIST_BLANKS else CARDS[key].colonists


def effect_words(effect: Effect) -> str:
    return effect.does.value.format(
        action=ACTIONS[effect.action].family,
        colonists=counted(effect.number, "colonist"),
        resources=counted(effect.number, "resource"),
        pirates=counted(effect.number, "pirate"),
    )


def everyone_words(effect: Effect) -> str:
    if effect.does is Does.BAN:
        return f"No {ACTIONS[effect.action].family} actions this turn"
    words = effect_words(effect)
    return words if effect.does is Does.EMPTY_MARKETS else f"Everyone {words}"


def fewest_words(card: Card) -> str:
    again = any(effect.does is card.fewest.does is not Does.BAN for effect in card.everyone)
    return effect_words(card.fewest) + " on top of that" * again


def reward_words(reward: Reward) -> str:
    families = listed((ACTIONS[action].family for action in reward.actions), "or")
    if reward.pirates:
        prize = f"{reward.pirates} pirates to put on any routes"
    elif reward.free_upgrade:
        prize = "a free level in a lowest technology"
    elif reward == _ANY_ACTION:
        prize = "any one action"
    else:
        prize = counted(reward.times, f"{families} action")
    if reward.head_start:
        prize = f"any {reward.head_start} resources and {prize}"
    if reward.resources:
        prize += f", any {reward.resources} resources"
    return f"{prize}, or {REWARD_CREDITS} Credits"


class Motion(NamedTuple):
    title: str
    text: str


def motions(card: Card) -> tuple[Motion, Motion]:
    """What a yes and a no would bring."""
    fewest = f"Fewest votes {fewest_words(card)}"
    return (
        Motion(f"Yes: {card.yes}", f"Most yes votes gets {reward_words(card.reward)}."),
        Motion(f"No: {card.no}", ". ".join([*map(everyone_words, card.everyone), fewest]) + "."),
    )


def motion_lines(card: Card) -> str:
    return "\n".join(f"{title}. {text}" for title, text in motions(card))
