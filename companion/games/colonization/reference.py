"""The rules in brief, for looking up at the table."""

from companion.engine import Topic
from companion.games.colonization.state import EXPLORE, LAST_ROUND

RULES = (
    Topic(
        "A turn",
        (
            "Do one thing: draw a planet, colonize, roll and move, play a coin and move, or "
            "restore coins.",
            "Ace counts 1 and Null 0, on tiles, coins and the die. The Null tiles are the suns.",
        ),
        EXPLORE.key,
    ),
    Topic(
        "Drawing a planet",
        (
            "It joins the system of its suit. The first one lies to the right of the sun.",
            "If it is higher than the planet last placed there, it extends that string. If lower, "
            "it starts a new string at the sun.",
        ),
    ),
    Topic(
        "Colonizing",
        (
            "With your ship on a planet that has no colony, pick any coins to add, then roll. The "
            "total must be higher than the planet. Added coins are discarded, win or lose.",
            "An Ace planet is different: only a Null or an Ace wins it, rolled or added.",
            "A coin from your stash marks the colony, so one must be left.",
            "A rival's colony has to be destroyed first, which takes a turn. Roll its coin's value "
            "or more; against a Null coin, roll Null or Ace. That coin leaves the game.",
        ),
    ),
    Topic(
        "Moving",
        (
            "Move up to your roll along the strings and through the sun, inside your system. "
            "Entering a planet with a rival's colony takes two moves.",
            "Ships pass each other, but never stop on the same planet or sun.",
            "A rolled Null may warp you to a free sun in another system. A rolled Ace may warp you "
            "from your own colony to a free planet of the same value as the one you are on.",
            "Without a roll, discard the Null coin to go to any free sun. On your own colony, "
            "discard the coin of the planet's value to go to a free planet of that value.",
        ),
    ),
    Topic("Restoring", ("Take one discarded coin back into your stash, or two on a sun.",)),
    Topic(
        "The end",
        (
            "Once a stash is empty, each other player has one last move. The most points win, and "
            "a tie is shared.",
            "A colony scores its planet's value, 5 more on an Ace planet, and 2 more if its coin "
            "has the planet's value.",
            "Five colonies earn 3 more points. Six earn 5 instead.",
        ),
        LAST_ROUND.key,
    ),
)
