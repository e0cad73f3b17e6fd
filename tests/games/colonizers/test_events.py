"""Each event and growth card. Expected values come from the rulebook's card list."""

import pytest

from companion.engine import Refusal
from companion.rehearsal.playing import play
from tests.games.colonizers.tables import (
    BLUE,
    EXOTICS,
    GASSES,
    LIQUIDS,
    METALS,
    ORGANICS,
    RED,
    YELLOW,
    choices,
    end_turns,
    markers,
    put_colony,
    put_mission,
    started,
    told,
)


def owners(match):
    return {stack.planet.key: stack.owner for stack in match.state.stacks}


@pytest.mark.parametrize(
    ("card", "planet"),
    [("Inheritance", METALS), ("Corporate Buyout", GASSES), ("Change of Government", EXOTICS)],
)
def test_a_takeover_takes_a_rivals_colony_of_its_control_and_leaves_past_points(card, planet):
    match = started()
    for it, control in ((METALS, "Private"), (GASSES, "Corporate"), (EXOTICS, "Government")):
        put_colony(match, BLUE, it, control=control)
    put_colony(match, RED, ORGANICS, control="Private")
    put_mission(match, BLUE, LIQUIDS, control="Corporate", distance=29)
    end_turns(match, 2)
    assert choices(match, "event", card=card) == [planet]
    play(match, "event", card=card, target=planet)
    assert (owners(match)[planet], match.totals) == (RED, (1, 3))


@pytest.mark.parametrize(
    ("card", "planet"),
    [
        ("Laser Beacon", METALS),
        ("Black Hole", GASSES),
        ("Nebula", EXOTICS),
        ("Dark Energy", LIQUIDS),
    ],
)
def test_a_boost_adds_10_markers_to_one_mission_with_its_ship(card, planet):
    match = started()
    put_mission(match, RED, METALS, 2, ship="Solar Sails")
    put_mission(match, RED, GASSES, 2, ship="Gravity Repulsor")
    put_mission(match, BLUE, EXOTICS, 2, ship="Ram Scoop")
    put_mission(match, BLUE, LIQUIDS, 2, ship="Antimatter Drive")
    assert choices(match, "event", card=card) == [planet]
    play(match, "event", card=card, target=planet)
    assert sorted(markers(match, it) for it in owners(match)) == [2, 2, 2, 12]
    assert markers(match, planet) == 12


def test_a_rivals_boosted_mission_settles_in_this_turn_and_scores_for_its_owner():
    match = started()
    cards = {"colonists": "Robots", "control": "Private", "ship": "Ram Scoop", "distance": 9}
    put_mission(match, BLUE, METALS, **cards)
    play(match, "event", card="Nebula", target=METALS)
    assert match.totals == (0, 0)
    end_turns(match)
    assert match.totals == (0, 7 + 1 + 2)


@pytest.mark.parametrize(("before", "after"), [(14, 4), (6, 0)])
def test_lost_in_space_takes_10_markers_but_never_goes_below_0(before, after):
    match = started()
    put_mission(match, BLUE, METALS, before, distance=29)
    put_colony(match, BLUE, GASSES)
    assert choices(match, "event", card="Lost in Space") == [METALS]
    play(match, "event", card="Lost in Space", target=METALS)
    assert markers(match, METALS) == after


def test_major_malfunction_returns_a_mission_which_starts_again_from_0():
    match = started()
    cards = {"colonists": "Robots", "control": "Private", "ship": "Ram Scoop", "distance": 29}
    put_mission(match, BLUE, METALS, 20, **cards)
    put_colony(match, BLUE, GASSES)
    assert choices(match, "event", card="Major Malfunction") == [METALS]
    play(match, "event", card="Major Malfunction", target=METALS)
    end_turns(match)
    play(match, "launch", planet=METALS, **cards)
    assert markers(match, METALS) == 0


