"""The full game and the short one, and about how long each takes."""

from iceflow_protocol.options import DEFAULT_BOARD
from iceflow_protocol.view import Length
from iceflow_server.engine import PLAYERS
from iceflow_server.table.state import Header

# By the number of players. docs/gathering.md says how they were found.
_MINUTES = {
    ("full", DEFAULT_BOARD): {2: 35, 3: 40, 4: 45},
    ("short", "narrows"): {2: 15, 3: 25, 4: 25},
}


def lengths_of(header: Header) -> tuple[Length, ...]:
    """Offer both for as long as a table's board can be changed."""
    if header.status != "open" or header.event or header.origin:
        return ()
    players = max(len(header.taken), PLAYERS[0]) if header.gathers else len(header.seats)
    return tuple(Length(name, board, each[players]) for (name, board), each in _MINUTES.items())
