"""Time that a player could not use is never charged, and time that was used is not given back."""

import asyncio
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from iceflow_server.hall import timekeeper
from iceflow_server.store.database import FILE_NAME
from tests.support.commands import hosting
from tests.support.servers import ADA, serve

HOUR = 3_600_000


async def timed_game(connection, seconds):
    """Seat one token twice. The clock of seat 1 then runs."""
    code = await connection.create(2, "Ada", start_when_full=True, clock=Clock(seconds))
    await connection.join(code, "Bo", 1)
    return code


def deadline(connection):
    clocks = connection.view.clocks
    return clocks.since + clocks.left[1]


async def test_a_sleep_that_the_system_counts_is_charged_to_nobody(server, monkeypatch):
    async with connect(server.url) as ada, connect(server.url) as watcher:
        await watcher.watch(await timed_game(ada, 600))
        before, real = deadline(watcher), timekeeper.server_time
        monkeypatch.setattr(timekeeper, "server_time", lambda: real() + HOUR)
        await watcher.until(lambda: deadline(watcher) >= before + HOUR)
        await ada.play("station J3")
        assert ada.view.clocks.left[1] > 500_000


async def test_a_stalled_loop_runs_out_no_clock(server, monkeypatch):
    async with connect(server.url) as ada:
        await timed_game(ada, 3)
        # To the loop and all that runs on it, a stall is a leap of this clock.
        monkeypatch.setattr(time, "monotonic", lambda real=time.monotonic: real() + 3.5)
        await ada.play("station J3")
        assert (ada.view.result, ada.view.clocks.left[1] > 0) == (None, True)


async def test_a_clean_stop_keeps_the_time_used_and_charges_none_for_the_outage(
    tmp_path, monkeypatch
):
    now = 0
    monkeypatch.setattr(timekeeper, "server_time", lambda: now)
    monkeypatch.setattr("iceflow_server.net.transport.connection.server_time", lambda: now)
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        code = await timed_game(ada, 600)
        now += 250
    now += HOUR
    for used in (250, 350):
        async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
            await ada.watch(code)
            assert deadline(ada) - now == 600_000 - used
            now += 100
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(code)
        await ada.play("station J3")
        assert ada.view.clocks.left == (600_000, 599_550)
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(code)
        assert (ada.view.clocks.left, ada.view.clocks.since) == ((600_000, 599_550), now)


@pytest.mark.slow
async def test_a_stop_a_full_disk_and_a_kill_each_charge_only_the_time_that_was_used(tmp_path):
    """Each outage must outlast a real clock, so they befall three servers at once."""
    async with asyncio.TaskGroup() as outages:
        for check, possible in (
            (check_a_stopped_process_runs_out_no_clock, sys.platform != "win32"),
            (check_clocks_stand_still_while_nothing_can_be_stored, sys.platform == "linux"),
            (check_a_kill_gives_back_only_the_time_since_the_last_save, True),
        ):
            if possible:
                (folder := tmp_path / check.__name__).mkdir()
                outages.create_task(check(folder))


async def check_a_stopped_process_runs_out_no_clock(folder):
    async with hosting(folder) as (server, address), connect(address) as ada:
        await timed_game(ada, 3)
        before = deadline(ada)
        server.send_signal(signal.SIGSTOP)
        await asyncio.sleep(3.5)
        server.send_signal(signal.SIGCONT)
        await ada.until(lambda: ada.view.result or deadline(ada) > before + 3000)
        await ada.play("station J3")


async def check_clocks_stand_still_while_nothing_can_be_stored(folder):
    import resource

    async with hosting(folder) as (server, address), connect(address) as ada:
        await timed_game(ada, 4)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        # Nobody has to try a move for the server to find out.
        await ada.until(lambda: ada.view.clocks.paused)
        left = ada.view.clocks.left[1]
        with pytest.raises(RefusedError, match="could not save"):
            await ada.act(requests.Pause, True)
        await asyncio.sleep(left / 1000 + 0.5)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await ada.until(lambda: ada.view.clocks.running == 1 or ada.view.result)
        await ada.play("station J3")
        assert 0 < ada.view.clocks.left[1] <= left


async def check_a_kill_gives_back_only_the_time_since_the_last_save(folder):
    async with hosting(folder) as (server, address), connect(address, token=ADA) as ada:
        code = await timed_game(ada, 600)
        with closing(sqlite3.connect(folder / "data" / FILE_NAME)) as database:
            query = "SELECT 1 FROM time_used WHERE milliseconds > 2500"
            while not database.execute(query).fetchone():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        server.kill()
    async with hosting(folder) as (_, address), connect(address, token=ADA) as ada:
        await ada.watch(code)
        await ada.play("station J3")
        assert 500_000 < ada.view.clocks.left[1] < 597_500
