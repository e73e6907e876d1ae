"""The compulsory half of a turn: drift, rotate, draw or recycle."""

from collections.abc import Iterator
from functools import cache, lru_cache

from attrs import frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.drawing import free_sources
from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.grid import Cell, Mask, Side, cells_of, mask_of
from iceflow_server.engine.ice import Floe
from iceflow_server.engine.items import NOTHING
from iceflow_server.engine.position import DrawingFloe, Position, Turn
from iceflow_server.engine.steps import Draw, Drift, FloeAction, Recycle, Rotate

# These are values, of which there are few. Finding one is quicker than making it.
_TURN, _FLOE = cache(Turn), lru_cache(maxsize=1024)(Floe)


@frozen
class Course:
    """The hexes that a drifting floe or a driven bear enters, and whether it then leaves."""

    cells: tuple[Cell, ...]
    leaves: bool


Lie = tuple[Cell, Mask, bool]
"""What decides how a floe can be steered: its hex, the water downstream, and if it is ridden."""


def floe_action(position: Position, step: FloeAction) -> Position:
    if position.turn.floe_done:
        raise IllegalStepError(Rule.FLOE_ACTION_DONE)
    # A new Turn has no `may_take_at`: the floe action after a move gives up the take.
    turn = _TURN(position.turn.seat, floe_done=True, explorer_done=position.turn.explorer_done)
    match step:
        case Drift():
            return _drift(position, step, turn)
        case Rotate():
            cell, floe = _steered(position, step.at)
            floe = _FLOE(floe.id, turned_by(floe, step))
            ice = position.ice.with_floe(position.board, cell, floe)
            return evolve(position, ice=ice, turn=turn)
        case Draw():
            if not position.bag:
                raise IllegalStepError(Rule.BAG_EMPTY)
            _need_source(position)
            return evolve(position, phase=DrawingFloe(), turn=turn)
        case Recycle():
            return _recycle(position, step, turn)


def floe_actions(position: Position) -> Iterator[FloeAction]:
    for lie in lies(position):
        yield from steerings(position.board, lie)
    yield from draws_and_recycles(position)


def lies(position: Position) -> Iterator[Lie]:
    """Yield the lie of each floe that may be steered now."""
    if position.turn.floe_done:
        return
    water, downstream, occupied = position.water, position.board.downstream, _occupied(position)
    for cell in cells_of(_steerable(position, occupied)):
        yield cell, water & downstream[cell], occupied >> cell & 1 == 1


# A board has only some hundreds of lies.
@lru_cache(maxsize=8192)
def steerings(board: Board, lie: Lie) -> tuple[Rotate | Drift, ...]:
    name = board.names[lie[0]]
    courses = {side: course_of(board, lie, side) for side in board.currents[lie[0]]}
    drifts = (
        Drift(name, side) for side, course in courses.items() if course.cells or course.leaves
    )
    return Rotate(name, "cw"), Rotate(name, "ccw"), *drifts


def draws_and_recycles(position: Position) -> Iterator[Draw | Recycle]:
    names, currents = position.board.names, position.board.currents
    if position.turn.floe_done or not free_sources(position):
        return
    if position.bag:
        yield Draw()
        return
    for cell in cells_of(position.ice.mask):
        for side in currents[cell]:
            if drift_course(position, cell, side).leaves:
                yield Recycle(names[cell], side)


def drift_course(position: Position, start: Cell, side: Side) -> Course:
    """Follow the current from `start`, which must show arrows towards `side`."""
    return course_of(position.board, (start, position.water, position.crowd(start) > 0), side)


def course_of(board: Board, lie: Lie, side: Side) -> Course:
    start, water, ridden = lie
    cells: list[Cell] = []
    cell = start
    for _ in range(board.currents[start][side]):
        cell += board.offsets[side]
        if cell not in board.names:
            return Course(tuple(cells), leaves=not ridden)
        if not water >> cell & 1:
            break
        cells.append(cell)
    return Course(tuple(cells), leaves=False)


def floe_on(position: Position, name: str) -> tuple[Cell, Floe]:
    cell = position.board.cell(name)
    if (floe := position.ice.floes[cell]) is None:
        raise IllegalStepError(Rule.NO_FLOE, at=name)
    return cell, floe


def turned_by(floe: Floe, step: Rotate) -> int:
    return (floe.turned + (1 if step.spin == "cw" else -1)) % 6


def _drift(position: Position, step: Drift, turn: Turn) -> Position:
    start, floe = _steered(position, step.at)
    course = _checked_course(position, start, step)
    if course.leaves:
        return _bagged(position, start, floe, turn)
    if not course.cells:
        raise IllegalStepError(Rule.DRIFT_BLOCKED, at=step.at, side=step.side.name)
    end = course.cells[-1]
    return evolve(
        position,
        turn=turn,
        ice=position.ice.drifted(start, end),
        items=position.items_with((start, NOTHING), (end, position.items[start])),
        explorers=tuple(
            [
                tuple(sorted([end if cell == start else cell for cell in team]))
                if start in team
                else team
                for team in position.explorers
            ]
        ),
    )


def _recycle(position: Position, step: Recycle, turn: Turn) -> Position:
    if position.bag:
        raise IllegalStepError(Rule.BAG_NOT_EMPTY)
    _need_source(position)
    cell, floe = floe_on(position, step.at)
    if position.crowd(cell):
        raise IllegalStepError(Rule.RECYCLE_OCCUPIED)
    if not _checked_course(position, cell, step).leaves:
        raise IllegalStepError(Rule.RECYCLE_STAYS)
    return evolve(_bagged(position, cell, floe, turn), phase=DrawingFloe())


def _bagged(position: Position, cell: Cell, floe: Floe, turn: Turn) -> Position:
    return evolve(
        position,
        turn=turn,
        ice=position.ice.without(cell),
        items=position.items_with((cell, NOTHING)),
        supply=position.supply + position.items[cell],
        bag=position.bag | {floe.id},
    )


def _checked_course(position: Position, cell: Cell, step: Drift | Recycle) -> Course:
    if step.side not in position.board.currents[cell]:
        raise IllegalStepError(Rule.NO_CURRENT, at=step.at, side=step.side.name)
    return drift_course(position, cell, step.side)


def _steerable(position: Position, occupied: Mask) -> Mask:
    own = mask_of(position.explorers[position.turn.seat])
    if position.variant.floes == "own":
        return position.ice.mask & own
    return position.ice.mask & (own | ~occupied)


def _occupied(position: Position) -> Mask:
    return mask_of(sum(position.explorers, ()))


def _steered(position: Position, name: str) -> tuple[Cell, Floe]:
    cell, floe = floe_on(position, name)
    crowd = position.crowd(cell)
    if not _steerable(position, bool(crowd) << cell) >> cell & 1:
        rule = Rule.RIVALS_FLOE if crowd else Rule.EMPTY_FLOE
        raise IllegalStepError(rule, at=name)
    return cell, floe


def _need_source(position: Position) -> None:
    if not free_sources(position):
        raise IllegalStepError(Rule.NO_FREE_SOURCE)
