"""What the server tells a player beyond the bare choices: warnings, and why not."""

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_server.engine import CHANCE
from iceflow_server.table import choices_of, explain
from tests.support.cases import CASES, replayed
from tests.support.positions import after, position

SOME_BEAR = {"C2": {"bear": 1}}


def choice(position, step):
    return next(each for each in choices_of(position) if each.step == step)


def why(position, origin, target):
    try:
        explain(position, origin, target)
    except RefusalError as error:
        return error.reason.code
    return None


def test_a_move_that_spends_the_last_fish_on_a_lone_floe_is_marked():
    lone = position("H3:1 C2:2", items=SOME_BEAR, rucksack=(0, 1))
    assert choice(lone, "move J2 I3 H3").exposed == ("H3",)


@pytest.mark.parametrize(
    "safe",
    [
        position("H3:1 C2:2", items=SOME_BEAR, rucksack=(0, 2)),
        position("H3:1 H4:11:1 C2:2", items=SOME_BEAR, rucksack=(0, 1)),
        position("H3:1", rucksack=(0, 1)),
    ],
    ids=["a fish is left", "there is a floe to flee to", "no bear is about"],
)
def test_a_move_with_a_way_out_is_not(safe):
    assert choice(safe, "move J2 I3 H3").exposed is None


def test_an_explorer_who_stays_behind_is_exposed_by_anothers_swim():
    apart = position("D8:1 C2:2", "D8 J1 J2 / J7 J8 J8", (0, 1), items=SOME_BEAR)
    assert choice(apart, "move J2 I2 J1").exposed == ("D8",)


@pytest.mark.slow
def test_a_move_is_marked_exactly_when_it_ends_in_its_own_air_lift():
    marked = 0
    for start in (replayed(case["record"]) for case in CASES):
        for each in choices_of(start) if start.to_act != CHANCE else ():
            if each.kind in ("move", "divert"):
                then = after(start, each.step)
                kinds = {c.kind for c in choices_of(then)} if _bear(then) else set()
                assert each.airlift == (kinds == {"airlift"} and then.seat == start.seat)
                marked += each.airlift
    assert marked


def _bear(position):
    return any(position.items[cell].bear for team in position.explorers for cell in team)


@pytest.mark.parametrize(
    ("origin", "target", "code"),
    [
        ("J2", "I2", "too_few_ropes"),
        ("J2", "F8", "no_way"),
        ("J2", "H3", "too_few_fish"),
        ("J2", "I5", "stop_in_water"),
        ("J2", "J3", "cliff"),
        ("J2", "J8", "place_full"),
        ("I2", "I9", "off_course"),
        (None, "I8", "rivals_floe"),
        (None, "D4", "nothing_there"),
        (None, "A2", "stays_in_camp"),
        (None, "J2", "nowhere_to_go"),
        (None, "I2", None),
        (None, "Z9", "malformed"),
    ],
)
def test_a_hex_that_is_not_on_offer_is_explained(origin, target, code):
    now = position("I2:2:2 H3:1 F8:3 I8:4", "A2 J2 J2 / I8 J8 J8", (0, 0))
    assert why(now, origin, target) == code


@pytest.mark.slow
def test_a_place_is_explained_away_exactly_when_it_is_out_of_reach():
    for start in (replayed(case["record"]) for case in CASES[::12]):
        offered = {
            (each.at, each.to)
            for each in choices_of(start)
            if each.kind in ("move", "flee", "station", "place", "airlift")
            # Whoever taps a place where the bear could be sent may mean that.
            or (
                each.kind == "divert"
                and each.to
                and not start.water >> start.board.cell(each.to) & 1
            )
        }
        for origin in {origin for origin, _ in offered}:
            reached = {name for name in start.board.cells if why(start, origin, name) is None}
            assert reached == {to for at, to in offered if at == origin}
