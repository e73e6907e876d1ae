"""Machinery that tables, events and the club share: throttles, receipts and background loops."""

from iceflow_server.runtime.allowance import Allowance
from iceflow_server.runtime.codes import new_code, normalised
from iceflow_server.runtime.queues import FairQueue, Pacer, asker
from iceflow_server.runtime.quotas import Guest, TableQuotas, crowds_out
from iceflow_server.runtime.receipts import AnyIntent, Attempt
from iceflow_server.runtime.residents import Residents
from iceflow_server.runtime.saving import saving
from iceflow_server.runtime.unattended import RETRY_SECONDS, Unattended, repeating

__all__ = [
    "RETRY_SECONDS",
    "Allowance",
    "AnyIntent",
    "Attempt",
    "FairQueue",
    "Guest",
    "Pacer",
    "Residents",
    "TableQuotas",
    "Unattended",
    "asker",
    "crowds_out",
    "new_code",
    "normalised",
    "repeating",
    "saving",
]
