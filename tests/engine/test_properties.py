"""What holds in every position of seeded random games, from setup and from crowded boards."""

import copy
from collections import defaultdict
from itertools import product

import pytest

from iceflow_server import boards
from iceflow_server.engine import (
    IllegalStepError,
    Variant,
    VariantOptions,
    every_step,
    legal_steps,
    parse_step,
    play,
    reach,
    start,
)
from iceflow_server.engine.items import NOTHING
from iceflow_server.engine.position import DrawingCard, Encounter, Placing
from iceflow_server.engine.steps import CardDrawn, Move
from iceflow_server.records.diagram import write_diagram
from tests.support.cases import case, replayed
from tests.support.games import random_positions

# The conformance positions, and the map that the paths are priced by below, are of this board.
BOARD = boards.load("bering")
STARTS = {
    **{
        f"{players} players, {floes}": start(Variant.of(1, BOARD, players, VariantOptions(floes)))
        for players, floes in product((2, 3, 4), ("free", "own"))
    },
    **{
        name: replayed(case(name)["record"]) for name in (f"position {n}" for n in range(0, 60, 10))
    },
}
SIDES = ("N", "NE", "SE", "S", "SW", "NW")
ALL_BUT_MOVES = [
    parse_step(" ".join(map(str, words)))
    for forms in (
        product(["draw", "fish", "end"]),
        product(["floe", "card"], range(26)),
        product(["divert"], SIDES),
        product(["station"], BOARD.cells),
        product(["place"], BOARD.cells, range(6)),
        product(["drift", "recycle"], BOARD.cells, SIDES),
        product(["rotate"], BOARD.cells, ["cw", "ccw"]),
        product(["take"], BOARD.cells, ["rope", "fish"]),
    )
    for words in forms
]


@pytest.fixture(params=STARTS, scope="module")
def game(request):
    return list(random_positions(STARTS[request.param], seed=request.param, steps=400))


def test_ropes_fish_and_bears_are_conserved(game):
    for position in game:
        in_hand = position.phase.items if isinstance(position.phase, Placing) else NOTHING
        everywhere = [*position.items, *position.rucksacks, position.supply, in_hand]
        assert sum(everywhere, NOTHING) == BOARD.stock
        assert all(min(each.rope, each.fish, each.bear) >= 0 for each in everywhere)
        assert all(rucksack.total <= 3 for rucksack in position.rucksacks)


def test_every_floe_is_in_the_bag_in_hand_or_on_the_sea(game):
    for position in game:
        in_hand = [position.phase.floe] if isinstance(position.phase, DrawingCard | Placing) else []
        afloat = [floe.id for floe in position.ice.floes if floe]
        assert sorted([*position.bag, *in_hand, *afloat]) == list(range(1, 25))
        assert position.ice.mask & ~BOARD.sea == 0


def test_every_card_is_in_the_deck_or_discarded(game):
    for position in game:
        assert len(position.discards) < 16
        for step in legal_steps(position):
            if isinstance(step, CardDrawn):
                deck = [each.card for each in legal_steps(position)]
                assert sorted([*deck, *position.discards]) == list(range(1, 17))
                assert play(position, step).discards in (position.discards | {step.card}, set())


def test_explorers_and_items_stay_on_places_with_room(game):
    for position in game:
        for cell in BOARD.names:
            crowd, lying = position.crowd(cell), position.items[cell]
            assert position.places >> cell & 1 or not (crowd or lying.total)
            assert crowd <= 2 or position.in_camp(cell)
            assert not (crowd and lying.bear) or isinstance(position.phase, Encounter)


def test_every_offered_step_is_accepted_and_there_is_one_until_the_game_ends(game):
    for position in game[::2]:
        steps = every_step(position)
        assert bool(steps) == (position.winner is None)
        assert all(play(position, step) != position for step in steps)


def test_every_step_that_is_not_offered_is_refused_and_changes_nothing(game):
    for position in game[::13]:
        before = copy.deepcopy(position, {id(BOARD): BOARD})
        assert {step for step in ALL_BUT_MOVES if _is_accepted(position, step)} == set(
            legal_steps(position)
        )
        assert position == before


@pytest.mark.slow
def test_a_path_is_accepted_just_when_the_rules_allow_and_reach_has_the_cheapest(game):
    for position in [each for each in game if reach(each)][::4]:
        verdicts = dict(_paths_by_the_book(position, most=1500))
        costs = defaultdict(set)
        for path, cost in verdicts.items():
            assert _is_accepted(position, Move(path)) == (cost is not None), path
            if cost:
                left = play(position, Move(path)).rucksacks[position.seat]
                paid = position.rucksacks[position.seat] - left
                assert (paid.rope, paid.fish) == cost
                costs[path[0], path[-1]].add(cost)

        offered = defaultdict(set)
        for route in reach(position):
            offered[route.move.path[0], route.move.path[-1]].add((route.cost.rope, route.cost.fish))
        for ends, prices in costs.items():
            for rope, fish in prices:
                assert any(r <= rope and f <= fish for r, f in offered[ends])
                assert not any(
                    rope <= r and fish <= f and (r, f) != (rope, fish) for r, f in offered[ends]
                )


def _is_accepted(position, step):
    try:
        play(position, step)
    except IllegalStepError:
        return False
    return True


def _paths_by_the_book(position, most):
    """Yield the shortest paths with their cost, or None, by none of the engine's means."""
    diagram, seat = write_diagram(position), position.seat
    floes, teams, rucksack = diagram["floes"], diagram["explorers"], diagram["rucksacks"][seat]
    fleeing = isinstance(position.phase, Encounter)
    camps = {"A2", "A4", "A7", "A9"}
    places = {*floes, *camps, "E5", "F5", "J1", "J2", "J4", "J5", "J7", "J8"}
    water = {name for name in BOARD.cells if name[0] not in "AJ"} - places

    def jagged(name, side):
        floe = floes.get(name)
        return bool(floe) and (side - floe["turned"]) % 6 in BOARD.floes[floe["id"]]

    def may_stop(name, fish):
        bears = diagram["items"].get(name, {}).get("bear", 0)
        room = name not in teams[seat] if name in camps else sum(t.count(name) for t in teams) < 2
        return name in places and room and bears <= (0 if fleeing else rucksack["fish"] - fish)

    origins = [BOARD.names[position.phase.at]] if fleeing else sorted(set(teams[seat]))
    queue = [((origin,), 0, 0) for origin in origins]
    for path, ropes, fish in queue:
        here, column, row = path[-1], ord(path[-1][0]), int(path[-1][1])
        low = (column - ord("A")) % 2
        around = [(0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1)]
        for side, (east, south) in enumerate(around):
            there = f"{chr(column + east)}{row + south}"
            cost = (ropes + jagged(here, side) + jagged(there, side + 3), fish + (there in water))
            passes = (
                there in places | water
                and there not in path
                and here not in camps
                and not {here, there} <= water
                and not (here[0] in "AJ" and there[0] in "AJ")
                and cost[0] <= rucksack["rope"]
                and cost[1] <= rucksack["fish"]
            )
            yield (*path, there), cost if passes and may_stop(there, cost[1]) else None
            if passes and len(queue) < most:
                queue.append(((*path, there), *cost))
