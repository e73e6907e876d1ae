"""The SQL: tables to rows and back. Everything here blocks, and runs off the event loop."""

import json
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection, Cursor, DatabaseError
from typing import NamedTuple

from attrs import astuple, evolve, frozen

from iceflow_protocol.view import ChatLine, PlayedStep, Status
from iceflow_server.store.database import is_damage, reading
from iceflow_server.store.tables import headers, journal, results
from iceflow_server.store.tables.headers import DamagedError, NewerError
from iceflow_server.table import Change, Header, Said, Table

_LAST_NUMBER = 2**63 - 1
# A table that was closed before its first step is in no list.
_UNLISTED = "unlisted"
# A table whose steps are being written or deleted, a batch at a time, is as good as absent.
_PARTIAL = "partial"
_BATCH_STEPS = 2_000
_EXPIRED_AT_A_TIME = 20
_LATELY_UNFINISHED = "FROM tables WHERE status IN ('open', 'playing') AND changed_at > ?"

StepBatch = str
"""Rows of steps as JSON, which SQLite takes apart without holding Python's lock."""


@frozen
class Receipt:
    """Proof that an intent has acted: `key` says whose and which, and `digest` what it asked."""

    key: bytes
    digest: bytes
    creates: bool = False


@frozen
class StoredTable:
    header: Header
    steps: list[str]
    chat: tuple[Said, ...]
    receipts: dict[bytes, bytes]
    time_used: int


class Outline(NamedTuple):
    size: int
    """Its steps or its receipts, whichever are more."""
    damaged: bool


class Listed(NamedTuple):
    number: int
    header: Header
    idle_seconds: int


def write(database: Connection, change: Change, receipt: Receipt | None) -> None:
    write_within(database, [change, change.rematch] if change.rematch else [change])
    if receipt:
        database.execute(
            "INSERT INTO receipts (code, key, digest, creates) VALUES (?, ?, ?, ?)",
            (change.table.header.code, receipt.key, receipt.digest, receipt.creates),
        )


def write_within(database: Connection, changes: Sequence[Change]) -> None:
    """Write changes as part of the caller's transaction."""
    for change in changes:
        _write(database, change, time.time())


def batched(played: Sequence[PlayedStep]) -> list[StepBatch]:
    numbered = [(n, each.step, each.seat) for n, each in enumerate(played, 1)]
    starts = range(0, len(numbered), _BATCH_STEPS)
    return [json.dumps(numbered[start : start + _BATCH_STEPS]) for start in starts]


def stage(database: Connection, code: str, batch: StepBatch) -> None:
    database.execute(
        """
        INSERT OR IGNORE INTO tables (code, status, header, created_at, changed_at)
        VALUES (:code, :status, '', :now, :now)
        """,
        {"code": code, "status": _PARTIAL, "now": time.time()},
    )
    database.execute(
        """
        INSERT INTO steps (code, n, step, seat)
        SELECT ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
            json_extract(value, '$[2]')
        FROM json_each(?)
        """,
        (code, batch),
    )


def save_time_used(database: Connection, used: dict[str, int]) -> None:
    """Note how long running clocks have run since their headers were written."""
    query = "INSERT OR REPLACE INTO time_used SELECT key, value FROM json_each(?)"
    database.execute(query, (json.dumps(used),))


def read_table(folder: Path, code: str) -> StoredTable | None:
    with reading(folder) as database:
        return read(database, code)


def read(database: Connection, code: str) -> StoredTable | None:
    try:
        with database:
            database.execute("BEGIN")
            return _read(database, code)
    except DatabaseError as error:
        if is_damage(error):
            raise DamagedError(str(error)) from error
        raise


def header_text(database: Connection, code: str) -> str | None:
    query = "SELECT CAST(header AS TEXT) FROM tables WHERE code = ? AND status != ?"
    row = database.execute(query, (code, _PARTIAL)).fetchone()
    return str(row[0]) if row else None


def steps(database: Connection, code: str) -> Iterator[tuple[int, str, int | None]]:
    """Yield each step with its number and its seat, filed or not."""
    for table, order in ("steps", "n"), ("journal", "number"):
        query = f"SELECT n, CAST(step AS TEXT), seat FROM {table} WHERE code = ? ORDER BY {order}"
        yield from database.execute(query, (code,))