def test_lost_colony_discards_any_colony_with_its_growth_card_and_leaves_past_points():
    match = started()
    put_colony(match, RED, GASSES)
    put_colony(match, BLUE, ORGANICS, "Agri-Domes")
    put_mission(match, BLUE, METALS, distance=29)
    end_turns(match, 2)
    assert choices(match, "event", card="Lost Colony") == [GASSES, ORGANICS]
    play(match, "event", card="Lost Colony", target=ORGANICS)
    end_turns(match, 2)
    assert match.totals == (2, 2)
    assert "Agri-Domes" in choices(match, "growth")


def test_galactic_census_pays_2_for_each_colony_of_ones_own():
    match = started()
    for seat, planet in ((RED, METALS), (RED, GASSES), (BLUE, EXOTICS)):
        put_colony(match, seat, planet)
    put_mission(match, RED, LIQUIDS)
    play(match, "event", card="Galactic Census")
    assert match.totals == (4, 0)


@pytest.mark.parametrize(
    ("card", "seat", "reminder"),
    [
        ("Sabotage", YELLOW, "discards 3 cards at random"),
        ("Industrial Spy", RED, "looks at Yellow's hand"),
        ("Steal Research", RED, "takes a card blind from Yellow's hand"),
    ],
)
def test_an_event_on_a_rivals_hand_says_what_to_do(card, seat, reminder):
    match = started(3)
    assert choices(match, "event", card=card) == [BLUE, YELLOW]
    assert told(play(match, "event", card=card, target=YELLOW), seat) == [reminder]


@pytest.mark.parametrize(
    ("card", "reminder"),
    [
        ("Long Range Probe", "looks at the top 10 cards of the deck"),
        ("Research Breakthrough", "draws 3 cards"),
    ],
)
def test_an_event_on_the_deck_says_what_to_do(card, reminder):
    assert told(play(started(), "event", card=card), RED) == [reminder]


def test_an_event_with_no_target_is_refused():
    with pytest.raises(Refusal, match="No Ram Scoop mission is in play"):
        play(started(), "event", card="Nebula")


@pytest.mark.parametrize(
    "event",
    [
        {"card": "Lost Colony", "target": ORGANICS},
        {"card": "Inheritance", "target": ORGANICS},
        {"card": "Major Malfunction", "target": METALS},
        {"card": "Lost in Space", "target": METALS},
        {"card": "Galactic Census"},
    ],
    ids=lambda event: event["card"],
)
def test_backup_plans_negate_an_event_and_the_second_copy_negates_the_first(event):
    match = started()
    put_colony(match, BLUE, ORGANICS, "Agri-Domes", control="Private")
    put_colony(match, RED, GASSES)
    put_mission(match, BLUE, METALS, 6, distance=29)
    before = match.state.stacks, match.totals
    play(match, "event", **event)
    after = match.state.stacks, match.totals
    assert after != before
    play(match, "backup_plans")
    assert (match.state.stacks, match.totals) == before
    play(match, "backup_plans")
    assert (match.state.stacks, match.totals) == after
    with pytest.raises(Refusal):
        play(match, "backup_plans")


def test_a_negated_event_was_still_the_turns_one_card():
    match = started()
    play(match, "event", card="Long Range Probe")
    play(match, "backup_plans")
    with pytest.raises(Refusal, match="no more cards"):
        play(match, "event", card="Galactic Census")


def test_backup_plans_answer_only_the_event_that_was_just_played():
    match = started()
    put_colony(match, RED, GASSES, "Branch Headquarters")
    put_colony(match, RED, METALS)
    play(match, "event", card="Galactic Census")
    for kind, values in (
        ("end_turn", {}),
        ("growth", {"card": "Alien Ruins", "colony": METALS}),
        ("correct_tokens", {"count": 9}),
    ):
        play(match, kind, **values)
        with pytest.raises(Refusal):
            play(match, "backup_plans")
        match.undo()


def test_a_turn_has_one_event_or_one_growth_card():
    match = started()
    put_colony(match, RED, GASSES)
    play(match, "event", card="Long Range Probe")
    with pytest.raises(Refusal, match="no more"):
        play(match, "growth", card="Space Port", colony=GASSES)
    match.undo()
    play(match, "growth", card="Space Port", colony=GASSES)
    with pytest.raises(Refusal, match="no more"):
        play(match, "event", card="Long Range Probe")


