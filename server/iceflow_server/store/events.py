"""The SQL of events. An event is one row of JSON, beside what its lists are chosen by."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from attrs import evolve

from iceflow_protocol import events, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import ShapeError, structure, unstructure_in_full
from iceflow_server import boards
from iceflow_server.engine import Board
from iceflow_server.event import Event
from iceflow_server.store.club import history, members
from iceflow_server.store.tables import headers, rows
from iceflow_server.store.tables.rows import Receipt
from iceflow_server.table import Change, PlayerFate, player_of

_RECEIPTS_KEPT = 1_000
_DELETED = ""
"""In the place of a code, for the receipts of deletions."""


class StoredEvent(NamedTuple):
    event: Event
    board: Board
    milliseconds_left: int | None


class Saved(NamedTuple):
    """An event and what must be stored with it: a round is never without its tables."""

    code: str
    columns: dict[str, object]
    milliseconds_left: int | None
    tables: Sequence[Change]
    receipts: Sequence[Receipt]


class Elsewhere(NamedTuple):
    """What has become of an event's people and tables."""

    fates: dict[str, PlayerFate]
    barred: set[str]
    deleted: set[str]
    effort: dict[tuple[str, int], int]
    """At the tables of entrants who turn out to be one person."""


def columns(event: Event) -> dict[str, object]:
    # A player's name is looked up when the event is read, so that erasing it leaves no copy here.
    entrants = (
        evolve(each, name="") if player_of(each.holder) else each for each in event.entrants
    )
    return {
        "code": event.code,
        "name": event.name,
        "status": event.status,
        "entrants": len(event.entrants),
        "rounds": len(event.played),
        "event": json.dumps(unstructure_in_full(evolve(event, entrants=tuple(entrants)))),
    }


def add(database: Connection, event: Event, board: Board, receipt: Receipt) -> None:
    database.execute(
        """
        INSERT INTO events (code, name, status, entrants, rounds, changed_at, event, board)
        VALUES (:code, :name, :status, :entrants, :rounds, :now, :event, :board)
        """,
        columns(event) | {"board": board.text, "now": time.time()},
    )
    _note(database, event.code, [receipt])


def save(database: Connection, saved: Saved, lively: bool) -> None:
    """Unless the change is `lively`, the event has stood still for as long as it had."""
    database.execute(
        """
        UPDATE events SET name = :name, status = :status, entrants = :entrants, rounds = :rounds,
            changed_at = ifnull(:now, changed_at), milliseconds_left = :left, event = :event
        WHERE code = :code
        """,
        saved.columns | {"left": saved.milliseconds_left, "now": time.time() if lively else None},
    )
    rows.write_within(database, saved.tables)
    _note(database, saved.code, saved.receipts)


def save_time(database: Connection, code: str, milliseconds_left: int) -> None:
    query = "UPDATE events SET milliseconds_left = ? WHERE code = ?"
    database.execute(query, (milliseconds_left, code))


def delete(database: Connection, code: str, receipt: Receipt | None) -> None:
    for table in ("events", "event_receipts"):
        database.execute(f"DELETE FROM {table} WHERE code = ?", (code,))
    _note(database, _DELETED, [receipt] if receipt else [])


def read(database: Connection, code: str) -> StoredEvent | None:
    query = "SELECT event, board, milliseconds_left FROM events WHERE code = ?"
    if not (row := database.execute(query, (code,)).fetchone()):
        return None
    try:
        event = structure(headers.parsed(row[0]), Event, unknown_keys="refuse")
        board = boards.of_text(row[1])
        options = evolve(event.options, board=boards.shown_name(board))
        return StoredEvent(evolve(event, options=options), board, row[2])
    except (ValueError, ShapeError) as error:
        raise RefusalError(Refusal.UNREADABLE_EVENT, event=code, problem=str(error)) from error


def elsewhere(database: Connection, event: Event) -> Elsewhere:
    fates = {
        holder: evolve(members.fate(database, number), holder=holder)
        for holder in event.holders
        if (number := _player(database, holder))
    }
    banned = {number for (number,) in database.execute("SELECT number FROM players WHERE banned")}
    barred = {each.heir for each in fates.values() if player_of(each.heir) in banned}
    deleted = {code for code in event.pairings if not rows.outline(database, code)}
    heirs = {
        each.number: fates[each.holder].heir for each in event.entrants if each.holder in fates
    }
    rows_of = Counter(heirs.values())
    effort = {
        (code, seat): _steps_played(database, code, seat)
        for code, pairing in event.pairings.items()
        for seat, number in pairing.counted.items()
        if number in heirs and rows_of[heirs[number]] > 1
    }
    return Elsewhere(fates, barred, deleted, effort)


