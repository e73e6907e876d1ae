"""`iceflow serve` in the hands of somebody who is no programmer."""

import asyncio
import os
import socket
import sys
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from iceflow_client import connect
from iceflow_protocol import DEFAULT_PORT
from iceflow_server.store.database import FILE_NAME
from tests.support.club import players, won_by
from tests.support.commands import ICEFLOW, address_in_banner, ended, run, started
from tests.support.games import new_table
from tests.support.servers import put_in_store, serve

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs a terminal, and $BROWSER"),
]
SERVE = (*ICEFLOW, "serve", "--host", "127.0.0.1", "--no-announce", "--bot-delay", "0")


@pytest.fixture
async def opened(tmp_path, monkeypatch):
    """The links that a stand-in for the browser is given."""
    links = asyncio.Queue()

    async def note(reader, writer):
        links.put_nowait((await reader.read()).decode().strip())
        writer.close()

    async with await asyncio.start_server(note, "127.0.0.1", 0) as listener:
        port = listener.sockets[0].getsockname()[1]
        (browser := tmp_path / "browser").write_text(
            f'#!/usr/bin/env bash\necho "$1" > /dev/tcp/127.0.0.1/{port}\n'
        )
        browser.chmod(0o755)
        monkeypatch.setenv("BROWSER", str(browser))
        yield links


@pytest.fixture
def terminal():
    keyboard, screen = os.openpty()
    yield keyboard, screen
    os.close(keyboard)
    os.close(screen)


async def test_two_double_clicks_at_once_open_one_server_beside_a_port_in_use(tmp_path, opened):
    command = (*SERVE, "--open", "--data", tmp_path / "data")
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        async with started(*command) as one, started(*command) as two:
            link, again = await opened.get(), await opened.get()
            said = {await each.stdout.readline(): each for each in (one, two)}
            (spare,) = (each for line, each in said.items() if b"already running" in line)
            assert (await ended(spare))[0] == 0
            async with connect(link.partition("#")[0]):
                pass
    token = (tmp_path / "data" / "host-token.txt").read_text().strip()
    assert link == again
    assert link.endswith(f"/#host={token}")
    assert urlsplit(link).port > DEFAULT_PORT


async def test_a_port_that_was_asked_for_is_not_exchanged(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        status, _, errors = await run(*SERVE, "--open", "--port", port, "--data", tmp_path)
    assert (status, f"Port {port} is taken" in errors) == (1, True)


async def test_a_double_click_on_spoiled_games_offers_the_last_copy(tmp_path, opened, terminal):
    await put_in_store(data := tmp_path / "data", new_table(quick_start=True))
    async with serve(data, keep_copies=True):
        pass
    (data / FILE_NAME).write_bytes(b"spoiled" * 1000)
    os.write(terminal[0], b"\n")
    async with started(*SERVE, "--open", "--port", 0, "--data", data, stdin=terminal[1]) as server:
        assert b"damaged or missing" in await server.stdout.readline()
        async with connect((await opened.get()).partition("#")[0]) as guest:
            assert [table.code for table in await guest.tables("playing")] == ["TEST"]


async def test_a_terminal_that_is_paused_stops_no_game_no_bot_and_no_exit(tmp_path, terminal):
    import termios

    command = (*SERVE, "--port", "0", "--data", tmp_path)
    server = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=terminal[1]
    )
    with closing(server._transport):
        address = await address_in_banner(server)
        # As Ctrl+S does.
        termios.tcflow(terminal[1], termios.TCOOFF)
        async with players(address, "Ada", "Bo") as (ada, bo):
            await won_by(ada, bo)
            await ada.create(2, "Ada", start_when_full=True)
            await ada.add_bot("easy")
            await ada.until(lambda: ada.view.step_count and ada.choices)
        server.terminate()
        assert await server.wait() == 0


WITH_A_POOL = """
import multiprocessing, subprocess, sys
from iceflow import api

def first(count):
    return count - count

class Mine:
    def __init__(self):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(9999)"])

    def choose(self, position, random):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            raise ValueError(f"the pool said {pool.apply(first, [7])}")
"""


async def test_a_bots_own_processes_can_import_it_and_end_with_it(tmp_path):
    (tmp_path / "mine.py").write_text(WITH_A_POOL)
    # One that lived on would hold the pipes open, and this would never return.
    status, _, errors = await run(
        *(*ICEFLOW, "arena", "mine.py:Mine", "easy", "--games", 1, "--time-limit", 300),
        cwd=tmp_path,
    )
    assert (status, "the pool said 0" in errors) == (0, True)
