"""A table that exists for one answer, so that a tutorial is run by the real rules."""

from collections.abc import Sequence

from attrs import evolve

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.looking import Scene
from iceflow_protocol.options import Options
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.requests import Create
from iceflow_protocol.shapes import ShapeError, structure
from iceflow_protocol.text import checked_name
from iceflow_server.records import Diagram, Record, RecordError, set_out
from iceflow_server.table.game import Game, replayed
from iceflow_server.table.people.seating import create
from iceflow_server.table.play.match import carried_on, resume, showing
from iceflow_server.table.state import Change, Header, Pick, Seat, Table

_NOBODY = "nobody owns a rehearsal"


def rehearse(scene: Scene, pick: Pick) -> Change:
    making = Create("", _NOBODY, len(scene.players), rules=scene.rules, board=scene.board)
    blank = create(making, "").table
    if len(scene.steps) > limits.SCENE_STEPS:
        problem = f"a scene has {limits.SCENE_STEPS} steps at most"
        raise RefusalError(Refusal.BAD_SCENE, problem=problem)
    try:
        diagram = structure(scene.position, Diagram, unknown_keys="refuse")
        position = set_out(diagram, blank.game.position)
    except (ShapeError, RecordError) as error:
        raise RefusalError(Refusal.BAD_SCENE, problem=str(error)) from error
    game, history = replayed(Game.starting(position), scene.steps)
    seats = tuple(Seat(checked_name(name)) for name in scene.players)
    header = evolve(blank.header, seats=seats, status="playing")
    return carried_on(Table(header, game), history, pick)


def staged(record: Record, steps: Sequence[str]) -> Change:
    """Play on from where a record ends. Only the further steps are told, and no chance is drawn."""
    header = Header(
        code="",
        owner=_NOBODY,
        variant=record.variant,
        options=showing(record.variant, Options()),
        seats=tuple(map(Seat, record.players)),
        status="playing",
        revision=len(record.steps) + len(steps),
        position=record.position,
    )
    table, history = resume(header, [*record.steps, *steps])
    return Change(table, tuple(history[len(record.steps) :]))
