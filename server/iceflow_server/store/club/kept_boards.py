"""The boards that the host has kept. A table has its own copy, so none depends on these."""

from sqlite3 import Connection


def read(database: Connection) -> list[tuple[str, str, str]]:
    """Return the key, the title and the text of each, from the oldest."""
    return database.execute("SELECT key, title, board FROM kept_boards ORDER BY rowid").fetchall()


def add(database: Connection, key: str, title: str, text: str) -> None:
    database.execute("INSERT OR REPLACE INTO kept_boards VALUES (?, ?, ?)", (key, title, text))


def remove(database: Connection, key: str) -> None:
    database.execute("DELETE FROM kept_boards WHERE key = ?", (key,))
