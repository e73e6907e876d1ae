"""Tables that begin with steps already played: a record to look at, or a game to play on from."""

from collections.abc import Sequence

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import checked_name, printable
from iceflow_protocol.view import Options, PlayedStep, Result
from iceflow_server import records
from iceflow_server.table import guards
from iceflow_server.table.match import resume, showing
from iceflow_server.table.state import Change, Header, Seat, holder_of

UNFINISHED = Result("unfinished")


def imported(content: bytes, token: str, code: str) -> Change:
    try:
        record = records.read_record(content)
        winner = records.replay(record).winner
    except records.RecordError as error:
        raise RefusalError(Refusal.BAD_RECORD, problem=str(error)) from error
    result = record.result or (UNFINISHED if winner is None else Result("camps", winner))
    header = Header(
        code=code,
        owner=holder_of(token),
        variant=record.variant,
        options=showing(record.variant, Options()),
        seats=tuple(Seat(_fit(name) or "?") for name in record.players),
        status="finished",
        revision=len(record.steps),
        result=evolve(result, reason=_fit(result.reason)),
        position=record.position,
    )
    table, history = resume(header, record.steps)
    return Change(table, tuple(history))


def branched(
    header: Header, steps: Sequence[PlayedStep], intent: requests.Branch, code: str
) -> Change:
    """Make an open table with a game's first steps, and seat the asker where the decision is."""
    guards.need_open_to_study(header)
    guards.need_step_count(steps, intent.step_count)
    holder = holder_of(intent.token)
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
    )
    table, history = resume(header, [played.step for played in steps[: intent.step_count]])
    if table.game.position.winner is not None:
        raise RefusalError(Refusal.FINISHED)
    header = header.with_seat(table.game.position.seat, Seat(checked_name(intent.name), holder))
    return Change(evolve(table, header=header), tuple(history))


def _fit(text: str) -> str:
    return printable(text[: limits.NAME_CHARACTERS]).strip()[: limits.NAME_CHARACTERS]
