"""Players.

One who is merged or erased keeps a row with no name, so that results can still refer to it.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from attrs import astuple, frozen

from iceflow_protocol.seats import Outfit
from iceflow_server.store.club import devices
from iceflow_server.store.tables import results
from iceflow_server.table import ERASED_LINE, ERASED_NAME, PlayerFate, token_of

_PUZZLE_TABLES = ("puzzles_solved", "puzzle_days", "puzzles_shown")


@frozen
class Member:
    number: int
    name: str
    pin: str | None = None
    banned: bool = False
    outfit: Outfit | None = None


@frozen
class Stored:
    members: list[Member]
    devices: dict[str, int]
    barred: dict[int, str]
    """Those who were erased while banned, each with a hash of the name."""


def load(database: Connection, levels: Iterable[str]) -> Stored:
    for level in levels:
        results.bot_player(database, level)
    query = """
        SELECT number, name, pin, banned, colour, figure FROM players
        WHERE name NOT NULL AND level IS NULL
    """
    return Stored(
        [
            Member(n, name, pin, bool(banned), None if None in worn else Outfit(*worn))
            for n, name, pin, banned, *worn in database.execute(query)
        ],
        dict(database.execute("SELECT digest, player FROM devices")),
        dict(database.execute("SELECT number, barred_name FROM players WHERE barred_name != ''")),
    )


def enrol(database: Connection, name: str, device: str) -> int:
    number = database.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid or 0
    devices.add(database, device, number)
    return number


def update(database: Connection, member: Member) -> None:
    worn = astuple(member.outfit) if member.outfit else (None, None)
    database.execute(
        "UPDATE players SET name = ?, pin = ?, banned = ?, colour = ?, figure = ? WHERE number = ?",
        (member.name, member.pin, member.banned, *worn, member.number),
    )
    query = "UPDATE chat SET name = :name WHERE holder = :holder AND name != :name"
    database.execute(query, {"name": member.name, "holder": token_of(member.number)})


def erase(database: Connection, number: int, barred_name: str | None) -> None:
    """One who is banned has a `barred_name`, and keeps their devices, so that the ban holds."""
    query = "UPDATE players SET name = NULL, pin = NULL, barred_name = ? WHERE number = ?"
    database.execute(query, (barred_name, number))
    database.execute("UPDATE devices SET label = NULL WHERE player = ?", (number,))
    database.execute(
        """
        UPDATE events SET name = :gone, event = json_set(event, '$.name', :gone, '$.owner', :gone)
        WHERE iif(json_valid(event), json_extract(event, '$.owner'), NULL)
            IN (SELECT :holder UNION SELECT digest FROM devices WHERE player = :number)
        """,
        {"gone": ERASED_NAME, "holder": token_of(number), "number": number},
    )
    for table in ("claims", *_PUZZLE_TABLES, *(() if barred_name else ("devices",))):
        database.execute(f"DELETE FROM {table} WHERE player = ?", (number,))
    query = "UPDATE chat SET name = ?, text = ? WHERE holder = ?"
    database.execute(query, (ERASED_NAME, ERASED_LINE, token_of(number)))


def pardon(database: Connection, number: int) -> None:
    """Lift the ban on one who was erased."""
    query = "UPDATE players SET banned = 0, barred_name = NULL WHERE number = ?"
    database.execute(query, (number,))
    database.execute("DELETE FROM devices WHERE player = ?", (number,))


def merge(database: Connection, number: int, heir: Member) -> None:
    both = {"old": number, "heir": heir.number}
    database.execute(
        """
        UPDATE players SET name = NULL, pin = NULL, banned = 0, heir = :heir
        WHERE :old IN (number, heir)
        """,
        both,
    )
    update(database, heir)
    for table in ("devices", "claims", *_PUZZLE_TABLES):
        database.execute(f"UPDATE OR REPLACE {table} SET player = :heir WHERE player = :old", both)
    query = "UPDATE chat SET name = ?, holder = ? WHERE holder = ?"
    database.execute(query, (heir.name, token_of(heir.number), token_of(number)))


def fate(database: Connection, number: int) -> PlayerFate:
    query = """
        SELECT heir.number, heir.name FROM players AS old
        JOIN players AS heir ON heir.number = ifnull(old.heir, old.number) WHERE old.number = ?
    """
    heir, name = database.execute(query, (number,)).fetchone()
    return PlayerFate(str(token_of(number)), str(token_of(heir)), name)
