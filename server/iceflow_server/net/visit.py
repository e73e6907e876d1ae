"""Who a connection is, and which table it follows."""

import asyncio
from collections.abc import Collection
from contextlib import nullcontext

from iceflow_protocol import club, limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.replies import Refused
from iceflow_server.club import Club
from iceflow_server.hall import Pacer
from iceflow_server.net.channel import Channels
from iceflow_server.net.peer import Peer
from iceflow_server.table import holder_of

_DEVICES_HEARD_OF = 8


class Visit:
    __slots__ = ("_again", "_channels", "_club", "_devices", "_pacer", "_watch", "address", "peer")

    def __init__(
        self, peer: Peer, address: str, club: Club, channels: Channels, pacer: Pacer
    ) -> None:
        self.peer, self.address = peer, address
        self._club, self._channels, self._pacer = club, channels, pacer
        self._devices: tuple[str, ...] = ()
        """Those that it has asked about, the first being its own."""
        self._watch: requests.Watch | None = None
        self._again: asyncio.Task[None] | None = None

    def is_on(self, token: str) -> None:
        if (device := holder_of(token)) not in self._devices:
            self._devices = (*self._devices, device)[-_DEVICES_HEARD_OF:]

    async def watch(self, request: requests.Watch) -> str:
        hall = self._club.hall
        await hall.room(request.table)
        # A first watch never waits: it is how a player gets back to a running clock.
        async with self._pacer.turn() if self._watch else nullcontext():
            room = await hall.room(request.table)
            token = request.token
            holder = None if token is None else self._club.members.watching_as(token)
            self._channels.watch(self.peer, room, holder, request.host and any_holder(request.host))
        self._watch = request
        if holder:
            await room.welcome_back()
        return room.table.header.code

    def unwatch(self) -> None:
        if self._again:
            self._again.cancel()
        self._channels.unwatch(self.peer)

    def look_again(self, devices: Collection[str] = (), tables: Collection[str] = ()) -> None:
        """Take in that some devices' players have changed, or that some tables are gone."""
        if any(device in devices for device in self._devices):
            self.peer.send(club.YouChanged())
        table, watch = self._channels.table_of(self.peer), self._watch
        if (
            table
            and watch
            and (table in tables or (watch.token and holder_of(watch.token) in devices))
        ):
            self._again = asyncio.create_task(self._watch_again(watch))

    def whereabouts(self) -> tuple[str, str | None, str | None]:
        """Return its address, its player's name, and its table."""
        members = self._club.members
        numbers = (members.devices.get(device) for device in self._devices)
        number = next(filter(None, numbers), None)
        name = members.numbered(number).name if number else None
        return self.address, name, self._channels.table_of(self.peer)

    async def _watch_again(self, watch: requests.Watch) -> None:
        try:
            await self.watch(watch)
        except RefusalError as error:
            self._channels.unwatch(self.peer)
            self.peer.send(Refused.because(error))


def any_holder(token: str) -> str:
    """A host's link that was cut short is no more than a wrong one."""
    lengths = limits.TOKEN_CHARACTERS
    return holder_of(token.ljust(lengths[0])[: lengths[-1]])
