"""One event: its entrants, its rounds and its standings. Pure, like a table.

`decide` takes an `Event` and returns another, or raises `RefusalError`. Nothing has happened until
the caller stores that.
"""

from iceflow_server.event.intents import create, decide, finished
from iceflow_server.event.people import followed, gone_for_good
from iceflow_server.event.permits import need_permit
from iceflow_server.event.rounds import (
    need_next_round,
    quick_to_seat,
    seated,
    started,
    tables_of,
    with_outcomes,
)
from iceflow_server.event.state import Event, EventAsker, EventWorld, Pairing
from iceflow_server.event.view import Roles, excerpt, view_of

__all__ = [
    "Event",
    "EventAsker",
    "EventWorld",
    "Pairing",
    "Roles",
    "create",
    "decide",
    "excerpt",
    "finished",
    "followed",
    "gone_for_good",
    "need_next_round",
    "need_permit",
    "quick_to_seat",
    "seated",
    "started",
    "tables_of",
    "view_of",
    "with_outcomes",
]
