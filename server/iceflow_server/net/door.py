"""Who gets in, and how much of the server one address may take."""

import asyncio
import sys
from collections import Counter

from attrs import define, field
from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.hall.shares import crowds_out
from iceflow_server.net.addresses import caller
from iceflow_server.net.allowance import Allowance

SOCKETS_ON_THE_STEP = 256
"""Beyond the connections that are let in: files being fetched, and those being turned away."""
_ADDRESSES_KEPT = 4096
_PING = Frame(Opcode.PING, b"").serialize(mask=False)


@define
class _Headcount:
    capacity: int
    total: int = 0
    by_address: Counter[str] = field(factory=Counter)

    def enter(self, address: str) -> None:
        if self.total >= self.capacity:
            raise RefusalError(Refusal.TOO_MANY_CONNECTIONS, limit=self.capacity)
        if crowds_out(held := self.by_address[address], self.total, self.capacity):
            raise RefusalError(Refusal.TOO_MANY_OF_YOUR_CONNECTIONS, count=held)
        self.total += 1
        self.by_address[address] += 1

    def leave(self, address: str) -> None:
        self.total -= 1
        self.by_address[address] -= 1
        if not self.by_address[address]:
            del self.by_address[address]


class Door:
    def __init__(self, capacity: int) -> None:
        self.guests = _Headcount(capacity)
        self.sockets: dict[ServerConnection, str] = {}
        """Each with the address at its other end."""
        self._silent: dict[str, dict[ServerConnection, asyncio.TimerHandle]] = {}
        self._last_heard: dict[ServerConnection, int] = {}
        self._round = 0
        self._most_sockets = capacity + SOCKETS_ON_THE_STEP
        self._errands: dict[str, tuple[Allowance, asyncio.Lock]] = {}

    def connection_class(self) -> type[ServerConnection]:
        """Return a class whose sockets are counted from their very first moment."""
        door = self

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                door._opened(self)

            def data_received(self, data: bytes) -> None:
                door._last_heard[self] = door._round
                super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                door.spoke(self)
                door.sockets.pop(self, None)
                door._last_heard.pop(self, None)
                super().connection_lost(exc)

        return Counted

    def spoke(self, socket: ServerConnection) -> None:
        """Note that a socket has sent its HTTP request."""
        address = self.sockets.get(socket, "")
        if timer := self._silent.get(address, {}).pop(socket, None):
            timer.cancel()
            if not self._silent[address]:
                del self._silent[address]

    def address_of(self, socket: ServerConnection) -> str:
        assert socket.request
        return sys.intern(caller(self.sockets.get(socket, "::"), socket.request.headers))

    async def take_turn(self, address: str) -> None:
        """Wait, if an address has lately asked for much that takes time to answer."""
        if address not in self._errands:
            if len(self._errands) >= _ADDRESSES_KEPT:
                del self._errands[next(iter(self._errands))]
            allowance = Allowance(limits.ERRAND_BURST, limits.ERRANDS_PER_SECOND)
            self._errands[address] = allowance, asyncio.Lock()
        allowance, queue = self._errands[address]
        async with queue:
            while not allowance.spend():  # noqa: ASYNC110
                await asyncio.sleep(1 / limits.ERRANDS_PER_SECOND)

    async def look_for_the_dead(self) -> None:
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
        address = self.sockets[socket] = sys.intern((socket.remote_address or ["::"])[0])
        timer = socket.loop.call_later(limits.REQUEST_SECONDS, socket.transport.abort)
        self._silent.setdefault(address, {})[socket] = timer
        if len(self.sockets) > self._most_sockets:
            # Room is made at the cost of whoever keeps the most sockets waiting.
            longest_queue = max(self._silent.values(), key=len)
            oldest = next(iter(longest_queue))
            self.spoke(oldest)
            oldest.transport.abort()
