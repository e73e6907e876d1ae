"""The club's SQL. A function is given to `Store.query`, or to `Store.change` if it writes."""

from iceflow_server.store.club import (
    devices,
    history,
    housekeeping,
    jobs,
    kept_boards,
    members,
    puzzles,
    receipts,
    rerating,
    settings,
)
from iceflow_server.store.club.devices import Claim, Sighting
from iceflow_server.store.club.jobs import Owed
from iceflow_server.store.club.members import Member, Stored
from iceflow_server.store.club.puzzles import Progress
from iceflow_server.store.club.settings import server_id

__all__ = [
    "Claim",
    "Member",
    "Owed",
    "Progress",
    "Sighting",
    "Stored",
    "devices",
    "history",
    "housekeeping",
    "jobs",
    "kept_boards",
    "members",
    "puzzles",
    "receipts",
    "rerating",
    "server_id",
    "settings",
]
