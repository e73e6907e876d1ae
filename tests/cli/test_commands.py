import asyncio
import json
import os
import signal
import sys
from contextlib import AsyncExitStack, suppress
from functools import partial
from urllib.parse import urlsplit

import pytest

from iceflow_client import connect
from tests.support.calls import call, calling
from tests.support.cases import case
from tests.support.commands import (
    ICEFLOW,
    address_in_banner,
    check_two_bots_and_a_watcher_agree_on_a_win,
    ended,
    hosting,
    run,
    seeded,
    started,
)
from tests.support.servers import serve

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.mark.slow
async def test_four_processes_play_to_a_win(tmp_path):
    async with hosting(tmp_path, env=seeded()) as (_, address):
        await check_two_bots_and_a_watcher_agree_on_a_win(tmp_path, address)


@pytest.mark.slow
async def test_a_game_goes_on_through_a_killed_server_and_leaves_no_worker_behind(tmp_path):
    async with hosting(tmp_path, "--bot-delay", 0) as (server, address), connect(address) as owner:
        table = await owner.create(2, start_when_full=True)
        await owner.add_bot("easy")
        link = f"{address}?table={table}"
        async with calling("watch", link, "--json") as watcher, AsyncExitStack() as stack:
            await owner.until(lambda: owner.view.spectators == 2)
            bot = await stack.enter_async_context(calling("bot", link, "--delay", 0))
            await owner.until(lambda: owner.view.step_count > 50)
            seen = await owner.steps()
            server.kill()
            # A worker that lived on would hold these pipes open.
            await ended(server)

            async with hosting(tmp_path, "--bot-delay", 0, "--port", urlsplit(address).port):
                status, lines, errors = await watcher.ended()
                assert (status, (await bot.ended())[0]) == (0, 0)
                await owner.until(lambda: owner.view.result)
                steps = await owner.steps()
    assert steps[: len(seen)] == seen
    assert [json.loads(line)["step"] for line in lines.splitlines()] == [s.step for s in steps]
    assert "Reconnecting" in errors


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_serve_reads_its_variables_logs_no_noise_and_stops_cleanly(tmp_path, stop):
    variables = {"HOST": "127.0.0.1", "PORT": "0", "DATA": str(tmp_path / "d"), "NAME": "Igloo"}
    environment = os.environ | {f"ICEFLOW_{name}": value for name, value in variables.items()}
    async with (
        started(*ICEFLOW, "serve", env=environment) as server,
        connect(address := await address_in_banner(server)) as client,
    ):
        assert client.server.name == "Igloo"
        assert await call("health", "--port", urlsplit(address).port) == (0, "", "")
        for noise in (b"", b"\x16\x03\x01 not HTTP\r\n\r\n", b"GET /ws HTTP/1.1\r\n\r\n"):
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
            writer.write(noise)
            writer.write_eof()
            with suppress(ConnectionError):
                await reader.read()
            writer.close()
        server.send_signal(stop)
        status, banner, errors = await ended(server)
    assert (status, errors) == (0, "")
    assert str(tmp_path / "d") in banner


async def test_replay_prints_where_a_record_ends(tmp_path):
    game = case("position 0")
    (tmp_path / "a.json").write_text(json.dumps(game["record"]))
    _, out, _ = await call("replay", tmp_path / "a.json", "--json")
    _, words, _ = await call("replay", tmp_path / "a.json")
    assert json.loads(out) == game["expect"]
    assert words.startswith("15 steps, all legal. It is Ada's decision.")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("replay illegal.json --json", 'step 2, "end": Setup starts with'),
        ("replay missing.json", "missing.json: No such file"),
        ("serve --host 127.0.0.1 --port {port} --data new", "is taken"),
        ("serve --host 127.0.0.1 --port 0 --data used", "Another server is using"),
        ("serve --host 127.0.0.1 --port 0 --data illegal.json/games", "Choose another folder"),
        ("watch 127.0.0.1:{away}", "No Ice Flow server answers"),
        ("watch 127.0.0.1:{port}", "No game is on"),
        ("watch 127.0.0.1:{port} --table NOPE", 'no table "NOPE"'),
        ("bot 127.0.0.1:{port}", "--new 2"),
        ("bot 127.0.0.1:{port} --new 2 --record nowhere/a.json", "Cannot write"),
        ("bot igloo:port", "not an address"),
    ],
)
async def test_an_expected_failure_is_one_line_that_says_what_to_do(tmp_path, arguments, advice):
    record = {"format": "iceflow-record/1", "players": ["A", "B"], "steps": ["station J1", "end"]}
    (tmp_path / "illegal.json").write_text(json.dumps(record))
    async with serve(tmp_path / "used") as server:
        async with serve(tmp_path / "gone") as gone:
            command = arguments.format(port=server.port, away=gone.port).split()
        # A server takes its process's signals, and so needs a process of its own.
        iceflow = partial(run, *ICEFLOW) if command[0] == "serve" else call
        status, out, errors = await iceflow(*command, cwd=tmp_path)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert advice in errors