def digests(database: Connection, keys: Sequence[bytes]) -> dict[bytes, bytes]:
    """Return, by key, the digests of the intents that have acted under these keys."""
    query = "SELECT key, digest FROM event_receipts WHERE key = ?"
    return dict(row for key in keys for row in database.execute(query, (key,)))


def made_by(database: Connection, key: bytes) -> str:
    query = "SELECT code FROM event_receipts WHERE key = ?"
    return str(database.execute(query, (key,)).fetchone()[0])


def exists(database: Connection, code: str) -> bool:
    return database.execute("SELECT 1 FROM events WHERE code = ?", (code,)).fetchone() is not None


def under_way(database: Connection) -> list[str]:
    query = "SELECT code FROM events WHERE status IN ('open', 'playing') AND changed_at > ?"
    return [code for (code,) in database.execute(query, (time.time() - limits.DORMANT_SECONDS,))]


def abandoned(database: Connection) -> list[str]:
    """Return the events that never had a round, and have long stood still."""
    query = "SELECT code FROM events WHERE NOT rounds AND changed_at < ?"
    return [code for (code,) in database.execute(query, (time.time() - limits.ABANDONED_SECONDS,))]


def page(database: Connection, question: events.ListEvents) -> events.Events:
    """List those that have been played and are over, or else all that are not over."""
    which = "status = 'finished' AND rounds" if question.finished else "status != 'finished'"
    query = f"""
        SELECT number, code, name, status, entrants, changed_at,
            iif(json_valid(event), json_extract(event, '$.ended', '$.owner', '$.links'), NULL)
        FROM events WHERE {which} AND number < ? ORDER BY number DESC LIMIT ?
    """
    before = history.within_range(question.before or history.LAST_NUMBER)
    found = database.execute(query, (before, limits.GAMES_PER_PAGE + 1)).fetchall()
    listed = []
    for number, code, name, status, entrants, changed_at, parts in found[: limits.GAMES_PER_PAGE]:
        ended, owner, links = json.loads(parts or "[null, null, null]")
        when = datetime.fromtimestamp(changed_at, UTC)
        if ended and status == "finished":
            when = datetime.fromisoformat(ended)
        maker = _player(database, (links or {}).get(owner, owner))
        listed.append(
            events.EventSummary(
                *(number, code, name, status, entrants),
                time=when.isoformat("T", "seconds"),
                idle_seconds=max(round(time.time() - when.timestamp()), 0),
                maker=members.fate(database, maker).name if maker else None,
            )
        )
    return events.Events(question.id, tuple(listed), len(found) > len(listed))


def _steps_played(database: Connection, code: str, number: int) -> int:
    """Count a seat's steps, without those that the server made for it."""
    try:
        header = headers.read(database, rows.header_text(database, code) or "")
    except (headers.DamagedError, headers.NewerError):
        return 0
    if (seat := header.taken[number]).unrated and seat.played_at:
        return 0
    dealt = ("station", "place") if header.options.quick_start else ()
    steps = islice(rows.steps(database, code), seat.out_at)
    return sum(by == number and not step.startswith(dealt) for _, step, by in steps)


def _player(database: Connection, holder: str | None) -> int | None:
    """A guest's token may since have become the secret of a player's device."""
    if number := player_of(holder):
        return number
    row = database.execute("SELECT player FROM devices WHERE digest = ?", (holder,)).fetchone()
    return int(row[0]) if row else None


def _note(database: Connection, code: str, receipts: Sequence[Receipt]) -> None:
    query = "INSERT INTO event_receipts VALUES (?, ?, ?)"
    database.executemany(query, ((each.key, each.digest, code) for each in receipts))
    query = """
        DELETE FROM event_receipts WHERE rowid IN (
            SELECT rowid FROM event_receipts WHERE code = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?
        )
    """
    if receipts:
        database.execute(query, (code, _RECEIPTS_KEPT))
