"""The changes to players that have been accepted, and what is left to do for each."""

from sqlite3 import Connection
from typing import NamedTuple

from iceflow_protocol.club import JobKind
from iceflow_server.store.club import settings
from iceflow_server.table import ERASED_NAME, PlayerFate, player_of, token_of

_BEHIND = "(heir NOT NULL OR sitters.name != ifnull(players.name, :erased))"


class Owed(NamedTuple):
    number: int
    kind: JobKind
    player: int
    total: int
    """How many tables had yet to follow, when it was accepted."""


def add(database: Connection, kind: JobKind, player: int) -> Owed:
    query = f"""
        SELECT count(DISTINCT code) FROM players JOIN sitters ON player = number
        WHERE number = :player AND {_BEHIND}
    """
    (total,) = database.execute(query, {"player": player, "erased": ERASED_NAME}).fetchone()
    query = "INSERT INTO jobs (kind, player, total) VALUES (?, ?, ?)"
    return Owed(database.execute(query, (kind, player, total)).lastrowid or 0, kind, player, total)


def unfinished(database: Connection) -> list[Owed]:
    if not settings.read(database, "jobs"):
        for kind, player in _never_noted(database):
            add(database, kind, player)
        settings.write(database, "jobs", "kept")
    query = "SELECT number, kind, player, total FROM jobs ORDER BY number"
    return [Owed(*row) for row in database.execute(query)]


def tables_behind(database: Connection, player: int) -> list[str]:
    """Return the tables that may not show what has become of a player, the unfinished first."""
    # Having made a table, or being muted at it, is in no index.
    query = "SELECT code FROM tables WHERE status IN ('open', 'playing') AND instr(header, ?)"
    live = database.execute(query, (f'"{token_of(player)}"',)).fetchall()
    # Nor is having sat in the game that a table plays on from.
    query = "SELECT code FROM entries JOIN tables USING (code) WHERE copied > 0 AND header GLOB ?"
    branches = database.execute(query, (f'*"player": {player}[^0-9]*',)).fetchall()
    unindexed = (code for (code,) in live + branches)
    return list(dict.fromkeys((*unindexed, *index_behind(database, player))))


def index_behind(database: Connection, player: int) -> list[str]:
    query = f"""
        SELECT code FROM players JOIN sitters ON player = number JOIN entries USING (code)
        WHERE number = :player AND {_BEHIND} ORDER BY sequence DESC
    """
    return [code for (code,) in database.execute(query, {"player": player, "erased": ERASED_NAME})]


def mend_index(database: Connection, fate: PlayerFate, codes: list[str]) -> None:
    """Do for the index what rewriting these tables' headers would have."""
    name = fate.name or ERASED_NAME
    new, old = (player_of(fate.heir), name, name), player_of(fate.holder)
    query = "UPDATE sitters SET player = ?, name = ?, label = ? WHERE player = ? AND code = ?"
    database.executemany(query, [(*new, old, code) for code in codes])


def finish(database: Connection, number: int) -> None:
    database.execute("DELETE FROM jobs WHERE number = ?", (number,))


def _never_noted(database: Connection) -> list[tuple[JobKind, int]]:
    """Return what a server that kept no jobs has left half done, with whose it is."""
    query = f"""
        SELECT DISTINCT
            CASE WHEN heir THEN 'merge' WHEN players.name IS NULL THEN 'erase' ELSE 'rename' END,
            number
        FROM players JOIN sitters ON player = number
        WHERE players.level IS NULL AND {_BEHIND}
    """
    return database.execute(query, {"erased": ERASED_NAME}).fetchall()
