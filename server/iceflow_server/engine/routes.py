"""Every place that an explorer can reach, by each of the cheapest ways.

A crowded board has over 100,000 paths, so the search is over (hex, ropes, fish) instead, and
floods a whole mask of hexes at a time. Water counts as a hex that costs a fish to enter, and a
place with bears as one that costs their toll to leave.

The prices are tried from the cheapest, and a hex is entered only at a price that no earlier way
there matches or beats in both ropes and fish. A path that came back to a hex would be beaten by
its own beginning, so the rule that a move names no hex twice needs no bookkeeping.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

from attrs import frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.grid import Cell, Mask, cells_of, mask_of
from iceflow_server.engine.items import Items, items_of
from iceflow_server.engine.position import Position
from iceflow_server.engine.steps import Move
from iceflow_server.engine.travel import stop_forbidden, toll

Wave = tuple[int, int, Mask]
"""Ropes, fish, and hexes that are entered at that price."""

_BEARS = attrgetter("bear")


@frozen
class Route:
    move: Move
    cost: Items


class _Borders(NamedTuple):
    """For each side, the hexes that can be left through it.

    Each is three masks in one number, `width` bits apart: those that take 0, 1 and 2 ropes to
    leave. So one shift crosses a side at every price.
    """

    exits: tuple[Mask, ...]
    offsets: tuple[int, ...]
    width: int
    water: Mask
    swims: Mask
    """The water, three times over in the same way."""


class _Tolls(NamedTuple):
    due: dict[Cell, int]
    places: Mask


def routes(position: Position, origins: list[Cell]) -> list[Route]:
    """Return the deciding seat's cheapest legal moves from some places."""
    seat, places = position.seat, position.places
    rucksack = position.rucksacks[seat]
    borders, tolls = _borders(position), _tolls(position)
    found = []
    for origin in origins:
        waves = list(_flood(borders, tolls, origin, rucksack.rope, rucksack.fish))
        paths = None
        for number, (ropes, fish, wave) in enumerate(waves):
            for cell in cells_of(wave & places) if wave & places else ():
                if not stop_forbidden(position, seat, cell, rucksack.fish - fish):
                    paths = paths or _Paths(position.board, borders, tolls, origin, waves)
                    found.append(Route(Move(paths.to(cell, number)), items_of(ropes, fish)))
    return found


def has_route(position: Position, origin: Cell) -> bool:
    """Tell whether `routes` would find any, without looking further than the first."""
    seat, places = position.seat, position.places
    rucksack = position.rucksacks[seat]
    waves = _flood(_borders(position), _tolls(position), origin, rucksack.rope, rucksack.fish)
    return any(
        not stop_forbidden(position, seat, cell, rucksack.fish - fish)
        for _, fish, wave in waves
        for cell in cells_of(wave & places)
    )


class Walks:
    """Where explorers can get to with no fish, on one position's ice and among its bears."""

    def __init__(self, position: Position) -> None:
        with_bears = _with_bears(position)
        self.bears = mask_of(with_bears)
        self._borders = _borders(position)
        self._tolls = _Tolls(dict.fromkeys(with_bears, 1), self.bears * position.variant.has_toll)
        self._known: dict[tuple[Cell, int], Mask] = {}

    def within(self, origin: Cell, ropes: int) -> Mask:
        """Return the places that so many ropes reach, whether or not one may stop there."""
        if (places := self._known.get((origin, ropes))) is None:
            places = 0
            for _, _, wave in _flood(self._borders, self._tolls, origin, ropes, 0):
                places |= wave
            self._known[origin, ropes] = places
        return places


def _tolls(position: Position) -> _Tolls:
    tolls = {cell: due for cell in _with_bears(position) if (due := toll(position, cell))}
    return _Tolls(tolls, mask_of(tolls))


def _with_bears(position: Position) -> list[Cell]:
    if position.supply.bear == position.board.stock.bear:
        return []
    return list(compress(count(), map(_BEARS, position.items)))


def _borders(position: Position) -> _Borders:
    if not (known := position.ice.borders):
        known.append(
            _borders_of(position.board, position.ice.jagged, position.places, position.water)
        )
    borders: _Borders = known[0]
    return borders


