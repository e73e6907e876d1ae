"""What answers each kind of request, in a module to a subject."""

from iceflow_server.net.socket.handlers import (
    club,
    editor,
    events,
    guide,
    hosting,
    invitation,
    looking,
    puzzles,
    show,
    study,
    tables,
)
from iceflow_server.net.socket.handling import Handler

_SUBJECTS = club, editor, events, guide, hosting, invitation, looking, puzzles, show, study, tables
HANDLERS: dict[type, Handler] = {
    kind: handler
    for subject in _SUBJECTS
    for handler in vars(subject).values()
    if isinstance(handler, Handler)
    for kind in handler.kinds
}
