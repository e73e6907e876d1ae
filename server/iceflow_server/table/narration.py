"""What a step did, in the fields of its choice, so that no client takes a step's text apart."""

from functools import lru_cache

from iceflow_protocol.view import PlayedStep
from iceflow_server.engine import (
    CHANCE,
    Course,
    Divert,
    Drift,
    Encounter,
    Move,
    Place,
    Position,
    Recycle,
    Rotate,
    Station,
    Step,
    Take,
    bear_course,
    drift_course,
    evolve,
    price_of_legal,
)


def narrated(position: Position, step: Step) -> PlayedStep:
    """Tell of a step that is legal in a position."""
    board = position.board
    played = _by_its_text(step, None if position.to_act == CHANCE else position.seat)

    def following(course: Course) -> str | None:
        return None if course.leaves else board.names[course.cells[-1]]

    match step, position.phase:
        case Station(), Encounter(at=start):
            return evolve(played, kind="airlift", at=board.names[start])
        case Move(path), phase:
            cost = (
                price_of_legal(position, [board.cells[name] for name in path]).cost.counts() or None
            )
            return evolve(
                played, kind="flee" if isinstance(phase, Encounter) else "move", cost=cost
            )
        case Drift(name, side), _:
            return evolve(played, to=following(drift_course(position, board.cells[name], side)))
        case Divert(side), Encounter(at=start):
            course = bear_course(position, start, side)
            return evolve(played, at=board.names[start], to=following(course))
        case _:
            return played


# A long game repeats itself, and its history then shares these.
@lru_cache(maxsize=8192)
def _by_its_text(step: Step, seat: int | None) -> PlayedStep:
    text = str(step)
    played = PlayedStep(text, seat, kind=text.partition(" ")[0])
    match step:
        case Station(to):
            return evolve(played, to=to)
        case Place(to, turned):
            return evolve(played, to=to, turned=turned)
        case Drift(at, side) | Recycle(at, side):
            return evolve(played, at=at, side=side.name)
        case Rotate(at, spin):
            return evolve(played, at=at, spin=spin)
        case Move(path):
            return evolve(played, at=path[0], to=path[-1], path=path)
        case Take(at, item):
            return evolve(played, at=at, item=item)
        case Divert(side):
            return evolve(played, side=side.name)
        case _:
            return played
