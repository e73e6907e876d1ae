"""A position as an array of columns, rows and planes, from one seat's point of view.

`docs/api.md` lists the planes.
"""

from collections.abc import Iterable, Mapping

import numpy as np
from attrs import astuple
from numpy.typing import NDArray

from iceflow_server.engine import (
    EXPLORERS,
    NOTHING,
    SIDES,
    Board,
    Cell,
    Encounter,
    Mask,
    Placing,
    Position,
    cells_of,
)

Planes = NDArray[np.int8]
HIGHEST = np.iinfo(np.int8).max
_Plane = Mapping[Cell, int] | int
"""Values on some hexes, or one value on all."""


class Observer:
    def __init__(self, board: Board) -> None:
        self._spots = {cell: board.grid.locate(cell) for cell in board.names}
        self._size = (board.grid.columns, board.grid.rows)
        kinds = (board.sea, board.islands, board.stations, board.camps, board.sources)
        currents = [
            {cell: arrows.get(side, 0) for cell, arrows in board.currents.items()} for side in SIDES
        ]
        self._map = self._stacked([*map(_marked, kinds), *currents])

    def planes(self, position: Position, seat: int) -> Planes:
        changing = [*_ice(position), *_turn(position), *_seats(position, seat)]
        return np.concatenate([self._map, self._stacked(changing)], axis=2)

    def _stacked(self, planes: list[_Plane]) -> Planes:
        array = np.zeros((*self._size, len(planes)), np.int8)
        for index, plane in enumerate(planes):
            if isinstance(plane, int):
                array[:, :, index] = plane
            else:
                for cell, value in plane.items():
                    array[(*self._spots[cell], index)] = value
        return array


def _ice(position: Position) -> Iterable[_Plane]:
    yield _marked(position.ice.mask)
    yield from map(_marked, position.ice.jagged)
    lying = {cell: position.items[cell] for cell in cells_of(position.places)}
    yield {cell: items.rope for cell, items in lying.items()}
    yield {cell: items.fish for cell, items in lying.items()}
    yield {cell: items.bear for cell, items in lying.items()}


def _turn(position: Position) -> Iterable[_Plane]:
    phase, turn = position.phase, position.turn
    trail = phase.trail if isinstance(phase, Encounter) else ()
    yield dict.fromkeys(trail[-1:], 1)
    yield dict.fromkeys(trail, 1)
    yield {} if turn.may_take_at is None else {turn.may_take_at: 1}
    yield from (position.in_setup, turn.floe_done, turn.explorer_done)
    yield isinstance(phase, Placing)
    jagged = position.board.floes[phase.floe] if isinstance(phase, Placing) else ()
    yield from (side in jagged for side in SIDES)
    yield from astuple(phase.items if isinstance(phase, Placing) else NOTHING)
    yield from astuple(position.supply)
    yield len(position.bag)


def _seats(position: Position, first: int) -> Iterable[_Plane]:
    for later in range(position.players):
        seat = (first + later) % position.players
        team = position.explorers[seat]
        yield from (dict.fromkeys(team[index : index + 1], 1) for index in range(EXPLORERS))
        yield from (position.rucksacks[seat].rope, position.rucksacks[seat].fish)
        yield position.turn.seat == seat


def _marked(mask: Mask) -> dict[Cell, int]:
    return dict.fromkeys(cells_of(mask), 1)
