"""The SQL: tables to rows and back. Everything here blocks, and runs on the store's thread."""

import json
import time
from contextlib import suppress
from sqlite3 import Connection

from attrs import frozen

from iceflow_protocol.errors import IceflowError
from iceflow_protocol.shapes import ShapeError, structure, unstructure
from iceflow_protocol.view import PlayedStep, Status
from iceflow_server.table import Change, Header

_LAST_NUMBER = 2**63 - 1


class DamagedError(IceflowError):
    """A table's header cannot be read."""


@frozen
class Receipt:
    """Proof that an intent has acted: `key` says whose and which, and `digest` what it asked."""

    key: bytes
    digest: bytes
    creates: bool = False


@frozen
class StoredTable:
    header: Header
    steps: list[PlayedStep]
    receipts: dict[bytes, bytes]


def write(database: Connection, changes: list[tuple[Change, Receipt | None]]) -> None:
    """Write all of the changes in one transaction, or none."""
    now = time.time()
    with database:
        database.execute("BEGIN IMMEDIATE")
        for change, receipt in changes:
            header = change.table.header
            database.execute(
                """
                INSERT INTO tables (code, status, header, created_at, changed_at)
                VALUES (:code, :status, :header, :now, :now)
                ON CONFLICT (code)
                DO UPDATE SET status = :status, header = :header, changed_at = :now
                """,
                {
                    "code": header.code,
                    "status": header.status,
                    "header": json.dumps(unstructure(header)),
                    "now": now,
                },
            )
            first = change.table.game.step_count - len(change.steps) + 1
            database.executemany(
                "INSERT INTO steps (code, n, step, seat) VALUES (?, ?, ?, ?)",
                [(header.code, n, s.step, s.seat) for n, s in enumerate(change.steps, first)],
            )
            if receipt:
                database.execute(
                    "INSERT INTO receipts (code, key, digest, creates) VALUES (?, ?, ?, ?)",
                    (header.code, receipt.key, receipt.digest, receipt.creates),
                )


def read(database: Connection, code: str) -> StoredTable | None:
    row = database.execute("SELECT header FROM tables WHERE code = ?", (code,)).fetchone()
    if row is None:
        return None
    steps = database.execute("SELECT step, seat FROM steps WHERE code = ? ORDER BY n", (code,))
    receipts = database.execute("SELECT key, digest FROM receipts WHERE code = ?", (code,))
    return StoredTable(_header(row[0]), [PlayedStep(*step) for step in steps], dict(receipts))


def page(
    database: Connection, status: Status, before: int | None, size: int
) -> list[tuple[int, Header]]:
    """Return numbered headers from the newest down, passing over any that are damaged."""
    below = _LAST_NUMBER if before is None else min(before, _LAST_NUMBER)
    query = "SELECT number, header FROM tables WHERE status = ? AND number < ? ORDER BY number DESC"
    headers: list[tuple[int, Header]] = []
    for number, text in database.execute(query, (status, below)):
        with suppress(DamagedError):
            headers.append((number, _header(text)))
        if len(headers) == size:
            break
    return headers


def creation(database: Connection, key: bytes) -> tuple[str, bytes] | None:
    """Return the code of the table that a receipt's intent made, and the receipt's digest."""
    query = "SELECT code, digest FROM receipts WHERE key = ? AND creates"
    found: tuple[str, bytes] | None = database.execute(query, (key,)).fetchone()
    return found


def exists(database: Connection, code: str) -> bool:
    return database.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None


def count_unfinished(database: Connection) -> int:
    query = "SELECT count(*) FROM tables WHERE status IN ('open', 'playing')"
    return int(database.execute(query).fetchone()[0])


def _header(text: str) -> Header:
    try:
        return structure(json.loads(text), Header, unknown_keys="refuse")
    except (ValueError, ShapeError) as error:
        raise DamagedError(f"its header cannot be read ({error})") from error
