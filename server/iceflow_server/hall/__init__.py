"""All the tables of a server: their commits, their bots and their time in memory. No sockets."""

from iceflow_server.hall.codes import new_code
from iceflow_server.hall.hall import Hall
from iceflow_server.hall.queues import Pacer, asker
from iceflow_server.hall.quotas import Guest, crowds_out
from iceflow_server.hall.receipts import Receipts, need_same_intent, receipt_for
from iceflow_server.hall.residents import Residents
from iceflow_server.hall.room import Room
from iceflow_server.hall.saving import saving
from iceflow_server.hall.timekeeper import heard_at, server_time
from iceflow_server.hall.unattended import Unattended, repeating

__all__ = [
    "Guest",
    "Hall",
    "Pacer",
    "Receipts",
    "Residents",
    "Room",
    "Unattended",
    "asker",
    "crowds_out",
    "heard_at",
    "need_same_intent",
    "new_code",
    "receipt_for",
    "repeating",
    "saving",
    "server_time",
]
