"""How a request is declared: what answers it, and what it costs, in one place."""

from collections.abc import Awaitable, Callable
from enum import Flag, auto
from typing import Any, get_args, get_type_hints

from attrs import frozen

from iceflow_protocol import replies
from iceflow_server.hall import Guest
from iceflow_server.net.context import ServerContext
from iceflow_server.net.fanout.watcher import Watcher
from iceflow_server.net.transport.peer import Peer


class Cost(Flag):
    """What a request is held to, beyond the limit on a connection's messages."""

    NONE = 0
    COSTLY = auto()
    """It takes a millisecond or more, or adds to the store: an address may ask only so often."""
    PACED = auto()
    """It holds the loop for longer as a game, a board or the lobby grows: it waits its turn."""
    ASIDE = auto()
    """It waits for a worker process, so the requests behind it are answered meanwhile."""


@frozen(eq=False)
class Caller:
    """The connection that asks."""

    context: ServerContext
    peer: Peer
    guest: Guest
    watcher: Watcher

    def hear_of_lobby(self) -> None:
        """Be told of the next change to the lists of tables and events."""
        self.context.hall.lobby_listeners.add(self._tell_of_lobby)

    def leave_lobby(self) -> None:
        self.context.hall.lobby_listeners.discard(self._tell_of_lobby)

    def _tell_of_lobby(self) -> None:
        self.peer.send(replies.LobbyChanged())


Answering = Callable[[Caller, Any], Awaitable[replies.Reply]]


@frozen
class Handler:
    kinds: tuple[type, ...]
    cost: Cost
    answer: Answering


def handles(cost: Cost) -> Callable[[Answering], Handler]:
    """Declare a function to answer the kinds of request that its second parameter is typed as."""

    def declared(answer: Answering) -> Handler:
        _, request, _ = get_type_hints(answer).values()
        return Handler(get_args(request) or (request,), cost, answer)

    return declared
