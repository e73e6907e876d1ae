"""Every table and step, in SQLite."""

from iceflow_server.store.database import StoreError
from iceflow_server.store.host_token import host_token
from iceflow_server.store.restore_command import shell_command
from iceflow_server.store.store import Store
from iceflow_server.store.tables import results
from iceflow_server.store.tables.bot_games import BotGame, against_bots
from iceflow_server.store.tables.headers import DamagedError, NewerError
from iceflow_server.store.tables.rows import (
    Listed,
    Outline,
    Receipt,
    StepBatch,
    batched,
    read_table,
)
from iceflow_server.store.tables.salvage import salvaged_record

__all__ = [
    "BotGame",
    "DamagedError",
    "Listed",
    "NewerError",
    "Outline",
    "Receipt",
    "StepBatch",
    "Store",
    "StoreError",
    "against_bots",
    "batched",
    "host_token",
    "read_table",
    "results",
    "salvaged_record",
    "shell_command",
]
