"""The `iceflow` command, in processes of its own."""

import asyncio
import json
import os
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from tests.support.forks import CAN_FORK, Forked

ICEFLOW = (sys.executable, "-m", "iceflow")
_SEEDED = Path(__file__).with_name("seeded")


@asynccontextmanager
async def _running(starting):
    process = await starting
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


def started(*command, **options):
    launch = asyncio.create_subprocess_exec
    return _running(launch(*map(str, command), stdout=PIPE, stderr=PIPE, **options))


async def ended(process):
    out, errors = await process.communicate()
    return process.returncode, *(each.decode().replace("\r\n", "\n") for each in (out, errors))


async def run(*command, **options):
    async with started(*command, **options) as process:
        return await ended(process)


async def address_in_banner(server):
    line = await server.stdout.readline()
    assert line, await ended(server)
    return re.search(r"http://\S+", line.decode())[0]


@asynccontextmanager
async def hosting(folder, *options, iceflow=ICEFLOW, env=None):
    """Yield a server's process and address. It is launched afresh only for `iceflow` or `env`."""
    serve = ("serve", "--host", "127.0.0.1", "--port", 0, "--data", "data", "--no-announce")
    if CAN_FORK and (iceflow, env) == (ICEFLOW, None):
        starting = _running(Forked.start((*serve, *options), folder))
    else:
        starting = started(*iceflow, *serve, *options, cwd=folder, env=env)
    async with starting as server:
        yield server, await address_in_banner(server)


def seeded():
    """Return an environment in which the command leaves nothing to chance."""
    return os.environ | {"PYTHONPATH": str(_SEEDED)}


async def check_two_bots_and_a_watcher_agree_on_a_win(folder, address, iceflow=ICEFLOW):
    """The server at `address` must be `seeded`."""
    async with AsyncExitStack() as stack:

        def start(*args):
            return stack.enter_async_context(started(*iceflow, *args, cwd=folder, env=seeded()))

        first = await start("bot", address, "--new", 2, "--delay", 0, "--record", "a.json")
        table = (await first.stdout.readline()).decode().strip()
        watcher = await start("watch", address, "--table", table, "--json")
        second = await start("bot", address, "--table", table, "--delay", 0)
        outcomes = await asyncio.gather(*map(ended, (first, second, watcher)))
    assert [status for status, _, _ in outcomes] == [0, 0, 0], outcomes

    record = json.loads((folder / "a.json").read_bytes())
    watched = [json.loads(line) for line in outcomes[2][1].splitlines()]
    assert watched == [{"n": n, "step": step} for n, step in enumerate(record["steps"], start=1)]
    status, out, _ = await run(*iceflow, "replay", "a.json", "--json", cwd=folder)
    assert (status, json.loads(out)["winner"]) == (0, record["result"]["winner"])
