"""What each level does about bears, rivals and an empty rucksack."""

from random import Random

import pytest
from attrs import evolve

from iceflow_server.bots.play import LEVELS
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.stranded import floe_actions_to_fetch
from iceflow_server.bots.play.weights import WEIGHTS
from iceflow_server.engine import CHANCE, legal_steps, play, reach
from tests.support.positions import after, position

SEEDS = range(10)


def turn_of(bot, now, random):
    seat = now.turn.seat
    while now.turn.seat == seat and now.winner is None:
        drawing = now.to_act == CHANCE
        now = play(now, random.choice(legal_steps(now)) if drawing else bot.choose(now, random))
    return now


@pytest.mark.parametrize(("rules", "dearer"), [(1, False), (2, True)])
def test_a_bear_lengthens_the_way_home_only_where_there_is_a_toll(rules, dearer):
    clear, barred = (
        Judge(WEIGHTS).ways_home(
            position("B4:1 C4:2 D4:3", "A2 A7 D4 / J7 J8 J8", rules=rules, items=items), 0
        )
        for items in ({}, {"B4": {"bear": 1}})
    )
    assert (barred > clear) == dearer


@pytest.mark.parametrize(("level", "sent"), [("easy", 0), ("normal", len(SEEDS))])
def test_normal_sends_a_bear_at_a_rival_who_has_no_way_out_and_easy_never(level, sent):
    rucksacks = [{"rope": 0, "fish": 1}, {"rope": 0, "fish": 0}]
    bear = {"D4": {"bear": 1}}
    now = position("D4:1 D8:2", "E5 J1 J2 / A4 A7 D8", rules=2, items=bear, rucksacks=rucksacks)
    steps = [LEVELS[level].choose(after(now, "move E5 D4"), Random(seed)) for seed in SEEDS]
    assert [str(step) for step in steps].count("divert S") == sent


@pytest.mark.parametrize(("rivalry", "blocked"), [(LEVELS["normal"].rivalry, True), (0, False)])
def test_normal_takes_away_the_bridge_that_its_rival_would_win_by(rivalry, blocked):
    now = position("B2:1 C2:2", "J1 J1 J2 / A4 A7 C2", (0, 0), rules=2)
    now = turn_of(evolve(LEVELS["normal"], patience=1, rivalry=rivalry), now, Random(0))
    assert all(route.move.path[-1] != "A2" for route in reach(now)) == blocked


def stations_gone_back_to(bot, **lying):
    now = position("I4:1 I5:2", "I4 I4 I5 / J7 J8 J8", (0, 0), rules=2, **lying)
    ends = (turn_of(bot, now, Random(seed)) for seed in range(20))
    return sum(now.board.stations >> max(end.explorers[0]) & 1 for end in ends)


def test_level_1_walks_back_to_alaska_only_for_something():
    assert stations_gone_back_to(evolve(LEVELS["1"], onward=False))
    assert not stations_gone_back_to(LEVELS["1"])
    assert stations_gone_back_to(LEVELS["1"], items={"J4": {"rope": 1}, "J5": {"rope": 1}})


def test_a_floe_is_nearer_to_a_stranded_explorer_with_each_drift_of_it_or_of_one_in_its_way():
    items = {"I5": {"bear": 1}, "I7": {"fish": 1}}
    now = position("I5:2 I7:1", "A4 A7 J2 / J7 J8 J8", (0, 0), items=items)
    waits = []
    for at in ("I5", "I3", "I7", "I5"):
        now = after(now, f"drift {at} N, end")
        waits.append(floe_actions_to_fetch(now, now.board.cells["J2"]))
    assert waits == [3, 2, 1, 0]


@pytest.mark.parametrize("seed", range(3))
def test_stranded_bots_fetch_a_floe_from_far_upstream(seed):
    items = {"I5": {"bear": 1}, "I7": {"bear": 1}, "I9": {"fish": 2}}
    floes = "I5:2 I7:3 I9:1 H4:4 G5:5 D4:6 C4:7 B4:8"
    now, random = position(floes, "A4 A7 J2 / A4 A7 J2", (0, 0), rules=2, items=items), Random(seed)
    for _ in range(24):
        now = turn_of(LEVELS["normal"], now, random)
        if any(each.total for each in now.rucksacks):
            return
    pytest.fail("nobody got an item in 12 rounds")
