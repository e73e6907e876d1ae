"""Encounters: divert the bear, flee from it, or be air lifted.

No bear shares a place with an explorer when a move starts, so the mover is alone with the bears
on its stop, and every later place of a chain has just the one bear that was driven there. Only
the move's stop can have an encounter waiting, which is why a trail is all the state there is.
"""

from collections.abc import Iterator

from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.floe_actions import Course
from iceflow_server.engine.grid import SIDES, Cell, Side
from iceflow_server.engine.items import BEAR, FISH
from iceflow_server.engine.position import Acting, Encounter, Position, Won
from iceflow_server.engine.routes import has_route
from iceflow_server.engine.setup import station_with_room
from iceflow_server.engine.steps import Divert, Move, Station
from iceflow_server.engine.travel import travel

BEARS_ON_A_PLACE = 2


def divert(position: Position, encounter: Encounter, step: Divert) -> Position:
    seat = position.seat
    if not position.rucksacks[seat].fish:
        raise IllegalStepError(Rule.DIVERT_NEEDS_FISH)
    course = bear_course(position, encounter.at, step.side)
    if rule := _landing_forbidden(position, encounter, course):
        raise IllegalStepError(rule, at=position.board.names[course.cells[-1]])
    position = evolve(
        position,
        rucksacks=position.rucksacks_with(seat, position.rucksacks[seat] - FISH),
        supply=position.supply + FISH,
        items=position.items_with((encounter.at, position.items[encounter.at] - BEAR)),
    )
    if course.leaves:
        return _carried_on(evolve(position, supply=position.supply + BEAR), encounter.trail)
    landing = course.cells[-1]
    items = position.items_with((landing, position.items[landing] + BEAR))
    return _carried_on(evolve(position, items=items), (*encounter.trail, landing))


def flee(position: Position, encounter: Encounter, step: Move) -> Position:
    if position.board.cell(step.path[0]) != encounter.at:
        raise IllegalStepError(Rule.FLEE_FROM_BEAR, at=position.board.names[encounter.at])
    return _after_leaving(travel(position, step), encounter)


def airlift(position: Position, encounter: Encounter, step: Station) -> Position:
    if not cornered(position, encounter):
        raise IllegalStepError(Rule.AIRLIFT_LAST)
    station = station_with_room(position, step)
    explorers = position.explorers_with(position.seat, encounter.at, station)
    return _after_leaving(evolve(position, explorers=explorers), encounter)


def diversions(position: Position, encounter: Encounter) -> Iterator[Divert]:
    for side in SIDES if position.rucksacks[position.seat].fish else ():
        if not _landing_forbidden(position, encounter, bear_course(position, encounter.at, side)):
            yield Divert(side)


def cornered(position: Position, encounter: Encounter) -> bool:
    """Tell whether the decider can neither divert nor flee."""
    return not any(diversions(position, encounter)) and not has_route(position, encounter.at)


def bear_course(position: Position, start: Cell, side: Side) -> Course:
    """Follow a driven bear up to the first hex that is not water."""
    line, water = position.board.line(start, side), position.water
    for index, cell in enumerate(line):
        if not water >> cell & 1:
            return Course(tuple(line[: index + 1]), leaves=False)
    return Course(tuple(line), leaves=True)


def _landing_forbidden(position: Position, encounter: Encounter, course: Course) -> Rule | None:
    if course.leaves:
        return None
    landing = course.cells[-1]
    if position.board.shore >> landing & 1:
        return Rule.BEAR_TO_SHORE
    if landing in encounter.trail:
        return Rule.BEAR_ON_TRAIL
    return Rule.BEAR_TO_BEARS if position.items[landing].bear >= BEARS_ON_A_PLACE else None


def _after_leaving(position: Position, encounter: Encounter) -> Position:
    if isinstance(position.phase, Won):
        return position
    if encounter.at == position.turn.may_take_at:
        position = evolve(position, turn=evolve(position.turn, may_take_at=None))
    return _carried_on(position, encounter.trail)


def _carried_on(position: Position, trail: tuple[Cell, ...]) -> Position:
    """Go on where this bear now is, else with a second bear on the move's stop, else play on."""
    for encounter in (Encounter(trail), Encounter(trail[:1])):
        if position.items[encounter.at].bear and position.crowd(encounter.at):
            return evolve(position, phase=encounter)
    return evolve(position, phase=Acting())