# A search comes to the same ice by many ways.
@lru_cache(maxsize=16)
def _borders_of(board: Board, jagged: tuple[Mask, ...], places: Mask, water: Mask) -> _Borders:
    offshore, width = places & ~board.shore, board.grid.size
    passable, beyond_shore = places | water, offshore | water
    exits = []
    for side, offset in enumerate(board.offsets):
        # Not `shifted`, whose calls would take as long as all the rest.
        up, down = (0, offset) if offset > 0 else (-offset, 0)
        leaving = (
            offshore & passable << up >> down
            | board.stations & beyond_shore << up >> down
            | water & places << up >> down
        )
        near, far = leaving & jagged[side], leaving & jagged[side - 3] << up >> down
        exits.append(leaving ^ (near | far) | (near ^ far) << width | (near & far) << 2 * width)
    swims = water | water << width | water << 2 * width
    return _Borders(tuple(exits), board.offsets, width, water, swims)


def _flood(
    borders: _Borders, tolls: _Tolls, origin: Cell, most_ropes: int, most_fish: int
) -> Iterator[Wave]:
    """Yield waves, each touching the origin or a wave before it."""
    (n, ne, se, s, sw, nw), (_, slant, across, _, _, _), width, _, swims = borders
    one_mask = (1 << width) - 1
    barred, start = tolls.places, 1 << origin
    # By fish, and within each number by ropes, in the manner of `exits`.
    waiting, paid_up = [start] + [0] * (most_fish + 1), [0] * (most_fish + 3)
    beaten = [0] * (most_ropes + 1)
    for fish in range(most_fish + 1):
        seen = 0
        for ropes in range(most_ropes + 1):
            seen |= beaten[ropes]
            price = ropes * width
            leaving = paid_up[fish] >> price & one_mask
            while (wave := waiting[fish] >> price & one_mask & ~seen) or leaving:
                seen |= wave
                if wave and wave != start:
                    yield ropes, fish, wave
                if held := wave & barred:
                    for cell in cells_of(held):
                        paid_up[fish + tolls.due[cell]] |= 1 << cell + price
                leaving |= wave ^ held
                leaving |= leaving << width | leaving << 2 * width
                entered = (
                    (leaving & n) >> 1
                    | (leaving & ne) << slant
                    | (leaving & se) << across
                    | (leaving & s) << 1
                    | (leaving & sw) >> slant
                    | (leaving & nw) >> across
                )
                swum = entered & swims
                waiting[fish] |= (entered ^ swum) << price
                waiting[fish + 1] |= swum << price
                leaving = 0
            beaten[ropes] = seen


class _Paths:
    """Traces ways back through a flood's waves. Most of what it covers leads to no stop."""

    def __init__(
        self,
        board: Board,
        borders: _Borders,
        tolls: _Tolls,
        origin: Cell,
        waves: list[Wave],
    ) -> None:
        self._names, self._borders, self._tolls = board.names, borders, tolls.due
        self._waves = waves
        self._by_price: dict[tuple[int, int], list[tuple[int, Mask]]] = {
            (0, 0): [(-1, 1 << origin)]
        }
        self._flooded, self._prices = 1 << origin, 1 | 1 << borders.width | 1 << 2 * borders.width
        for number, (ropes, fish, wave) in enumerate(waves):
            self._flooded |= wave
            self._by_price.setdefault((ropes, fish), []).append((number, wave))
        self._known: dict[tuple[Cell, int], tuple[str, ...]] = {
            (origin, -1): (board.names[origin],)
        }

    def to(self, cell: Cell, wave: int) -> tuple[str, ...]:
        """Return the shortest path to a hex of a wave, by way of the waves before it."""
        if known := self._known.get((cell, wave)):
            return known
        exits, offsets, width, water, _ = self._borders
        ropes, fish, _ = self._waves[wave]
        fish -= water >> cell & 1
        shortest: tuple[str, ...] = ()
        for side, offset in zip(exits, offsets, strict=True):
            before = cell - offset
            if not (self._flooded >> before & 1 and (crossing := side >> before & self._prices)):
                continue
            extra = crossing.bit_length() // width
            price = ropes - extra, fish - self._tolls.get(before, 0)
            for number, hexes in self._by_price.get(price, ()):
                if number < wave and hexes >> before & 1:
                    path = self.to(before, number)
                    if not shortest or len(path) < len(shortest):
                        shortest = path
        path = self._known[cell, wave] = (*shortest, self._names[cell])
        return path
