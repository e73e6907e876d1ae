"""Every legal step with its preview, so that a client needs to know no rule.

They are listed after every step, so they are made as they go on the wire: each is the fields of a
`Choice` that are not at their defaults, in msgpack. Those that do not depend on the
whole position are packed once, and kept.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from msgpack import Packer, packb, unpackb

from iceflow_protocol import codec
from iceflow_protocol.replies import Choices
from iceflow_protocol.view import Choice
from iceflow_server.engine import (
    FISH,
    ONE,
    ROPE,
    Acting,
    Board,
    Cell,
    Course,
    Divert,
    Draw,
    Drift,
    Encounter,
    End,
    Fish,
    Floe,
    Lie,
    Placing,
    Position,
    Recycle,
    Rotate,
    Route,
    Station,
    Step,
    Take,
    bear_course,
    catch,
    cells_of,
    course_of,
    draws_and_recycles,
    drift_course,
    free_sites,
    legal_steps,
    lies,
    placements_at,
    price_of_legal,
    reach,
    steerings,
    takes_and_fishing,
    turned_by,
)
from iceflow_server.table.views.dangers import Dangers, Verdict

Plain = dict[str, Any]
_NO_CHOICES = packb(())
_BARE: dict[type[Step], bytes] = {
    type(step): packb({"step": str(step), "kind": str(step)}) for step in (End(), Draw())
}
_STEERINGS_KEPT = 4096


def choices_of(position: Position) -> tuple[Choice, ...]:
    return tuple(Choice(**each) for each in plain_choices(position))


def plain_choices(position: Position) -> list[Plain]:
    return [unpackb(each, use_list=False) for each in _packed(position, packb)]


def encoded_choices(revision: int, position: Position) -> bytes:
    """Return the whole of a `Choices` message."""
    packer = Packer()
    packed = _packed(position, packer.pack)
    start = codec.encode_plain(Choices, revision=revision, choices=()).removesuffix(_NO_CHOICES)
    return b"".join([start, packer.pack_array_header(len(packed)), *packed])


def _packed(position: Position, pack: Callable[[Plain], bytes]) -> list[bytes]:
    if isinstance(position.phase, Placing):
        sites = cells_of(free_sites(position))
        return [each for cell in sites for each in _placements(position.board.names[cell])]
    dangers = Dangers(position)
    packed = _steerings(position) if isinstance(position.phase, Acting) else []
    others = (
        [*draws_and_recycles(position), *takes_and_fishing(position)]
        if packed
        else legal_steps(position)
    )
    for step in others:
        packed.append(_BARE.get(type(step)) or pack(_choice(position, step, dangers)))
    for way in reach(position):
        packed.append(pack(_warned(plain_move(position, way), dangers.of_move(way))))
    return packed


def _steerings(position: Position) -> list[bytes]:
    board, floes, packed = position.board, position.ice.floes, []
    known = _steerings_on(board)
    for lie in lies(position):
        floe = floes[lie[0]]
        assert floe
        if not (some := known.get(key := (lie, floe.turned))):
            if len(known) >= _STEERINGS_KEPT:
                known.clear()
            some = known[key] = [
                packb(_steering(board, lie, floe, s)) for s in steerings(board, lie)
            ]
        packed += some
    return packed


# Most choices steer or place a floe, and a board has only a few thousand of those in all.
@lru_cache(maxsize=8)
def _steerings_on(_: Board) -> dict[tuple[Lie, int], list[bytes]]:
    return {}


def _steering(board: Board, lie: Lie, floe: Floe, step: Rotate | Drift) -> Plain:
    if isinstance(step, Rotate):
        return _plain(step, at=step.at, spin=step.spin, turned=turned_by(floe, step))
    return plain_drift(board, step, lie[0], course_of(board, lie, step.side))


@cache
def _placements(at: str) -> tuple[bytes, ...]:
    return tuple(packb(_plain(step, to=at, turned=step.turned)) for step in placements_at(at))


def _choice(position: Position, step: Step, dangers: Dangers) -> Plain:
    board, phase = position.board, position.phase
    match step:
        case Take():
            return _plain(step, at=step.at, gain=ONE[step.item].counts())
        case Fish():
            return _plain(step, cost=ROPE.counts(), gain=catch(position).counts())
        case Recycle():
            start = board.cells[step.at]
            return plain_drift(board, step, start, drift_course(position, start, step.side))
        case Station() if isinstance(phase, Encounter):
            return _plain(step, kind="airlift", at=board.names[phase.at], to=step.at)
        case Station():
            return _plain(step, to=step.at)
        case Divert() if isinstance(phase, Encounter):
            chase = plain_drift(board, step, phase.at, bear_course(position, phase.at, step.side))
            return _warned(chase | {"cost": FISH.counts()}, dangers.of(step))
        case _:
            return _bare(step)


def plain_drift(board: Board, step: Drift | Recycle | Divert, start: Cell, course: Course) -> Plain:
    path = tuple([board.names[cell] for cell in (start, *course.cells)])
    end = {} if course.leaves else {"to": path[-1]}
    return _plain(step, at=path[0], **end, path=path, side=step.side.name)


def plain_move(position: Position, route: Route) -> Plain:
    board, path = position.board, route.move.path
    choice: Plain = {
        "step": str(route.move),
        "kind": "flee" if isinstance(position.phase, Encounter) else "move",
        "at": path[0],
        "to": path[-1],
        "path": path,
        "cost": route.cost.counts(),
    }
    cells = [board.cells[name] for name in path]
    if route.cost.rope or any(position.items[cell].bear for cell in cells):
        paid = price_of_legal(position, cells)
        if paid.ropes_left:
            choice["ropes_left"] = {board.names[cell]: ropes for cell, ropes in paid.ropes_left}
        if paid.tolls:
            choice["tolls"] = {board.names[cell]: fish for cell, fish in paid.tolls}
    return choice


def _warned(choice: Plain, verdict: Verdict) -> Plain:
    airlift, exposed = verdict
    if airlift:
        choice["airlift"] = True
    if exposed:
        choice["exposed"] = exposed
    return choice


def _bare(step: Step) -> Plain:
    return {"step": (text := str(step)), "kind": text}


def _plain(step: Step, **fields: object) -> Plain:
    text = str(step)
    return {"step": text, "kind": text.partition(" ")[0], **fields}
