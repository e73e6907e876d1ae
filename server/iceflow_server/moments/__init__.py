"""What matters in a game: the moments of each turn, and what is at stake in the next. Pure.

`read` carries a `Reading` on through some steps, and returns the moments among them. It searches,
so a server does it in a worker process. `commentary` sums a reading up, and `told_to` leaves of
that what an audience may hear. `tallied` counts each seat's feats, from which `awards` picks.
"""

from iceflow_server.moments.feats import Tally, awards, tallied
from iceflow_server.moments.reading import Exits, Reading, read
from iceflow_server.moments.telling import Audience, audience_of, commentary, told_to

__all__ = [
    "Audience",
    "Exits",
    "Reading",
    "Tally",
    "audience_of",
    "awards",
    "commentary",
    "read",
    "tallied",
    "told_to",
]
