"""How hard it is to get from every hex to some goals, across layouts of ice.

Unlike the engine's reach, this crosses wide water too, at a price: it can be ridden across on the
current, or bridged by drifting a floe there. It floods whole masks, one step of effort at a time.

Python takes little longer over a wide number than a narrow one. So copies of the board lie side by
side in each mask, a _lane_ for each goal on each layout, and one flood serves them all.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import takewhile
from operator import xor
from typing import NamedTuple

from attrs import frozen

from iceflow_server.bots.play.weights import Weights
from iceflow_server.engine import SIDES, Board, Mask, shifted

# A flood gives up at this much effort for each column, or for ten if the board has fewer.
_FAR_PER_COLUMN = 15
_MOST_IN_A_BYTE = 255
# With an empty rucksack, nobody swims.
_STRANDED_EFFORT = 8


class Layout(NamedTuple):
    """All that a flood needs to know of a position."""

    floes: Mask
    jagged: tuple[Mask, ...]
    tolls: tuple[Mask, Mask]
    """The places that cost one fish to leave, and two."""


@frozen(cache_hash=True)
class Traveller:
    """Somebody on a board, to whom each kind of hex and side is so much effort."""

    board: Board
    weights: Weights
    stranded: bool


def lane_width(board: Board) -> int:
    """Return how far apart lanes lie. They overlap in cells that are off the board."""
    return _sea(board, 1).width


def flood(traveller: Traveller, layouts: Sequence[Layout], goals: Sequence[Mask]) -> list[bytes]:
    """Return each layout's efforts. That from a cell to goal `n` is at `n * lane_width + cell`."""
    block, cells = len(goals) * lane_width(traveller.board), traveller.board.grid.size
    efforts = _counted(list(_beyond(traveller, layouts, goals)), len(layouts) * block + cells)
    return [efforts[n * block : (n + 1) * block + cells] for n in range(len(layouts))]


def least_effort(traveller: Traveller, layout: Layout, origins: Mask, goals: Mask) -> int:
    """Return the least effort from any of some hexes to any of some others."""
    beyond = _beyond(traveller, [layout], [goals])
    return sum(1 for _ in takewhile(lambda hexes: hexes & origins == origins, beyond))