def test_a_growth_card_goes_on_a_colony_of_ones_own_that_has_none():
    match = started()
    put_colony(match, RED, GASSES, "Space Port")
    put_colony(match, BLUE, METALS)
    put_mission(match, RED, LIQUIDS)
    with pytest.raises(Refusal, match="no colony with room"):
        play(match, "growth", card="Agri-Domes", colony=GASSES)
    put_colony(match, RED, EXOTICS)
    assert choices(match, "growth", card="Agri-Domes") == [EXOTICS]
    assert "Space Port" not in choices(match, "growth")


@pytest.mark.parametrize(
    ("card", "planets", "colonists"),
    [
        ("Agri-Domes", (ORGANICS, "Caustic Hydrosphere, Organics"), None),
        ("Military Base", ("Hostile Life Forms, Exotics", "Hostile Life Forms, Organics"), None),
        ("Universal Church", (METALS, EXOTICS), "Religious"),
        ("Robotics Laboratory", (METALS, EXOTICS), "Robots"),
        ("Research Station", (METALS, EXOTICS), "Scientists"),
    ],
)
def test_an_income_card_pays_1_more_for_each_of_its_owners_colonies_that_fit(
    card, planets, colonists
):
    match = started()
    put_colony(match, RED, GASSES, colonists="Penal")
    for planet in planets:
        put_colony(match, RED, planet, **({"colonists": colonists} if colonists else {}))
    play(match, "growth", card=card, colony=GASSES)
    end_turns(match)
    assert dict(match.game.scores(match.state)[RED]) == {"Income from colonies": 3, card: 2}
    play(match, "trade", planet=planets[0], owner=BLUE)
    end_turns(match, 2)
    assert match.totals == (5 + 2 + 1, 1)


def test_space_port_draws_one_more_from_its_owners_next_turn():
    match, reminded = started(), []
    put_colony(match, RED, GASSES)
    play(match, "growth", card="Space Port", colony=GASSES)
    for _ in range(3):
        reminded.append(told(match.prompt, match.prompt.turn))
        end_turns(match)
    assert reminded == [[], [], ["draws a second card for the Space Port"]]


def test_government_center_raises_its_owners_hand_limit_to_10():
    match = started()
    put_colony(match, RED, GASSES)
    play(match, "growth", card="Government Center", colony=GASSES)
    assert "keeps at most 10 cards" in told(end_turns(match), RED)
    assert "keeps at most 8 cards" in told(end_turns(match), BLUE)


def test_branch_headquarters_allows_one_more_event_at_once_but_no_second_growth_card():
    match = started()
    put_colony(match, RED, GASSES)
    put_colony(match, RED, METALS)
    play(match, "growth", card="Branch Headquarters", colony=GASSES)
    with pytest.raises(Refusal, match="no more growth"):
        play(match, "growth", card="Space Port", colony=METALS)
    play(match, "event", card="Long Range Probe")
    end_turns(match, 2)
    play(match, "event", card="Galactic Census")
    with pytest.raises(Refusal, match="one Galactic Census"):
        play(match, "event", card="Galactic Census")
    play(match, "event", card="Long Range Probe")
    with pytest.raises(Refusal, match="no more cards"):
        play(match, "event", card="Research Breakthrough")


def test_alien_ruins_pay_20_and_3_cards_once_in_a_game():
    match = started()
    put_colony(match, RED, GASSES)
    put_colony(match, BLUE, METALS)
    played = play(match, "growth", card="Alien Ruins", colony=GASSES)
    assert (told(played, RED), match.totals) == (["earns 20 VP and draws 3 cards"], (20, 0))
    end_turns(match)
    play(match, "event", card="Lost Colony", target=GASSES)
    end_turns(match, 2)
    play(match, "growth", card="Alien Ruins", colony=METALS)
    assert match.totals == (21, 1)
