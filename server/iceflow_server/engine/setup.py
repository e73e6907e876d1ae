"""The start of a game, and the stations, to which air lifts also go."""

from attrs import evolve

from iceflow_server.engine.board import Board
from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.grid import Cell, cells_of
from iceflow_server.engine.ice import Ice
from iceflow_server.engine.items import NOTHING
from iceflow_server.engine.position import Acting, DrawingFloe, Position, Stationing, Turn
from iceflow_server.engine.steps import Station
from iceflow_server.engine.variant import EXPLORERS, PLACE_SIZE, Variant


def start(variant: Variant) -> Position:
    """Return the board, empty but for head starts, with the last seat about to place."""
    board = variant.board
    return Position(
        board=board,
        variant=variant,
        phase=Stationing(),
        turn=Turn(0),
        setup_floes=board.setup_floes,
        ice=Ice.none(board),
        items=(NOTHING,) * board.grid.size,
        explorers=tuple(_head_start(board, count) for count in variant.head_starts),
        rucksacks=variant.rucksacks,
        supply=board.stock - sum(variant.rucksacks, NOTHING),
        bag=frozenset(board.floes),
        discards=frozenset(),
    )


def _head_start(board: Board, count: int) -> tuple[Cell, ...]:
    """Take the northmost camp and then the southmost, which leaves the middle for those to come."""
    north, *_, south = cells_of(board.camps)
    return (north, south)[:count]


def station(position: Position, step: Station) -> Position:
    explorers = position.explorers_with(position.seat, None, station_with_room(position, step))
    if any(len(team) < EXPLORERS for team in explorers):
        return evolve(position, explorers=explorers)
    phase = DrawingFloe() if position.setup_floes else Acting()
    return evolve(position, explorers=explorers, phase=phase)


def stations(position: Position) -> list[Station]:
    board = position.board
    return [
        Station(board.names[cell])
        for cell in cells_of(board.stations)
        if position.crowd(cell) < PLACE_SIZE
    ]


def station_with_room(position: Position, step: Station) -> Cell:
    cell = position.board.cell(step.at)
    if not position.board.stations >> cell & 1:
        raise IllegalStepError(Rule.NOT_A_STATION, at=step.at)
    if position.crowd(cell) >= PLACE_SIZE:
        raise IllegalStepError(Rule.PLACE_FULL, at=step.at)
    return cell
