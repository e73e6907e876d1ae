"""The work that grows with the length of a game: opening, importing, branching and exporting.

A long game's is done in a worker process, which reads the database for itself and hands back
little. A short game's is done on a thread, and so never waits for a long one's.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve, field, frozen

from iceflow_protocol import requests
from iceflow_protocol.errors import IceflowError
from iceflow_server import table as tables
from iceflow_server.hall.packed_steps import PackedSteps
from iceflow_server.records import write_record
from iceflow_server.store import DamagedError, StepBatch, batched, read_table, salvaged_record
from iceflow_server.table import Change, Header, Table, out_by


@frozen
class Replayed:
    """All that a room begins with."""

    table: Table
    steps: PackedSteps
    receipts: dict[bytes, bytes] = field(factory=dict)
    time_used: int = 0
    """How long the running clock had run since the table was stored."""


@frozen
class Copy:
    """A table that is yet to be stored, with its steps ready for the store."""

    replayed: Replayed
    batches: list[StepBatch]


def opened(folder: Path, code: str) -> Replayed | None:
    if (stored := read_table(folder, code)) is None:
        return None
    try:
        table, steps = tables.resume(stored.header, stored.steps)
    except IceflowError as error:
        raise DamagedError(str(error)) from error
    table = evolve(table, chat=stored.chat)
    return Replayed(table, PackedSteps(steps), stored.receipts, stored.time_used)


def imported(content: bytes, token: str, code: str) -> Copy:
    return _copy(tables.imported(content, token, code))


def branched(header: Header, steps: PackedSteps, intent: requests.Branch, code: str) -> Copy:
    return _copy(tables.branched(header, steps, intent, code))


def exported(folder: Path, code: str) -> bytes | None:
    stored = read_table(folder, code)
    if stored is None:
        return None
    # Under an earlier release, an undo could leave a seat out since a step that is no more.
    header = stored.header.with_each_seat(partial(out_by, step_count=len(stored.steps)))
    # A game of the first release has no places stored. A damaged one has a record all the same.
    if header.result and not header.places:
        with suppress(IceflowError):
            header = evolve(header, places=tables.places(tables.resume(header, stored.steps)[0]))
    return write_record(tables.record_of(header, stored.steps))


def salvaged(folder: Path, code: str) -> bytes:
    return write_record(salvaged_record(folder, code))


def _copy(change: Change) -> Copy:
    return Copy(Replayed(change.table, PackedSteps(change.steps)), batched(change.steps))
