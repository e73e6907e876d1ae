"""What anybody sees who taps a hex: an explorer's reach, a floe's drift, and what it would open."""

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Choice
from iceflow_server.engine import (
    Acting,
    Cell,
    Drift,
    Position,
    Turn,
    drift_course,
    lies,
    routes,
    steerings,
)
from iceflow_server.table.views.choices import plain_drift, plain_move
from iceflow_server.table.views.outlook import outlook


def ways_from(position: Position, at: str, seat: int | None) -> tuple[Choice, ...]:
    """Return the floe's drifts, and the moves that the seat's explorer would have in its turn."""
    cell = _cell(position, at)
    if seat is not None and seat not in range(position.players):
        raise RefusalError(Refusal.MALFORMED, problem="seat must be one of the game's")
    return (*_drifts(position, cell), *(() if seat is None else _moves(position, cell, seat)))


def openings(position: Position, at: str) -> dict[str, tuple[Choice, ...]]:
    """Return, by step, what steering that floe now would put in the deciding seat's reach."""
    cell = _cell(position, at)
    return {
        str(step): outlook(position, str(step))
        for lie in (lies(position) if isinstance(position.phase, Acting) else ())
        if lie[0] == cell
        for step in steerings(position.board, lie)
    }


def _cell(position: Position, at: str) -> Cell:
    if at not in position.board.cells:
        raise RefusalError(Refusal.MALFORMED, problem="at must be a hex of the board")
    return position.board.cells[at]


def _drifts(position: Position, cell: Cell) -> list[Choice]:
    board = position.board
    sides = board.currents[cell] if position.ice.floes[cell] else ()
    return [
        Choice(**plain_drift(board, Drift(board.names[cell], side), cell, course))
        for side in sides
        if (course := drift_course(position, cell, side)).cells or course.leaves
    ]


def _moves(position: Position, cell: Cell, seat: int) -> list[Choice]:
    if cell not in position.explorers[seat] or position.in_camp(cell):
        return []
    theirs = evolve(position, phase=Acting(), turn=Turn(seat), setup_floes=0)
    return [Choice(**plain_move(theirs, route)) for route in routes(theirs, [cell])]
