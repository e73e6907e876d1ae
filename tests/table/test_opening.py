"""A quick start deals a fair opening."""

import json
from random import Random

import pytest

from iceflow import api
from iceflow_server import boards, engine
from iceflow_server.table.play.opening import dealt
from tests.support.games import new_table


def opening(board, seed, players=4, head_starts=()):
    position = engine.start(engine.Variant.of(2, board, players, head_starts=head_starts))
    for step in dealt(position, Random(seed).randrange):
        position = engine.play(position, step)
    assert not position.in_setup
    return position


def changed(name, **changes):
    return boards.checked(json.loads(boards.content(name)) | changes)


def seats_with_a_way_out(position):
    floes = api.floes(position).keys() - {at for at, it in api.items(position).items() if it.bear}
    turns = [engine.evolve(position, turn=engine.Turn(seat)) for seat in range(position.players)]
    return sum(any(way.move.path[-1] in floes for way in engine.reach(turn)) for turn in turns)


@pytest.mark.parametrize(
    ("board", "head_starts"),
    [
        (boards.load("chukchi"), (0, 0, 0, 0)),
        (boards.load("narrows"), (2, 0, 2, 1)),
        # Chance alone would seldom put so few floes near everybody.
        (changed("chukchi", setup_floes=4), (0, 0, 0, 0)),
    ],
)
def test_every_seat_has_a_way_onto_the_ice_and_there_is_a_fish(board, head_starts):
    for seed in range(25):
        position = opening(board, seed, head_starts=head_starts)
        assert seats_with_a_way_out(position) == 4, seed
        assert api.parse_step("fish") in api.legal_steps(position), seed


def test_a_fish_is_left_where_only_one_deal_of_the_cards_allows_it():
    cards = {str(n): {"items": {"fish": 1 + (n > 12)}} for n in range(1, 31)}
    board = changed("chukchi", cards=cards, stock={"rope": 15, "fish": 17, "bear": 5})
    assert opening(board, 1).discards == set(range(1, 13))


def test_a_fish_is_left_where_setup_goes_through_the_deck_more_than_once():
    cards = {str(n): {"items": {"fish": fish}} for n, fish in enumerate((0, 0, 0, 1, 1), 1)}
    board = changed("chukchi", cards=cards, stock={"rope": 15, "fish": 9, "bear": 5})
    assert {opening(board, seed).supply.fish for seed in range(10)} == {1}


def test_a_board_that_allows_only_part_of_it_gets_that_part():
    no_fish = opening(boards.load("diomede"), 1)
    assert (no_fish.supply.fish, seats_with_a_way_out(no_fish)) == (0, 4)
    no_ice = opening(changed("chukchi", setup_floes=0), 1)
    assert (no_ice.supply.fish, seats_with_a_way_out(no_ice)) == (11, 0)


def test_a_table_with_a_quick_start_begins_with_such_an_opening():
    table = new_table(4, quick_start=True, board="chukchi").table
    assert (table.game.position.to_act, table.header.revision) == (0, table.game.step_count)
    assert seats_with_a_way_out(table.game.position) == 4
