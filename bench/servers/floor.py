"""The floor: bare `websockets`, relaying our own frames ready-made, with no game and no storage.

The library's `broadcast` frames a message again for each connection. With `--frame-once` the relay
goes round it, as Ice Flow does, and writes the same bytes to every transport.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import msgpack
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from iceflow_server.net import run
from iceflow_server.net.sockets import SOCKET_SETTINGS


def frame_once(sockets: Iterable[ServerConnection], message: bytes) -> None:
    frame = Frame(Opcode.BINARY, message).serialize(mask=False)
    for socket in sockets:
        socket.transport.write(frame)


async def main(path: Path, send: Callable[[Iterable[ServerConnection], bytes], None]) -> None:
    frames = [
        [
            msgpack.packb(
                {"type": "diff", "seq": seq, "patch": move["patch"], "steps": move["steps"]}
            )
            for seq, move in enumerate(game["moves"])
        ]
        for game in json.loads(path.read_bytes())  # noqa: ASYNC240
    ]
    rooms: defaultdict[int, set[ServerConnection]] = defaultdict(set)

    async def relay(socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            table, game = msgpack.unpackb(await socket.recv(decode=False))
            rooms[table].add(socket)
            try:
                await socket.send(b"in")
                while True:
                    send(rooms[table], frames[game][int(await socket.recv())])
            finally:
                rooms[table].remove(socket)

    async with serve(relay, "127.0.0.1", 0, **SOCKET_SETTINGS) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    run(main(Path(sys.argv[-1]), frame_once if "--frame-once" in sys.argv else broadcast))
