"""The SQL behind lists of tables, and behind the caps on what guests may leave on disk."""

import shutil
import time
from pathlib import Path
from sqlite3 import Connection

from iceflow_protocol import club, limits
from iceflow_server.store.club import history
from iceflow_server.store.database import FILE_NAME

# What the index alone can tell, which spares reading every header.
_MAY_BE = "(sequence IS NULL OR reason = 'closed')"
# Closed, or left unfinished for a day. The latest steps are in the journal until they are filed.
_ABANDONED = """
    kind != 'import'
    AND (
        reason = 'closed' OR status = 'unlisted'
        OR status IN ('open', 'playing') AND changed_at < :dormant
            AND code NOT IN (SELECT code FROM journal WHERE at >= :dormant)
    )
"""


def disk(folder: Path) -> tuple[int, int]:
    """Return the bytes that the database takes, and those that are free."""
    used = sum(path.stat().st_size for path in folder.glob(f"{FILE_NAME}*"))
    return used, shutil.disk_usage(folder).free


def copied_steps(database: Connection) -> int:
    return int(database.execute("SELECT total(copied) FROM entries WHERE copied > 0").fetchone()[0])


def count_tables(database: Connection) -> int:
    return int(database.execute("SELECT count(*) FROM entries").fetchone()[0])


def count_abandoned(database: Connection) -> int:
    query = (
        f"SELECT count(*) FROM entries JOIN tables USING (code) WHERE {_MAY_BE} AND {_ABANDONED}"
    )
    return int(database.execute(query, _dormant()).fetchone()[0])


def abandoned(database: Connection) -> list[str]:
    """Return the abandoned tables, from the one in which most was played."""
    query = f"""
        SELECT code FROM tables JOIN entries USING (code) WHERE {_MAY_BE} AND {_ABANDONED}
        ORDER BY (SELECT count(*) FROM receipts WHERE receipts.code = tables.code) DESC, number DESC
    """
    return [code for (code,) in database.execute(query, _dormant())]


def tables(database: Connection, question: club.ListAllTables) -> club.Games:
    query = f"""
        SELECT * FROM (
            SELECT number, code,
                ifnull(ended, strftime('%Y-%m-%dT%H:%M:%S+00:00', changed_at, 'unixepoch')),
                ifnull(board, ''), iif({_ABANDONED}, 'abandoned', ifnull(kind, 'people')) AS sort,
                reason, winner
            FROM tables LEFT JOIN entries USING (code) WHERE status != 'partial'
        ) WHERE number < :before AND sort = ifnull(:kind, sort) ORDER BY number DESC LIMIT :most
    """
    before = history.within_range(question.before or history.LAST_NUMBER)
    values = {"before": before, "kind": question.kind, "most": limits.TABLES_PER_PAGE + 1}
    found = history.entries(database, database.execute(query, values | _dormant()).fetchall())
    page = found[: limits.TABLES_PER_PAGE]
    return club.Games(question.id, page, len(found) > len(page))


def tables_of(database: Connection, player: int) -> list[str]:
    """Return a player's latest tables, those that are unfinished first."""
    query = """
        SELECT code FROM sitters JOIN entries USING (code) WHERE player = ?
        ORDER BY sequence NOT NULL, sequence DESC LIMIT ?
    """
    return [code for (code,) in database.execute(query, (player, limits.TABLES_PER_PAGE))]


def _dormant() -> dict[str, float]:
    return {"dormant": time.time() - limits.DORMANT_SECONDS}
