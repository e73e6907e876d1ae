"""Who is told what, and when."""

import pytest
from attrs import evolve

from iceflow_protocol.show import Moment
from iceflow_server import moments
from iceflow_server.engine import parse_step
from iceflow_server.moments.race import carried_on
from iceflow_server.moments.telling import best_of
from iceflow_server.table.narration import narrated
from tests.support.cases import replayed
from tests.support.games import new_table
from tests.support.moments import SCENES
from tests.support.positions import position

HEADER = new_table(4).table.header


def reading_of(start, steps=(), exits=None):
    return moments.read(moments.Reading.of(start, 0, exits or {}), steps, exits or {})


def scene(name, count=None, exits=None):
    return reading_of(replayed(SCENES[name]["record"]), SCENES[name]["steps"][:count], exits)


@pytest.mark.parametrize("name", SCENES)
def test_each_scene_ends_in_its_kind_of_moment(name):
    kind, _, variant = name.partition(".")
    last = {each.kind: each for each in scene(name)[1]}[kind]
    assert last.step_count == len(SCENES[name]["steps"])
    assert variant in ("", str(last.goal or last.count))


@pytest.mark.parametrize(
    ("header", "seated", "stakes", "way_before", "way_after"),
    [
        ({}, False, True, False, True),
        ({}, True, False, False, False),
        ({"options": evolve(HEADER.options, hints=True)}, False, True, True, True),
        ({"options": evolve(HEADER.options, hints=True)}, True, True, True, True),
        ({"event": "CLUB"}, False, False, False, False),
        (
            {"event": "CLUB", "options": evolve(HEADER.options, hints=True)},
            False,
            False,
            False,
            False,
        ),
    ],
)
def test_a_way_is_kept_from_whoever_could_still_use_it(
    header, seated, stakes, way_before, way_after
):
    header = evolve(HEADER, **header)
    audience = moments.audience_of(header, seated=seated)
    before, afterwards = (
        moments.told_to(audience, moments.commentary(header, read, (*told,), read.position.seat))
        for read, told in (scene("missed", 0), scene("missed"))
    )
    assert bool(before.stakes) == stakes
    assert bool(before.stakes and before.stakes.way) == way_before
    assert (afterwards.moments[-1].kind, bool(afterwards.moments[-1].way)) == ("missed", way_after)


def test_stakes_outlast_a_wrong_step_that_could_be_undone_and_a_miss_waits_for_the_end():
    start = position("B2:1", "A4 A7 B2 / J7 J8 J8", rucksack=(3, 0))
    reading, told = reading_of(start, ["drift B2 S"])
    assert (reading.stakes.goal, told) == ("win", [])
    reading, (missed,) = moments.read(reading, ["end"], {})
    assert (reading.stakes, missed.kind, missed.way[0].step) == (None, "missed", "move B2 A2")


def test_a_seat_that_is_out_has_no_stakes_misses_nothing_and_wins_nothing():
    assert scene("missed", 0, {0: 0})[0].stakes is None
    assert "missed" not in [each.kind for each in scene("missed", exits={0: 2})[1]]
    assert [(each.kind, each.count) for each in scene("win", exits={0: 0})[1]] == [("camp", 3)]


def test_a_win_that_a_new_floe_allows_is_announced_once_it_is_drawn():
    start = position("C1:1", "A4 A7 C1 / J7 J8 J8", rucksack=(3, 0))
    card = next(n for n, card in start.board.cards.items() if not (card.items.bear or card.island))
    assert reading_of(start)[0].stakes is None
    stakes = reading_of(start, ["draw", "floe 2", f"card {card}"])[0].stakes
    assert (stakes.goal, [played.to for played in stakes.way]) == ("win", ["B1", "A2"])


def test_a_rival_who_can_flee_into_a_last_camp_is_announced_in_the_others_turn():
    start = position("B2:1 B4:2 B5:11", "B5 J1 J2 / A4 A7 B2", (2, 1), items={"B4": {"bear": 1}})
    reading, told = reading_of(start, ["move B5 B4", "divert N"])
    assert ([each.kind for each in told], reading.stakes.goal, reading.stakes.seat) == (
        ["bear"],
        "win",
        1,
    )


def test_a_journey_has_no_loop_and_begins_anew_after_an_air_lift():
    start = replayed(SCENES["airlift"]["record"])
    reading, _ = scene("airlift")
    assert ("J6", "I7", "H6") in reading.journeys[2]
    assert ("J7",) in reading.journeys[1]
    back = evolve(narrated(start, parse_step("move J6 I7 H6")), at="H6", path=("H6", "I7", "I8"))
    assert ("J6", "I7", "I8") in carried_on(reading.journeys, back)[2]


def test_the_best_moments_are_of_different_turns_and_rather_of_different_kinds():
    rows = [("camp", 0, 55), ("bear", 3, 60), ("block", 3, 85), ("camp", 6, 55), ("lead", 9, 35)]
    story = tuple(Moment(kind, 0, start + 1, start, weight) for kind, start, weight in rows)
    assert best_of(story) == (2, 3, 4)
    assert best_of((evolve(story[0], seat=1), *story[1:]), winner=1) == (0, 2, 4)
    assert (best_of(story[1:3]), best_of(())) == ((1,), ())


@pytest.mark.parametrize("name", ["missed", "airlift"])
def test_a_mistake_or_a_misfortune_is_nobodys_highlight(name):
    story = tuple(scene(name)[1])
    assert name in [each.kind for each in story]
    assert [story[number].kind for number in best_of(story)] == ["chase_over"] * (name == "airlift")


def test_a_head_start_takes_the_pioneers_award_from_nobody():
    start = position("B2:1", "B2 J1 J2 / A7 J7 J8", rucksack=(3, 0))
    given = evolve(start, variant=evolve(start.variant, head_starts=(0, 1)))
    earned, headed = (
        moments.tallied(moments.Tally.of(at), ["move B2 A2"]) for at in (start, given)
    )
    assert (earned.feats[0]["pioneer"], moments.awards(headed)[0].kind) == (0, "pioneer")
