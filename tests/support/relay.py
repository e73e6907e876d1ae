"""A TCP relay on loopback that can delay traffic, swallow it and cut its connections."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, target):
        self.target = target
        self.port = None
        self.swallowing = False
        """The server hears the client, and the client hears nothing."""
        self.refusing = False
        self.delay = None
        """Is awaited before each piece is passed on."""
        self.requests = 0
        """How many HTTP requests it has carried, those that open a socket included."""
        self._links = []

    def cut(self, random=None):
        """Cut every connection, or one at random."""
        self.swallowing = False
        for link in [random.choice(self._links)] if random and self._links else self._links:
            for writer in link:
                writer.transport.abort()

    async def carry(self, reader, writer):
        try:
            if self.refusing:
                raise ConnectionRefusedError
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            writer.transport.abort()
            return
        self._links.append(link := (writer, server_writer))
        await asyncio.gather(
            self._pipe(reader, server_writer), self._pipe(server_reader, writer, True)
        )
        self._links.remove(link)

    async def _pipe(self, reader, writer, from_server=False):
        with suppress(OSError):
            while data := await reader.read(65_536):
                self.requests += data.startswith(b"GET ")
                if self.delay:
                    await self.delay()
                if not (writer.is_closing() or (from_server and self.swallowing)):
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def relay_to(server):
    relay = Relay(server and server.port)
    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0) as listener:
        relay.port = listener.sockets[0].getsockname()[1]
        yield relay
        relay.cut()
