"""A slow or full disk costs nobody time, and leaves nothing half done."""

import asyncio
import sqlite3
import threading

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import club, requests
from iceflow_protocol.options import Clock
from iceflow_server.hall import timekeeper
from iceflow_server.net.transport import connection
from iceflow_server.store.commits import transaction
from tests.support.club import ask
from tests.support.servers import ADA, serve, wire


class Disk:
    """The server's time passes only here: as each flush takes it, and as a test says."""

    def __init__(self, monkeypatch):
        self.now, self.flush, self.full = 0, 0, False
        self.free, self.held = threading.Event(), asyncio.Event()
        self.free.set()
        loop, write = asyncio.get_running_loop(), transaction.write

        def slow_write(database, group):
            if not self.free.is_set():
                loop.call_soon_threadsafe(self.held.set)
                self.free.wait()
            if self.full:
                raise sqlite3.OperationalError("database or disk is full")
            # The clocks' own saving would fall on whoever happened to be thinking.
            self.now += self.flush * bool(group.lines)
            return write(database, group)

        monkeypatch.setattr(transaction, "write", slow_write)
        for module in timekeeper, connection:
            monkeypatch.setattr(module, "server_time", lambda: self.now)


@pytest.fixture
async def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
async def server(disk, tmp_path):
    async with serve(tmp_path) as running:
        yield running
        disk.free.set()


async def timed_game(player, seconds):
    code = await player.create(
        2, "Ada", start_when_full=True, quick_start=True, clock=Clock(seconds)
    )
    await player.join(code, "Bo", 1)
    return code


async def test_no_flush_is_charged_and_all_thinking_is(server, disk):
    async with connect(server.url) as ada:
        await timed_game(ada, 60)
        disk.flush = 200
        for kind in ("rotate", "fish", "end"):
            disk.now += 10
            await ada.play(next(each.step for each in ada.choices if each.kind == kind))
        assert ada.view.clocks.left == (59_970, 60_000)
        assert ada.view.clocks.since == disk.now == 630


async def test_a_step_is_not_charged_for_waiting_behind_its_senders_chat(server, disk):
    async with connect(server.url, token=ADA) as ada, wire(server) as raw:
        own = {"table": await timed_game(ada, 60), "token": ADA}
        step = {"revision": ada.view.revision, "step": ada.choices[0].step}
        disk.free.clear()
        await raw.send({"type": "say", "id": "say", "text": "Watch this", **own})
        await raw.send({"type": "play", "id": "play", **own, **step})
        # The socket itself answers a ping, and only once it has read what came before.
        await (await raw.socket.ping())
        await disk.held.wait()
        disk.now += 200
        disk.free.set()
        await ada.until(lambda: ada.view.revision > step["revision"])
        assert ada.view.clocks.left == (60_000, 60_000)


async def test_a_stall_under_anybodys_write_stops_the_clocks_and_costs_no_game(server, disk):
    async with connect(server.url) as ada, connect(server.url) as guest:
        await timed_game(ada, 3)
        step = ada.choices[0].step
        disk.free.clear()
        enrolling = asyncio.create_task(ask(guest, club.Enrol, "Cy"))
        await disk.held.wait()
        await ada.until(lambda: ada.view.clocks.paused)
        playing = asyncio.create_task(ada.play(step))
        disk.now += 4_000
        disk.free.set()
        await asyncio.gather(enrolling, playing)
        assert (ada.view.result, ada.view.clocks.left) == (None, (3_000, 3_000))


async def test_a_deletion_that_cannot_be_stored_leaves_the_table_as_it_was(server, disk):
    async with connect(server.url) as ada, connect(server.url, token=server.host_token) as host:
        code = await timed_game(ada, 60)
        before, disk.full = ada.view.step_count, True
        with pytest.raises(RefusedError, match="could not save"):
            await ask(host, club.DeleteTables, (code,))
        disk.full = False
        await ada.play(ada.choices[0].step)
        await ada.until(lambda: ada.view.step_count == before + 1)
        assert ada.may("undo")
        await ask(host, club.DeleteTables, (code,))
        with pytest.raises(RefusedError, match=code):
            await ada.act(requests.Resign, 0)
