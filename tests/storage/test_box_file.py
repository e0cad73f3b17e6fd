import json
import random
import re

import pytest

from companion.engine.chance import random_value
from companion.games import GAMES
from companion.rolls.taught import lesson_problem
from companion.storage.box_file import Profile, difference, fact_problem, read_box, write_box
from companion.storage.errors import StorageError

COLONY = GAMES["colony"]
OWN = Profile(
    {"vp.robber": 2, "name.reroll": 'Würfel "2"', "cost.robber": (3, 0, 0, 0, 0, 0, 2, 0)},
    {"finish:frosted": ("a picture",)},
)


@pytest.fixture
def path(tmp_path):
    write_box(COLONY, OWN, tmp_path / "box.json")
    return tmp_path / "box.json"


def read(path, game=COLONY):
    return read_box(game, path, lesson_problem)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.facts], ids=lambda g: g.key
)
def test_every_value_of_every_game_comes_back_as_it_was(game, tmp_path):
    chance = random.Random(0)
    drawn = [(blank, random_value(blank, chance)) for _, blank in game.facts]
    sound = {blank.key: value for blank, value in drawn if not fact_problem(game, blank, value)}
    assert len(sound) > len(drawn) / 2
    write_box(game, Profile(sound, OWN.dice), tmp_path / "box.json")
    assert read(tmp_path / "box.json", game) == (sound, OWN.dice)


def test_a_name_pasted_from_a_web_page_reads_as_if_typed(path):
    edit(path, "Würfel ", "Wu\u0308rfel\u00a0")
    assert read(path) == OWN


def test_an_unknown_value_is_a_line_to_fill_in(path):
    edit(path, '\n  "vp.tweaker": null,\n', '\n  "vp.tweaker": 1,\n')
    assert read(path).values == OWN.values | {"vp.tweaker": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_read(path, encoding):
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert read(path) == OWN


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('robber": 2', 'robber": 20', "“vp.robber” (Robber: VP) is 20. Enter a number from 0 to 6"),
        ('robber": 2', 'robber": "2"', '“vp.robber” (Robber: VP) is "2"'),
        ('robber": 2', 'robber": 2.5', "“vp.robber” (Robber: VP) is 2.5"),
        ('robber": 2', 'robber": true', "“vp.robber” (Robber: VP) is true"),
        ('robber": 2', 'robber": {"a": []}', "“vp.robber” (Robber: VP) is {"),
        ('"vp.robber"', '"vp.robbber"', "no value “vp.robbber”. Is “vp.robber” meant?"),
        ('"vp.tweaker"', '"vp.robber"', "“vp.robber” is given twice"),
        ('pirate.1": null', 'pirate.1": "steal"', 'Enter one of "discard", "give", "take", "gain"'),
        ("[3, 0, 0, 0, 0, 0, 2, 0]", "[3, 2]", "“cost.robber” (Robber: cost) is [3, 2]. Give a"),
        ('"Würfel', '"\\nWürfel', "“name.reroll” (“Re-roll”: name)"),
        ('"game": "colony"', '"game": "starfarers"', 'its “game” is "starfarers"'),
        ('"version": 1', '"version": 2', "newer version"),
        ('"companion-box"', '"companion-match"', "not a companion box file"),
        ('"values"', '"valeus"', "“valeus” stands outside “values” and “dice”"),
        ("finish:frosted", "d6:7", "“d6:7” under “dice”: it is no face that can be taught"),
        ('["a picture"]', "[4]", "“finish:frosted” under “dice”: one of its pictures is damaged"),
    ],
)
def test_a_bad_edit_is_named(path, old, new, message):
    edit(path, old, new)
    with pytest.raises(StorageError, match=f"box.json: .*{re.escape(message)}"):
        read(path)


def test_broken_json_is_named_by_its_line(path):
    line = path.read_text("utf-8").splitlines().index('  "vp.robber": 2,') + 1
    edit(path, 'robber": 2', 'robber": two')
    with pytest.raises(StorageError, match=f"not valid JSON .* at line {line}$"):
        read(path)


def test_a_file_cut_anywhere_is_refused(path):
    whole = path.read_bytes().rstrip()
    for length in range(0, len(whole), 23):
        path.write_bytes(whole[:length])
        with pytest.raises(StorageError, match=r"empty|cut short"):
            read(path)


def test_a_value_that_no_match_could_start_with_is_refused(tmp_path):
    write_box(GAMES["starfarers"], Profile({"start.red": "gold 99"}, {}), tmp_path / "box.json")
    with pytest.raises(StorageError, match=r"“start\.red”"):
        read(tmp_path / "box.json", GAMES["starfarers"])


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.facts], ids=lambda g: g.key
)
def test_a_value_of_any_wrong_shape_is_refused_by_its_key(game, path):
    blanks = {type(blank): blank for _, blank in game.facts}
    for blank in blanks.values():
        for junk in (-1, 1e300, "", [[[]]], [{}], {"a": 1}, [None] * 8):
            head = {"format": "companion-box", "version": 1, "game": game.key}
            path.write_text(json.dumps(head | {"values": {blank.key: junk}}))
            with pytest.raises(StorageError, match=re.escape(blank.key)):
                read(path, game)


def test_the_difference_leaves_out_what_both_agree_on():
    theirs = Profile({"vp.robber": 1, "vp.tweaker": 0, "name.reroll": 'Würfel "2"'}, OWN.dice)
    assert difference(OWN, theirs) == (({"vp.tweaker": 0}, {}), ({"vp.robber": 1}, {}))
