"""Which of the club's requests have acted, so that a repeat gets the same answer."""

from sqlite3 import Connection

from iceflow_protocol import limits


def has(database: Connection, digest: bytes) -> bool:
    query = "SELECT 1 FROM club_receipts WHERE digest = ?"
    return database.execute(query, (digest,)).fetchone() is not None


def note(database: Connection, digest: bytes) -> None:
    query = "INSERT OR REPLACE INTO club_receipts (digest) VALUES (?)"
    number = database.execute(query, (digest,)).lastrowid or 0
    query = "DELETE FROM club_receipts WHERE number <= ?"
    database.execute(query, (number - limits.CLUB_RECEIPTS,))
