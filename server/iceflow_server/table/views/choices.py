"""Every legal step with its preview, so that a client needs to know no rule."""

from functools import cache, lru_cache

from attrs import evolve

from iceflow_protocol.view import Choice
from iceflow_server.engine import Board, Position, Step, legal_steps, reach, steps
from iceflow_server.engine.bears import bear_course
from iceflow_server.engine.explorer_actions import catch
from iceflow_server.engine.floe_actions import Course, drift_course, floe_on, turned_by
from iceflow_server.engine.grid import Cell
from iceflow_server.engine.items import FISH, NOTHING, ONE, ROPE
from iceflow_server.engine.position import Encounter
from iceflow_server.engine.routes import Route
from iceflow_server.engine.travel import Price, price
from iceflow_server.table.views.dangers import Dangers

_FREE = Price(NOTHING, (), ())


def choices_of(position: Position) -> tuple[Choice, ...]:
    dangers = Dangers(position)
    return (
        *[_choice(position, step, dangers) for step in legal_steps(position)],
        *[_move(position, route, dangers) for route in reach(position)],
    )


def _choice(position: Position, step: Step, dangers: Dangers) -> Choice:
    board = position.board
    match step, position.phase:
        case steps.Rotate(name), _:
            return _rotation(step, turned_by(floe_on(position, name)[1], step))
        case steps.Drift(name, side) | steps.Recycle(name, side), _:
            start = board.cells[name]
            return _drift(board, step, start, drift_course(position, start, side))
        case steps.Place(), _:
            return _placement(step)
        case steps.Station(to), Encounter(at=at):
            return Choice(str(step), "airlift", at=board.names[at], to=to)
        case steps.Station(to), _:
            return Choice(str(step), "station", to=to)
        case steps.Take(name, item), _:
            return Choice(str(step), "take", at=name, gain=ONE[item].counts())
        case steps.Fish(), _:
            return Choice(str(step), "fish", cost=ROPE.counts(), gain=catch(position).counts())
        case steps.Divert(side), Encounter(at=start):
            airlift, exposed = dangers.of(step)
            chase = _drift(board, step, start, bear_course(position, start, side))
            return evolve(chase, cost=FISH.counts(), airlift=airlift, exposed=exposed or None)
        case _:
            return Choice(str(step), str(step))


# Most choices are of these three kinds, of which a board has only a few thousand in all.
@cache
def _rotation(step: steps.Rotate, turned: int) -> Choice:
    return Choice(str(step), "rotate", at=step.at, spin=step.spin, turned=turned)


@cache
def _placement(step: steps.Place) -> Choice:
    return Choice(str(step), "place", to=step.at, turned=step.turned)


@lru_cache(maxsize=8192)
def _drift(
    board: Board, step: steps.Drift | steps.Recycle | steps.Divert, start: Cell, course: Course
) -> Choice:
    text, path = str(step), tuple(board.names[cell] for cell in (start, *course.cells))
    end = None if course.leaves else path[-1]
    return Choice(text, text.partition(" ")[0], at=path[0], to=end, path=path, side=step.side.name)


def _move(position: Position, route: Route, dangers: Dangers) -> Choice:
    board, path = position.board, route.move.path
    paid = price(position, [board.cells[name] for name in path]) if route.cost.total else _FREE
    airlift, exposed = dangers.of_move(route)
    return Choice(
        str(route.move),
        "flee" if isinstance(position.phase, Encounter) else "move",
        at=path[0],
        to=path[-1],
        path=path,
        cost=route.cost.counts(),
        ropes_left={board.names[cell]: ropes for cell, ropes in paid.ropes_left} or None,
        tolls={board.names[cell]: fish for cell, fish in paid.tolls} or None,
        airlift=airlift,
        exposed=exposed or None,
    )
