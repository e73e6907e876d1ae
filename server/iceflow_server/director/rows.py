"""The SQL of events. Each function is one transaction, off the event loop."""

import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import NamedTuple

from attrs import evolve

from iceflow_protocol import events, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import ShapeError, structure, unstructure_in_full
from iceflow_server import boards
from iceflow_server.club import history, member_rows
from iceflow_server.engine import Board
from iceflow_server.event import Event
from iceflow_server.store import Receipt, write_within
from iceflow_server.table import Change, Succession, player_of

_RECEIPTS_KEPT = 1_000
_UNDER_WAY = "status IN ('open', 'playing') AND changed_at > :lately"


class StoredEvent(NamedTuple):
    event: Event
    board: Board
    milliseconds_left: int | None


def add(database: Connection, event: Event, board: Board, receipt: Receipt) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute(
            """
            INSERT INTO events (code, name, status, entrants, rounds, changed_at, event, board)
            VALUES (:code, :name, :status, :entrants, :rounds, :now, :event, :board)
            """,
            _row(event) | {"board": board.text},
        )
        _note(database, event, receipt)


def save(
    database: Connection,
    event: Event,
    milliseconds_left: int | None,
    tables: Sequence[Change],
    receipt: Receipt | None,
) -> None:
    """Write an event together with the new tables of its round, so that neither is ever alone."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute(
            """
            UPDATE events SET status = :status, entrants = :entrants, rounds = :rounds,
                changed_at = :now, milliseconds_left = :left, event = :event
            WHERE code = :code
            """,
            _row(event) | {"left": milliseconds_left},
        )
        write_within(database, tables)
        if receipt:
            _note(database, event, receipt)


def save_time(database: Connection, code: str, milliseconds_left: int) -> None:
    query = "UPDATE events SET milliseconds_left = ? WHERE code = ?"
    database.execute(query, (milliseconds_left, code))


def read(database: Connection, code: str) -> StoredEvent | None:
    query = "SELECT event, board, milliseconds_left FROM events WHERE code = ?"
    if not (row := database.execute(query, (code,)).fetchone()):
        return None
    try:
        event = structure(json.loads(row[0]), Event, unknown_keys="refuse")
        return StoredEvent(event, boards.of_text(row[1]), row[2])
    except (ValueError, ShapeError) as error:
        raise RefusalError(Refusal.UNREADABLE_EVENT, event=code, problem=str(error)) from error


def players_in(database: Connection, event: Event) -> tuple[dict[str, Succession], set[str]]:
    """Return what has become of each of an event's players, and the holders of the banned."""
    holders = {event.owner, *(entrant.holder for entrant in event.entrants)}
    numbers = filter(None, map(player_of, holders))
    found = [member_rows.succession(database, number) for number in numbers]
    banned = {number for (number,) in database.execute("SELECT number FROM players WHERE banned")}
    barred = {each.heir for each in found if player_of(each.heir) in banned}
    return {each.holder: each for each in found}, barred


def earlier(database: Connection, receipt: Receipt) -> tuple[str, bytes] | None:
    """Return the event that a receipt's intent has acted on, and that intent's digest."""
    query = "SELECT code, digest FROM event_receipts WHERE key = ?"
    found: tuple[str, bytes] | None = database.execute(query, (receipt.key,)).fetchone()
    return found


def exists(database: Connection, code: str) -> bool:
    return database.execute("SELECT 1 FROM events WHERE code = ?", (code,)).fetchone() is not None


def under_way(database: Connection) -> list[str]:
    found = database.execute(f"SELECT code FROM events WHERE {_UNDER_WAY}", _lately())
    return [code for (code,) in found]


def page(database: Connection, question: events.ListEvents) -> events.Events:
    """List those that have been played and are over, or else all that are not over."""
    which = "status = 'finished' AND rounds" if question.finished else "status != 'finished'"
    query = f"""
        SELECT number, code, name, status, entrants, changed_at FROM events
        WHERE {which} AND number < ? ORDER BY number DESC LIMIT ?
    """
    before = history.within_range(question.before or history.LAST_NUMBER)
    found = [
        events.EventSummary(
            number,
            code,
            name,
            status,
            entrants,
            datetime.fromtimestamp(changed_at, UTC).isoformat("T", "seconds"),
            max(round(time.time() - changed_at), 0),
        )
        for number, code, name, status, entrants, changed_at in database.execute(
            query, (before, limits.GAMES_PER_PAGE + 1)
        )
    ]
    listed = tuple(found[: limits.GAMES_PER_PAGE])
    return events.Events(question.id, listed, len(found) > len(listed))


def abandoned(database: Connection) -> list[str]:
    """Return the events that never had a round, and have long stood still."""
    query = "SELECT code FROM events WHERE NOT rounds AND changed_at < ?"
    return [code for (code,) in database.execute(query, (time.time() - limits.ABANDONED_SECONDS,))]


def delete(database: Connection, code: str) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for table in ("events", "event_receipts"):
            database.execute(f"DELETE FROM {table} WHERE code = ?", (code,))


def _row(event: Event) -> dict[str, object]:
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
        "now": time.time(),
        "event": json.dumps(unstructure_in_full(evolve(event, entrants=tuple(entrants)))),
    }


def _note(database: Connection, event: Event, receipt: Receipt) -> None:
    query = "INSERT INTO event_receipts VALUES (?, ?, ?)"
    database.execute(query, (receipt.key, receipt.digest, event.code))
    query = """
        DELETE FROM event_receipts WHERE rowid IN (
            SELECT rowid FROM event_receipts WHERE code = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?
        )
    """
    database.execute(query, (event.code, _RECEIPTS_KEPT))


def _lately() -> dict[str, float]:
    return {"lately": time.time() - limits.DORMANT_SECONDS}
