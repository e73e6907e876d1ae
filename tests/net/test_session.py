import asyncio
from contextlib import AsyncExitStack

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from iceflow_protocol import limits
from iceflow_server.table import holder_of
from tests.support.servers import ADA, BO, CY, serve, started_table, wire


@pytest.mark.parametrize(
    ("first", "code", "advice"),
    [
        ({"type": "hello", "protocol": 0}, "client_too_old", "update your client"),
        ({"type": "hello", "protocol": 2, "new": 1}, "server_too_old", "update the server"),
        ({"type": "ping"}, "hello_first", "must be hello"),
        ("hello", "malformed", "a map with a type"),
    ],
)
async def test_a_wrong_first_message_is_told_why_and_shown_out(server, first, code, advice):
    async with wire(server, hello=False) as client:
        await client.send(first)
        refusal = await client.answer()
        await client.socket.wait_closed()
    assert refusal["code"] == code
    assert advice in refusal["message"]


async def test_a_connection_that_never_speaks_is_shown_out(server, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0)
    async with wire(server, hello=False) as client:
        assert (await client.answer())["code"] == "hello_first"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"token": ADA}, "not_your_decision"),
        ({"token": CY}, "not_seated"),
        ({"token": holder_of(BO)}, "not_seated"),
        ({"token": ""}, "bad_token"),
        ({"revision": 4}, "stale"),
        ({"table": "NOPE"}, "no_such_table"),
        ({"step": "station J1"}, "not_a_station"),
        ({"step": "floe 1"}, "station_first"),
        ({"step": "teleport A2"}, "unknown_step"),
        ({"step": "station"}, "unreadable_step"),
        ({"step": ["station", "J1"]}, "malformed"),
    ],
)
async def test_a_bad_step_gets_a_clear_refusal_and_disturbs_nobody(server, change, code):
    async with wire(server) as sender, wire(server) as spectator:
        table = await started_table(sender)
        await spectator.ask("watch", table=table)
        good = {"table": table, "token": BO, "revision": 0, "step": "station J3"}

        refusal = await sender.ask("play", **good | change)
        assert (refusal["type"], refusal["code"]) == ("refused", code)
        assert refusal["message"].endswith(".")

        assert (await sender.ask("play", **good))["type"] == "accepted"
        await spectator.settle()
    assert [step for diff in spectator.all("diff") for step in diff["steps"]] == [
        {"step": "station J3", "seat": 1, "kind": "station", "to": "J3"}
    ]
    assert not spectator.all("refused")


@pytest.mark.parametrize("frame", ["text", b"", b"\xc1", msgpack.packb({"type": "play", "id": 3})])
async def test_a_connection_goes_on_after_rubbish(server, frame):
    async with wire(server) as client:
        await client.socket.send(frame)
        assert (await client.answer())["code"] == "malformed"
        assert (await client.ask("list_tables", status="open"))["tables"] == []


@pytest.mark.parametrize(
    ("kind", "fields", "outcome"),
    [
        ("list_steps", {"after": -1}, "malformed"),
        ("list_steps", {"after": 2**64 - 1}, "steps"),
        ("add_bot", {"token": ADA, "level": "godlike"}, "no_such_level"),
        ("vacate", {"token": ADA, "seat": 0}, "already_started"),
    ],
)
async def test_odd_values_are_answered(server, kind, fields, outcome):
    async with wire(server) as client:
        answer = await client.ask(kind, table=await started_table(client), **fields)
    assert answer.get("code", answer["type"]) == outcome


async def test_a_frame_over_the_limit_closes_only_its_connection_and_names_the_limit(server):
    async with wire(server) as client, wire(server) as other:
        await client.socket.send(bytes(16 * 1024 + 1))
        with pytest.raises(ConnectionClosed, match="16384 bytes"):
            await client.answer()
        assert await started_table(other)


async def test_a_flood_is_refused_with_the_limit_and_each_request_still_answered_once(
    server, monkeypatch
):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 5)
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 20)
    async with wire(server) as client:
        for number in range(30):
            await client.send({"type": "unwatch", "id": str(number)})
        answers = [await client.answer() for _ in range(30)]
    assert [answer["id"] for answer in answers] == list(map(str, range(30)))
    assert {"limit": 20} in [
        answer["args"] for answer in answers if answer.get("code") == "too_fast"
    ]


async def test_a_full_server_says_so(tmp_path):
    async with (
        serve(tmp_path, max_connections=1) as server,
        wire(server),
        wire(server, hello=False) as late,
    ):
        assert (await late.answer())["code"] == "too_many_connections"


async def test_of_ten_who_ask_for_the_last_seat_one_gets_it(server):
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(wire(server)) for _ in range(10)]
        table = (await clients[0].ask("create", token=ADA, seats=2, name="Ada"))["table"]
        answers = await asyncio.gather(
            *(
                each.ask("join", table=table, token=f"{BO} {n}", name="Bo")
                for n, each in enumerate(clients)
            )
        )
    assert sorted(each.get("code", "seated") for each in answers) == ["seated"] + ["table_full"] * 9


async def test_an_intent_sent_again_after_a_restart_acts_once(tmp_path):
    for _ in range(2):
        async with serve(tmp_path) as server, wire(server) as client:
            table = await started_table(client, id="the table")
            answer = await client.ask(
                "play", id="the step", table=table, token=BO, revision=0, step="station J3"
            )
            assert answer["type"] == "accepted"
            assert len((await client.ask("list_steps", table=table))["steps"]) == 1
            assert len((await client.ask("list_tables", status="playing"))["tables"]) == 1


async def test_whoever_has_listed_tables_is_told_once_that_the_list_is_old(server):
    async with wire(server) as lobby, wire(server) as other:
        await lobby.ask("list_tables", status="open")
        await started_table(other)
        await lobby.settle()
    assert len(lobby.all("lobby_changed")) == 1


async def test_no_token_is_stored_sent_or_logged(server, tmp_path, caplog):
    caplog.set_level("INFO")
    async with wire(server) as client:
        table = await started_table(client, quick_start=True)
        await client.ask("watch", table=table, token=ADA)
        await client.ask("list_tables", status="playing")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert holder_of(ADA).encode() in stored
    assert ADA.encode() not in stored
    for secret in (ADA, holder_of(ADA)):
        assert secret not in repr(client.heard) + caplog.text
