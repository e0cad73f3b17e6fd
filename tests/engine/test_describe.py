from companion.engine import Roll
from companion.engine.describe import describe


def test_a_piecepack_die_is_named_as_its_coins_are():
    die = Roll("die", "Roll the die", "piecepack", 1)
    assert [describe(die, (face,)) for face in (0, 1, 2)] == ["Null", "Ace", "2"]
