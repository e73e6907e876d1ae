"""One bear, passed from player to player, is one story."""

from iceflow_protocol.show import Moment
from iceflow_server import moments
from iceflow_server.moments.telling import best_of
from tests.support.positions import position

ICE = "C1:1 C2:2 C4:3 C6:4 C8:5"
FOUR = "C1 J1 J1 / C4 J2 J2 / C6 J7 J7 / C8 J8 J8"


def told(explorers, passes, bears=1):
    start = position(ICE, explorers, (1, 2), items={"C2": {"bear": bears}})
    steps = ["move C1 C2", *(f"divert {side}" for side in passes.split())]
    return moments.read(moments.Reading.of(start, 0, {}), steps, {})[1]


def outline(story):
    return [(each.kind, each.seat, each.rival, each.count) for each in story]


def test_a_chase_builds_with_each_pass_and_is_summed_up_when_the_bear_is_gone():
    story = told(FOUR, "S S S S")
    assert outline(story) == [
        ("bear", 0, 1, None),
        ("chase", 1, 2, 2),
        ("chase", 2, 3, 3),
        ("chase_over", 0, None, 4),
    ]
    assert [each.weight for each in story] == sorted({each.weight for each in story})
    assert story[-1].path == ("C2", "C4", "C6", "C8")


def test_a_bear_that_met_all_four_is_among_the_best_of_a_game_full_of_other_moments():
    chase = told(FOUR, "S S S S")
    rows = [("camp", 55), ("airlift", 75), ("block", 85), ("missed", 90), ("win", 100)]
    later = [
        Moment(kind, 1, turn + 1, turn, weight) for turn, (kind, weight) in enumerate(rows, 10)
    ]
    assert len(chase) - 1 in best_of((*chase, *later), 1)


def test_one_pass_is_no_chase_and_neither_is_a_bear_among_one_players_own():
    assert outline(told("C1 J1 J1 / C4 J2 J2", "S S")) == [("bear", 0, 1, None)]
    assert told("C1 C4 J1 / J2 J2 J7", "S S") == []


def test_a_second_bear_begins_a_story_of_its_own():
    story = told("C1 J1 J1 / C4 J2 J2 / C6 J7 J7", "S S S N", bears=2)
    assert [(each.kind, each.step_count) for each in story] == [
        ("bear", 2),
        ("chase", 3),
        ("chase_over", 4),
    ]
