"""Files on their way out: who may fetch how many, and bodies that are made as they are sent."""

import asyncio
import secrets
import time
from collections.abc import AsyncGenerator, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

from websockets.asyncio.server import ServerConnection

from iceflow_protocol import limits
from iceflow_server.runtime import per_address

TICKET_SECONDS = 60


class Downloads:
    def __init__(self) -> None:
        self._places = per_address(lambda: asyncio.Semaphore(limits.DOWNLOADS_AT_ONCE))
        self._under_way: set[asyncio.Task[None]] = set()
        self._tickets: dict[str, float] = {}

    async def admit(self, address: str, socket: ServerConnection) -> None:
        """Wait for one of an address's places, which the socket keeps until it closes.

        A record is in memory until it is read, so an address has only a few.
        """
        places = self._places(address)
        await places.acquire()
        self._under_way.add(closed := asyncio.create_task(socket.wait_closed()))
        closed.add_done_callback(self._under_way.discard)
        closed.add_done_callback(lambda _: places.release())

    def ticket(self) -> str:
        """Return a secret that may stand in a link, where the host's token must never be."""
        now = time.monotonic()
        self._tickets = {each: end for each, end in self._tickets.items() if end > now}
        self._tickets[ticket := secrets.token_urlsafe(18)] = now + TICKET_SECONDS
        return ticket

    def honours(self, ticket: str) -> bool:
        """Not just once: a phone's browser may ask, and then have its download manager ask."""
        return time.monotonic() < self._tickets.get(ticket, 0)


async def made_in_a_thread(pieces: Generator[bytes]) -> AsyncGenerator[bytes]:
    """Make each piece only when it is wanted, so that a slow reader costs no memory."""
    loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, "download")
    try:
        while (piece := await loop.run_in_executor(thread, next, pieces, None)) is not None:
            yield piece
    finally:
        thread.submit(pieces.close)
        thread.shutdown(wait=False)


async def chunked(pieces: AsyncGenerator[bytes]) -> AsyncGenerator[bytes]:
    async with aclosing(pieces):
        async for piece in pieces:
            if piece:
                yield b"%x\r\n%b\r\n" % (len(piece), piece)
    yield b"0\r\n\r\n"
