"""Every legal step with its preview, so that a client needs to know no rule."""

from attrs import evolve

from iceflow_protocol.view import Choice
from iceflow_server.engine import Position, Step, legal_steps, reach, steps
from iceflow_server.engine.bears import bear_course
from iceflow_server.engine.explorer_actions import catch
from iceflow_server.engine.floe_actions import drift_course, floe_on, turned_by
from iceflow_server.engine.items import FISH, ONE, ROPE
from iceflow_server.engine.position import Encounter
from iceflow_server.engine.travel import toll
from iceflow_server.table.dangers import Dangers


def choices_of(position: Position) -> tuple[Choice, ...]:
    moves = (route.move for route in reach(position))
    dangers = Dangers(position)
    choices = []
    for step in (*legal_steps(position), *moves):
        choice = _choice(position, step)
        if isinstance(step, steps.Move | steps.Divert):
            airlift, exposed = dangers.of(step)
            choice = evolve(choice, airlift=airlift, exposed=exposed or None)
        choices.append(choice)
    return tuple(choices)


def _choice(position: Position, step: Step) -> Choice:
    text, board = str(step), position.board
    kind = text.partition(" ")[0]
    match step, position.phase:
        case steps.Station(to), Encounter(at=at):
            return Choice(text, "airlift", at=board.names[at], to=to)
        case steps.Station(to), _:
            return Choice(text, kind, to=to)
        case steps.Place(to, turned), _:
            return Choice(text, kind, to=to, turned=turned)
        case steps.Rotate() as rotate, _:
            turned = turned_by(floe_on(position, rotate.at)[1], rotate)
            return Choice(text, kind, at=rotate.at, spin=rotate.spin, turned=turned)
        case steps.Take(name, item), _:
            return Choice(text, kind, at=name, gain=ONE[item].counts())
        case steps.Fish(), _:
            return Choice(text, kind, cost=ROPE.counts(), gain=catch(position).counts())
        case steps.Move() as move, _:
            return _move(position, move)
        case steps.Drift(name, side) | steps.Recycle(name, side), _:
            start, cost = board.cells[name], None
            course = drift_course(position, start, side)
        case steps.Divert(side), Encounter(at=start):
            course, cost = bear_course(position, start, side), FISH.counts()
        case _:
            return Choice(text, kind)
    path = tuple(board.names[cell] for cell in (start, *course.cells))
    end = None if course.leaves else path[-1]
    return Choice(text, kind, at=path[0], to=end, path=path, side=side.name, cost=cost)


def _move(position: Position, move: steps.Move) -> Choice:
    board = position.board
    paid = toll(position, [board.cells[name] for name in move.path])
    return Choice(
        str(move),
        "flee" if isinstance(position.phase, Encounter) else "move",
        at=move.path[0],
        to=move.path[-1],
        path=move.path,
        cost=paid.cost.counts(),
        ropes_left={board.names[cell]: ropes for cell, ropes in paid.ropes_left} or None,
    )
