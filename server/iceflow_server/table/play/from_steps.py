"""Tables that begin with steps already played: a record to look at, or a game to play on from."""

from collections.abc import Sequence

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Options
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen, printable
from iceflow_protocol.view import PlayedStep, Result, SeatView
from iceflow_server import records
from iceflow_server.table import guards
from iceflow_server.table.game import Game, replayed
from iceflow_server.table.play.match import resume, showing
from iceflow_server.table.play.standing import UNFINISHED, final_places
from iceflow_server.table.state import (
    Change,
    Header,
    Origin,
    Seat,
    Table,
    holder_of,
    player_of,
    seat_for,
)


def imported(content: bytes, token: str, code: str) -> Change:
    try:
        record = records.read_record(content)
        if claimed := record.result:
            record = evolve(record, result=evolve(claimed, reason=_fit(claimed.reason)))
        game, history = _replayed(record)
        records.check_result(record, game.position)
    except records.RecordError as error:
        raise error.as_refusal() from error
    winner = game.position.winner
    result = record.result or (UNFINISHED if winner is None else Result("camps", winner))
    marks = record.seats or tuple(map(records.Marks, range(len(record.players))))
    header = Header(
        code=code,
        owner=holder_of(token),
        variant=record.variant,
        options=showing(record.variant, Options()),
        seats=tuple(map(_seat, record.players, marks)),
        status="finished",
        revision=len(record.steps),
        result=result,
        first_colour=marks[0].colour,
        worn=record.outfits,
        position=record.position,
        imported=True,
        ended=record.ended,
    )
    header = evolve(header, places=final_places(header, game.position))
    return Change(Table(header, game), tuple(history))


def branched(
    header: Header, steps: Sequence[PlayedStep], intent: requests.Branch, code: str
) -> Change:
    """Make an open table with a game's first steps, and seat the asker at it."""
    guards.need_open_to_study(header)
    guards.need_step_count(steps, intent.step_count)
    holder = holder_of(intent.token)
    players = tuple(
        evolve(seat.face, player=player_of(seat.player)) if seat else SeatView("empty")
        for seat in header.seats
    )
    if header.origin and intent.step_count <= header.origin.step_count:
        players = header.origin.seats
    header = Header(
        code=code,
        owner=holder,
        variant=header.variant,
        options=evolve(
            header.options, starter="chosen", start_when_full=True, clock=None, hints=True
        ),
        seats=(None,) * len(header.seats),
        status="open",
        revision=intent.step_count,
        first_colour=header.first_colour,
        position=header.position,
        worn=header.outfits,
    )
    table, history = resume(header, [played.step for played in steps[: intent.step_count]])
    if table.game.position.winner is not None:
        raise RefusalError(Refusal.FINISHED)
    number = table.game.position.seat if intent.seat is None else intent.seat
    guards.need_seat(header, number)
    header = evolve(header, origin=Origin(intent.step_count, table.game.turns, players))
    header = header.with_seat(number, seat_for(intent))
    return Change(evolve(table, header=header), tuple(history))


def _replayed(record: records.Record) -> tuple[Game, list[PlayedStep]]:
    start = records.replay(evolve(record, steps=()))
    try:
        return replayed(Game.starting(start), record.steps)
    except RefusalError:
        # A record's own replay names the step at fault.
        records.replay(record)
        raise


def _seat(name: str, marks: records.Marks) -> Seat:
    level = _fit(marks.level) if marks.level else None
    name = _fit(name) if as_seen(_fit(name)) else "?"
    return Seat(name, bot=marks.bot, level=level, out=marks.out, out_at=marks.out_at)


def _fit(text: str) -> str:
    return printable(text[: limits.NAME_CHARACTERS]).strip()[: limits.NAME_CHARACTERS]
