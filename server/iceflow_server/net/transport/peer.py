"""Sending to one connection without ever waiting for it, or letting it fill the memory."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from operator import attrgetter
from struct import pack

from websockets.asyncio.server import ServerConnection

from iceflow_protocol import codec, limits
from iceflow_protocol.replies import Reply
from iceflow_server.net.transport.connection import Socket

log = logging.getLogger(__name__)

_SOCKET = attrgetter("_socket")
_BINARY = 0x82


def framed(message: Reply) -> bytes:
    """Return a message as it goes on the wire: the same bytes for every connection."""
    return frame_of(codec.encode(message))


def frame_of(payload: bytes) -> bytes:
    """Put before a payload the header of a whole, unmasked binary frame (RFC 6455, 5.2)."""
    if (size := len(payload)) < 126:
        return pack("!BB", _BINARY, size) + payload
    if size < 2**16:
        return pack("!BBH", _BINARY, 126, size) + payload
    return pack("!BBQ", _BINARY, 127, size) + payload


class Peer:
    __slots__ = ("_backlog", "_socket", "followed")

    def __init__(self, socket: ServerConnection) -> None:
        assert isinstance(socket, Socket)
        self._socket, socket.reader = socket, self
        self._backlog: tuple[asyncio.Event, asyncio.TimerHandle] | None = None
        """The event of its being read, and the timer that gives up on that."""
        self.followed: tuple[Callable[[Peer], None], ...] = ()
        """For each view that it follows, what brings it up to date once it has read a backlog."""

    @property
    def behind(self) -> bool:
        """Whether so much is unsent that updates should be skipped."""
        return self._socket.behind

    @property
    def heard_at(self) -> int:
        """The server's time when bytes last came, which may be well before they are read."""
        return self._socket.heard_at

    def send(self, message: Reply) -> None:
        self._socket.write(framed(message))

    def send_frame(self, frame: bytes) -> None:
        self._socket.write(frame)

    @staticmethod
    def send_update(peers: Iterable["Peer"], frame: bytes) -> None:
        """Send to all who are not behind."""
        Socket.write_to_all(map(_SOCKET, peers), frame)

    async def caught_up(self) -> None:
        if self._backlog:
            await self._backlog[0].wait()

    async def closed(self) -> None:
        await self._socket.wait_closed()

    def fell_behind(self) -> None:
        timer = asyncio.get_running_loop().call_later(limits.UNSENT_SECONDS, self._drop)
        self._backlog = asyncio.Event(), timer

    def backlog_gone(self) -> None:
        if self._backlog:
            (read, timer), self._backlog = self._backlog, None
            timer.cancel()
            read.set()
            for bring_up_to_date in self.followed:
                bring_up_to_date(self)

    def _drop(self) -> None:
        log.info("Dropped a connection that read nothing for %g s", limits.UNSENT_SECONDS)
        self._socket.abort()
