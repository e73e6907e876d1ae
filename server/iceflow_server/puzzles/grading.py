"""A puzzle's themes and grade, computed from its solution."""

from collections.abc import Iterator

from attrs import evolve

from iceflow_server.engine import Divert, Drift, Move, Position, Rotate, Step, Turn, play, price
from iceflow_server.puzzles.goals import Goal, Search, Steps
from iceflow_server.puzzles.puzzle import GRADES, THEMES, Theme

# The fewest points of each grade after the first.
_THRESHOLDS = (5, 8)
_HEXES_A_POINT = 2
_FOR_A_STOP = 3


def themes_of(goal: Goal, position: Position, line: Steps) -> tuple[Theme, ...]:
    found: set[Theme] = set()
    needed = _floe_the_rival_needs(position) if goal == "stop" else None
    for before, step in _own_steps(position, line):
        cells = before.board.cells
        match step:
            case Drift():
                found.add("ride" if before.crowd(cells[step.at]) else "drift")
            case Rotate():
                found.add("rotate")
            case Divert():
                found.add("bear")
            case Move():
                path = [cells[name] for name in step.path]
                paid = price(before, path)
                facts: dict[Theme, object] = {
                    "rope": paid.cost.rope,
                    "swim": any(before.water >> cell & 1 for cell in path),
                    "toll": paid.tolls,
                    "block": step.path[-1] == needed,
                }
                found.update(theme for theme, holds in facts.items() if holds)
            case _:
                pass
    return tuple(theme for theme in THEMES if theme in found)


def grade_of(goal: Goal, position: Position, line: Steps) -> int:
    """Count what the solver has to see, in points.

    A point goes for every two hexes of a route, for each item paid, and for a floe action; one
    more if that floe carries nobody; two for a driven bear, and three for reading a rival's threat.
    """
    points = _FOR_A_STOP if goal == "stop" else 0
    for before, step in _own_steps(position, line):
        cells = before.board.cells
        match step:
            case Drift() | Rotate():
                points += 1 if before.crowd(cells[step.at]) else 2
            case Divert():
                points += 2
            case Move():
                paid = price(before, [cells[name] for name in step.path])
                points += (len(step.path) - 1) // _HEXES_A_POINT + paid.cost.total
            case _:
                pass
    return GRADES[sum(points >= least for least in _THRESHOLDS)]


def passed(position: Position) -> Position:
    """Return the position that the next seat would have if this turn changed nothing."""
    return evolve(position, turn=Turn((position.turn.seat + 1) % position.players))


def _floe_the_rival_needs(position: Position) -> str | None:
    threat = Search("stop", position).threat(passed(position))
    return threat[0].at if threat and isinstance(threat[0], Drift | Rotate) else None


def _own_steps(position: Position, line: Steps) -> Iterator[tuple[Position, Step]]:
    seat = position.seat
    for step in line:
        if position.seat == seat:
            yield position, step
        position = play(position, step)
