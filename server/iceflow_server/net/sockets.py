"""Every socket from its first moment to its last: accepting it, and dropping it if it is silent."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from socket import socket as Listener  # noqa: N812
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State

from iceflow_protocol import limits
from iceflow_server.net.addresses import caller

PENDING_SOCKETS = 256
"""Beyond the connections that are let in: files being fetched, and those being turned away."""
_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_GOODBYE_SECONDS = 1
SOCKET_SETTINGS: dict[str, Any] = {
    "backlog": 1024,
    "server_header": None,
    # Compression is per connection, which would undo encoding each diff only once.
    "compression": None,
    "max_size": limits.FRAME_BYTES,
    "write_limit": limits.UNSENT_BYTES,
    # This covers sending a whole HTTP response, so it must allow for a slow download.
    "open_timeout": 60,
    # The library would keep a task for each connection. One round serves for all.
    "ping_interval": None,
    "close_timeout": _GOODBYE_SECONDS,
}


class Sockets:
    def __init__(self, connections: int) -> None:
        self._addresses: dict[ServerConnection, str] = {}
        self._silent: dict[str, dict[ServerConnection, asyncio.TimerHandle]] = {}
        self._last_heard: dict[ServerConnection, int] = {}
        self._round = 0
        self._most_sockets = connections + PENDING_SOCKETS

    @asynccontextmanager
    async def accepting(
        self,
        listener: Listener,
        respond: Callable[[ServerConnection, Request], Awaitable[Response | None]],
        converse: Callable[[ServerConnection], Awaitable[None]],
    ) -> AsyncIterator[None]:
        """`respond` answers each HTTP request, or lets it become a websocket for `converse`."""

        def on_request(socket: ServerConnection, request: Request) -> Awaitable[Response | None]:
            self._spoke(socket)
            return respond(socket, request)

        server = await serve(
            converse,
            create_connection=self._connection_class(),
            sock=listener,
            process_request=on_request,
            **SOCKET_SETTINGS,
        )
        keepalive = asyncio.create_task(self._look_for_the_dead())
        try:
            yield
        finally:
            keepalive.cancel()
            # Say goodbye, without waiting on a client that has stopped reading or never spoke.
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _GOODBYE_SECONDS)
            for socket in list(self._addresses):
                socket.transport.abort()

    def _connection_class(self) -> type[ServerConnection]:
        """Return a class whose sockets are counted from their very first moment."""
        sockets = self

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets._opened(self)

            def data_received(self, data: bytes) -> None:
                sockets._last_heard[self] = sockets._round
                super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                sockets._spoke(self)
                sockets._addresses.pop(self, None)
                sockets._last_heard.pop(self, None)
                super().connection_lost(exc)

        return Counted

    def _spoke(self, socket: ServerConnection) -> None:
        """Note that a socket has sent its HTTP request."""
        address = self._addresses.get(socket, "")
        if timer := self._silent.get(address, {}).pop(socket, None):
            timer.cancel()
            if not self._silent[address]:
                del self._silent[address]

    def address_of(self, socket: ServerConnection) -> str:
        assert socket.request
        return sys.intern(caller(self._addresses.get(socket, "::"), socket.request.headers))

    async def _look_for_the_dead(self) -> None:
        """Ping each socket that has fallen silent, and drop it if it stays so."""
        while True:
            await asyncio.sleep(limits.SILENCE_SECONDS)
            self._round += 1
            for socket, heard in list(self._last_heard.items()):
                if socket.state is State.OPEN and self._round - heard > 2:
                    socket.transport.abort()
                elif socket.state is State.OPEN and self._round - heard == 2:
                    socket.transport.write(_PING)

    def _opened(self, socket: ServerConnection) -> None:
        # A socket that was reset at once has no address any more.
        address = self._addresses[socket] = sys.intern((socket.remote_address or ["::"])[0])
        timer = socket.loop.call_later(limits.REQUEST_SECONDS, socket.transport.abort)
        self._silent.setdefault(address, {})[socket] = timer
        if len(self._addresses) > self._most_sockets:
            # Room is made at the cost of whoever keeps the most sockets waiting.
            longest_queue = max(self._silent.values(), key=len)
            oldest = next(iter(longest_queue))
            self._spoke(oldest)
            oldest.transport.abort()
