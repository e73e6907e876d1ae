"""A guest who does all that can be done with the longest games, on the largest board."""

import asyncio
import json
import secrets
import string
from collections import Counter
from http.client import HTTPConnection
from itertools import count
from random import Random
from typing import Any

import msgpack
from websockets.asyncio.client import ClientConnection, connect

from iceflow_protocol import VERSION, limits
from iceflow_server import boards, engine
from iceflow_server.engine.steps import Rotate
from iceflow_server.records import Record, write_record

_CONNECTIONS = 24
_IMPORTERS = 2
_TOKEN = "the token of a guest with long games"


def largest_board() -> engine.Board:
    columns, rows = string.ascii_uppercase[:16], 14
    sides = [side.name for side in engine.grid.Side]
    return boards.checked(
        {
            "name": "largest",
            "columns": columns,
            "rows": rows,
            "camps": [f"A{row}" for row in range(1, rows + 1)],
            "stations": [f"P{row}" for row in range(1, rows + 1)],
            "lanes": {each: {"source": f"{each}1", "arrows": {"S": 1}} for each in columns[1:-1]},
            "floes": {str(n): [sides[n % 6]] for n in range(1, 61)},
            "cards": {str(n): {"items": {"rope": 1, "fish": 1}} for n in range(1, 61)},
            "stock": {"rope": 99, "fish": 99, "bear": 0},
            "setup_floes": 60,
        }
    )


def long_record(length: int, board: engine.Board) -> bytes:
    """Return a legal game in which, after the setup, floes are only ever turned."""
    variant, random = engine.Variant.of(engine.RULES[-1], board, 4), Random(0)
    position, steps = engine.start(variant), []
    while position.in_setup:
        position = engine.play(position, step := random.choice(engine.legal_steps(position)))
        steps.append(str(step))
    turnings = [str(each) for each in engine.legal_steps(position) if isinstance(each, Rotate)]
    while len(steps) < length:
        steps += [random.choice(turnings), "end"]
    return write_record(Record.of(variant, "ABCD", steps[:length]))


async def work_on(port: int) -> None:
    """Work until killed. Say so once each kind of work has been done."""
    record = long_record(limits.RECORD_STEPS, largest_board())
    done: Counter[str] = Counter()
    codes: list[str] = []
    first = asyncio.Event()
    last = limits.RECORD_STEPS - 1

    async def ask(socket: ClientConnection, kind: str, **fields: Any) -> dict[str, Any]:
        await socket.send(msgpack.packb({"type": kind, "id": secrets.token_hex(8), **fields}))
        while "id" not in (answer := msgpack.unpackb(await socket.recv(decode=False))):
            pass
        if answer["type"] == "refused":
            raise RuntimeError(f"{kind} was refused: {answer['message']}")
        note(kind)
        return dict(answer)

    def note(kind: str) -> None:
        done[kind] += 1
        if done[kind] == 1:
            print(f"  the neighbour has had its first answer to {kind}", flush=True)

    async def importing(socket: ClientConnection) -> None:
        for offset in range(0, len(record), limits.UPLOAD_BYTES):
            piece = record[offset : offset + limits.UPLOAD_BYTES]
            await ask(socket, "upload", offset=offset, content=piece)
        codes.append((await ask(socket, "import", token=_TOKEN, size=len(record)))["table"])
        first.set()

    async def guest(number: int) -> None:
        url = f"ws://127.0.0.1:{port}/ws"
        # With its queue full during a download, it would answer no ping, and be dropped.
        async with connect(url, proxy=None, ping_interval=None, max_queue=None) as socket:
            await socket.send(msgpack.packb({"type": "hello", "protocol": VERSION}))
            for turn in count(number):
                if number < _IMPORTERS:
                    await importing(socket)
                    continue
                await first.wait()
                code = codes[turn % len(codes)]
                await ask(socket, "watch", table=code)
                await ask(socket, "look_back", table=code, step_count=last)
                await ask(socket, "list_steps", table=code, after=turn * 997 % last)
                if number == _IMPORTERS:
                    await ask(socket, "branch", table=code, token=_TOKEN, name="A", step_count=last)
                elif number % 4 == 0:
                    await asyncio.to_thread(_download, port, code)
                    note("record.json")
                elif number % 4 == 1:
                    await ask(socket, "analyse", table=code)
                    await ask(socket, "advise", table=code, step_count=last - turn)

    await asyncio.gather(*map(guest, range(_CONNECTIONS)))


def _download(port: int, code: str) -> None:
    server = HTTPConnection("127.0.0.1", port)
    server.request("GET", f"/tables/{code}/record.json")
    assert len(json.load(server.getresponse())["steps"]) == limits.RECORD_STEPS
