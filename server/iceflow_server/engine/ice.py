"""The floes on the board."""

from typing import Any, Self

from attrs import field, frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.grid import Cell, Mask


@frozen
class Floe:
    id: int
    turned: int


@frozen
class Ice:
    """Which floe lies on each cell, with masks of the same facts for searching."""

    floes: tuple[Floe | None, ...]
    mask: Mask = field(eq=False)
    jagged: tuple[Mask, ...] = field(eq=False)
    """For each side, the floes that are jagged there."""
    borders: list[Any] = field(factory=list, init=False, eq=False, repr=False)
    """What `routes` has worked out from the above, kept for as long as this ice lies still."""

    @classmethod
    def none(cls, board: Board) -> Self:
        return cls((None,) * board.grid.size, 0, (0,) * 6)

    def with_floe(self, board: Board, cell: Cell, floe: Floe) -> "Ice":
        bit = 1 << cell
        jagged = [mask & ~bit for mask in self.jagged]
        for side in board.floes[floe.id]:
            jagged[(side + floe.turned) % 6] |= bit
        return Ice(self._setting(cell, floe), self.mask | bit, tuple(jagged))

    def without(self, cell: Cell) -> "Ice":
        rest = ~(1 << cell)
        jagged = tuple([mask & rest for mask in self.jagged])
        return Ice(self._setting(cell, None), self.mask & rest, jagged)

    def drifted(self, start: Cell, end: Cell) -> "Ice":
        floes, both = list(self.floes), 1 << start | 1 << end
        floes[start], floes[end] = None, floes[start]
        jagged = tuple([mask ^ both if mask >> start & 1 else mask for mask in self.jagged])
        return Ice(tuple(floes), self.mask ^ both, jagged)

    def _setting(self, cell: Cell, floe: Floe | None) -> tuple[Floe | None, ...]:
        floes = list(self.floes)
        floes[cell] = floe
        return tuple(floes)
