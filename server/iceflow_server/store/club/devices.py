"""Players' devices, each by the hash of its secret, and those that ask the host to become one."""

import re
import time
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from iceflow_protocol import limits


class Sighting(NamedTuple):
    label: str | None
    seen: float | None


class Claim(NamedTuple):
    code: str
    player: int
    device: str
    address: str
    until: float
    denied: bool = False


def add(database: Connection, device: str, player: int) -> list[str]:
    """Return the devices that were seen longest ago, if any had to make room."""
    query = "INSERT OR REPLACE INTO devices (digest, player, added, seen) VALUES (?, ?, ?, ?)"
    database.execute(query, (device, player, now := time.time(), now))
    database.execute("DELETE FROM claims WHERE device = ?", (device,))
    query = """
        SELECT digest FROM devices WHERE player = ? AND digest != ?
        ORDER BY seen DESC, rowid DESC LIMIT -1 OFFSET ?
    """
    oldest = [each for (each,) in database.execute(query, (player, device, limits.DEVICES - 1))]
    drop(database, oldest)
    return oldest


def drop(database: Connection, devices: Iterable[str]) -> None:
    database.executemany("DELETE FROM devices WHERE digest = ?", zip(devices))


def of_player(database: Connection, player: int) -> dict[str, Sighting]:
    query = "SELECT digest, label, seen FROM devices WHERE player = ? ORDER BY rowid"
    return {digest: Sighting(*rest) for digest, *rest in database.execute(query, (player,))}


def note_seen(database: Connection, sightings: Mapping[str, Sighting]) -> None:
    query = """
        UPDATE devices SET label = ifnull(?, label), seen = ?
        WHERE digest = ? AND (SELECT name NOT NULL FROM players WHERE number = player)
    """
    database.executemany(query, [(*each, device) for device, each in sightings.items()])


def hashes_at(database: Connection, codes: Iterable[str]) -> list[str]:
    """Return the hashes of the tokens that have any part in some tables and events."""
    query = """
        SELECT header FROM tables WHERE code = :code
        UNION ALL SELECT event FROM events WHERE code = :code
    """
    texts = (text for code in codes for (text,) in database.execute(query, {"code": code}))
    return [each for text in texts for each in re.findall(r"[0-9a-f]{64}", text)]


def claims(database: Connection) -> list[Claim]:
    """Return those that have not lapsed, from the oldest."""
    query = f"SELECT {', '.join(Claim._fields)} FROM claims WHERE until > ? ORDER BY rowid"
    return [Claim(*row) for row in database.execute(query, (time.time(),))]


def keep_claims(database: Connection, kept: Iterable[Claim]) -> None:
    database.execute("DELETE FROM claims")
    query = f"INSERT INTO claims ({', '.join(Claim._fields)}) VALUES (?, ?, ?, ?, ?, ?)"
    database.executemany(query, kept)


def deny(database: Connection, code: str) -> None:
    database.execute("UPDATE claims SET denied = 1 WHERE code = ?", (code,))
