"""Explorers that begin in camps."""

import pytest

from iceflow import api


def placing_order(position):
    seats = []
    while position.to_act != api.CHANCE:
        seats.append(position.to_act)
        position = api.play(position, api.legal_steps(position)[0])
    assert {len(team) for team in position.explorers} == {3}
    return seats


def test_a_head_start_takes_the_outermost_camps():
    position = api.new_game(head_starts=(0, 1, 2))
    assert [api.explorers(position, seat) for seat in range(3)] == [[], ["A3"], ["A3", "A8"]]


@pytest.mark.parametrize(
    ("head_starts", "order"),
    [
        ((0, 0, 0), [2, 1, 0, 2, 1, 0, 2, 1, 0]),
        ((0, 0, 1, 0), [3, 2, 1, 0, 3, 2, 1, 0, 3, 1, 0]),
        ((0, 2), [1, 0, 0, 0]),
        ((2, 0, 1), [2, 1, 0, 2, 1, 1]),
        ((2, 2), [1, 0]),
    ],
)
def test_setup_goes_round_as_ever_past_those_with_nobody_left_to_place(head_starts, order):
    assert placing_order(api.new_game(head_starts=head_starts)) == order


@pytest.mark.parametrize("wrong", [(0, 3), (-1, 0), (0, 0, 1), (), (True, 0), (1.0, 0), "01", 1])
def test_a_head_start_that_cannot_be_is_refused_by_name(wrong):
    with pytest.raises(api.IceflowError, match="head_starts must"):
        api.new_game(2, head_starts=wrong)
