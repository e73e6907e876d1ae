"""How near a seat is to winning. The unit is roughly one turn."""

import heapq
import math
from itertools import permutations

from iceflow_server.engine import Position
from iceflow_server.engine.drawing import free_sources
from iceflow_server.engine.floe_actions import drift_course
from iceflow_server.engine.grid import Cell, Mask, cells_of, mask_of
from iceflow_server.engine.position import RUCKSACK_SIZE

_WIN = 1000.0
_IN_CAMP = 2.0
# What lies between an explorer and a camp. Wide water cannot be swum, but it can be ridden across
# on the current, or bridged by drifting a floe there.
_HEX = 0.25
_JAGGED_SIDE = 0.8
_SWIM = 1.0
_WIDE_WATER = 2.2
_WITH_CURRENT = 1.0
_NO_FISH = 2.5
_BRIDGE = 0.6
_DRIFT = 0.6
# The worth of 0 to 3 items of one kind: less than the obstacles they pay for, or a bot hoards.
_CARRIED = (0.0, 0.8, 1.4, 1.6)
_UNDERFOOT = 0.25
_NO_ITEM_NEAR = 20.0
# The last explorer counts for more: one that is left behind ends up with an empty rucksack.
_STRAGGLER = 0.4

_Approaches = dict[Cell, list[tuple[Cell, float]]]
"""For each hex, the neighbours that it can be entered from, and how hard that is."""


class Judge:
    """Scores positions for one seat, and remembers the distances across each layout of ice."""

    def __init__(self, seat: int, hunger: float) -> None:
        """`hunger` weighs the way to the nearest item against the way home, while none is held.

        It is zero unless the seat starts with an empty rucksack, and so cannot swim either.
        """
        self._seat = seat
        self._hunger = hunger
        self._charts: dict[tuple[Mask, ...], _Chart] = {}

    def score(self, position: Position) -> float:
        if position.winner is not None:
            return _WIN if position.winner == self._seat else -_WIN
        team, rucksack = position.explorers[self._seat], position.rucksacks[self._seat]
        layout = (position.ice.mask, *position.ice.jagged)
        if (chart := self._charts.get(layout)) is None:
            chart = self._charts[layout] = _Chart(position, stranded=self._hunger > 0)
        hungry = self._hunger and not rucksack.total
        lying = sum(position.items[cell].rope + position.items[cell].fish for cell in set(team))
        return (
            _IN_CAMP * sum(map(position.in_camp, team))
            - _way_home(position, team, chart)
            - (self._hunger * _way_to_an_item(position, team, chart) if hungry else 0)
            + _CARRIED[rucksack.rope]
            + _CARRIED[rucksack.fish]
            + _UNDERFOOT * min(lying, RUCKSACK_SIZE)
        )


class _Chart:
    """Distances across one layout of ice."""

    def __init__(self, position: Position, stranded: bool) -> None:
        self._approaches = _approaches(position, stranded)
        self._known: dict[Mask, list[float]] = {}

    def to_nearest(self, goals: Mask) -> list[float]:
        if goals not in self._known:
            self._known[goals] = _distances_to(goals, self._approaches)
        return self._known[goals]


def _way_home(position: Position, team: tuple[Cell, ...], chart: _Chart) -> float:
    """Add up the explorers' distances, each to a camp of its own."""
    free = [chart.to_nearest(1 << camp) for camp in cells_of(position.board.camps & ~mask_of(team))]
    on_the_way = [cell for cell in team if not position.in_camp(cell)]
    plans = (
        [distances[cell] for distances, cell in zip(camps, on_the_way, strict=True)]
        for camps in permutations(free, len(on_the_way))
    )
    return min(sum(ways) + _STRAGGLER * max(ways) for ways in plans)


def _way_to_an_item(position: Position, team: tuple[Cell, ...], chart: _Chart) -> float:
    lying = ((cell, position.items[cell]) for cell in cells_of(position.places))
    stocked = mask_of(cell for cell, items in lying if items.total and not items.bear)
    distances = chart.to_nearest(stocked)
    return min(_NO_ITEM_NEAR, *(distances[cell] for cell in team))


def _approaches(position: Position, stranded: bool) -> _Approaches:
    board, jagged, water = position.board, position.ice.jagged, position.water
    passable, drifts = position.places | water, _drifts_to_bridge(position)
    approaches: _Approaches = {cell: [] for cell in cells_of(passable)}
    for here in cells_of(passable & ~board.camps):
        enterable = passable & ~board.shore if board.shore >> here & 1 else passable
        current = board.currents.get(here, {})
        for side, offset in enumerate(board.offsets):
            there = here + offset
            if not enterable >> there & 1:
                continue
            sides = (jagged[side] >> here & 1) + (jagged[side - 3] >> there & 1)
            effort = _HEX + _JAGGED_SIDE * sides
            if water >> there & 1:
                if water >> here & 1:
                    unbridged = _WITH_CURRENT if side in current else _WIDE_WATER
                else:
                    unbridged = _SWIM
                if stranded:
                    unbridged += _NO_FISH
                effort += min(unbridged, _BRIDGE + _DRIFT * drifts.get(there, math.inf))
            approaches[there].append((here, effort))
    return approaches


def _drifts_to_bridge(position: Position) -> dict[Cell, int]:
    """Count the floe actions that would bring a floe to each hex where one can come to rest."""
    actions = dict.fromkeys(cells_of(position.ice.mask), 0)
    actions |= dict.fromkeys(cells_of(free_sources(position)), 1)
    reached = list(actions)
    for cell in reached:
        for side in position.board.currents[cell]:
            course = drift_course(position, cell, side)
            if course.cells and not course.leaves and course.cells[-1] not in actions:
                actions[course.cells[-1]] = actions[cell] + 1
                reached.append(course.cells[-1])
    return actions


def _distances_to(goals: Mask, approaches: _Approaches) -> list[float]:
    distances = [math.inf] * (max(approaches) + 1)
    frontier = [(0.0, goal) for goal in cells_of(goals)]
    for _, goal in frontier:
        distances[goal] = 0.0
    while frontier:
        distance, near = heapq.heappop(frontier)
        if distance > distances[near]:
            continue
        for far, effort in approaches[near]:
            if (total := distance + effort) < distances[far]:
                distances[far] = total
                heapq.heappush(frontier, (total, far))
    return distances
