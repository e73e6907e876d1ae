"""Sending to one connection without ever waiting for it, or letting it fill the memory."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable, Iterable

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from iceflow_protocol import codec, limits
from iceflow_protocol.replies import Reply

log = logging.getLogger(__name__)

_OPEN = State.OPEN
_SOCKETS_ARE_FILES = sys.platform != "win32"


def framed(message: Reply) -> bytes:
    """Return a message as it goes on the wire: the same bytes for every connection."""
    return Frame(Opcode.BINARY, codec.encode(message)).serialize(mask=False)


class Peer:
    __slots__ = ("_descriptor", "_draining", "_protocol", "_socket", "_transport", "on_drained")

    def __init__(self, socket: ServerConnection) -> None:
        self._socket, self._protocol, self._transport = socket, socket.protocol, socket.transport
        closed = socket.transport.is_closing()
        self._descriptor: int = -1 if closed else socket.transport.get_extra_info("socket").fileno()
        self._draining: asyncio.Task[None] | None = None
        self.on_drained: Callable[[Peer], None] | None = None
        """Called when a peer that fell behind has read its backlog."""

    @property
    def behind(self) -> bool:
        """Whether so much is unsent that updates should be skipped."""
        return self._draining is not None

    def send(self, message: Reply) -> None:
        self.send_frame(framed(message))

    def send_frame(self, frame: bytes) -> None:
        socket = self._socket
        if socket.protocol.state is State.OPEN and not socket.transport.is_closing():
            socket.transport.write(frame)
            # The transport pauses it when more than the limit is unsent.
            if socket.paused and not self._draining:
                self._draining = asyncio.create_task(self._drain())

    @staticmethod
    def send_update(peers: Iterable["Peer"], frame: bytes) -> None:
        """Send to all who are not behind. This loop is nearly all that a large audience costs."""
        for peer in peers:
            transport, written = peer._transport, 0
            if peer._draining or peer._protocol.state is not _OPEN or transport.is_closing():
                continue
            # Straight to the kernel if nothing is queued: uvloop would hold it until its next turn.
            if _SOCKETS_ARE_FILES and not transport.get_write_buffer_size():
                try:
                    if (written := os.write(peer._descriptor, frame)) == len(frame):
                        continue
                except OSError:
                    pass
            peer.send_frame(frame[written:])

    async def caught_up(self) -> None:
        if self._draining:
            await asyncio.shield(self._draining)

    async def _drain(self) -> None:
        try:
            async with asyncio.timeout(limits.UNSENT_SECONDS):
                # Sending waits while the buffer is over its limit, and nobody answers a pong.
                await self._socket.pong()
        except TimeoutError:
            log.info("Dropped a connection that read nothing for %g s", limits.UNSENT_SECONDS)
            # A polite close would wait behind the same backlog.
            self._socket.transport.abort()
        except ConnectionClosed:
            pass
        else:
            self._draining = None
            if self.on_drained:
                self.on_drained(self)
