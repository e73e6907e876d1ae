import pytest

from iceflow_server.bots.arena.measures import Measures, Summary
from iceflow_server.engine import parse_step
from tests.support.positions import position

BEAR_ON_D4 = {"D4": {"bear": 1}}


def measured(now, steps):
    return Measures.of(now, map(parse_step, steps.split(",")))


@pytest.mark.parametrize(
    ("explorers", "side", "count"),
    [
        ("E5 J1 J2 / A4 A7 D8", "S", 1),
        ("E5 J1 D8 / A4 A7 D8", "S", 1),
        ("E5 J1 D8 / A4 A7 J8", "S", 0),
        ("E5 J1 J2 / A4 A7 J8", "S", 0),
        ("E5 J1 J2 / A4 A7 D8", "N", 0),
    ],
)
def test_a_bear_is_driven_at_a_rival_only_if_it_lands_on_one(explorers, side, count):
    now = position("D4:1 D8:2", explorers, items=BEAR_ON_D4)
    assert measured(now, f"move E5 D4, divert {side}").bears_at_rivals == count


def test_a_bear_that_is_passed_on_in_anothers_turn_counts_again():
    now = position("D4:1 D6:3 D8:2", "E5 J1 D8 / A4 A7 D6", items=BEAR_ON_D4)
    assert measured(now, "move E5 D4, divert S, divert S").bears_at_rivals == 2


@pytest.mark.parametrize(("steps", "rides"), [("drift D4 S", 1), ("drift B2 S", 0)])
def test_a_drift_is_a_ride_only_with_an_explorer_aboard(steps, rides):
    assert measured(position("D4:1 B2:2", "D4 D4 J2 / J7 J8 J8"), steps).rides == rides


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("J4 I5 H4 G5 F5 E5 D4 C4 B4 A4", 1),
        ("J4 I5 H4 G5 F5 E5 D4 C4 B4", 0),
        ("I5 H4 G5 F5 E5 D4 C4 B4 A4", 0),
    ],
)
def test_a_station_to_camp_move_needs_both_ends(path, count):
    now = position("I5:2 H4:3:1 G5:4 D4:1 B4:11", "J4 I5 J2 / J7 J8 J8", (1, 1))
    assert measured(now, f"move {path}").station_to_camp_moves == count


def test_floes_and_islands_are_entered_but_not_water_shore_or_the_origin():
    now = position("G6:2:3 D4:1 B3:11", "G6 J1 J2 / J7 J8 J8", (1, 1))
    entered = measured(now, "move G6 F5 E5 D4 C4 B3 A4").entered_by_row
    assert entered == (0, 0, 1, 1, 2, 0, 0, 0, 0)


def test_a_summary_counts_games_for_bears_and_crossings_and_every_ride_and_entry():
    games = [Measures(3, 0, 1, (1, 0)), Measures(1, 2, 0, (0, 3)), Measures(0, 0, 5, (0, 0))]
    assert Summary.of(games) == Summary(2, 1, 2.0, [0.25, 0.75])
    assert Summary.of(games[2:]).entered_by_row == [0, 0]


def test_the_supply_of_fish_is_counted_once_as_each_turn_begins():
    now = position("D4:1 B2:2 F2:3", "D4 J1 J2 / J7 J8 J8", (1, 1))
    fish = now.supply.fish
    steps = "drift B2 S, fish, end, rotate F2 cw, end"
    assert measured(now, steps).fish_by_turn == (fish, fish - 2)


def test_a_summary_counts_games_that_begin_with_a_fish_and_turns_that_have_none():
    summary = Summary.of([Measures(0, 0, 0, (), fish) for fish in ((2, 1, 0), (0, 3), ())])
    assert (summary.games_begun_with_a_fish, summary.turns_with_no_fish) == (1, 0.4)


def test_a_drought_is_a_seats_turns_running_that_end_no_further_west():
    now = position("I5:1 B2:2 D2:3", "J4 J1 J2 / J7 J8 J8")
    idle, rival = "rotate B2 cw, end", "rotate D2 cw, end"
    west, back = f"move J4 I5, {idle}", f"move I5 J4, {idle}"
    for own, longest in ([idle, back, idle], 3), ([idle, idle], 2), ([], 0):
        game = measured(now, ",".join([west, *(f"{rival}, {turn}" for turn in own)]))
        assert (game.longest_drought, game.turns) == (longest, 1 + 2 * len(own))


def test_a_step_west_ends_only_its_own_seats_drought():
    now = position("I5:1 I8:2 B2:3", "J4 J1 J2 / J7 J8 J8")
    idle = "rotate B2 cw, end"
    turns = [idle, idle, f"move J4 I5, {idle}", idle, idle, f"move J7 I8, {idle}", idle, idle]
    assert measured(now, ",".join(turns)).longest_drought == 2


def test_a_summary_counts_games_with_a_drought_of_five_turns():
    games = [Measures(0, 0, 0, (), (1,) * turns, dry) for turns, dry in ((9, 4), (20, 5), (99, 8))]
    assert (Summary.of(games).median_turns, Summary.of(games).games_with_a_drought) == (20, 2)
