"""What answers each kind of request, in a module to a subject."""

from iceflow_server.net.socket.handlers import (
    club,
    events,
    hosting,
    invitation,
    looking,
    puzzles,
    show,
    study,
    tables,
)
from iceflow_server.net.socket.handling import Handler

HANDLERS: dict[type, Handler] = {
    kind: handler
    for subject in (club, events, hosting, invitation, looking, puzzles, show, study, tables)
    for handler in vars(subject).values()
    if isinstance(handler, Handler)
    for kind in handler.kinds
}
