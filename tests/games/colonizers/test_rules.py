"""The turn, missions, trades and the end. Expected values come from the rulebook."""

import pytest

from companion.engine import Refusal
from companion.rehearsal.playing import new_match, play
from tests.games.colonizers.tables import (
    BLUE,
    EXOTICS,
    GASSES,
    LIQUIDS,
    METALS,
    ORGANICS,
    RED,
    YELLOW,
    asked,
    choices,
    end_turns,
    launch,
    markers,
    put_colony,
    put_mission,
    started,
    told,
)


def test_it_is_for_two_to_five_players():
    assert len(new_match("colonizers", 5).totals) == 5
    with pytest.raises(Refusal, match="2 to 5 players"):
        new_match("colonizers", 1)


def test_the_highest_d10_starts_and_tied_players_roll_again():
    match = new_match("colonizers", 3)
    assert "Deal 5 cards" in match.prompt.hint
    with pytest.raises(Refusal, match="0 cannot be rolled"):
        play(match, "opening_roll", die=(0,))
    for seat, roll in ((RED, 10), (BLUE, 9), (YELLOW, 10), (RED, 1), (YELLOW, 2)):
        play(match, "opening_roll", seat, die=(roll,))
    assert (match.prompt.round, match.prompt.turn) == (1, YELLOW)
    end_turns(match)
    assert (match.prompt.round, match.prompt.turn) == (1, RED)
    end_turns(match, 2)
    assert (match.prompt.round, match.prompt.turn) == (2, YELLOW)


def test_one_prompt_offers_the_whole_turn():
    kinds = [offer.kind for offer in started().prompt.offers]
    assert kinds == ["trade", "event", "growth", "launch", "end_turn"]


def test_everyone_draws_in_every_turn_and_the_active_player_keeps_8_cards():
    match = started()
    for seat in (RED, BLUE):
        assert "Everyone draws a card" in match.prompt.hint
        assert told(end_turns(match), seat) == ["keeps at most 8 cards"]


@pytest.mark.parametrize(
    ("ship", "speed"),
    [("Solar Sails", 1), ("Gravity Repulsor", 2), ("Ram Scoop", 3), ("Antimatter Drive", 4)],
)
def test_a_mission_gains_its_speed_on_each_of_its_owners_later_turns(ship, speed):
    match, seen = started(), []
    launch(match, METALS, ship=ship, distance=29)
    for _ in range(5):
        seen.append(markers(match, METALS))
        end_turns(match)
    assert seen == [0, 0, speed, speed, 2 * speed]


def test_a_launch_runs_the_rest_of_the_turn():
    match = started()
    put_mission(match, RED, METALS, ship="Ram Scoop", distance=29)
    put_colony(match, RED, GASSES)
    launch(match, ORGANICS)
    assert (markers(match, METALS), match.totals, match.prompt.turn) == (3, (1, 0), BLUE)


@pytest.mark.parametrize("distance", [7, 9], ids=["past it", "exactly"])
def test_a_mission_settles_and_scores_in_the_round_that_was_announced(distance):
    match = started()
    cards = {"colonists": "Political", "control": "Corporate", "ship": "Ram Scoop"}
    options = asked(match, "launch", planet=METALS, **cards).options
    assert next(it.detail for it in options if it.value == distance) == "3 turns"
    played = launch(match, METALS, **cards, distance=distance)
    assert "launches: 16 VP in 3 turns (round 4)" in told(played, RED)
    end_turns(match, 5)
    assert (match.prompt.round, match.totals) == (4, (0, 0))
    end_turns(match)
    assert [line.points for line in match.game.scores(match.state)[RED]] == [7 + 5 + 4, 1]


def test_each_colony_earns_1_on_its_owners_turn():
    match = started()
    for seat, planet in ((RED, METALS), (RED, GASSES), (BLUE, EXOTICS)):
        put_colony(match, seat, planet)
    end_turns(match)
    assert match.totals == (2, 0)
    end_turns(match)
    assert match.totals == (2, 1)


def test_cards_in_play_are_not_offered_and_settlement_frees_the_ship_and_distance():
    match = started()
    cards = {"colonists": "Penal", "control": "Private"}
    put_mission(match, RED, METALS, 8, **cards, ship="Ram Scoop", distance=9)
    other = {"planet": "Comet Storms, Crystals", "colonists": "Clones", "control": "Corporate"}
    for settled in (False, True):
        assert METALS not in choices(match, "launch")
        assert "Penal" not in choices(match, "launch", planet=other["planet"])
        assert choices(match, "launch", planet=other["planet"], colonists="Clones") == [
            "Corporate",
            "Government",
        ]
        assert "Penal" in choices(match, "launch", planet=ORGANICS)
        assert (9 in choices(match, "launch", **other, ship="Solar Sails")) == settled
        end_turns(match)


