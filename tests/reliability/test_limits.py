import asyncio
import sys
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from iceflow_client import RefusedError, connect
from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.requests import Close, Create
from iceflow_server.hall import Guest, Hall
from iceflow_server.net.transport import sockets
from iceflow_server.store import Store
from tests.support.commands import ICEFLOW, ended, hosting, run
from tests.support.games import new_table
from tests.support.servers import ADA, BO, fetch, serve, started_table, wire

CAPPED = ("sh", "-c", 'ulimit -d 400000 && ulimit -t 30 && exec "$@"', "-", *ICEFLOW)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps on a process")


def coming_from(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.slow
@linux_only
async def test_under_a_cap_on_memory_and_time_each_limit_is_named_and_the_game_goes_on(tmp_path):
    options = ("--max-connections", 3, "--max-tables", 1)
    async with hosting(tmp_path, *options, iceflow=CAPPED) as (process, address):
        server = SimpleNamespace(port=urlsplit(address).port)
        async with wire(server) as player, wire(server) as noisy:
            table = await started_table(player)
            for frame, named in (
                (b"\x82\xa4type\xa4ping\xa1x" + b"\x91" * 9 + b"\x00", "8 levels"),
                (b"\x91" * 16_000, "8 levels"),
                (b"\xdd\xff\xff\xff\xff", "not one msgpack value"),
                (b"\xdc\x3e\x80" * 5_000, "cannot be read|8 levels"),
            ):
                await noisy.socket.send(frame)
                message = (await noisy.answer())["message"]
                assert any(each in message for each in named.split("|"))
            for kind, fields, named in (
                ("join", {"table": table, "name": "x" * 25}, "24 characters"),
                ("say", {"table": table, "name": "x", "text": "x" * 501}, "500 characters"),
                ("create", {"seats": 2}, "1 open tables"),
            ):
                assert named in (await noisy.ask(kind, token="x" * 20, **fields))["message"]
            async with wire(server), wire(server, hello=False) as fourth:
                assert "3 connections" in (await fourth.answer())["message"]
            with suppress(ConnectionClosed):
                await noisy.socket.send(msgpack.packb(bytes(400_000)))
            await noisy.socket.wait_closed()
            step = {"table": table, "token": BO, "revision": 0, "step": "station J3"}
            assert (await player.ask("play", **step))["type"] == "accepted"
        process.terminate()
        status, _, log = await ended(process)
    assert (status, "Traceback" in log, "frame_too_big 1" in log) == (0, False, True)


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b" " * (limits.RECORD_BYTES + 1), "8 MiB"),
        (b"[" * 1_000_000, "nested too deeply"),
        (
            b'{"format": "iceflow-record/1", "players": ["a", "b"], "steps": [%b""]}'
            % (b'"",' * 100_000),
            "100,000 steps",
        ),
        (
            b'{"format": "iceflow-record/1", "players": ["a", "b"], "steps": [%b0]}'
            % (b"0," * 3_000_000),
            "100,000 steps",
        ),
        (
            b'{"format": "iceflow-record/1", "steps": [], "players": [%b0]}' % (b"0," * 3_000_000),
            "players",
        ),
    ],
    ids=["bytes", "depth", "steps", "steps of the wrong type", "players"],
)
async def test_under_a_cap_a_huge_record_is_refused_by_name(tmp_path, content, named):
    (tmp_path / "huge.json").write_bytes(content)
    status, _, errors = await run(*CAPPED, "replay", tmp_path / "huge.json")
    assert (status, errors.count("\n")) == (1, 1)
    assert named in errors


async def test_one_address_cannot_take_the_last_connections(tmp_path):
    async with serve(tmp_path, max_connections=20) as server, AsyncExitStack() as stack:
        for _ in range(18):
            await stack.enter_async_context(wire(server))
        async with wire(server, hello=False) as greedy:
            assert (await greedy.answer())["code"] == "too_many_of_your_connections"
        async with wire(server, **coming_from("192.168.1.9")) as other:
            assert (await other.ask("list_tables", status="open"))["tables"] == []


async def test_sockets_that_never_speak_make_way_and_are_dropped_in_time(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "PENDING_SOCKETS", 2)
    async with serve(tmp_path, max_connections=1) as server:
        silent = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(3)]
        assert (await fetch(server, "/health"))[0].status == 200
        monkeypatch.setattr(limits, "REQUEST_SECONDS", 0)
        silent.append(await asyncio.open_connection("127.0.0.1", server.port))
        for reader, _ in (silent[0], silent[-1]):
            with suppress(ConnectionError):
                assert await reader.read() == b""
        for _, writer in silent:
            writer.close()


async def test_neither_a_connection_nor_an_address_can_take_the_last_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_CONNECTION", 12)
    async with Store.open(tmp_path) as store, Hall.open(store, bot_delay=0, max_tables=20) as hall:
        codes = []

        async def make_all(guest):
            with pytest.raises(RefusalError) as refusal:  # noqa: PT012
                while True:
                    codes.append(await hall.submit(Create(str(len(codes)), ADA, 2), guest))
            return len(codes), refusal.value.reason.code

        assert await make_all(first := Guest("a")) == (12, "too_many_of_your_tables")
        await hall.submit(Close("close", codes[0], ADA))
        assert await make_all(first) == (13, "too_many_of_your_tables")
        assert await make_all(Guest("a")) == (19, "too_many_of_your_tables")
        assert await make_all(Guest("b")) == (21, "too_many_tables")


async def test_an_address_that_asks_for_much_waits_and_keeps_nobody_else_waiting(
    server, monkeypatch
):
    monkeypatch.setattr(limits, "COSTLY_BURST", 1)
    monkeypatch.setattr(limits, "COSTLY_PER_SECOND", 1e-6)
    async with wire(server, **coming_from("10.0.0.1")) as noisy, wire(server) as player:
        await noisy.ask("list_tables", status="open")
        waiting = asyncio.create_task(noisy.ask("list_tables", status="open"))
        table = await started_table(player)
        await player.ask("play", table=table, token=BO, revision=0, step="station J3")
        assert not waiting.done()
        waiting.cancel()


async def test_only_tables_that_never_started_and_that_nobody_is_at_expire(tmp_path, monkeypatch):
    async with Store.open(tmp_path) as store, Hall.open(store, bot_delay=0) as hall:
        await store.commit(new_table(), None)
        abandoned, attended = [await hall.submit(Create(name, ADA, 2, name)) for name in "ab"]
        await hall.room(attended)
        await hall.expire()
        assert len(await hall.find([abandoned, attended, "TEST"])) == 3
        monkeypatch.setattr(limits, "ABANDONED_SECONDS", 0)
        await hall.expire()
        found = await hall.find([abandoned, attended, "TEST"])
        assert {table.code for table in found} == {attended, "TEST"}


async def test_games_that_have_long_stood_still_do_not_fill_the_server(tmp_path, monkeypatch):
    async with serve(tmp_path, max_tables=1) as server, connect(server.url) as ada:
        await ada.create(2)
        with pytest.raises(RefusedError, match="full"):
            await ada.create(2)
        monkeypatch.setattr(limits, "DORMANT_SECONDS", 0)
        await ada.create(2)
