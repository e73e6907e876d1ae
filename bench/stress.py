"""`python -m bench.stress`: what a full store, or a bad neighbour, does to a table's latency.

Name some neighbours, as `works_on_long_games`, to run only those.
"""

import asyncio
import gc
import json
import multiprocessing
import socket
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgpack
from attrs import evolve

from bench import engine, games, long_games
from bench.contenders import OURS, Server, running
from bench.load import Client, Load
from iceflow_client import WEB_FOLDER, connect
from iceflow_protocol import requests
from iceflow_server import table as tables
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store

_STORED_GAMES = 10_000
_MOVES = 1500
_TOKEN = "the noisy neighbour's token"


def main() -> None:
    game = games.endless(_MOVES)
    gc.disable()
    neighbours = (
        _nobody,
        _never_reads,
        _floods_rubbish,
        _floods_lists,
        _floods_tables,
        _runs_hard_bots,
        _works_on_long_games,
    )
    chosen = [each for each in neighbours if each.__name__[1:] in sys.argv[1:]]
    for neighbour in chosen or neighbours:
        with closing(Load()) as load, running(OURS, [game], load) as server:
            print(f"{neighbour.__name__[1:]}: {_beside(neighbour, server)}", flush=True)
    if chosen:
        return
    with TemporaryDirectory() as folder:
        asyncio.run(_fill(Path(folder)))
        for name, data in (("no", None), (f"{_STORED_GAMES:,}", Path(folder))):
            taken = statistics.median(engine.start_up(data) for _ in range(5))
            print(f"start-up with {name} games: {taken:.0f} ms")
        print(asyncio.run(_lobby(Path(folder))))


def _beside(neighbour: Callable[[int], None], server: Server) -> str:
    table = server.table(2)
    noise = multiprocessing.get_context("spawn").Process(target=neighbour, args=(server.port,))
    noise.start()
    # That neighbour's round of work takes a minute or two, and the moves must see all of it.
    pause = 0.08 if neighbour is _works_on_long_games else 0.004
    time.sleep(2)
    server.start_counting(table)
    before = server.resident_kib()
    for _ in range(_MOVES):
        table.play()
        server.load.until_heard(table)
        server.load.until_quiet(pause)
    grown = (server.resident_kib() - before) / 1024
    if noise.exitcode:
        raise RuntimeError("the neighbour failed, so nothing was measured")
    noise.kill()
    cuts = statistics.quantiles(table.latencies, n=100)
    times = {"p50": cuts[49], "p99": cuts[98], "worst": max(table.latencies)}
    shown = ", ".join(f"{name} {seconds * 1000:.1f} ms" for name, seconds in times.items())
    return f"{shown}, memory {grown:+.1f} MiB"


def _nobody(port: int) -> None:
    pass


def _never_reads(port: int) -> None:
    """Ask for a snapshot of the table again and again, and read none."""
    client = _greeted(port)
    client.send(msgpack.packb({"type": "list_tables", "id": "1", "status": "playing"}))
    code = msgpack.unpackb(client.wait_for(b"tables"))["tables"][0]["code"]
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    with suppress(OSError):
        while True:
            client.send(msgpack.packb({"type": "watch", "id": "1", "table": code}))


def _floods_rubbish(port: int) -> None:
    _flood(port, lambda _: msgpack.packb({"type": "play", "step": [[0] * 100] * 150}))


def _floods_lists(port: int) -> None:
    _flood(port, lambda _: msgpack.packb({"type": "list_tables", "id": "1", "status": "playing"}))


def _floods_tables(port: int) -> None:
    _flood(
        port, lambda n: msgpack.packb({"type": "create", "id": str(n), "token": _TOKEN, "seats": 2})
    )


def _runs_hard_bots(port: int) -> None:
    async def table() -> None:
        async with connect(f"127.0.0.1:{port}") as owner:
            await owner.create(2, quick_start=True, start_when_full=True)
            for _ in range(2):
                await owner.add_bot("hard")
            await owner.until(lambda: False)

    async def several() -> None:
        await asyncio.gather(*(table() for _ in range(8)))

    asyncio.run(several())


def _works_on_long_games(port: int) -> None:
    asyncio.run(long_games.work_on(port))


def _flood(port: int, frame: Callable[[int], bytes]) -> None:
    client = _greeted(port)
    for number in count():
        client.send(frame(number))
        if number > 20:
            client.wait_for(b"")


def _greeted(port: int) -> Client:
    client = Client(port, "/ws")
    client.send(msgpack.packb({"type": "hello", "protocol": 1}))
    return client


async def _fill(folder: Path) -> None:
    table = tables.create(
        requests.Create("", _TOKEN, 2, "Ada", quick_start=True, start_when_full=True), ""
    ).table
    change = tables.decide(
        table, requests.Join("", "", _TOKEN, "Bo", 1), tables.World(games.fixed_chance)
    )
    async with Store.open(folder) as store:
        headers = (
            evolve(change.table.header, code=f"T{n}", status="finished" if n % 10 else "playing")
            for n in range(_STORED_GAMES)
        )
        await asyncio.gather(
            *(
                store.commit(evolve(change, table=evolve(change.table, header=each)), None)
                for each in headers
            )
        )


async def _lobby(folder: Path) -> str:
    settings = Settings(data=folder, web=WEB_FOLDER, host="127.0.0.1", port=0)
    async with serving(settings) as server, connect(server.url) as guest:
        times: dict[str, list[float]] = {
            "a page of the lobby": [],
            "opening a stored game": [],
            "making a table": [],
        }
        for number in range(21):
            asks = (guest.tables("finished", 50), guest.watch(f"T{number}"), guest.create(2))
            for taken, ask in zip(times.values(), asks, strict=True):
                start = time.perf_counter()
                await ask
                taken.append(time.perf_counter() - start)
    return json.dumps(
        {name: f"{statistics.median(each) * 1000:.1f} ms" for name, each in times.items()}
    )


if __name__ == "__main__":
    main()