def _beyond(
    traveller: Traveller, layouts: Sequence[Layout], goals: Sequence[Mask]
) -> Iterator[Mask]:
    """Yield, for each effort from 0, the hexes from which their lane's goal takes more."""
    board = traveller.board
    sea = _sea(board, len(layouts) * len(goals))
    block, copies = len(goals) * sea.width, _sea(board, len(goals)).copies
    floes, *jagged, one_bear, two_bears = (
        _side_by_side(masks, block) * copies
        for masks in zip(*((floes, *sides, *tolls) for floes, sides, tolls in layouts), strict=True)
    )
    water = sea.sea & ~floes
    near = (_drifted(sea, floes, water) | sea.sources) & water
    further = _drifted(sea, near, water) & water & ~near
    weights, extra = traveller.weights, _STRANDED_EFFORT * traveller.stranded
    delays = (
        (0, (floes | sea.land) & ~one_bear & ~two_bears),
        (weights.bear_effort + extra, one_bear),
        (2 * weights.bear_effort + extra, two_bears),
        (weights.one_drift_effort + extra // 4, near),
        (weights.two_drifts_effort + extra // 2, further),
        (weights.swim_effort + extra, water & ~near & ~further),
    )
    return _spread(
        sea,
        _side_by_side([_side_by_side(goals, sea.width)] * len(layouts), block),
        [(delay, hexes) for delay, hexes in delays if hexes],
        _crossings(sea, weights, jagged, water, near),
    )


@frozen
class _Sea:
    """What is so of a board whatever the ice, in each of some lanes."""

    width: int
    copies: int
    """A mask times this is that mask in every lane."""
    far: int
    offsets: tuple[int, ...]
    sea: Mask
    land: Mask
    sources: Mask
    origins: Mask
    """The hexes that can be left."""
    passable: tuple[Mask, ...]
    flowing: tuple[Mask, ...]
    currents: tuple[tuple[int, int, Mask], ...]
    """Each offset and count of arrows, with the hexes that show it."""


_Crossing = tuple[int, Sequence[Mask]]
"""An effort and, for each side, the hexes that it takes so much to leave by that side."""


@lru_cache(maxsize=256)
def _sea(board: Board, lanes: int) -> _Sea:
    width = max(board.names) - min(board.names) + 1
    copies = _side_by_side([1] * lanes, width)
    offshore = board.sea | board.islands
    anywhere = offshore | board.camps | board.stations
    passable = (
        offshore & shifted(anywhere, -offset) | board.stations & shifted(offshore, -offset)
        for offset in board.offsets
    )
    currents: defaultdict[tuple[int, int], Mask] = defaultdict(int)
    flowing = [0] * len(SIDES)
    for cell, arrows in board.currents.items():
        for side, count in arrows.items():
            currents[board.offsets[side], count] |= 1 << cell
            flowing[side] |= 1 << cell
    return _Sea(
        width=width,
        copies=copies,
        far=min(_FAR_PER_COLUMN * max(board.grid.columns, 10), _MOST_IN_A_BYTE),
        offsets=board.offsets,
        sea=board.sea * copies,
        land=(board.islands | board.stations | board.camps) * copies,
        sources=board.sources * copies,
        origins=(offshore | board.stations) * copies,
        passable=tuple(hexes * copies for hexes in passable),
        flowing=tuple(hexes * copies for hexes in flowing),
        currents=tuple((*arrows, hexes * copies) for arrows, hexes in currents.items()),
    )


def _side_by_side(masks: Sequence[Mask], width: int) -> Mask:
    whole = 0
    for mask in reversed(masks):
        whole = whole << width | mask
    return whole


def _drifted(sea: _Sea, floes: Mask, water: Mask) -> Mask:
    """Return the hexes where floes would come to rest after one drift."""
    resting = 0
    for offset, count, hexes in sea.currents:
        moving = floes & hexes
        for _ in range(count if moving else 0):
            onward = shifted(moving, offset) & water
            resting |= moving ^ shifted(onward, -offset)
            moving = onward
        resting |= moving
    return resting


def _crossings(
    sea: _Sea, weights: Weights, jagged: Sequence[Mask], water: Mask, near: Mask
) -> list[_Crossing]:
    plain, single, double, wide = [], [], [], []
    for side, offset in enumerate(sea.offsets):
        passable = sea.passable[side]
        leaving = jagged[side] & passable
        entering = shifted(jagged[side - 3], -offset) & passable
        wide.append(water & ~sea.flowing[side] & shifted(water ^ near, -offset) & passable)
        plain.append(passable ^ (leaving | entering | wide[-1]))
        single.append(leaving ^ entering)
        double.append(leaving & entering)
    rough = weights.jagged_effort
    kinds = (0, plain), (rough, single), (2 * rough, double), (weights.wide_water_effort, wide)
    return [(1 + extra, sides) for extra, sides in kinds if any(sides)]


def _spread(
    sea: _Sea,
    goals: Mask,
    delays: Sequence[tuple[int, Mask]],
    crossings: Sequence[_Crossing],
) -> Iterator[Mask]:
    _, slant, across, *_ = sea.offsets
    ahead = sea.far + max(effort for effort, _ in (*delays, *crossings))
    arriving, leaving = [goals] + [0] * ahead, [0] * ahead
    unseen = sea.origins | goals
    for now in range(sea.far):
        if wave := arriving[now] & unseen:
            unseen ^= wave
            if not unseen:
                return
            for delay, hexes in delays:
                if held := wave & hexes:
                    leaving[now + delay] |= held
        yield unseen
        if wave := leaving[now]:
            # The hexes whose neighbour on each side is in the wave.
            n, ne, se = wave << 1, wave >> slant, wave >> across
            s, sw, nw = wave >> 1, wave << slant, wave << across
            for effort, (by_n, by_ne, by_se, by_s, by_sw, by_nw) in crossings:
                arriving[now + effort] |= (
                    n & by_n | ne & by_ne | se & by_se | s & by_s | sw & by_sw | nw & by_nw
                )


def _counted(beyond: Sequence[Mask], cells: int) -> bytes:
    """Count for each cell how many masks it is in, where each mask lies within the one before."""
    # A count's binary digit of some value flips at each multiple of that value.
    values = (1 << digit for digit in range(len(beyond).bit_length()))
    digits = [reduce(xor, beyond[value - 1 :: value]) for value in values]
    size = cells // 8 + 1
    counts, every_eighth = bytearray(8 * size), int.from_bytes(b"\1" * size)
    for first in range(8):
        eighths = 0
        for digit in reversed(digits):
            eighths = eighths << 1 | digit >> first & every_eighth
        counts[first::8] = eighths.to_bytes(size, "little")
    return bytes(counts)
