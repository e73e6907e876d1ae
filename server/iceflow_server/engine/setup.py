"""The start of a game, and the stations, to which air lifts also go."""

from attrs import evolve

from iceflow_server.engine.board import Board
from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.grid import Cell, cells_of
from iceflow_server.engine.ice import Ice
from iceflow_server.engine.items import FISH, NOTHING, ROPE
from iceflow_server.engine.position import (
    EXPLORERS,
    PLACE_SIZE,
    PLAYERS,
    SETUP_FLOES,
    DrawingFloe,
    Options,
    Position,
    Stationing,
    Turn,
)
from iceflow_server.engine.steps import Station

_USUAL = ROPE + FISH
# Records depend on these: another compensation needs another option.
_FAIR_RUCKSACKS = {
    2: (_USUAL, _USUAL + ROPE),
    3: (_USUAL, _USUAL + ROPE, _USUAL + ROPE),
    4: (_USUAL, _USUAL + ROPE, _USUAL + FISH, _USUAL + FISH),
}


def new_game(board: Board, players: int, options: Options | None = None) -> Position:
    """Return the empty board, with the last seat about to place an explorer."""
    if players not in PLAYERS:
        raise ValueError(f"Ice Flow is for 2 to 4 players, not {players}")
    options = options or Options()
    rucksacks = _FAIR_RUCKSACKS[players] if options.fair_start else (_USUAL,) * players
    return Position(
        board=board,
        options=options,
        phase=Stationing(),
        turn=Turn(0),
        setup_floes=SETUP_FLOES,
        ice=Ice.none(board),
        items=(NOTHING,) * board.grid.size,
        explorers=((),) * players,
        rucksacks=rucksacks,
        supply=board.stock - sum(rucksacks, NOTHING),
        bag=frozenset(board.floes),
        discards=frozenset(),
    )


def station(position: Position, step: Station) -> Position:
    explorers = position.explorers_with(position.seat, None, station_with_room(position, step))
    all_placed = all(len(team) == EXPLORERS for team in explorers)
    return evolve(
        position, explorers=explorers, phase=DrawingFloe() if all_placed else position.phase
    )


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
