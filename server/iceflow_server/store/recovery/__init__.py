"""Copies and backups of the database, and restoring from one."""

from iceflow_server.store.database import in_use
from iceflow_server.store.recovery.backup import back_up, zipped
from iceflow_server.store.recovery.copies import copies_in, safeguard
from iceflow_server.store.recovery.keeper import keeping_copies
from iceflow_server.store.recovery.restoring import Contents, is_spoiled, restore, restore_newest

__all__ = [
    "Contents",
    "back_up",
    "copies_in",
    "in_use",
    "is_spoiled",
    "keeping_copies",
    "restore",
    "restore_newest",
    "safeguard",
    "zipped",
]
