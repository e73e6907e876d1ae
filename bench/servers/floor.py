"""The floor: bare `websockets`, relaying our own frames ready-made, with no game and no storage.

The library's `broadcast` frames a message again for each connection. With `--frame-once` the relay
goes round it, as Ice Flow does, and writes the same bytes to every transport. With `--durable` it
also flushes each step to SQLite before anybody hears of it: the least that keeps our promise.
"""

import asyncio
import json
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import msgpack
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from iceflow_server.net import run
from iceflow_server.net.transport.sockets import SOCKET_SETTINGS


def frame_once(sockets: Iterable[ServerConnection], message: bytes) -> None:
    frame = Frame(Opcode.BINARY, message).serialize(mask=False)
    for socket in sockets:
        socket.transport.write(frame)


class Log:
    """Appends one row for all the steps that came during the last flush, on a thread."""

    def __init__(self, path: Path) -> None:
        self._loop, self._writing = asyncio.get_running_loop(), False
        self._waiting: list[tuple[bytes, asyncio.Future[None]]] = []
        self._groups: SimpleQueue[list[tuple[bytes, asyncio.Future[None]]]] = SimpleQueue()
        Thread(target=self._write, args=(path,), daemon=True).start()

    def append(self, step: bytes) -> asyncio.Future[None]:
        self._waiting.append((step, written := self._loop.create_future()))
        if not self._writing:
            self._writing = True
            self._loop.call_soon(self._next, [])
        return written

    def _next(self, written: list[tuple[bytes, asyncio.Future[None]]]) -> None:
        for _, each in written:
            each.set_result(None)
        group, self._waiting = self._waiting, []
        self._writing = bool(group)
        if group:
            self._groups.put(group)

    def _write(self, path: Path) -> None:
        database = sqlite3.connect(path, isolation_level=None)
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (steps BLOB);"
        )
        while group := self._groups.get():
            database.execute("INSERT INTO log VALUES (?)", (b"\n".join(step for step, _ in group),))
            self._loop.call_soon_threadsafe(self._next, group)


async def main(
    path: Path, send: Callable[[Iterable[ServerConnection], bytes], None], *, durable: bool
) -> None:
    log = Log(path.with_name("log.sqlite3")) if durable else None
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
                    move = int(await socket.recv())
                    if log:
                        await log.append(b"%d %d" % (table, move))
                    send(rooms[table], frames[game][move])
            finally:
                rooms[table].remove(socket)

    async with serve(relay, "127.0.0.1", 0, **SOCKET_SETTINGS) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    sending = frame_once if "--frame-once" in sys.argv else broadcast
    run(main(Path(sys.argv[-1]), sending, durable="--durable" in sys.argv))