def outline(database: Connection, code: str) -> Outline | None:
    query = "SELECT status FROM tables WHERE code = ? AND status != ?"
    if not (row := database.execute(query, (code, _PARTIAL)).fetchone()):
        return None
    query = """
        SELECT max(
            (SELECT ifnull(CAST(max(n) AS INTEGER), 0) FROM steps WHERE code = :code),
            (SELECT count(*) FROM receipts WHERE code = :code)
        ) + (SELECT count(*) FROM journal WHERE code = :code)
    """
    size = 0
    # Reading the table will name the damage.
    with suppress(DatabaseError):
        (size,) = database.execute(query, {"code": code}).fetchone()
    return Outline(size, row[0] == "damaged")


def page(database: Connection, status: Status, before: int | None, size: int) -> list[Listed]:
    """Return tables from the newest down."""
    below = _LAST_NUMBER if before is None else min(before, _LAST_NUMBER)
    return list(islice(_listed(database, "status = ? AND number < ?", [status, below]), size))


def find(database: Connection, codes: list[str]) -> list[Listed]:
    marks = ", ".join("?" * len(codes))
    return list(_listed(database, f"code IN ({marks}) AND status != ?", [*codes, _UNLISTED]))


def creation(database: Connection, key: bytes) -> tuple[str, bytes] | None:
    """Return the code of the table that a receipt's intent made, and the receipt's digest."""
    query = "SELECT code, digest FROM receipts WHERE key = ? AND creates"
    found: tuple[str, bytes] | None = database.execute(query, (key,)).fetchone()
    return found


def existing(database: Connection, codes: list[str]) -> set[str]:
    query = "SELECT code FROM tables WHERE code IN (SELECT value FROM json_each(?))"
    return {code for (code,) in database.execute(query, (json.dumps(codes),))}


def count_unfinished(database: Connection, within_seconds: float) -> int:
    """Count the unfinished tables that have changed lately. Older games cost nothing."""
    query = f"SELECT count(*) {_LATELY_UNFINISHED}"
    return int(database.execute(query, (time.time() - within_seconds,)).fetchone()[0])


def unfinished(database: Connection, within_seconds: float) -> set[str]:
    found = database.execute(f"SELECT code {_LATELY_UNFINISHED}", (time.time() - within_seconds,))
    return {code for (code,) in found}


def expire(database: Connection, idle_seconds: float, spared: list[str]) -> list[str]:
    """Take away the idle tables that never started, and return their codes."""
    condition = "status IN ('open', ?) AND changed_at <= ?"
    idle = _listed(database, condition, [_UNLISTED, time.time() - idle_seconds])
    gone = (each.header.code for each in idle if each.header.code not in spared)
    codes = list(islice(gone, _EXPIRED_AT_A_TIME))
    idle.close()
    take_away(database, codes)
    return codes


def take_away(database: Connection, codes: list[str]) -> None:
    """Delete all of some tables but their steps, which `purge_some` sees to."""
    if results.forget(database, codes):
        results.ask_to_rerate(database)
    journal.drop(database, codes)
    for table in ("receipts", "chat", "time_used"):
        database.executemany(f"DELETE FROM {table} WHERE code = ?", zip(codes))
    query = "UPDATE tables SET status = ?, header = '' WHERE code = ?"
    database.executemany(query, [(_PARTIAL, code) for code in codes])


def amend(database: Connection, codes: list[str], amended: Callable[[Header], Header]) -> None:
    """Change the headers of tables that are not in memory, where they can be read."""
    for code in codes:
        with suppress(DamagedError, NewerError):
            if (text := header_text(database, code)) is not None:
                header = amended(headers.read(database, text))
                query = "UPDATE tables SET header = ? WHERE code = ?"
                database.execute(query, (headers.written(header), code))
                results.note_seats(database, header)


def partial(database: Connection) -> list[str]:
    return _with_status(database, _PARTIAL)


def purge_some(database: Connection, code: str) -> bool:
    """Delete a batch of a partial table's steps, or else the table. Tell whether more is left."""
    query = "SELECT 1 FROM tables WHERE code = ? AND status = ?"
    if not database.execute(query, (code, _PARTIAL)).fetchone():
        return False
    query = """
        DELETE FROM steps
        WHERE code = :code AND n > (SELECT max(n) FROM steps WHERE code = :code) - :batch
    """
    if database.execute(query, {"code": code, "batch": _BATCH_STEPS}).rowcount:
        return True
    database.execute("DELETE FROM tables WHERE code = ?", (code,))
    return False


def damaged(database: Connection) -> list[str]:
    return _with_status(database, "damaged")


def mark_damaged(database: Connection, code: str) -> bool:
    """Take a table out of the lists, and tell whether it was in one. Nothing of it is deleted."""
    query = "UPDATE tables SET status = 'damaged' WHERE code = ? AND status != 'damaged'"
    return database.execute(query, (code,)).rowcount > 0


