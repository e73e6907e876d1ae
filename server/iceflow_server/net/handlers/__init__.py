"""What answers each kind of request, in a module to a subject."""

from iceflow_server.net.handlers import (
    club,
    events,
    hosting,
    looking,
    puzzles,
    reach,
    show,
    study,
    tables,
)
from iceflow_server.net.handling import Handler

HANDLERS: dict[type, Handler] = {
    kind: handler
    for subject in (club, events, hosting, looking, puzzles, reach, show, study, tables)
    for handler in vars(subject).values()
    if isinstance(handler, Handler)
    for kind in handler.kinds
}
