"""Every table and step, in SQLite."""

from iceflow_server.store.backup import back_up
from iceflow_server.store.database import StoreError
from iceflow_server.store.headers import DamagedError, NewerError
from iceflow_server.store.host_token import host_token
from iceflow_server.store.rows import (
    Listed,
    Outline,
    Receipt,
    StepBatch,
    StoredTable,
    batched,
    read_table,
    write_within,
)
from iceflow_server.store.salvage import salvaged_record
from iceflow_server.store.store import Store

__all__ = [
    "DamagedError",
    "Listed",
    "NewerError",
    "Outline",
    "Receipt",
    "StepBatch",
    "Store",
    "StoreError",
    "StoredTable",
    "back_up",
    "batched",
    "host_token",
    "read_table",
    "salvaged_record",
    "write_within",
]
