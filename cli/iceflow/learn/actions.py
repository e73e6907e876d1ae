"""Numbers for the steps of a board, the same in every position."""

from itertools import product

from iceflow_server.engine import (
    EXPLORERS,
    ONE,
    RUCKSACK_SIZE,
    SIDES,
    Board,
    Divert,
    Draw,
    Drift,
    End,
    Fish,
    Place,
    Position,
    Recycle,
    Rotate,
    Station,
    Step,
    Take,
    cells_of,
    legal_steps,
    reach,
)


class Actions:
    """A move is numbered by its explorer, its destination and the ropes that it pays.

    That tells all of `reach` apart: of two ways for the same ropes, it has only the one for fewer
    fish.
    """

    def __init__(self, board: Board) -> None:
        names = board.names
        sea = [names[cell] for cell in cells_of(board.sea)]
        currents = [
            (names[cell], side) for cell in cells_of(board.sea) for side in board.currents[cell]
        ]
        places = board.sea | board.islands | board.stations
        stops = [names[cell] for cell in cells_of(places | board.camps)]
        keys: list[Step | tuple[int, str, int]] = [
            End(),
            Draw(),
            Fish(),
            *map(Divert, SIDES),
            *(Station(names[cell]) for cell in cells_of(board.stations)),
            *(Place(at, turned) for at in sea for turned in range(len(SIDES))),
            *(Rotate(at, "cw") for at in sea),
            *(Rotate(at, "ccw") for at in sea),
            *(Drift(at, side) for at, side in currents),
            *(Recycle(at, side) for at, side in currents),
            *(Take(names[cell], item) for cell in cells_of(places) for item in ONE),
            *product(range(EXPLORERS), stops, range(RUCKSACK_SIZE + 1)),
        ]
        self._numbers = {key: number for number, key in enumerate(keys)}

    def __len__(self) -> int:
        return len(self._numbers)

    def legal(self, position: Position) -> dict[int, Step]:
        """Return the deciding seat's steps by their numbers."""
        steps = {self._numbers[step]: step for step in legal_steps(position)}
        team = position.explorers[position.seat]
        for route in reach(position):
            origin, *_, destination = route.move.path
            explorer = team.index(position.board.cells[origin])
            steps[self._numbers[explorer, destination, route.cost.rope]] = route.move
        return steps
