"""Every table and step, in SQLite."""

from iceflow_server.store.backup import back_up
from iceflow_server.store.database import StoreError
from iceflow_server.store.headers import DamagedError, NewerError
from iceflow_server.store.host_token import host_token
from iceflow_server.store.rows import Receipt, StoredTable
from iceflow_server.store.store import Store

__all__ = [
    "DamagedError",
    "NewerError",
    "Receipt",
    "Store",
    "StoreError",
    "StoredTable",
    "back_up",
    "host_token",
]
