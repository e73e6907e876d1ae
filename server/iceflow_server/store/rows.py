"""The SQL: tables to rows and back. Everything here blocks, and runs on the store's thread."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from sqlite3 import Connection, Cursor
from typing import NamedTuple

from attrs import astuple, frozen

from iceflow_protocol.view import ChatLine, Status
from iceflow_server.store import headers
from iceflow_server.store.headers import DamagedError, NewerError
from iceflow_server.table import Change, Header, Said

_LAST_NUMBER = 2**63 - 1
# A table that was closed before its first step is in no list.
_UNLISTED = "unlisted"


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


class Listed(NamedTuple):
    number: int
    header: Header
    idle_seconds: int


def write(database: Connection, changes: list[tuple[Change, Receipt | None]]) -> None:
    """Write all of the changes in one transaction, or none."""
    now = time.time()
    with database:
        database.execute("BEGIN IMMEDIATE")
        for change, receipt in changes:
            _write(database, change, now)
            if change.rematch:
                _write(database, change.rematch, now)
            if receipt:
                database.execute(
                    "INSERT INTO receipts (code, key, digest, creates) VALUES (?, ?, ?, ?)",
                    (change.table.header.code, receipt.key, receipt.digest, receipt.creates),
                )


def read(database: Connection, code: str) -> StoredTable | None:
    def select(query: str) -> Cursor:
        return database.execute(query, (code,))

    row = select("SELECT header FROM tables WHERE code = ?").fetchone()
    if row is None:
        return None
    chat = "SELECT holder, number, name, text, colour FROM chat WHERE code = ? ORDER BY number"
    return StoredTable(
        headers.read(database, row[0]),
        [step for (step,) in select("SELECT step FROM steps WHERE code = ? ORDER BY n")],
        tuple(Said(ChatLine(*line), holder) for holder, *line in select(chat)),
        dict(select("SELECT key, digest FROM receipts WHERE code = ?")),
    )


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


def exists(database: Connection, code: str) -> bool:
    return database.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None


def count_unfinished(database: Connection, within_seconds: float) -> int:
    """Count the unfinished tables that have changed lately. Older games cost nothing."""
    query = "SELECT count(*) FROM tables WHERE status IN ('open', 'playing') AND changed_at > ?"
    return int(database.execute(query, (time.time() - within_seconds,)).fetchone()[0])


def expire(database: Connection, idle_seconds: float, spared: list[str]) -> list[str]:
    """Delete the idle tables that never started, and return their codes."""
    condition = "status IN ('open', ?) AND changed_at <= ?"
    idle = _listed(database, condition, [_UNLISTED, time.time() - idle_seconds])
    codes = sorted({each.header.code for each in idle} - set(spared))
    with database:
        database.execute("BEGIN")
        for table in ("receipts", "chat", "steps", "tables"):
            database.executemany(f"DELETE FROM {table} WHERE code = ?", zip(codes))
    return codes


def mark_damaged(database: Connection, code: str) -> bool:
    """Take a table out of the lists, and tell whether it was in one. Nothing of it is deleted."""
    query = "UPDATE tables SET status = 'damaged' WHERE code = ? AND status != 'damaged'"
    return database.execute(query, (code,)).rowcount > 0


def _write(database: Connection, change: Change, now: float) -> None:
    table = change.table
    code, count = table.header.code, table.game.step_count
    row = {
        "code": code,
        "status": _UNLISTED if table.header.result and not table.started else table.header.status,
        "header": headers.written(table.header),
        "now": now,
    }
    # Setting the status, even to what it is, would write a page of its index with every step.
    update = "UPDATE tables SET header = :header, changed_at = :now"
    if not database.execute(f"{update} WHERE code = :code AND status = :status", row).rowcount:
        database.execute(
            """
            INSERT INTO tables (code, status, header, created_at, changed_at)
            VALUES (:code, :status, :header, :now, :now)
            ON CONFLICT (code) DO UPDATE SET status = :status, header = :header, changed_at = :now
            """,
            row,
        )
        headers.keep_board(database, table.header.variant.board)
    numbered = enumerate(change.steps, count - len(change.steps) + 1)
    database.executemany(
        "INSERT INTO steps (code, n, step, seat) VALUES (?, ?, ?, ?)",
        [(code, n, played.step, played.seat) for n, played in numbered],
    )
    if change.undone:
        database.execute("DELETE FROM steps WHERE code = ? AND n > ?", (code, count))
    if change.said:
        database.execute(
            "INSERT INTO chat (code, holder, number, name, text, colour) VALUES (?, ?, ?, ?, ?, ?)",
            (code, change.said.holder, *astuple(change.said.line)),
        )
        oldest = table.chat[0].line.number
        database.execute("DELETE FROM chat WHERE code = ? AND number < ?", (code, oldest))


def _listed(database: Connection, condition: str, values: list[str | float]) -> Iterator[Listed]:
    """Yield the tables that meet a condition, passing over any that cannot be read."""
    query = f"SELECT number, header, changed_at FROM tables WHERE {condition} ORDER BY number DESC"
    now = time.time()
    with closing(database.execute(query, values)) as found:
        for number, text, changed_at in found:
            with suppress(DamagedError, NewerError):
                yield Listed(number, headers.read(database, text), max(round(now - changed_at), 0))
