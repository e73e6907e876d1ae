"""The SQL of players and their devices. Each function is one transaction, off the event loop.

A player who is merged or erased keeps a row with no name, so that results can still refer to it.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from iceflow_protocol import limits
from iceflow_server.club import puzzle_rows
from iceflow_server.club.members import Member, Members
from iceflow_server.store import results
from iceflow_server.table import ERASED_LINE, ERASED_NAME, Succession, token_of


def load(database: Connection, levels: Iterable[str]) -> Members:
    members = Members(
        frozenset(levels), dict(database.execute("SELECT digest, player FROM devices"))
    )
    for level in levels:
        results.bot_player(database, level)
    query = "SELECT number, name, pin, banned FROM players WHERE name NOT NULL AND level IS NULL"
    for number, name, pin, banned in database.execute(query):
        members.put(Member(number, name, pin, bool(banned)))
    return members


def enrol(database: Connection, name: str, device: str) -> int:
    with database:
        database.execute("BEGIN IMMEDIATE")
        number = database.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid or 0
        database.execute(
            "INSERT OR REPLACE INTO devices (digest, player) VALUES (?, ?)", (device, number)
        )
    return number


def add_device(database: Connection, device: str, player: int) -> list[str]:
    """Return the oldest devices, if any had to make room."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute(
            "INSERT OR REPLACE INTO devices (digest, player) VALUES (?, ?)", (device, player)
        )
        query = "SELECT digest FROM devices WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        oldest = database.execute(query, (player, limits.DEVICES)).fetchall()
        database.executemany("DELETE FROM devices WHERE digest = ?", oldest)
    return [digest for (digest,) in oldest]


def drop_device(database: Connection, device: str) -> None:
    database.execute("DELETE FROM devices WHERE digest = ?", (device,))


def update(database: Connection, member: Member) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute(
            "UPDATE players SET name = ?, pin = ?, banned = ? WHERE number = ?",
            (member.name, member.pin, member.banned, member.number),
        )
        query = "UPDATE chat SET name = :name WHERE holder = :holder AND name != :name"
        database.execute(query, {"name": member.name, "holder": token_of(member.number)})


def erase(database: Connection, number: int) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute("UPDATE players SET name = NULL, pin = NULL WHERE number = ?", (number,))
        database.execute("DELETE FROM devices WHERE player = ?", (number,))
        puzzle_rows.hand_on(database, number, None)
        query = "UPDATE chat SET name = ?, text = ? WHERE holder = ?"
        database.execute(query, (ERASED_NAME, ERASED_LINE, token_of(number)))


def merge(database: Connection, number: int, heir: Member) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        both = {"old": number, "heir": heir.number}
        database.execute(
            "UPDATE players SET name = NULL, pin = NULL, heir = :heir WHERE :old IN (number, heir)",
            both,
        )
        database.execute("UPDATE devices SET player = :heir WHERE player = :old", both)
        puzzle_rows.hand_on(database, number, heir.number)
        query = "UPDATE chat SET name = ?, holder = ? WHERE holder = ?"
        database.execute(query, (heir.name, token_of(heir.number), token_of(number)))
        # A game against oneself says nothing.
        database.execute(
            """
            UPDATE sitters SET rated = 0, mu = NULL WHERE code IN (
                SELECT code FROM sitters WHERE player = :old
                INTERSECT SELECT code FROM sitters WHERE player = :heir
            )
            """,
            both,
        )
        results.ask_to_rerate(database)


def behind(database: Connection) -> dict[int, list[str]]:
    """Return, by player, the tables that have yet to follow what has become of them."""
    query = """
        SELECT number, code FROM players JOIN sitters ON player = number
        WHERE players.level IS NULL AND (heir NOT NULL OR sitters.name != ifnull(players.name, ?))
    """
    found: dict[int, list[str]] = {}
    for number, code in database.execute(query, (ERASED_NAME,)):
        found.setdefault(number, []).append(code)
    return found


def succession(database: Connection, number: int) -> Succession:
    query = """
        SELECT heir.number, heir.name FROM players AS old
        JOIN players AS heir ON heir.number = ifnull(old.heir, old.number) WHERE old.number = ?
    """
    heir, name = database.execute(query, (number,)).fetchone()
    return Succession(str(token_of(number)), str(token_of(heir)), name)
