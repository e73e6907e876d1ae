"""Copies and backups of the database, and restoring from one."""

from iceflow_server.store.recovery import restore
from iceflow_server.store.recovery.backup import zipped
from iceflow_server.store.recovery.copies import copies_in, keeping_copies, safeguard
from iceflow_server.store.recovery.restore import in_use, is_spoiled

__all__ = ["copies_in", "in_use", "is_spoiled", "keeping_copies", "restore", "safeguard", "zipped"]
