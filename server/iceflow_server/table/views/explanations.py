"""Why a hex is not on offer: the engine is asked to play the nearest step, and says no."""

from enum import unique
from functools import partial

from attrs import evolve

from iceflow_protocol.errors import Details, Reason, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.engine import (
    SIDES,
    Acting,
    Divert,
    Encounter,
    IllegalStepError,
    Items,
    Move,
    Place,
    Placing,
    Position,
    Price,
    Rotate,
    Rule,
    Station,
    Step,
    bear_course,
    cornered,
    play,
    price_of_legal,
    routes,
    stop_forbidden,
    travel,
)


@unique
class Obstacle(Reason):
    """What stands in the way where there is no one step to refuse."""

    NO_WAY = "No way leads from {at} to {to}: a swim crosses only one hex of water."
    OFF_COURSE = "The current does not bring the floe on {at} to rest on {to}."
    NOWHERE_TO_GO = "The explorer on {at} cannot reach any place with what is in the rucksack."
    NOTHING_THERE = "There is no floe, and no explorer of yours, on {at}."
    OUT_OF_LINE = "You cannot flee to {to}, and the bear would not stop there."
    TOO_FEW_OF_BOTH = (
        "The cheapest way takes {ropes} rope and {need} fish. You have {has_ropes} and {has_fish}."
    )
    BEAR_AND_JAGGED = (
        "With the bear on {at}, the cheapest way takes {ropes} rope and {need} fish."
        " You have {has_ropes} and {has_fish}."
    )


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
            step = _step_at_bay(position, encounter, target)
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


def _step_at_bay(position: Position, encounter: Encounter, target: str) -> Step:
    """Whoever has a fish may mean to send the bear there, and not to flee there."""
    origin, cell = position.board.names[encounter.at], position.board.cell(target)
    if not position.rucksacks[position.seat].fish:
        return _nearest_move(position, origin, target)
    sides = [side for side in SIDES if cell in bear_course(position, encounter.at, side).cells[-1:]]
    try:
        return _nearest_move(position, origin, target)
    except RefusalError as error:
        if sides and not position.water >> cell & 1:
            return Divert(sides[0])
        if error.reason in (Obstacle.NO_WAY, Rule.STOP_IN_WATER):
            raise RefusalError(Obstacle.OUT_OF_LINE, to=target) from None
        raise


def _nearest_move(position: Position, origin: str, target: str) -> Move:
    """Return a move there that the rucksack pays for, or raise what the nearest one lacks."""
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
    # A search keeps one way for each price. With no toll, it keeps those that lead past bears.
    fearless = evolve(rich, variant=evolve(position.variant, rules=1))
    start = [position.board.cell(origin)]
    found = [route.move for route in (*routes(rich, start), *routes(fearless, start))]
    if not (ways := [move for move in found if move.path[-1] == target]):
        raise RefusalError(Obstacle.NO_WAY, at=origin, to=target)
    return _paid_for(position, min(ways, key=partial(_distance, position)))


def _distance(position: Position, move: Move) -> tuple[int, bool, int]:
    """Of two ways that lack as much, the one past a bear is what a player had in mind."""
    paid = _price(position, move.path)
    due = paid.cost + Items(fish=position.items[position.board.cell(move.path[-1])].bear)
    return (due - due.capped(position.rucksacks[position.seat])).total, not paid.tolls, due.total


def _paid_for(position: Position, move: Move) -> Move:
    """Raise all that the rucksack lacks for a move, with the way for a client to draw."""
    paid, held, names = _price(position, move.path), position.rucksacks[position.seat], move.path
    cost, bears = paid.cost, position.items[position.board.cell(names[-1])].bear
    if cost.rope <= held.rope and cost.fish + bears <= held.fish:
        return move
    way: Details = {
        "way": " ".join(names),
        "crossing": " ".join(_first_unpaid(position, names)),
        "ropes": cost.rope,
        "fish": cost.fish,
    }
    if cost.rope > held.rope and cost.fish + bears > held.fish:
        both = way | {"need": cost.fish + bears, "has_ropes": held.rope, "has_fish": held.fish}
        if paid.tolls or bears:
            at = position.board.names[paid.tolls[0][0]] if paid.tolls else names[-1]
            raise RefusalError(Obstacle.BEAR_AND_JAGGED, at=at, **both)
        raise RefusalError(Obstacle.TOO_FEW_OF_BOTH, **both)
    try:
        travel(position, move)
    except IllegalStepError as error:
        raise IllegalStepError(error.reason, **error.details, **way) from None
    return move


def _first_unpaid(position: Position, path: tuple[str, ...]) -> tuple[str, ...]:
    """Return the two hexes between which the rucksack runs out."""
    held = position.rucksacks[position.seat]
    for count in range(2, len(path)):
        cost = _price(position, path[:count]).cost
        # A swim is paid for on the way out, but it is the way in that cannot be risked.
        swimming = position.water >> position.board.cell(path[count - 1]) & 1
        if cost.rope > held.rope or cost.fish + swimming > held.fish:
            return path[count - 2 : count]
    return path[-2:]


def _price(position: Position, path: tuple[str, ...]) -> Price:
    return price_of_legal(position, [position.board.cell(name) for name in path])
