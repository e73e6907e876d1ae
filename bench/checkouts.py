"""A checkout's `iceflow serve`, on a disk as slow as is wanted, and somebody who plays at it."""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bench.person import Person

GAME: dict[str, Any] = {"rules": 2, "board": "chukchi", "quick_start": True}
"""Named in full, since what a table plays by default differs between releases."""
OPTIONS: dict[str, Any] = GAME | {"start_when_full": True}

_SLOW_DISK = """
#include <unistd.h>
int fsync(int file) { return usleep(MICROSECONDS); }
int fdatasync(int file) { return usleep(MICROSECONDS); }
"""


@contextmanager
def served(checkout: Path | None, flush_ms: int = 0) -> Iterator[int]:
    """Yield the port of this checkout's server, or of another's, run from that one's `.venv`."""
    python = checkout / ".venv/bin/python" if checkout else sys.executable
    with TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        if flush_ms:
            environment["LD_PRELOAD"] = shim = f"{folder}/slow.so"
            build = ["cc", "-shared", "-fPIC", f"-DMICROSECONDS={flush_ms * 1000}", "-o", shim]
            subprocess.run([*build, "-xc", "-"], input=_SLOW_DISK.encode(), check=True)
        place = "--host", "127.0.0.1", "--port", "0", "--data", "data", "--no-announce"
        command = [str(python), "-m", "iceflow", "serve", *place]
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                assert server.stdout
                ports = (re.search(rb"127\.0\.0\.1:(\d+)", line) for line in server.stdout)
                yield int(next(filter(None, ports))[1])
            finally:
                server.terminate()


async def steps(port: int, seats: int, pause: float, seed: int = 0) -> AsyncIterator[float]:
    """Play every seat of one game after another at random, and yield each step's wait."""
    random = Random(seed)
    while True:
        # Not the client library, which refuses the server of an earlier release.
        async with Person.at(port) as player:
            await player.sit("create", seats=seats, **OPTIONS)
            for seat, name in enumerate(("Bo", "Cy", "Di")[: seats - 1], 1):
                await player.act("join", name=name, seat=seat)
            while choices := await player.next_choices():
                await asyncio.sleep(pause * random.uniform(0.5, 1.5))
                began = time.monotonic()
                await player.play(random.choice(choices)["step"])
                yield time.monotonic() - began
