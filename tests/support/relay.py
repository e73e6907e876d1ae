"""A TCP relay on loopback that can swallow traffic and cut its connections."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, target):
        self.target = target
        self.port = None
        self.swallowing = False
        self.refusing = False
        self._writers = []

    def cut(self):
        self.swallowing = False
        while self._writers:
            self._writers.pop().transport.abort()

    async def carry(self, reader, writer):
        if self.refusing:
            writer.transport.abort()
            return
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self._writers += [writer, server_writer]
        await asyncio.gather(
            self._pipe(reader, server_writer), self._pipe(server_reader, writer, True)
        )

    async def _pipe(self, reader, writer, from_server=False):
        with suppress(OSError):
            while data := await reader.read(65_536):
                if not (from_server and self.swallowing):
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def relay_to(server):
    """While `swallowing` is set, the server hears the client, and the client hears nothing."""
    relay = Relay(server.port)
    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0) as listener:
        relay.port = listener.sockets[0].getsockname()[1]
        yield relay
        relay.cut()
