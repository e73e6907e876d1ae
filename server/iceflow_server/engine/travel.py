"""One given path: what it costs, where it may stop, and what it leaves behind."""

from itertools import pairwise

from attrs import frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.grid import Cell, Mask
from iceflow_server.engine.items import Items, items_of
from iceflow_server.engine.position import Encounter, Position, Won
from iceflow_server.engine.steps import Move
from iceflow_server.engine.variant import PLACE_SIZE


@frozen
class Price:
    """What a path takes out of the rucksack. Ropes that are not left lying float away."""

    cost: Items
    ropes_left: tuple[tuple[Cell, int], ...]
    tolls: tuple[tuple[Cell, int], ...]
    """The fish of the cost that are thrown to bears, and where."""


def travel(position: Position, step: Move) -> Position:
    """Take the deciding seat's explorer along a path. The phase changes only for a win."""
    seat = position.seat
    path = [position.board.cell(name) for name in step.path]
    if path[0] not in position.explorers[seat]:
        raise IllegalStepError(Rule.NO_EXPLORER, at=step.path[0])
    paid = price(position, path)
    rucksack = position.rucksacks[seat]
    if paid.cost.rope > rucksack.rope:
        raise IllegalStepError(Rule.TOO_FEW_ROPES, need=paid.cost.rope, have=rucksack.rope)
    if paid.cost.fish > rucksack.fish:
        short = {"need": paid.cost.fish, "have": rucksack.fish}
        if paid.tolls:
            at = position.board.names[paid.tolls[0][0]]
            raise IllegalStepError(Rule.BEAR_BARS_THE_WAY, at=at, **short)
        raise IllegalStepError(Rule.TOO_FEW_FISH, **short)
    if rule := stop_forbidden(position, seat, path[-1], rucksack.fish - paid.cost.fish):
        raise IllegalStepError(rule, at=step.path[-1])

    explorers = position.explorers_with(seat, path[0], path[-1])
    items, supply = position.items, position.supply + paid.cost
    if paid.ropes_left:
        items = position.items_with(*[(at, items[at] + items_of(n)) for at, n in paid.ropes_left])
        supply -= items_of(sum([n for _, n in paid.ropes_left]))
    return evolve(
        position,
        explorers=explorers,
        rucksacks=position.rucksacks_with(seat, rucksack - paid.cost),
        items=items,
        supply=supply,
        phase=Won(seat) if all(map(position.in_camp, explorers[seat])) else position.phase,
    )


def price(position: Position, path: list[Cell]) -> Price:
    """Price a path, or say why nobody could follow it at any price."""
    names, water = position.board.names, position.water
    passable = position.places | water
    for index, (here, there) in enumerate(pairwise(path), start=1):
        if there in path[:index]:
            raise IllegalStepError(Rule.HEX_TWICE, at=names[there])
        _check_border(position.board, passable, water, here, there)
    if water >> path[-1] & 1:
        raise IllegalStepError(Rule.STOP_IN_WATER, at=names[path[-1]])
    return price_of_legal(position, path)


def price_of_legal(position: Position, path: list[Cell]) -> Price:
    """Price a path that is known to be one."""
    offsets, jagged, water = position.board.offsets, position.ice.jagged, position.water
    ropes = fish = 0
    ropes_left, tolls = [], []
    for here, there in pairwise(path):
        side = offsets.index(there - here)
        crossed = (jagged[side] >> here & 1) + (jagged[side - 3] >> there & 1)
        ropes += crossed
        if water >> here & 1:
            fish += 1
            continue
        if crossed:
            ropes_left.append((here, crossed))
        if due := toll(position, here):
            fish += due
            tolls.append((here, due))
    return Price(items_of(ropes, fish), tuple(ropes_left), tuple(tolls))


def toll(position: Position, cell: Cell) -> int:
    """Return the fish that it takes to start a leg on a place: one for each bear there."""
    if not (bears := position.items[cell].bear) or not position.variant.has_toll:
        return 0
    phase = position.phase
    return 0 if isinstance(phase, Encounter) and phase.driven and cell == phase.at else bears


def stop_forbidden(position: Position, seat: int, cell: Cell, fish_kept: int) -> Rule | None:
    """Return the rule that keeps a seat's explorer from stopping on a place, if any does."""
    if position.in_camp(cell):
        return Rule.CAMP_TAKEN if cell in position.explorers[seat] else None
    if position.crowd(cell) >= PLACE_SIZE:
        return Rule.PLACE_FULL
    bears = position.items[cell].bear
    if bears and isinstance(position.phase, Encounter):
        return Rule.FLEE_TO_BEAR
    return Rule.NO_FISH_FOR_BEARS if bears > fish_kept else None


def _check_border(board: Board, passable: Mask, water: Mask, here: Cell, there: Cell) -> None:
    if board.camps >> here & 1:
        raise IllegalStepError(Rule.STAYS_IN_CAMP)
    if there - here not in board.offsets:
        raise IllegalStepError(Rule.NOT_NEIGHBOURS, at=board.names[here], to=board.names[there])
    if not passable >> there & 1:
        raise IllegalStepError(Rule.CLIFF, at=board.names[there])
    if board.shore >> here & board.shore >> there & 1:
        raise IllegalStepError(Rule.SHORE_WALK)
    if water >> here & water >> there & 1:
        raise IllegalStepError(Rule.LONG_SWIM)
