"""Why a hex is not on offer: the engine is asked to play the nearest step, and says no."""

from enum import unique

from attrs import evolve

from iceflow_protocol.errors import Reason, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.engine import IllegalStepError, Position, Rule, Step, play
from iceflow_server.engine.bears import cornered
from iceflow_server.engine.items import Items
from iceflow_server.engine.position import Acting, Encounter, Placing
from iceflow_server.engine.routes import Route, routes
from iceflow_server.engine.steps import Move, Place, Rotate, Station
from iceflow_server.engine.travel import stop_forbidden


@unique
class Obstacle(Reason):
    """What stands in the way where there is no one step to refuse."""

    NO_WAY = "No way leads from {at} to {to}: a swim crosses only one hex of water."
    OFF_COURSE = "The current does not bring the floe on {at} to rest on {to}."
    NOWHERE_TO_GO = "The explorer on {at} cannot reach any place with what is in the rucksack."
    NOTHING_THERE = "There is no floe, and no explorer of yours, on {at}."


def explain(position: Position, origin: str | None, target: str) -> None:
    """Raise what keeps the deciding seat from `target`. Return if nothing does."""
    if target not in position.board.cells or origin not in (None, *position.board.cells):
        raise RefusalError(Refusal.MALFORMED, problem="at and to must be hexes of the board")
    match position.phase:
        case Acting() if origin is None:
            step = _step_on(position, target)
        case Acting() if origin is not None:
            step = _step_from(position, origin, target)
        case Encounter() as encounter if not cornered(position, encounter):
            step = _nearest_move(position, position.board.names[encounter.at], target)
        case Placing():
            step = Place(target, 0)
        case _:
            step = Station(target)
    play(position, step)


def _step_on(position: Position, name: str) -> Step:
    cell = position.board.cell(name)
    if cell in position.explorers[position.seat]:
        if position.in_camp(cell):
            raise IllegalStepError(Rule.STAYS_IN_CAMP)
        if position.turn.explorer_done:
            raise IllegalStepError(Rule.EXPLORER_ACTION_DONE)
        if not (found := routes(position, [cell])):
            raise RefusalError(Obstacle.NOWHERE_TO_GO, at=name)
        return found[0].move
    if position.ice.floes[cell] is None:
        raise RefusalError(Obstacle.NOTHING_THERE, at=name)
    return Rotate(name, "cw")


def _step_from(position: Position, origin: str, target: str) -> Step:
    if position.board.cell(origin) not in position.explorers[position.seat]:
        raise RefusalError(Obstacle.OFF_COURSE, at=origin, to=target)
    if position.turn.explorer_done:
        raise IllegalStepError(Rule.EXPLORER_ACTION_DONE)
    return _nearest_move(position, origin, target)


def _nearest_move(position: Position, origin: str, target: str) -> Move:
    """Return the way there that the rucksack is least short for."""
    seat, cell = position.seat, position.board.cell(target)
    if position.water >> cell & 1:
        raise IllegalStepError(Rule.STOP_IN_WATER, at=target)
    if not position.places >> cell & 1:
        raise IllegalStepError(Rule.CLIFF, at=target)
    # Two ropes and a fish for each hex of a long way round.
    hexes = position.board.grid.columns + position.board.grid.rows
    plenty = Items(rope=2 * hexes, fish=hexes)
    if rule := stop_forbidden(position, seat, cell, plenty.fish):
        raise IllegalStepError(rule, at=target)
    rich = evolve(position, rucksacks=position.rucksacks_with(seat, plenty))
    found = routes(rich, [position.board.cell(origin)])
    if not (ways := [route for route in found if route.move.path[-1] == target]):
        raise RefusalError(Obstacle.NO_WAY, at=origin, to=target)
    rucksack = position.rucksacks[seat]
    kept = Items(fish=position.items[cell].bear)

    def short_by(way: Route) -> int:
        return (way.cost + kept - (way.cost + kept).capped(rucksack)).total

    return min(ways, key=short_by).move