def mark_sound(database: Connection, table: Table) -> None:
    query = "UPDATE tables SET status = ? WHERE code = ? AND status = 'damaged'"
    database.execute(query, (_status(table), table.header.code))


def _with_status(database: Connection, status: str) -> list[str]:
    query = "SELECT code FROM tables WHERE status = ? ORDER BY number"
    return [str(code) for (code,) in database.execute(query, (status,))]


def _status(table: Table) -> str:
    return _UNLISTED if table.header.result and not table.started else table.header.status


def _read(database: Connection, code: str) -> StoredTable | None:
    def select(query: str) -> Cursor:
        return database.execute(query, (code,))

    if (text := header_text(database, code)) is None:
        return None
    header = headers.read(database, text)
    if header.code != code:
        raise DamagedError("its header is another table's")
    if header.rematch and header_text(database, header.rematch) is None:
        header = evolve(header, rematch=None)
    receipts = dict(select("SELECT key, digest FROM receipts WHERE code = ?"))
    if unfiled := journal.read(database, code):
        header = headers.stepped(header, unfiled[-1].revision, unfiled[-1].clocks)
        receipts |= {line.key: line.digest for line in unfiled if line.key}
    texts = []
    for expected, (n, step, _) in enumerate(steps(database, code), 1):
        if n != expected:
            raise DamagedError(f"step {expected} is missing")
        texts.append(step)
    chat = """
        SELECT holder, CAST(number AS INTEGER), CAST(name AS TEXT), CAST(text AS TEXT),
            CAST(colour AS INTEGER)
        FROM chat WHERE code = ? ORDER BY number
    """
    used = select("SELECT CAST(milliseconds AS INTEGER) FROM time_used WHERE code = ?").fetchone()
    return StoredTable(
        header,
        texts,
        tuple(Said(ChatLine(*line), holder) for holder, *line in select(chat)),
        receipts,
        used[0] if used else 0,
    )


def _write(database: Connection, change: Change, now: float) -> None:
    table = change.table
    code, count = table.header.code, table.game.step_count
    row = headers.written(table.header), now, code, _status(table)
    stored = database.execute("SELECT status FROM tables WHERE code = ?", (code,)).fetchone()
    if stored and stored[0] in ("playing", "damaged"):
        journal.file(database, [code])
    if same_status := stored == (_status(table),):
        # Setting the status, even to what it is, would write a page of its index.
        database.execute("UPDATE tables SET header = ?, changed_at = ? WHERE code = ?", row[:3])
    else:
        database.execute(
            """
            INSERT INTO tables (header, changed_at, code, status, created_at)
            VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (code) DO UPDATE SET
                status = excluded.status, header = excluded.header, changed_at = excluded.changed_at
            """,
            (*row, now),
        )
    if not same_status or table.header.status == "open":
        headers.keep_board(database, table.header.variant.board)
    # Steps, undos and chat change nobody's seat.
    if not (same_status and (change.steps or change.undone or change.said)):
        results.note(database, table, now)
    numbered = enumerate(change.steps, count - len(change.steps) + 1)
    database.executemany(
        "INSERT INTO steps (code, n, step, seat) VALUES (?, ?, ?, ?)",
        [(code, n, played.step, played.seat) for n, played in numbered],
    )
    if table.header.clocks:
        database.execute("DELETE FROM time_used WHERE code = ?", (code,))
    if change.undone:
        database.execute("DELETE FROM steps WHERE code = ? AND n > ?", (code, count))
    database.executemany(
        "UPDATE chat SET name = ?, text = ? WHERE code = ? AND number = ?",
        [(said.line.name, said.line.text, code, said.line.number) for said in change.retold],
    )
    if change.said:
        database.execute(
            "INSERT INTO chat (code, holder, number, name, text, colour) VALUES (?, ?, ?, ?, ?, ?)",
            (code, change.said.holder, *astuple(change.said.line)),
        )
        oldest = table.chat[0].line.number
        database.execute("DELETE FROM chat WHERE code = ? AND number < ?", (code, oldest))


def _listed(
    database: Connection, condition: str, values: list[str | float]
) -> Generator[Listed, None, None]:
    """Yield the tables that meet a condition, passing over any that cannot be read."""
    query = f"""
        SELECT number, CAST(header AS BLOB), changed_at FROM tables
        WHERE {condition} ORDER BY number DESC
    """
    now = time.time()
    with closing(database.execute(query, values)) as found:
        for number, text, changed_at in found:
            with suppress(DamagedError, NewerError):
                header = headers.read(database, text.decode(errors="replace"))
                yield Listed(number, header, max(round(now - changed_at), 0))
