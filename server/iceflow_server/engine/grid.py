"""Hexes as numbers, and sets of hexes as bit masks.

Cells are numbered down each column, with a gap between columns, and every second column starts
one earlier. The neighbour through a given side is then always the same distance away, so one
shift of a mask moves every hex in it at once; and a neighbour off the board is never a hex.
"""

import math
from collections.abc import Iterable, Iterator
from enum import IntEnum

from attrs import frozen

Cell = int
Mask = int


class Side(IntEnum):
    """The sides of a flat-topped hex, clockwise. In a tuple by side, `side - 3` is opposite."""

    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5


SIDES = tuple(Side)


@frozen
class Grid:
    columns: int
    rows: int

    def cell(self, column: int, row: int) -> Cell:
        """Number a hex. Column and row count from 0, and may lie one off the board."""
        return (column + 1) * self._stride + row + 1 - column // 2

    def locate(self, cell: Cell) -> tuple[int, int]:
        """Return the column and row of a hex on the board."""
        column = next(each for each in range(self.columns) if cell <= self.cell(each, self.rows))
        return column, cell - self.cell(column, 0)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return where a hex is drawn, in units of its radius, eastward and southward."""
        column, row = self.locate(cell)
        return column * 1.5, round((row + column % 2 / 2) * math.sqrt(3), 4)

    @property
    def size(self) -> int:
        """One more than the highest cell that is on the board or next to it."""
        return self.cell(self.columns, self.rows) + 1

    @property
    def offsets(self) -> tuple[int, ...]:
        """For each side, what to add to a cell to get its neighbour."""
        return (-1, self._stride - 1, self._stride, 1, 1 - self._stride, -self._stride)

    @property
    def _stride(self) -> int:
        return self.rows + 2


def mask_of(cells: Iterable[Cell]) -> Mask:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_of(mask: Mask) -> Iterator[Cell]:
    """Yield the cells of a mask from the lowest, which is west to east and then north to south."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def shifted(mask: Mask, offset: int) -> Mask:
    return mask << offset if offset > 0 else mask >> -offset
