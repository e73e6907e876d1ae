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

from attrs import frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.grid import Cell, Mask, cells_of, mask_of, shifted
from iceflow_server.engine.items import Items
from iceflow_server.engine.position import Position
from iceflow_server.engine.steps import Move
from iceflow_server.engine.travel import stop_forbidden, toll

Borders = tuple[tuple[int, Mask, Mask, Mask], ...]
"""For each side: its offset, and the hexes that can be left through it for 0, 1 and 2 ropes."""
Paths = dict[tuple[int, int], dict[Cell, tuple[str, ...]]]
"""By ropes and fish, a way to each hex."""


@frozen
class Route:
    move: Move
    cost: Items


def routes(position: Position, origins: list[Cell]) -> list[Route]:
    """Return the deciding seat's cheapest legal moves from some places."""
    seat, names, places = position.seat, position.board.names, position.places
    rucksack = position.rucksacks[seat]
    borders, tolls = _borders(position), _tolls(position)
    found = []
    for origin in origins:
        # By what it has cost to get to a hex, and to be free to leave it.
        paths: Paths = {(0, tolls.get(origin, 0)): {origin: (names[origin],)}}
        for ropes, fish, wave in _flood(borders, position.water, tolls, origin, rucksack):
            cost = Items(ropes, fish)
            arrivals = {}
            for cell in cells_of(wave):
                is_place = places >> cell & 1
                fish_before = fish if is_place else fish - 1
                path = (*_shortest_to(cell, ropes, fish_before, borders, paths), names[cell])
                arrivals[cell] = path
                if is_place and not stop_forbidden(position, seat, cell, rucksack.fish - fish):
                    found.append(Route(Move(path), cost))
            for cell, path in arrivals.items():
                paths.setdefault((ropes, fish + tolls.get(cell, 0)), {})[cell] = path
    return found


def has_route(position: Position, origin: Cell) -> bool:
    """Tell whether `routes` would find any, without looking further than the first."""
    seat, places = position.seat, position.places
    rucksack = position.rucksacks[seat]
    waves = _flood(_borders(position), position.water, _tolls(position), origin, rucksack)
    return any(
        not stop_forbidden(position, seat, cell, rucksack.fish - fish)
        for _, fish, wave in waves
        for cell in cells_of(wave & places)
    )


def _tolls(position: Position) -> dict[Cell, int]:
    if not position.variant.has_toll or position.supply.bear == position.board.stock.bear:
        return {}
    items, offshore = position.items, position.ice.mask | position.board.islands
    return {cell: toll(position, cell) for cell in cells_of(offshore) if items[cell].bear}


def _borders(position: Position) -> Borders:
    return _borders_of(position.board, position.ice.jagged, position.places, position.water)


# Each move that is on offer is tried out on the same ice.
@lru_cache(maxsize=16)
def _borders_of(board: Board, jagged: tuple[Mask, ...], places: Mask, water: Mask) -> Borders:
    offshore = places & ~board.shore
    borders = []
    for side, offset in enumerate(board.offsets):
        passable = (
            offshore & shifted(places | water, -offset)
            | board.stations & shifted(offshore | water, -offset)
            | water & shifted(places, -offset)
        )
        near, far = jagged[side], shifted(jagged[side - 3], -offset)
        borders.append(
            (offset, passable & ~(near | far), passable & (near ^ far), passable & near & far)
        )
    return tuple(borders)


def _flood(
    borders: Borders, water: Mask, tolls: dict[Cell, int], origin: Cell, rucksack: Items
) -> Iterator[tuple[int, int, Mask]]:
    """Yield (ropes, fish, hexes), each wave touching the origin or a wave before it."""
    # Wide enough for the prices just out of reach, which are written and never read.
    waiting = [[0] * (rucksack.rope + 3) for _ in range(rucksack.fish + 2)]
    paid_up = [[0] * (rucksack.rope + 1) for _ in range(rucksack.fish + 3)]
    barred = mask_of(cell for cell, due in tolls.items() if due)
    waiting[0][0] = start = 1 << origin
    beaten = [0] * (rucksack.rope + 1)
    for fish in range(rucksack.fish + 1):
        seen = 0
        for ropes in range(rucksack.rope + 1):
            seen |= beaten[ropes]
            leaving = paid_up[fish][ropes]
            while (wave := waiting[fish][ropes] & ~seen) or leaving:
                seen |= wave
                if wave & ~start:
                    yield ropes, fish, wave
                for cell in cells_of(wave & barred):
                    paid_up[fish + tolls[cell]][ropes] |= 1 << cell
                for extra, entered in enumerate(_cross(borders, wave & ~barred | leaving)):
                    waiting[fish][ropes + extra] |= entered & ~water
                    waiting[fish + 1][ropes + extra] |= entered & water
                leaving = 0
            beaten[ropes] = seen


def _cross(borders: Borders, wave: Mask) -> tuple[Mask, Mask, Mask]:
    """Return the hexes next to a wave that cost 0, 1 and 2 ropes to enter."""
    free = single = double = 0
    for offset, for_none, for_one, for_two in borders:
        # Not `shifted`: three calls for each side would double the time of a flood.
        up, down = (offset, 0) if offset > 0 else (0, -offset)
        free |= (wave & for_none) << up >> down
        single |= (wave & for_one) << up >> down
        double |= (wave & for_two) << up >> down
    return free, single, double


def _shortest_to(
    cell: Cell,
    ropes: int,
    fish: int,
    borders: Borders,
    paths: Paths,
) -> tuple[str, ...]:
    """Return the shortest known path that one more border turns into a way to `cell`."""
    shortest: tuple[str, ...] = ()
    for offset, for_none, for_one, for_two in borders:
        before = 1 << cell - offset
        if before & (for_none | for_one | for_two):
            extra = 0 if before & for_none else 1 if before & for_one else 2
            known = paths.get((ropes - extra, fish))
            path = known and known.get(cell - offset)
            if path and (not shortest or len(path) < len(shortest)):
                shortest = path
    return shortest
