"""Machinery that tables, events and the club share: throttles, workers and background loops."""

from iceflow_server.runtime.background import RETRY_SECONDS, BackgroundLoop, repeating
from iceflow_server.runtime.cache import IdleCache
from iceflow_server.runtime.codes import new_code, normalised
from iceflow_server.runtime.lanes import Lane, Runner, Workers
from iceflow_server.runtime.receipts import AnyIntent, Attempt
from iceflow_server.runtime.saving import saving
from iceflow_server.runtime.throttles import (
    FairQueue,
    TokenBucket,
    asking_address,
    crowds_out,
    per_address,
)

__all__ = [
    "RETRY_SECONDS",
    "AnyIntent",
    "Attempt",
    "BackgroundLoop",
    "FairQueue",
    "IdleCache",
    "Lane",
    "Runner",
    "TokenBucket",
    "Workers",
    "asking_address",
    "crowds_out",
    "new_code",
    "normalised",
    "per_address",
    "repeating",
    "saving",
]
