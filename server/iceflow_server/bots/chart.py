"""How hard it is to get anywhere across one layout of ice.

Unlike the engine's reach, this crosses wide water too, at a price: it can be ridden across on the
current, or bridged by drifting a floe there. It floods whole masks, one step of effort at a time,
and copies of the board lie side by side in each mask, so that one flood serves every camp.
"""

from bisect import bisect_left
from collections import defaultdict
from functools import cache

from attrs import frozen

from iceflow_server.bots.weights import Weights
from iceflow_server.engine import Board, Position
from iceflow_server.engine.grid import SIDES, Cell, Mask, cells_of, shifted

FAR = 150
# With an empty rucksack, nobody swims.
_STRANDED_EFFORT = 8


class Chart:
    def __init__(self, position: Position, weights: Weights, *, stranded: bool = False) -> None:
        board, jagged, water = position.board, position.ice.jagged, position.water
        sea = _sea(board)
        firm, copies = position.places, sea.copies
        near = (_drifted(sea, position.ice.mask, water) | board.sources) & water
        further = _drifted(sea, near, water) & water & ~near
        extra = _STRANDED_EFFORT * stranded
        self._delays = (
            (0, firm * copies),
            (weights.one_drift_effort + extra // 4, near * copies),
            (weights.two_drifts_effort + extra // 2, further * copies),
            (weights.swim_effort + extra, (water & ~near & ~further) * copies),
        )
        self._efforts = 1 + weights.jagged_effort, 1 + weights.wide_water_effort
        self._borders = []
        for side, offset in enumerate(board.offsets):
            leaving, entering = jagged[side], shifted(jagged[side - 3], -offset)
            wide = water & ~sea.flowing[side] & shifted(water & ~near, -offset)
            passable = sea.passable[side]
            kinds = (
                passable & ~(leaving | entering | wide),
                leaving ^ entering,
                leaving & entering,
                wide,
            )
            self._borders.append((offset, *[(kind & passable) * copies for kind in kinds]))
        self._floods: dict[Mask, Flood] = {}
        self.to_camps = Flood(self, sea.camps, sea.lanes)

    def to_nearest(self, goals: Mask) -> "Flood":
        if goals not in self._floods:
            self._floods[goals] = Flood(self, goals, range(1))
        return self._floods[goals]


class Flood:
    """Spreads from its goals only as far as it has been asked about."""

    def __init__(self, chart: Chart, goals: Mask, lanes: range) -> None:
        self._chart, self._lanes = chart, lanes
        self._arriving: defaultdict[int, Mask] = defaultdict(int, {0: goals})
        self._leaving: defaultdict[int, Mask] = defaultdict(int)
        self._within: list[Mask] = []
        self._known: dict[Cell, list[int]] = {}

    def efforts(self, cell: Cell) -> list[int]:
        """Return the effort from a hex to each lane's goal."""
        if (found := self._known.get(cell)) is None:
            bits = [1 << lane + cell for lane in self._lanes]
            self._spread_to(sum(bits))
            found = self._known[cell] = [
                bisect_left(self._within, 1, key=bit.__and__) for bit in bits
            ]
        return found

    def _spread_to(self, wanted: Mask) -> None:
        arriving, leaving, within = self._arriving, self._leaving, self._within
        chart, seen = self._chart, within[-1] if within else 0
        jagged, wide = chart._efforts
        while wanted & ~seen and (effort := len(within)) < FAR:
            if wave := arriving[effort] & ~seen:
                seen |= wave
                for delay, hexes in chart._delays:
                    leaving[effort + delay] |= wave & hexes
            within.append(seen)
            if wave := leaving[effort]:
                plain = single = double = open_water = 0
                for offset, for_none, for_one, for_two, for_wide in chart._borders:
                    behind = wave >> offset if offset > 0 else wave << -offset
                    plain |= behind & for_none
                    single |= behind & for_one
                    double |= behind & for_two
                    open_water |= behind & for_wide
                arriving[effort + 1] |= plain
                arriving[effort + jagged] |= single
                arriving[effort + 2 * jagged - 1] |= double
                arriving[effort + wide] |= open_water


@frozen
class _Sea:
    """What is so of a board whatever the ice."""

    lanes: range
    copies: int
    """A mask times this is that mask in every lane."""
    camps: Mask
    """One in each lane."""
    passable: tuple[Mask, ...]
    flowing: tuple[Mask, ...]
    currents: tuple[tuple[int, int, Mask], ...]
    """Each offset and count of arrows, with the hexes that show it."""


@cache
def _sea(board: Board) -> _Sea:
    lanes = range(0, board.camps.bit_count() * board.grid.size, board.grid.size)
    offshore = board.sea | board.islands
    anywhere = offshore | board.camps | board.stations
    currents: defaultdict[tuple[int, int], Mask] = defaultdict(int)
    flowing = [0] * len(SIDES)
    for cell, arrows in board.currents.items():
        for side, count in arrows.items():
            currents[board.offsets[side], count] |= 1 << cell
            flowing[side] |= 1 << cell
    return _Sea(
        lanes=lanes,
        copies=sum(1 << lane for lane in lanes),
        camps=sum(
            1 << lane + camp for lane, camp in zip(lanes, cells_of(board.camps), strict=True)
        ),
        passable=tuple(
            offshore & shifted(anywhere, -offset) | board.stations & shifted(offshore, -offset)
            for offset in board.offsets
        ),
        flowing=tuple(flowing),
        currents=tuple((offset, count, hexes) for (offset, count), hexes in currents.items()),
    )


def _drifted(sea: _Sea, floes: Mask, water: Mask) -> Mask:
    """Return the hexes where floes would come to rest after one drift."""
    resting = 0
    for offset, count, hexes in sea.currents:
        moving = floes & hexes
        for _ in range(count if moving else 0):
            onward = shifted(moving, offset) & water
            resting |= moving & ~shifted(onward, -offset)
            moving = onward
        resting |= moving
    return resting
