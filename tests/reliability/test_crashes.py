"""Real processes, killed under load. `--kills 200` is the long run."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import AsyncExitStack, closing
from random import Random
from urllib.parse import urlsplit

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import club, requests
from iceflow_server.store.database import FILE_NAME
from tests.support.calls import call
from tests.support.club import ask, players, ratings, seated, won_by
from tests.support.commands import ended, hosting
from tests.support.crowd import crowd_at
from tests.support.relay import relay_to
from tests.support.servers import serve

KILLS_FOR_A_CROWD = 20


def soundness(folder, scratch):
    """Check a copy, so that the next server still has to recover the real one by itself."""
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(folder, scratch)
    with closing(sqlite3.connect(scratch / FILE_NAME)) as database:
        every = "SELECT code, n FROM steps UNION ALL SELECT code, n FROM journal"
        gaps = f"SELECT code FROM ({every}) GROUP BY code HAVING count(*) != max(n)"
        checks = ("PRAGMA integrity_check", "PRAGMA foreign_key_check", gaps)
        return [row for check in checks for row in database.execute(check)]


@pytest.mark.slow
async def test_no_kill_loses_an_accepted_step_or_harms_the_database(tmp_path, request):
    random, left, accepted = Random(0), request.config.getoption("--kills"), 0
    async with AsyncExitStack() as running, relay_to(None) as relay:

        async def start():
            process, address = await running.enter_async_context(hosting(tmp_path))
            relay.target, relay.refusing = urlsplit(address).port, False
            return process

        async def kill(crowd, times):
            nonlocal server
            for _ in range(times):
                await crowd.made(random.randint(1, 150))
                await asyncio.sleep(random.uniform(0, 0.003))
                server.kill()
                relay.refusing = True
                await running.aclose()
                assert soundness(tmp_path / "data", tmp_path / "copy") == [("ok",)]
                server = await start()

        server, address = await start(), f"127.0.0.1:{relay.port}"
        while times := min(left, KILLS_FOR_A_CROWD):
            async with crowd_at(address, random, tables=10) as crowd:
                await crowd.play(until=kill(crowd, times))
                await crowd.check(address)
            left, accepted = left - times, accepted + crowd.counts["accepted"]
    print(f"{accepted} steps and undos accepted")
    assert accepted


@pytest.mark.slow
async def test_a_kill_as_a_game_ends_neither_loses_nor_doubles_a_rating(tmp_path, request):
    random, kills = Random(0), request.config.getoption("--kills")
    async with AsyncExitStack() as running, relay_to(None) as relay:

        async def start():
            process, address = await running.enter_async_context(hosting(tmp_path))
            relay.target, relay.refusing = urlsplit(address).port, False
            return process

        server = await start()
        async with players(f"127.0.0.1:{relay.port}", "Ada", "Bo") as (ada, bo):
            for _ in range(kills):
                await seated(ada, bo)
                # Bo never hears the answer, and so sends his resignation to the next server too.
                relay.swallowing = True
                resigning = asyncio.create_task(bo.act(requests.Resign, 1))
                await asyncio.sleep(random.uniform(0, 0.01))
                server.kill()
                relay.refusing, relay.swallowing = True, False
                await running.aclose()
                server = await start()
                await resigning
            stored = await ratings(ada)
    assert [games for _, games in stored.values()] == [kills, kills]
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as database, database:
        database.execute("UPDATE players SET mu = 0")
    async with (
        serve(tmp_path / "data") as server,
        connect(server.url, token=server.host_token) as host,
        players(server.url, "Cy", "Di") as others,
    ):
        # Deleting a rated game has all the others rated afresh.
        await ask(host, club.DeleteTables, (await won_by(*others),))
        assert await ratings(host) == stored


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_the_step_names_the_folder_and_is_got_over(tmp_path):
    import resource

    async with hosting(tmp_path) as (server, address), connect(address) as ada:
        await ada.create(2, "Ada", start_when_full=True)
        await ada.join(ada.view.code, "Bo", 1)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        with pytest.raises(RefusedError, match="could not save that, so it did not happen"):
            await ada.play("station J3")
        assert ada.view.step_count == 0
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await ada.play("station J2")
        assert [played.step for played in await ada.steps()] == ["station J2"]
        server.terminate()
        log = (await ended(server))[2]
    assert "Nothing can be saved in data, " in log
    assert '"Ada", "Bo"' in log
    assert "Refused: not_stored 1" in log


async def test_a_running_server_is_backed_up_by_one_command_and_the_copy_serves(server, tmp_path):
    backup = ("backup", tmp_path / "copy", "--data", tmp_path)
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await ada.add_bot()
        assert (await call(*backup))[0] == 0
        status, _, errors = await call(*backup)
    assert (status, "holds games already" in errors) == (1, True)
    async with (
        serve(tmp_path / "copy") as restored,
        connect(restored.url, token=ada.token) as again,
    ):
        await again.watch(code)
        assert (again.seats, again.view.game) == ((0,), ada.view.game)
