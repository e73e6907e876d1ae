"""Machinery that tables, events and the club share: throttles, receipts and background loops."""

from iceflow_server.runtime.allowance import Allowance
from iceflow_server.runtime.codes import new_code, normalised
from iceflow_server.runtime.queues import FairQueue, Pacer, asker
from iceflow_server.runtime.quotas import Guest, TableQuotas, crowds_out
from iceflow_server.runtime.receipts import Receipts, need_same_intent, receipt_for
from iceflow_server.runtime.residents import Residents
from iceflow_server.runtime.saving import saving
from iceflow_server.runtime.unattended import RETRY_SECONDS, Unattended, repeating

__all__ = [
    "RETRY_SECONDS",
    "Allowance",
    "FairQueue",
    "Guest",
    "Pacer",
    "Receipts",
    "Residents",
    "TableQuotas",
    "Unattended",
    "asker",
    "crowds_out",
    "need_same_intent",
    "new_code",
    "normalised",
    "receipt_for",
    "repeating",
    "saving",
]