def test_a_seventh_ship_of_a_kind_is_not_offered():
    match = started()
    for planet in choices(match, "launch")[:6]:
        put_mission(match, BLUE, planet, ship="Ram Scoop")
    ships = choices(match, "launch", planet=GASSES, colonists="Clones", control="Private")
    assert ships == ["Solar Sails", "Gravity Repulsor", "Antimatter Drive"]


def test_a_blocked_launch_is_refused():
    match = started()
    with pytest.raises(Refusal):
        launch(match, METALS, ship="Ram Scoop", distance=8)
    assert (match.cursor, match.state.stacks) == (1, ())


def test_any_players_trade_a_mission_with_its_markers():
    match = started(3)
    put_mission(match, BLUE, METALS, 5, ship="Ram Scoop", distance=29)
    play(match, "trade", planet=METALS, owner=YELLOW)
    assert match.prompt.turn == RED
    end_turns(match, 2)
    assert markers(match, METALS) == 5
    end_turns(match)
    assert markers(match, METALS) == 8


def test_a_traded_colony_leaves_its_past_points_and_takes_its_growth_card_along():
    match = started()
    put_colony(match, RED, ORGANICS, "Agri-Domes")
    end_turns(match)
    play(match, "trade", planet=ORGANICS, owner=BLUE)
    end_turns(match, 2)
    assert match.totals == (2, 2)


def test_trading_is_over_once_a_card_was_played():
    match = started()
    put_colony(match, RED, ORGANICS)
    play(match, "event", card="Long Range Probe")
    with pytest.raises(Refusal, match="Trading comes before"):
        play(match, "trade", planet=ORGANICS, owner=BLUE)


def nine_colonies(**options):
    """Red leads in Crystals (2 to 1), Blue in Organics (1 to 0) and Radioactives (3 to 0), and
    they tie in Rare Elements."""
    match = started(**options)
    for seat, resource, hazards in (
        (RED, "Crystals", ("Comet Storms", "Heavy Radiation")),
        (BLUE, "Crystals", ("High Temperatures",)),
        (BLUE, "Organics", ("Alien Pathogens",)),
        (BLUE, "Radioactives", ("Heavy Radiation", "High Temperatures", "Poison Atmosphere")),
        (RED, "Rare Elements", ("Caustic Hydrosphere",)),
        (BLUE, "Rare Elements", ("Unstable Geosphere",)),
    ):
        for hazard in hazards:
            put_colony(match, seat, f"{hazard}, {resource}")
    return match


def arriving(match, planet, colonists="Scientists"):
    cards = {"colonists": colonists, "control": "Government", "ship": "Solar Sails"}
    put_mission(match, RED, planet, 30, **cards)


@pytest.mark.parametrize(("shared", "tie"), [(False, 0), (True, 3)])
def test_the_tenth_colony_ends_the_game_before_income_and_majorities_earn_3(shared, tie):
    match = nine_colonies(tied_majority=shared)
    arriving(match, METALS)
    assert (match.outcome, match.totals) == (None, (0, 0))
    end_turns(match)
    assert match.totals == ((7 + 6 + 6) + 3 + 3 + tie, 3 + 3 + tie)
    assert (match.outcome.winners, match.prompt.offers) == ((RED,), ())


def test_all_of_the_last_phases_arrivals_settle_and_score():
    match = nine_colonies()
    arriving(match, METALS)
    arriving(match, LIQUIDS, "Robots")
    end_turns(match)
    assert len(match.state.colonies()) == 11
    assert match.totals[RED] == (7 + 6 + 6) + (5 + 1 + 6) + 3 * 3


def test_a_destroyed_colony_does_not_count_towards_the_ten():
    match = nine_colonies()
    arriving(match, METALS)
    play(match, "event", card="Lost Colony", target=ORGANICS)
    end_turns(match)
    assert (len(match.state.colonies()), match.outcome) == (9, None)


def test_a_tied_game_is_a_shared_win():
    match = nine_colonies()
    arriving(match, METALS)
    play(match, "correct_tokens", BLUE, count=19)
    end_turns(match)
    assert (match.totals, match.outcome.winners) == ((25, 25), (RED, BLUE))


def test_a_match_that_a_correction_reopens_goes_on_after_its_travel_phase():
    match = nine_colonies()
    arriving(match, METALS)
    put_mission(match, RED, GASSES, ship="Ram Scoop", distance=29)
    end_turns(match)
    play(match, "correct_remove", planet=ORGANICS)
    assert "earns 4 VP for 4 colonies" in told(end_turns(match), RED)
    assert (match.outcome, match.prompt.turn, markers(match, GASSES)) == (None, BLUE, 3)
    end_turns(match, 2)
    assert markers(match, GASSES) == 6
