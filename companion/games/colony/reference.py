"""The rules in brief, for looking up at the table."""

from companion.engine import Topic
from companion.games.colony.state import ACTIVATE, CLEANUP, PREPARE, SCAVENGE

RULES = (
    Topic(
        "Winning",
        (
            "End your own turn on 20 VP with two players, 16 with three or 15 with four. Your "
            "cards are counted afresh at each of your Cleanups, so a score can fall.",
            "Basic Fallout Shelters total 1, 3, 6, 9, 12 and 15. Their 2.0 sides are counted "
            "apart, and total 2, 6, 10, 15 and 20.",
            "Dice are resources: 1 scrap metal, 2 GMO, 3 protein, 4 polymer fabric, 5 fiber and "
            "6 uranium. White ones are stable and can be stored; frosted ones last one turn.",
        ),
    ),
    Topic(
        "Prepare",
        (
            "Bring out the dice in your Warehouse and any Time-Lock Vault.",
            "A Gambling Den takes a stake of up to two white dice, or three as a 2.0. Each white "
            "die of your scavenge that shows a staked face wins you another like it. One match "
            "saves the whole stake; with none it is lost.",
        ),
        PREPARE.key,
    ),
    Topic(
        "Scavenge",
        (
            "Throw three white dice, with a frosted one for each CHIPI that you spend, up to "
            "three. All the frosted ones are yours.",
            "Pick one white die and pass the rest to the left. With two players the last comes "
            "back to you; with four, the player on your right goes without.",
            "Off your turn a die goes into your Warehouse. If that is full, give up any one die.",
        ),
        SCAVENGE.key,
    ),
    Topic(
        "Activate",
        (
            "Use your cards in any order, most of them once. A card built this turn can be "
            "neither used nor upgraded.",
            "Construction builds one card, or any number as a 2.0. Build nothing and it pays a "
            "CHIPI instead, or two as a 2.0. An upgrade does not count as building.",
            "Upgrade turns one card a turn to its 2.0 side, which works at once unless you have "
            "already used the basic side.",
            "Once a turn you may put any card of yours out of the game, and roll a white die "
            "for each point by which your marker trails the leader's.",
        ),
        ACTIVATE.key,
    ),
    Topic(
        "Cleanup",
        (
            "Frosted dice go back to the supply. Store as many white ones as fit: 6 in a "
            "Warehouse or 9 in its 2.0, and 2 in a Time-Lock Vault or 4 in its 2.0.",
            "Set your cards upright, defences included, and move your marker.",
        ),
        CLEANUP.key,
    ),
    Topic(
        "Trades and attacks",
        (
            "A Trade card lets you swap white dice with a willing player, never like for like. "
            "It counts as used only once the deal is made.",
            "Attacks and trades reach the Warehouse, never a Time-Lock Vault. A Robber attacks "
            "only those who hold a face that it rolled.",
            "A trade's protection comes first. Otherwise one ready defence must act, and its "
            "owner picks which. It rests until their Cleanup; a Barricade 2.0 only until the "
            "attacker's turn ends.",
        ),
    ),
    Topic(
        "Solo",
        (
            "Each variable stack is one card. Of each scavenge's three white dice you keep one, "
            "and two leave the game.",
            "The game ends when the supply cannot give three white dice for a scavenge. You may "
            "return stored dice to make up the number, but not those kept on cards.",
            "If white dice run short during a turn, frosted ones stand in, and cannot be stored. "
            "Attack, Trade and Defense cards are worth only their VP.",
        ),
    ),
)
