"""One event: its entrants, its rounds and its standings. Pure, like a table.

`decide` takes an `Event` and returns another, or raises `RefusalError`. Nothing has happened until
the caller stores that.
"""

from iceflow_server.event.intents import create, decide, finished, need_organiser
from iceflow_server.event.rounds import followed, started, tables_of, with_outcomes
from iceflow_server.event.state import Event, Pairing, World
from iceflow_server.event.view import role_of, view_of

__all__ = [
    "Event",
    "Pairing",
    "World",
    "create",
    "decide",
    "finished",
    "followed",
    "need_organiser",
    "role_of",
    "started",
    "tables_of",
    "view_of",
    "with_outcomes",
]
