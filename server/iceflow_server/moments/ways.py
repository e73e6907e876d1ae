"""Whether a seat has a sure way to win in this turn, or to reach a camp."""

from attrs import evolve

from iceflow_protocol.view import PlayedStep
from iceflow_server.engine import Acting, Placing, Position, Turn, legal_steps, play
from iceflow_server.puzzles import Search, Steps, TooMuchWorkError, may_win
from iceflow_server.table import narrated

# Far more than a turn on a built-in board takes. A host's huge board gets no claim, not a late one.
_POSITIONS = 3000


def way_to(goal: str, position: Position) -> tuple[PlayedStep, ...]:
    """Return steps by which the deciding seat gets to a "win" or a "camp", or none.

    They need no luck in a draw, and hold however a rival answers a bear.
    """
    if goal == "win" and not may_win(position):
        return ()
    search = Search("win" if goal == "win" else "home", position, _POSITIONS)
    try:
        line = _solution(search, position)
    except TooMuchWorkError:
        return ()
    way = []
    for step in line:
        way.append(narrated(position, step))
        position = play(position, step)
    return tuple(way)


def threatens(goal: str, position: Position, seat: int) -> bool:
    """Tell whether a seat would have such a way, if its turn began now."""
    return bool(way_to(goal, evolve(position, turn=Turn(seat), phase=Acting())))


def _solution(search: Search, position: Position) -> Steps:
    if not isinstance(position.phase, Placing):
        return search.solution(position) or ()
    placed = ((step, search.solution(play(position, step))) for step in legal_steps(position))
    return next(((step, *rest) for step, rest in placed if rest), ())
