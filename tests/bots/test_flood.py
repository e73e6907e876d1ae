"""Floods that share one wide number keep to their own lanes."""

from random import Random

import pytest

from iceflow_server import boards
from iceflow_server.bots.play.flood import Layout, Traveller, flood, lane_width, least_effort
from iceflow_server.bots.play.weights import KEEN
from iceflow_server.engine import SIDES, cells_of, mask_of


def scattered(board, random):
    floes = random.sample(list(cells_of(board.sea)), 20)
    jagged = tuple(mask_of(random.sample(floes, 7)) for _ in SIDES)
    return Layout(mask_of(floes), jagged, (mask_of(floes[:3]), mask_of(floes[3:4])))


@pytest.mark.parametrize("stranded", [False, True])
@pytest.mark.parametrize("name", ["bering", "chukchi"])
def test_efforts_found_together_are_those_found_one_at_a_time(name, stranded):
    board, random = boards.load(name), Random(1)
    traveller, width = Traveller(board, KEEN, stranded), lane_width(board)
    layouts = [scattered(board, random) for _ in range(3)]
    goals = [1 << camp for camp in cells_of(board.camps)]
    origins = list(cells_of(board.sea | board.islands | board.stations))
    for layout, efforts in zip(layouts, flood(traveller, layouts, goals), strict=True):
        for lane, goal in enumerate(goals):
            for cell in [origins[0], origins[-1], *random.sample(origins, 8)]:
                alone = least_effort(traveller, layout, 1 << cell, goal)
                assert efforts[lane * width + cell] == alone > 0
