"""The rules in brief, for looking up at the table."""

from companion.engine import Topic
from companion.games.colonies.cards import CARDS, motion_lines
from companion.games.colonies.pieces import ACTING, EVENT, INCOME, UPKEEP

RULES = (
    Topic(
        "Winning",
        (
            "After ten turns, each Credit is a point. Levels 1 to 6 of a technology are worth 0, "
            "2, 5, 9, 14 and 26.",
            "A tie goes to most points from technology, then to most resources. After that the "
            "win is shared.",
            "Everyone may count your resources. Your Credits are your secret.",
        ),
    ),
    Topic(
        "Income",
        (
            "Take as much of your own resource as your agreements promise, plus your Industry.",
            "Colonists arrive: the turn's number plus the 0 or 5 on the face-up card.",
            "Each Community level either turns a colonist away or earns a Credit with one who "
            "stays.",
        ),
        INCOME.key,
    ),
    Topic(
        "Event",
        (
            "Vote yes or no in secret. Your votes are your Influence plus any resources that you "
            "spend, and those are gone whoever wins. The first player settles a tie.",
            "After a yes, the most yes votes earns the card's reward or 4 Credits. After a no, "
            "everyone is affected, and the fewest votes on either side once more.",
            "Tied players all get the effect, in player order. What you cannot pay or lose costs "
            "you nothing more.",
            "Turn up the next card. In turn 5 build a new deck first, as at the start.",
        ),
        EVENT.key,
    ),
    Topic(
        "Actions",
        (
            "Three rounds of one action each, from the first player. Any action may be repeated. "
            "Your level in its technology is the most that you may do.",
            "Provide refuge (Community): remove pirates, and keep any as colonists. Each from a "
            "rival's route earns a resource of the colour that it blocked.",
            "Hunt pirates (Military): remove pirates. Each from a rival's route earns a Credit "
            "from that rival.",
            "Business trip (Commerce): sell onto the highest free shelves. The top holds one, at "
            "3 Credits; the middle three, at 2; the lowest any number, at 1.",
            "Trade negotiations (Influence): steps on one agreement cost 1, 2 and 3 points. A "
            "step moves both markers, or one for a Credit to the partner. None goes below 1.",
            "Production peak (Industry): take your own resource, and colonists.",
            "Upgrade: pay the new level in colonists and in each of two resources. Only what you "
            "lack may be bought, from the market, cheapest first.",
            "Community takes green and yellow; Military yellow and purple; Commerce purple and "
            "red; Influence red and blue; Industry blue and green.",
        ),
        ACTING.key,
    ),
    Topic(
        "Upkeep",
        (
            "Remove as many pirates from your own routes as your Military.",
            "Deliver to your partners clockwise, out of what you held before this phase.",
            "Once your own resource runs out, send others, though never the partner's own. Past "
            "your Commerce, each substitute takes a Credit along. Each resource still missing "
            "costs 3 Credits.",
            "Resources sent along a route with pirates all land on the markets, and each removes "
            "a pirate. Credits get through.",
            "Your remaining colonists become pirates on your routes, counter-clockwise from the "
            "rightmost. The first player card moves on clockwise.",
        ),
        UPKEEP.key,
    ),
    Topic(
        "Three or four players",
        (
            "A planet without a player is neutral. Two neutral planets may not be neighbours, "
            "and three players start with 100 Credits each.",
            "It always delivers, has no vote and no pirates, and moves only both markers of an "
            "agreement. What you owe it goes to the supply.",
        ),
    ),
    Topic(
        "Event cards",
        tuple(f"{card.name}\n{motion_lines(card)}" for card in CARDS.values()),
    ),
)
