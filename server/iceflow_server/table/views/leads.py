"""Which floes are worth moving, so that a player who is stuck need not try each in turn."""

from attrs import evolve

from iceflow_protocol.looking import Lead
from iceflow_protocol.view import Choice
from iceflow_server.engine import (
    Acting,
    Cell,
    Drift,
    Position,
    Rotate,
    Route,
    Turn,
    lies,
    play,
    reach,
    steerings,
)
from iceflow_server.table.views.choices import plain_move

Prospects = dict[Cell, tuple[int, Route | None]]
"""By an explorer's place: the westmost column that it can be in, and the move there if any."""


def leads(position: Position) -> tuple[Lead, ...]:
    """Return the drifts and rotations that let an explorer get further west, the furthest first.

    Once the explorer action is spent, this is about the seat's next turn.
    """
    if not isinstance(position.phase, Acting):
        return ()
    before = _prospects(position)
    steps = (step for lie in lies(position) for step in steerings(position.board, lie))
    found = filter(None, (_lead(position, before, step) for step in steps))
    return tuple(sorted(found, key=lambda lead: (-lead.columns, _price(lead))))


def _lead(position: Position, before: Prospects, step: Drift | Rotate) -> Lead | None:
    after, best = play(position, step), None
    for cell, (column, route) in _prospects(after).items():
        # An explorer on a new hex has ridden the floe there.
        gain = before[cell if cell in before else position.board.cell(step.at)][0] - column
        if gain > (best.columns if best else 0):
            move = Choice(**plain_move(after, route)) if route else None
            best = Lead(str(step), step.at, gain, move)
    return best


def _prospects(position: Position) -> Prospects:
    board, seat = position.board, position.seat
    found: Prospects = {
        cell: (board.grid.locate(cell)[0], None) for cell in position.explorers[seat]
    }
    routes = reach(evolve(position, turn=Turn(seat)))
    for route in sorted(routes, key=lambda route: route.cost.total):
        start, stop = board.cell(route.move.path[0]), board.cell(route.move.path[-1])
        if (column := board.grid.locate(stop)[0]) < found[start][0]:
            found[start] = column, route
    return found


def _price(lead: Lead) -> int:
    return sum((lead.move.cost or {}).values()) if lead.move else 0
