"""The optional half of a turn: move and perhaps take, take, or fish."""

from collections.abc import Iterator
from functools import cache

from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.grid import Cell
from iceflow_server.engine.items import ONE, ROPE, Items
from iceflow_server.engine.position import Encounter, Position, Turn
from iceflow_server.engine.steps import Fish, Move, Take
from iceflow_server.engine.travel import travel
from iceflow_server.engine.variant import RUCKSACK_SIZE

_CATCH = 2
_TURN = cache(Turn)


def move(position: Position, step: Move) -> Position:
    turn = _with_action_used(position)
    moved = travel(position, step)
    stop = position.board.cells[step.path[-1]]
    return evolve(
        moved,
        turn=turn if moved.in_camp(stop) else _TURN(turn.seat, turn.floe_done, True, stop),
        phase=Encounter((stop,)) if moved.items[stop].bear else moved.phase,
    )


def take(position: Position, step: Take) -> Position:
    turn, cell = position.turn, position.board.cell(step.at)
    if turn.may_take_at is None:
        turn = _with_action_used(position)
        if cell not in position.explorers[turn.seat]:
            raise IllegalStepError(Rule.NO_EXPLORER, at=step.at)
        if position.in_camp(cell):
            raise IllegalStepError(Rule.STAYS_IN_CAMP)
    elif cell != turn.may_take_at:
        raise IllegalStepError(Rule.TAKE_WHERE_STOPPED, at=position.board.names[turn.may_take_at])
    if step.item not in position.items[cell].counts():
        raise IllegalStepError(Rule.NOTHING_TO_TAKE, at=step.at, item=step.item)
    rucksack = position.rucksacks[turn.seat]
    if rucksack.total >= RUCKSACK_SIZE:
        raise IllegalStepError(Rule.RUCKSACK_FULL, limit=RUCKSACK_SIZE)
    return evolve(
        position,
        turn=evolve(turn, may_take_at=None),
        items=position.items_with((cell, position.items[cell] - ONE[step.item])),
        rucksacks=position.rucksacks_with(turn.seat, rucksack + ONE[step.item]),
    )


def fish(position: Position) -> Position:
    turn = _with_action_used(position)
    rucksack = position.rucksacks[turn.seat]
    if not rucksack.rope:
        raise IllegalStepError(Rule.FISHING_NEEDS_ROPE)
    if not position.supply.fish:
        raise IllegalStepError(Rule.NO_FISH_IN_SUPPLY)
    caught = catch(position)
    return evolve(
        position,
        turn=turn,
        rucksacks=position.rucksacks_with(turn.seat, rucksack - ROPE + caught),
        supply=position.supply + ROPE - caught,
    )


def catch(position: Position) -> Items:
    """Return what fishing would bring in."""
    room = RUCKSACK_SIZE - (position.rucksacks[position.turn.seat] - ROPE).total
    return Items(fish=min(_CATCH, room, position.supply.fish))


def takes_and_fishing(position: Position) -> Iterator[Take | Fish]:
    turn = position.turn
    rucksack = position.rucksacks[turn.seat]
    if rucksack.total < RUCKSACK_SIZE:
        for cell in idle_explorers(position) if turn.may_take_at is None else [turn.may_take_at]:
            lying = position.items[cell].counts()
            yield from (Take(position.board.names[cell], item) for item in ONE if item in lying)
    if not turn.explorer_done and rucksack.rope and position.supply.fish:
        yield Fish()


def idle_explorers(position: Position) -> list[Cell]:
    """Return the places of the explorers that could still make this turn's explorer action."""
    if position.turn.explorer_done:
        return []
    team = position.explorers[position.turn.seat]
    return [cell for cell in dict.fromkeys(team) if not position.in_camp(cell)]


def _with_action_used(position: Position) -> Turn:
    turn = position.turn
    if turn.explorer_done:
        raise IllegalStepError(Rule.EXPLORER_ACTION_DONE)
    return _TURN(turn.seat, turn.floe_done, True)
