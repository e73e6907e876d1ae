"""The servers, each in a process of its own on one core, and the tables at them."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import asdict, frozen

from bench import dialects
from bench.games import SEATS, Game
from bench.load import Audience, Load

PEERS = Path(__file__).with_name("peers")
OURS, FLOOR, RELAY, DURABLE = "Ice Flow", "floor", "framed once", "durable"
OTHER = "other checkout"
BOARDGAME_IO, COLYSEUS = "boardgame.io", "Colyseus"
_NODE = os.environ.get("NODE", "node")
_KINDS: dict[str, tuple[list[str], type[dialects.Dialect]]] = {
    OURS: ([sys.executable, "-m", "bench.servers.ours"], dialects.Ours),
    FLOOR: ([sys.executable, "-m", "bench.servers.floor"], dialects.Floor),
    RELAY: ([sys.executable, "-m", "bench.servers.floor", "--frame-once"], dialects.Floor),
    DURABLE: (
        [sys.executable, "-m", "bench.servers.floor", "--frame-once", "--durable"],
        dialects.Floor,
    ),
    BOARDGAME_IO: ([_NODE, str(PEERS / "boardgame.js")], dialects.BoardgameIo),
    COLYSEUS: ([_NODE, str(PEERS / "colyseus.js")], dialects.Colyseus),
}
NAMES = tuple(_KINDS)
_CORES = sorted(os.sched_getaffinity(0))
_tables = count()


def add_other(checkout: Path) -> None:
    """Enter another checkout's server, which runs from that checkout's own `.venv`."""
    python, script = checkout / ".venv/bin/python", checkout / "bench/servers/ours.py"
    _KINDS[OTHER] = ["env", f"PYTHONPATH={checkout}", str(python), str(script)], dialects.Ours


@frozen
class Server:
    name: str
    pid: int
    port: int
    games: list[Game]
    load: Load

    def cpu_seconds(self) -> float:
        """Read the process's own clock, which has all its threads and its time in the kernel."""
        return time.clock_gettime(~self.pid << 3 | 2)

    def resident_kib(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024

    def table(self, spectators: int, game: int = 0) -> Audience:
        return self.tables(spectators, [game])[0]

    def tables(self, spectators: int, games: list[int]) -> list[Audience]:
        made = [_KINDS[self.name][1](self.port, next(_tables), game) for game in games]
        return [self._filled(*each, spectators) for each in zip(made, games, strict=True)]

    def _filled(self, dialect: dialects.Dialect, game: int, spectators: int) -> Audience:
        moves = self.games[game].moves

        def send(index: int) -> None:
            audience.clients[moves[index].seat].send(dialect.intent(index, moves[index]))

        audience = Audience(send)
        for seat in (*range(SEATS), *[None] * spectators):
            client = dialect.join(seat)
            client.mark = dialect.mark
            audience.clients.append(client)
            self.load.add(client)
            self.load.pump(0)
        return audience

    def start_counting(self, *audiences: Audience) -> None:
        """Let the news of arrivals die down, so that every later update is a move's."""
        self.load.until_quiet(0.35)
        for audience in audiences:
            for client in audience.clients:
                client.audience = audience


@contextmanager
def running(name: str, games: list[Game], load: Load) -> Iterator[Server]:
    # Beside the checkout, since a temporary folder may be in memory, where commits cost nothing.
    with TemporaryDirectory(prefix=".bench-", dir=PEERS.parents[1]) as folder:
        path = Path(folder, "games.json")
        path.write_text(json.dumps([asdict(game) for game in games]))
        os.sched_setaffinity(0, _CORES[:1])
        environment = os.environ | {"NODE_ENV": "production"}
        with subprocess.Popen(
            [*_KINDS[name][0], path], stdout=subprocess.PIPE, env=environment
        ) as process:
            os.sched_setaffinity(0, _CORES[-1:])
            try:
                assert process.stdout
                yield Server(name, process.pid, int(process.stdout.readline()), games, load)
            finally:
                process.kill()
                os.sched_setaffinity(0, _CORES)
