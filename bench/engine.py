"""The engine alone, on the conformance cases, and the start of a server."""

import json
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from iceflow_server.engine import Position, reach
from iceflow_server.records import Record, read_record, replay
from iceflow_server.store.database import opened
from iceflow_server.table.views.choices import encoded_choices

_CASES = Path(__file__).parents[1] / "tests" / "cases"
_REPEATS = 5


def engine() -> dict[str, float]:
    games = _records("games.jsonl")
    seconds = _median_seconds(lambda: [replay(game) for game in games])
    figures = {"steps_a_second": sum(len(game.steps) for game in games) / seconds}
    positions = [each for each in map(replay, _records("positions.jsonl")) if reach(each)]
    works: dict[str, Callable[[Position], object]] = {"reach": reach, "choices": _sent_choices}
    for name, work in works.items():
        times = [_median_seconds(partial(work, each)) * 1000 for each in positions]
        figures |= {f"{name}_ms": statistics.median(times), f"{name}_worst_ms": max(times)}
    return figures


def start_up(data: Path | None = None) -> float:
    """Return the milliseconds from running `iceflow serve` to having its page."""
    with TemporaryDirectory() as empty:
        command = [sys.executable, "-m", "iceflow", "serve", "--host", "127.0.0.1", "--port", "0"]
        start = time.perf_counter()
        with subprocess.Popen(
            [*command, "--data", data or empty], stdout=subprocess.PIPE, text=True
        ) as server:
            assert server.stdout
            port = urlsplit(server.stdout.readline().split()[-1]).port
            with closing(HTTPConnection("127.0.0.1", port)) as browser:
                browser.request("GET", "/")
                browser.getresponse().read()
            elapsed = time.perf_counter() - start
            server.terminate()
    return elapsed * 1000


def commit(disk: Path) -> float:
    """Return the milliseconds that a bare, durable commit takes on a disk."""
    with TemporaryDirectory(prefix=".bench-", dir=disk) as folder, opened(Path(folder)) as database:
        database.execute("CREATE TABLE trial (n)")
        insert = partial(database.execute, "INSERT INTO trial VALUES (1)")
        return statistics.median(timeit.repeat(insert, number=1, repeat=300)) * 1000


def _sent_choices(position: Position) -> bytes:
    return encoded_choices(0, position)


def _median_seconds(work: Callable[[], object]) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=_REPEATS))


def _records(name: str) -> list[Record]:
    lines = (_CASES / name).read_bytes().splitlines()
    return [read_record(json.dumps(json.loads(line)["record"]).encode()) for line in lines]
