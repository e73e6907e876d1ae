"""Every socket from its first moment to its last: accepting it, and dropping it if it is silent."""

import asyncio
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from socket import SocketType
from typing import Any, cast

from attrs import frozen
from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response

from iceflow_protocol import limits
from iceflow_server.net.lan.addresses import caller
from iceflow_server.net.transport.connection import Socket
from iceflow_server.net.transport.keepalive import drop_the_dead

PENDING_SOCKETS = 256
"""Beyond the connections that are let in: files being fetched, and those being turned away."""
STALL_SECONDS = 120.0
"""A download may take any time, so long as no piece of it takes longer than this."""
_PIECE_BYTES = 64 * 1024
_GOODBYE_SECONDS = 1
SOCKET_SETTINGS: dict[str, Any] = {
    "backlog": 1024,
    "server_header": None,
    # Compression is per connection, which would undo encoding each diff only once.
    "compression": None,
    "max_size": limits.FRAME_BYTES,
    "write_limit": limits.UNSENT_BYTES,
    # It would cover sending a whole HTTP response. `Sockets` has timers of its own.
    "open_timeout": None,
    # See `keepalive.py`.
    "ping_interval": None,
    "close_timeout": _GOODBYE_SECONDS,
}


@frozen
class Streamed:
    """A response whose body is made as it is sent."""

    head: Response
    body: AsyncGenerator[bytes]


class Sockets:
    def __init__(self, connections: int) -> None:
        self._addresses: dict[Socket, str] = {}
        self._silent: dict[str, dict[Socket, asyncio.TimerHandle]] = {}
        """By address, those that keep us waiting: for their request, or to read the response."""
        self._most_sockets = connections + PENDING_SOCKETS

    @asynccontextmanager
    async def accepting(
        self,
        listener: SocketType,
        respond: Callable[[ServerConnection, Request], Awaitable[Response | Streamed | None]],
        converse: Callable[[ServerConnection], Awaitable[None]],
    ) -> AsyncIterator[None]:
        """`respond` answers each HTTP request, or lets it become a websocket for `converse`."""

        async def on_request(socket: ServerConnection, request: Request) -> Response | None:
            assert isinstance(socket, Socket)
            self._spoke(socket)
            if (answer := await respond(socket, request)) is None:
                return None
            # The library would send it, but hang up after `close_timeout`, done or not.
            if isinstance(answer, Response):
                await self._send(socket, _in_pieces(answer.serialize()))
                return answer
            await self._send(socket, answer.body, answer.head.serialize())
            return answer.head

        server = await serve(
            converse,
            create_connection=cast(type[ServerConnection], partial(Socket, self)),
            sock=listener,
            process_request=on_request,
            **SOCKET_SETTINGS,
        )
        keepalive = asyncio.create_task(drop_the_dead(self._addresses.keys()))
        try:
            yield
        finally:
            keepalive.cancel()
            # Say goodbye, without waiting on a client that has stopped reading or never spoke.
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _GOODBYE_SECONDS)
            for socket in list(self._addresses):
                socket.abort()

    def address_of(self, socket: ServerConnection) -> str:
        assert socket.request
        return sys.intern(caller(self.peer_of(socket), socket.request.headers))

    def peer_of(self, socket: ServerConnection) -> str:
        """Return the address at the socket's other end, which may be a proxy's."""
        return self._addresses.get(cast(Socket, socket), "::")

    def opened(self, socket: Socket) -> None:
        # A socket that was reset at once has no address any more.
        self._addresses[socket] = sys.intern((socket.remote_address or ["::"])[0])
        self._wait_for(socket, limits.REQUEST_SECONDS)
        if len(self._addresses) > self._most_sockets:
            # Room is made at the cost of whoever keeps the most sockets waiting.
            longest_queue = max(self._silent.values(), key=len)
            oldest = next(iter(longest_queue))
            self._spoke(oldest)
            oldest.abort()

    def closed(self, socket: Socket) -> None:
        self._spoke(socket)
        self._addresses.pop(socket, None)

    async def _send(self, socket: Socket, pieces: AsyncGenerator[bytes], head: bytes = b"") -> None:
        try:
            async with aclosing(pieces):
                async for piece in pieces:
                    self._wait_for(socket, STALL_SECONDS)
                    if not await socket.write_through(head + piece):
                        break
                    self._spoke(socket)
                    head = b""
        finally:
            await socket.finish()

    def _wait_for(self, socket: Socket, seconds: float) -> None:
        if address := self._addresses.get(socket):
            timer = asyncio.get_running_loop().call_later(seconds, socket.abort)
            self._silent.setdefault(address, {})[socket] = timer

    def _spoke(self, socket: Socket) -> None:
        address = self._addresses.get(socket, "")
        if timer := self._silent.get(address, {}).pop(socket, None):
            timer.cancel()
            if not self._silent[address]:
                del self._silent[address]


async def _in_pieces(content: bytes) -> AsyncGenerator[bytes]:
    for start in range(0, len(content), _PIECE_BYTES):
        yield content[start : start + _PIECE_BYTES]
