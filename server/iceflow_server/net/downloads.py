"""Records on their way out. Each is in memory until it is read, so an address has only a few."""

import asyncio
from weakref import WeakValueDictionary

from websockets.asyncio.server import ServerConnection

from iceflow_protocol import limits


class Downloads:
    def __init__(self) -> None:
        self._places: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._under_way: set[asyncio.Task[None]] = set()

    async def admit(self, address: str, socket: ServerConnection) -> None:
        """Wait for one of an address's places, which the socket keeps until it closes."""
        places = self._places.setdefault(address, asyncio.Semaphore(limits.DOWNLOADS_AT_ONCE))
        await places.acquire()
        self._under_way.add(closed := asyncio.create_task(socket.wait_closed()))
        closed.add_done_callback(self._under_way.discard)
        closed.add_done_callback(lambda _: places.release())
