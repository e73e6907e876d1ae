"""How hard it is to get anywhere across one layout of ice.

Unlike the engine's reach, this crosses wide water too, at a price: it can be ridden across on the
current, or bridged by drifting a floe there. It floods whole masks, one step of effort at a time,
and copies of the board lie side by side in each mask, so that one flood serves every camp.
"""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from attrs import frozen

from iceflow_server.bots.play.weights import Weights
from iceflow_server.engine import SIDES, Board, Cell, Mask, cells_of, mask_of, shifted

# A flood gives up at this much effort for each column, or for ten if the board has fewer.
_FAR_PER_COLUMN = 15
# With an empty rucksack, nobody swims.
_STRANDED_EFFORT = 8


class Layout(NamedTuple):
    """All that a chart shows of a position."""

    floes: Mask
    jagged: tuple[Mask, ...]
    tolls: tuple[Mask, Mask]
    """The places that cost one fish to leave, and two."""
    stranded: bool


# Each decision of a turn looks at much the same layouts as the one before.
@lru_cache(maxsize=256)
def chart_of(board: Board, weights: Weights, layout: Layout) -> "Chart":
    return Chart(board, weights, layout)


class Chart:
    def __init__(self, board: Board, weights: Weights, layout: Layout) -> None:
        floes, jagged, (one_bear, two_bears), stranded = layout
        sea, water = _sea(board), board.sea & ~floes
        firm, copies = floes | board.islands | board.stations | board.camps, sea.copies
        near, further = _bridged(board, floes)
        extra = _STRANDED_EFFORT * stranded
        delays = (
            (0, firm & ~one_bear & ~two_bears),
            (weights.bear_effort + extra, one_bear),
            (2 * weights.bear_effort + extra, two_bears),
            (weights.one_drift_effort + extra // 4, near),
            (weights.two_drifts_effort + extra // 2, further),
            (weights.swim_effort + extra, water & ~near & ~further),
        )
        self._delays = [(delay, hexes * copies) for delay, hexes in delays if hexes]
        self._efforts = 1 + weights.jagged_effort, 1 + weights.wide_water_effort
        self._far = _FAR_PER_COLUMN * max(board.grid.columns, 10)
        self._borders = []
        for side, offset in enumerate(board.offsets):
            passable = sea.passable[side]
            leaving = jagged[side] & passable
            entering = shifted(jagged[side - 3], -offset) & passable
            wide = water & ~sea.flowing[side] & shifted(water & ~near, -offset) & passable
            plain = passable & ~(leaving | entering | wide)
            single, double = leaving ^ entering, leaving & entering
            self._borders.append(
                (offset, plain * copies, single * copies, double * copies, wide * copies)
            )
        self._lanes = sea.lanes
        self.to_camps = Flood(self, sea.camps, sea.lanes)

    def to_each(self, goals: list[Cell]) -> "Flood":
        """Flood from up to three hexes, each in a lane of its own: no board has fewer camps."""
        lanes = self._lanes[: len(goals)]
        return Flood(self, mask_of(map(int.__add__, lanes, goals)), lanes)

    def to_nearest(self, goals: Mask) -> "Flood":
        return Flood(self, goals, range(1))


class Flood:
    """Spreads from its goals only as far as it has been asked about."""

    def __init__(self, chart: Chart, goals: Mask, lanes: range) -> None:
        # Not the chart itself: the cycle would leave each one to the garbage collector.
        self._delays, self._borders = chart._delays, chart._borders
        self._efforts, self._far, self._lanes = chart._efforts, chart._far, lanes
        # Charts are shared, and bots may think in threads.
        self._spreading = Lock()
        self._arriving: defaultdict[int, Mask] = defaultdict(int, {0: goals})
        self._leaving: defaultdict[int, Mask] = defaultdict(int)
        self._within: list[Mask] = []
        self._known: dict[Cell, tuple[int, ...]] = {}

    def efforts(self, cell: Cell) -> tuple[int, ...]:
        """Return the effort from a hex to each lane's goal."""
        if (found := self._known.get(cell)) is None:
            bits = [1 << lane + cell for lane in self._lanes]
            with self._spreading:
                self._spread_to(sum(bits))
            found = self._known[cell] = tuple(
                [bisect_left(self._within, 1, key=bit.__and__) for bit in bits]
            )
        return found

    def _spread_to(self, wanted: Mask) -> None:
        arriving, leaving, within = self._arriving, self._leaving, self._within
        seen, (jagged, wide) = within[-1] if within else 0, self._efforts
        while wanted & seen != wanted and (effort := len(within)) < self._far:
            if wave := (arriving.pop(effort, 0) | seen) ^ seen:
                seen |= wave
                for delay, hexes in self._delays:
                    leaving[effort + delay] |= wave & hexes
            within.append(seen)
            if wave := leaving.pop(effort, 0):
                plain = single = double = open_water = 0
                for offset, for_none, for_one, for_two, for_wide in self._borders:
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


@lru_cache(maxsize=16)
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


# A rotation leaves these as they were.
@lru_cache(maxsize=256)
def _bridged(board: Board, floes: Mask) -> tuple[Mask, Mask]:
    """Return the water that one floe action would cover, and the water that takes two."""
    sea, water = _sea(board), board.sea & ~floes
    near = (_drifted(sea, floes, water) | board.sources) & water
    return near, _drifted(sea, near, water) & water & ~near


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
