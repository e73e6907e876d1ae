"""The coach measures a turn against the best from the same position, and counts luck apart."""

from functools import reduce

import pytest
from attrs import evolve

from iceflow_server.bots.study import coach, review
from iceflow_server.bots.study.review import Drawing, Leg
from iceflow_server.engine import parse_step, play
from iceflow_server.engine.steps import End
from tests.support.positions import after, position

# Ada wins by drifting B2 south. If she does not, Bo walks into his last camp.
RACE = position("B2:1 B8:2 H4:3", "A2 A7 B2 / A2 A4 B8", (0, 0), rules=2)
MIDWAY = position("I5:1 H4:2:2 G4:3:2 D4:4", "J4 J4 J5 / J7 J8 J8", rules=2)


def leg(start, steps):
    return Leg(7, 3, start, tuple(map(parse_step, steps.split(","))))


def test_a_win_that_is_thrown_away_is_a_mistake_of_nearly_all_ones_chances():
    blunder, other = leg(RACE, "rotate H4 cw,end"), leg(MIDWAY, "move J5 I5,rotate D4 cw,end")
    assert review.suspects([other, blunder], [0.01, review.suspicion(blunder)]) == [blunder]
    slip = review.slip(blunder)
    assert (slip.step_count, slip.turn, slip.own_turn, slip.before) == (7, 3, 2, 100)
    assert slip.after < 10


def test_a_bad_position_is_not_a_bad_turn():
    lost = position("B8:2 H4:3", "J2 J2 J4 / A2 A4 B8", (0, 0), rules=2)
    assert review.slip(leg(lost, "rotate H4 cw,end")) is None


@pytest.mark.slow
def test_the_hints_own_turn_is_no_mistake_even_if_it_is_asked_for_again_midway(monkeypatch):
    first, *rest = hinted = coach.advice(MIDWAY)
    assert rest
    assert coach.advice(play(MIDWAY, first)) == tuple(rest)
    monkeypatch.setattr(review, "LEAST_REGRET", -100)
    assert review.slip(Leg(0, 1, MIDWAY, hinted)) is None


def test_a_turn_is_cut_at_its_draw_so_that_no_leg_is_blamed_for_what_came_up():
    steps = ["draw", "floe 9", "card 1", "place B1 0", "end", "draw", "floe 8", "card 2"]
    steps += ["place D1 0", "end", "rotate D4 cw", "end"]
    legs, drawings = review.legs_and_drawings(MIDWAY, steps, 0, range(len(steps)))
    assert [(each.step_count, each.turn, len(each.steps)) for each in legs] == [
        (0, 1, 1),
        (3, 1, 2),
        (10, 3, 2),
    ]
    assert legs[2].start == reduce(play, map(parse_step, steps[:10]), MIDWAY)
    assert legs[2].steps[-1] == End()
    assert [each.after.phase.floe for each in drawings] == [9, 8]
    later, drawings = review.legs_and_drawings(MIDWAY, steps, 0, range(5, len(steps)))
    assert (later, len(drawings)) == (legs[2:], 1)


def test_the_floe_that_one_needs_is_good_luck_and_as_much_bad_luck_for_the_rival():
    # Only a floe with two smooth sides in the right places bridges C2 to A2.
    start = position("C2:1 B4:3", "A4 A7 C2 / A2 A7 B4", (0, 0), rules=2)
    drawing = after(evolve(start, bag=frozenset((2, 24))), "draw")
    good, bad = (Drawing(drawing, after(drawing, f"floe {floe},card 1")) for floe in (2, 24))
    assert review.luck(good, 0) > 0.1 > -0.1 > review.luck(bad, 0)
    assert abs(review.luck(good, 0) + review.luck(good, 1)) < 1e-9
