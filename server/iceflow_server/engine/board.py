"""A board: its map, its floes and its cards, all made from data."""

from collections.abc import Mapping
from typing import Any, Self

from attrs import frozen

from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.grid import Cell, Grid, Mask, Side, mask_of, shifted
from iceflow_server.engine.items import Items


@frozen
class Card:
    """Its items go on the floe being drawn, or on `island` if it names one."""

    items: Items
    island: Cell | None


@frozen(eq=False, repr=False)
class Board:
    name: str
    grid: Grid
    offsets: tuple[int, ...]
    cells: Mapping[str, Cell]
    names: Mapping[Cell, str]
    island_names: Mapping[Cell, str]
    sea: Mask
    shore: Mask
    islands: Mask
    camps: Mask
    stations: Mask
    sources: Mask
    currents: Mapping[Cell, Mapping[Side, int]]
    floes: Mapping[int, tuple[Side, ...]]
    cards: Mapping[int, Card]
    stock: Items

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Build a board from data in the form of `boards/bering.json`."""
        letters = data["columns"]
        grid = Grid(len(letters), data["rows"])
        cells = {
            f"{letter}{row + 1}": grid.cell(column, row)
            for column, letter in enumerate(letters)
            for row in range(grid.rows)
        }
        sea = [name for name in cells if name[0] in data["lanes"] and name not in data["islands"]]
        arrows = {name: data["lanes"][name[0]]["arrows"] for name in sea} | data["forks"]

        def mask(names: Any) -> Mask:
            return mask_of(cells[name] for name in names)

        return cls(
            name=data["name"],
            grid=grid,
            offsets=grid.offsets,
            cells=cells,
            names={cell: name for name, cell in cells.items()},
            island_names={cells[name]: label for name, label in data["islands"].items()},
            sea=mask(sea),
            shore=mask(name for name in cells if name[0] not in data["lanes"]),
            islands=mask(data["islands"]),
            camps=mask(data["camps"]),
            stations=mask(data["stations"]),
            sources=mask(lane["source"] for lane in data["lanes"].values()),
            currents={
                cells[name]: {Side[side]: count for side, count in ways.items()}
                for name, ways in arrows.items()
            },
            floes={
                int(number): tuple(Side[side] for side in sides)
                for number, sides in data["floes"].items()
            },
            cards={
                int(number): Card(Items(**card["items"]), cells.get(card.get("island")))
                for number, card in data["cards"].items()
            },
            stock=Items(**data["stock"]),
        )

    def __repr__(self) -> str:
        return f"<Board {self.name}>"

    def cell(self, name: str) -> Cell:
        """Return the cell of a hex that a step names."""
        try:
            return self.cells[name]
        except KeyError:
            raise IllegalStepError(Rule.OFF_THE_BOARD, at=name) from None

    def line(self, start: Cell, side: Side) -> list[Cell]:
        """Return every hex beyond `start` through `side`, out to the edge of the board."""
        line = []
        cell = start
        while (cell := cell + self.offsets[side]) in self.names:
            line.append(cell)
        return line

    def around(self, mask: Mask) -> Mask:
        """Return the cells that touch any of `mask`."""
        touching = 0
        for offset in self.offsets:
            touching |= shifted(mask, offset)
        return touching
