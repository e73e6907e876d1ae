"""One socket, and every use of a part of websockets that its reference leaves out.

Those parts are `transport`, `protocol`, `paused`, `drain`, and that a connection is an
`asyncio.Protocol`. They are why `pyproject.toml` caps the library's version.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Protocol

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from iceflow_server.hall import server_time

_OPEN = State.OPEN


class SocketListener(Protocol):
    """The library tells of a socket only once its request has come, and some never send one."""

    def opened(self, socket: "Socket") -> None: ...
    def closed(self, socket: "Socket") -> None: ...


class Reader(Protocol):
    def fell_behind(self) -> None: ...
    def backlog_gone(self) -> None:
        """It has been read, or else the socket has closed."""


class Socket(ServerConnection):
    # A few more keys in its dictionary would cost each connection a kilobyte.
    __slots__ = ("_register", "behind", "heard_at", "reader", "silent_rounds")

    def __init__(self, register: SocketListener, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.silent_rounds = self.heard_at = 0
        self.behind = False
        """Whether more than the limit is unsent."""
        self.reader: Reader | None = None
        self._register = register

    def abort(self) -> None:
        """Hang up with no goodbye, which would wait behind whatever is unsent."""
        self.transport.abort()

    def write(self, frame: bytes) -> None:
        """Queue a ready-made frame. The library's `send` would wait for a slow reader."""
        if self.protocol.state is _OPEN and not self.transport.is_closing():
            self.transport.write(frame)

    async def write_through(self, piece: bytes) -> bool:
        """Hand the system a piece of an HTTP response. Return whether the reader is still there."""
        if not self.transport.is_closing():
            self.transport.set_write_buffer_limits(0)
            self.transport.write(piece)
            with suppress(OSError):
                await self.drain()
        return not self.transport.is_closing()

    async def finish(self) -> None:
        """Close once all is written. The system delivers what it holds, however slowly."""
        self.transport.close()
        await self.wait_closed()

    @staticmethod
    def write_to_all(sockets: Iterable["Socket"], frame: bytes) -> None:
        """Write to all who are not behind.

        This loop is nearly all that a large audience costs. The library's `broadcast` frames the
        message again for each, and takes a quarter more time.
        """
        for socket in sockets:
            transport = socket.transport
            if not socket.behind and socket.protocol.state is _OPEN and not transport.is_closing():
                transport.write(frame)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._register.opened(self)

    def data_received(self, data: bytes) -> None:
        self.silent_rounds, self.heard_at = 0, server_time()
        super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        if not self.behind:
            self.behind = True
            if self.reader:
                self.reader.fell_behind()

    def resume_writing(self) -> None:
        super().resume_writing()
        # Not from within the transport's own write, since the reader will write in its turn.
        asyncio.get_running_loop().call_soon(self._end_backlog)

    def connection_lost(self, exc: Exception | None) -> None:
        self._register.closed(self)
        super().connection_lost(exc)
        self._end_backlog()
        self.reader = None

    def _end_backlog(self) -> None:
        if self.behind and not self.paused:
            self.behind = False
            if self.reader:
                self.reader.backlog_gone()
