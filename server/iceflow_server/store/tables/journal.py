"""The journal, where a step that changes nothing else of its table is written first.

Steps of any number of tables are appended to it with one statement, which dirties a page or two.
They are filed under their tables later, many at a time, and always before a table's header is
written. Until then, a table is what is filed of it and then what the journal has.
"""

import json
import time
from collections.abc import Sequence
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

from iceflow_server.table import Change, Header

ROOM_STEPS = 5_000
"""Beyond this the oldest are filed, since the journal has no index and is read from end to end."""
_TABLES_AT_A_TIME = 50
_ROWS_AT_A_TIME = 1_000
_CHOSEN = "code IN (SELECT value FROM json_each(:codes))"


class Entry(NamedTuple):
    """A step, and its table's revision and clocks once the whole change has been made."""

    code: str
    n: int
    step: str
    seat: int | None
    revision: int
    clocks: str
    at: float
    key: bytes | None
    digest: bytes | None


_COLUMNS = ", ".join(Entry._fields)
_BLANKS = f"({', '.join('?' * len(Entry._fields))})"


def can_hold(change: Change, was: Header) -> bool:
    """Tell whether a change is steps and nothing more."""
    alone = change.steps and not (change.undone or change.said or change.retold or change.rematch)
    same = was.status == "playing" and was.apart_from_steps == change.table.header.apart_from_steps
    return bool(alone and same)


def lines_of(change: Change, key: bytes | None, digest: bytes | None) -> list[Entry]:
    header = change.table.header
    after = header.revision, str([*header.clocks]), time.time(), key, digest
    first = change.table.game.step_count - len(change.steps) + 1
    return [
        Entry(header.code, n, played.step, played.seat, *after)
        for n, played in enumerate(change.steps, first)
    ]


def is_one_statement(lines: Sequence[Entry]) -> bool:
    return len(lines) <= _ROWS_AT_A_TIME


def append(database: Connection, lines: Sequence[Entry]) -> None:
    # Not `executemany`, which would take Python's lock back from the event loop for every row.
    for start in range(0, len(lines), _ROWS_AT_A_TIME):
        some = lines[start : start + _ROWS_AT_A_TIME]
        query = f"INSERT INTO journal ({_COLUMNS}) VALUES {', '.join([_BLANKS] * len(some))}"
        database.execute(query, [*chain.from_iterable(some)])


def read(database: Connection, code: str) -> list[Entry]:
    query = f"SELECT {_COLUMNS} FROM journal WHERE code = ? ORDER BY number"
    return [Entry(*row) for row in database.execute(query, (code,))]


def file(database: Connection, codes: Sequence[str]) -> None:
    """Move some tables' steps and receipts to their places, and bring their headers up to date."""
    chosen = {"codes": json.dumps(codes)}
    query = f"INSERT OR REPLACE INTO steps SELECT code, n, step, seat FROM journal WHERE {_CHOSEN}"
    if not database.execute(query, chosen).rowcount:
        return
    database.execute(
        f"""
        INSERT OR IGNORE INTO receipts
        SELECT code, key, digest, 0 FROM journal WHERE key NOT NULL AND {_CHOSEN}
        """,
        chosen,
    )
    database.execute(
        f"""
        UPDATE tables SET (header, changed_at) = (
            SELECT iif(
                typeof(header) = 'text' AND json_valid(header),
                json_set(header, '$.revision', revision, '$.clocks', json(clocks)),
                header
            ), at
            FROM (
                SELECT max(number), code AS whose, revision, clocks, at FROM journal
                WHERE {_CHOSEN} GROUP BY code
            ) WHERE whose = code
        ) WHERE {_CHOSEN}
        """,
        chosen,
    )
    drop(database, codes)


def file_oldest(database: Connection) -> int:
    """File the tables that have waited longest, and return how many steps are left."""
    query = """
        SELECT json_group_array(code)
        FROM (SELECT DISTINCT code FROM journal ORDER BY number LIMIT ?)
    """
    file(database, json.loads(database.execute(query, (_TABLES_AT_A_TIME,)).fetchone()[0]))
    return size(database)


def drop(database: Connection, codes: Sequence[str]) -> None:
    database.execute(f"DELETE FROM journal WHERE {_CHOSEN}", {"codes": json.dumps(codes)})


def size(database: Connection) -> int:
    return int(database.execute("SELECT count(*) FROM journal").fetchone()[0])
