"""Bots on boards at the bounds of what a board may be."""

import gc
from itertools import islice
from random import Random

import pytest
from attrs import evolve

from iceflow_server import boards
from iceflow_server.bots.arena import matches
from iceflow_server.bots.play import LEVELS
from iceflow_server.bots.play.chart import chart_of
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import WEIGHTS
from iceflow_server.bots.study.foresight import chances
from iceflow_server.engine import RULES, Board, Variant, start
from iceflow_server.engine.items import NOTHING
from tests.support.boards import open_sea
from tests.support.cases import replayed
from tests.support.positions import record

HASTY = evolve(LEVELS["hard"], budget=100)


def floes(count, *sides):
    return {str(number + 1): list(sides) for number in range(count)}


ODD = {
    "smallest": open_sea(
        5, 5, camps=["A1", "A3", "A5"], stations=["E1", "E2", "E5"], floes=floes(8)
    ),
    "largest": open_sea(16, 14, floes=floes(60, "N", "SE"), setup_floes=60),
    "open sea": open_sea(16, 14, setup_floes=0),
    "no bears": open_sea(7, 6, stock={"rope": 4, "fish": 4, "bear": 0}),
    "all bears": open_sea(
        7,
        6,
        stock={"rope": 99, "fish": 99, "bear": 99},
        cards={str(number + 1): {"items": {"fish": 3, "bear": 2}} for number in range(4)},
        setup_floes=24,
    ),
    "all jagged": open_sea(6, 5, floes=floes(8, "N", "NE", "SE", "S", "SW", "NW")),
    "whirlpool": open_sea(
        6, 5, forks={"C3": {"SE": 1}, "D3": {"SW": 1}, "C4": {"N": 5, "NW": 1, "S": 2}}
    ),
    "all islands": open_sea(
        6,
        5,
        islands={f"{c}{row}": "" for c in "BCDE" for row in (2, 3, 4)},
        setup_floes=0,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", ODD)
def test_every_level_plays_and_is_estimated_on_any_board(name, rules):
    board = boards.checked(ODD[name])
    bots = (LEVELS["easy"], LEVELS["normal"], HASTY)[-min(board.stations.bit_count() - 1, 3) :]
    # The table refuses any step that is not legal.
    game = matches.game(matches.Match(bots, 1, rules=rules, board=board), 0)
    *_, last = islice(game, 3 * len(bots) + board.setup_floes + 30)
    assert last.game.turns >= len(bots)
    assert sum(chances(last.game.position)) == pytest.approx(1)


@pytest.mark.parametrize("name", ["smallest", "no bears", "all islands"])
def test_normal_wins_a_game_on_a_board_that_it_was_not_tuned_for(name):
    match = matches.Match((LEVELS["normal"],) * 2, 1, rules=2, board=boards.checked(ODD[name]))
    assert matches.outcome(match, 0).reason == "camps"


def ways_home(explorers, board):
    now = replayed(record("", explorers, rules=2) | {"board": board})
    return Judge(WEIGHTS, hunger={0: 1}).ways_home(now, 0)


def test_each_explorer_is_given_a_camp_of_its_own():
    board = open_sea(5, 14, islands={"B7": "", "B8": ""})
    (beside,) = ways_home("A1 A2 B7 / E1 E1 E2", board)
    assert ways_home("A1 B7 B7 / E1 E1 E2", board) == (beside, beside)
    nearer, further = ways_home("A7 B7 B7 / E1 E1 E2", board)
    assert beside == nearer < further


def test_the_widest_sea_still_shows_which_way_is_nearer():
    board = open_sea(16, 14, islands={"N7": "", "O7": ""})
    assert ways_home("A1 A2 N7 / P1 P1 P2", board) < ways_home("A1 A2 O7 / P1 P1 P2", board)


@pytest.mark.slow
def test_bots_do_not_keep_every_board_that_they_have_seen():
    def boards_alive():
        gc.collect()
        return sum(isinstance(each, Board) for each in gc.get_objects())

    def play_on(numbers):
        for number in numbers:
            board = Board.from_data(ODD["smallest"] | {"name": str(number)})
            now = evolve(start(Variant.of(2, board, 2)), rucksacks=(NOTHING, NOTHING))
            LEVELS["normal"].choose(now, Random(0))

    most = chart_of.cache_info().maxsize
    play_on(range(most))
    before = boards_alive()
    play_on(range(most, most + 50))
    assert boards_alive() <= before
