"""Single values that a server keeps, by name."""

import secrets
from sqlite3 import Connection


def read(database: Connection, name: str) -> str | None:
    row = database.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def write(database: Connection, name: str, value: str) -> None:
    database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))


def server_id(database: Connection) -> str:
    """Version 0.1 made ids of 16 digits. By that the page knows who may have set its cookie."""
    if not (known := read(database, "id")):
        write(database, "id", known := secrets.token_hex(12))
    return known
