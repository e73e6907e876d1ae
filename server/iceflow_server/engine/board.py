"""A board: its map, its floes and its cards, all made from data."""

import json
from collections.abc import Mapping
from typing import Any, Self

from attrs import frozen

from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.grid import Cell, Grid, Mask, Side, mask_of, shifted
from iceflow_server.engine.items import Items

SETUP_FLOES = 12


@frozen
class Card:
    """Its items go on the floe being drawn, or on `island` if it names one."""

    items: Items
    island: Cell | None


@frozen(eq=False, repr=False)
class Board:
    """Boards are equal if they were made from the same data. A name alone proves nothing."""

    text: str
    """That data, as JSON."""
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
    downstream: Mapping[Cell, Mask]
    """For each hex of the sea, those that one drift from it could enter."""
    floes: Mapping[int, tuple[Side, ...]]
    cards: Mapping[int, Card]
    stock: Items
    setup_floes: int

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Build a board from data in the form of a board's file, which is taken on trust."""
        letters = data["columns"]
        grid = Grid(len(letters), data["rows"])
        cells = {
            f"{letter}{row + 1}": grid.cell(column, row)
            for column, letter in enumerate(letters)
            for row in range(grid.rows)
        }
        islands, forks = data.get("islands", {}), data.get("forks", {})
        sea = [name for name in cells if name[0] in data["lanes"] and name not in islands]
        arrows = {name: data["lanes"][name[0]]["arrows"] for name in sea} | forks

        currents = {
            cells[name]: {Side[side]: count for side, count in ways.items()}
            for name, ways in arrows.items()
        }

        def downstream(start: Cell) -> Mask:
            ways = currents[start].items()
            ahead = (start + grid.offsets[side] * (n + 1) for side, far in ways for n in range(far))
            return mask_of(cell for cell in ahead if cell >= 0)

        def mask(names: Any) -> Mask:
            return mask_of(cells[name] for name in names)

        return cls(
            text=json.dumps(data, separators=(",", ":")),
            name=data["name"],
            grid=grid,
            offsets=grid.offsets,
            cells=cells,
            names={cell: name for name, cell in cells.items()},
            island_names={cells[name]: label for name, label in islands.items()},
            sea=mask(sea),
            shore=mask(name for name in cells if name[0] not in data["lanes"]),
            islands=mask(islands),
            camps=mask(data["camps"]),
            stations=mask(data["stations"]),
            sources=mask(lane["source"] for lane in data["lanes"].values()),
            currents=currents,
            downstream={cell: downstream(cell) for cell in currents},
            floes={
                int(number): tuple(Side[side] for side in sides)
                for number, sides in data["floes"].items()
            },
            cards={
                int(number): Card(Items(**card["items"]), cells.get(card.get("island")))
                for number, card in data["cards"].items()
            },
            stock=Items(**data["stock"]),
            setup_floes=data.get("setup_floes", SETUP_FLOES),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"<Board {self.name}>"

    def cell(self, name: str) -> Cell:
        """Return the cell of a hex that a step names."""
        try:
            return self.cells[name]
        except KeyError:
            raise IllegalStepError(Rule.OFF_THE_BOARD, at=name) from None

    def kind(self, cell: Cell) -> str:
        kinds = {
            "sea": self.sea,
            "island": self.islands,
            "camp": self.camps,
            "station": self.stations,
        }
        return next((kind for kind, mask in kinds.items() if mask >> cell & 1), "cliff")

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
