"""The rules in brief, for looking up at the table."""

from companion.engine import Topic

RULES = (
    Topic(
        "Winning",
        (
            "Reach 15 points, or the score that you agreed, during your own turn. "
            "Everyone starts on 4.",
            "A colony is 1 point and a spaceport 2. A friendship chip is 2, each pair of fame "
            "rings 1, and each pirate lair or ice planet that you clear 1.",
        ),
    ),
    Topic(
        "Production",
        (
            "Roll both dice. Each colony or spaceport beside a planet with that number earns its "
            "owner one card of the planet's resource.",
            "On a 7 nothing is produced. Hands of 8 or more lose half, and the roller may draw a "
            "card blind from one opponent.",
            "With 8 points or fewer you also draw from the reserve pile, even on a 7. In the fast "
            "variation you draw two while on 6 or fewer.",
        ),
        "production",
    ),
    Topic(
        "Trade & build",
        (
            "Every trade involves the active player. The bank gives one card for three alike, or "
            "for two trade goods.",
            "A ship needs one of your three transporters, a colony or outpost piece, and a free "
            "space beside one of your spaceports. It can fly in the same turn.",
            "A spaceport replaces a colony's 1 point with 2, and produces no more than before.",
            "A mothership carries up to 6 boosters, 6 cannons and 5 freight rings.",
        ),
        "build",
    ),
    Topic(
        "Flight",
        (
            "With a ship on the board, shake: blue is 1, yellow 2 and red 3. Add boosters and "
            "friendship cards. Each of your ships may move that far.",
            "A black ball brings an encounter, read by the player on your left. After it your "
            "base speed is 3. What befalls a ship befalls the one with the fewest rings.",
            "Ships pass through anything, but cannot stop on another piece or beside a rival's "
            "spaceport. Colony ships do not stop on outpost spaces, nor trade ships on colony "
            "spaces.",
            "A colony ship that starts on a colony space must settle there or leave.",
            "Beside a face-down chip you may look at it in secret, and fly on.",
        ),
        "flight",
    ),
    Topic(
        "Colonies and outposts",
        (
            "A colony cannot be founded beside a pirate lair or an ice planet. With three "
            "players a system takes only two colonies.",
            "A lair falls to cannons, friendship cards included, and an ice planet to freight "
            "rings: you need the chip's number, and a ship beside the planet.",
            "A base's outposts fill in order from 1 to 5, and each needs that many freight rings. "
            "The founder picks one of that race's friendship cards.",
            "Most outposts at a base holds its friendship chip. Among tied players it goes to "
            "the one who came first.",
        ),
    ),
    Topic(
        "Combats and speed contests",
        (
            "Both sides shake afresh, and black counts 0. Add cannons and friendship cards for a "
            "combat, or boosters for a speed contest. The active player wins a tie.",
            "Whoever shakes for a pirate adds their own cannons but no friendship cards.",
        ),
    ),
)
