"""The table's features through real sockets, where time, presence and storage come into it."""

from contextlib import AsyncExitStack

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import limits, requests
from iceflow_protocol.options import Clock
from iceflow_protocol.view import Result
from tests.support.positions import record
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, serve, started_table, wire


@pytest.fixture
async def table(server):
    async with wire(server) as raw:
        return await started_table(raw, quick_start=True)


@pytest.fixture
async def ada(server, table):
    async with connect(server.url, token=ADA) as connection:
        await connection.watch(table)
        yield connection


def rotation(connection, spin):
    return next(choice.step for choice in connection.choices if choice.spin == spin)


async def test_history_tells_of_each_undo(server, table, ada):
    async with connect(server.url) as watcher:
        await watcher.watch(table)
        history, setup = watcher.history(), ada.view.step_count
        for _ in range(setup):
            await anext(history)
        await ada.play(first := rotation(ada, "cw"))
        await ada.undo()
        await ada.play(second := rotation(ada, "ccw"))
        await ada.act(requests.Resign, 0)
        told = [(number, played and played.step) async for number, played in history]
    assert told == [(setup + 1, first), (setup, None), (setup + 1, second)]


async def test_a_step_that_was_replaced_while_we_were_away_is_replaced_for_us(server, table, ada):
    async with relay_to(server) as relay, connect(f"127.0.0.1:{relay.port}") as watcher:
        await ada.play(rotation(ada, "cw"))
        await watcher.watch(table)
        await watcher.steps()
        relay.swallowing = True
        await ada.undo()
        await ada.play(rotation(ada, "ccw"))
        relay.cut()
        await watcher.until(lambda: watcher.view.revision == ada.view.revision)
        assert await watcher.steps() == await ada.steps()


async def test_undos_chat_and_a_rematch_outlive_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_LINES", 5)
    monkeypatch.setattr(limits, "CHAT_PER_PAGE", 2)
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        table = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await ada.add_bot()
        await ada.play(rotation(ada, "cw"))
        await ada.undo()
        for word in "abcdefg":
            await ada.act(requests.Say, word)
        await ada.act(requests.Resign, 0)
        await ada.act(requests.Rematch)
        view, steps = ada.view, await ada.steps()
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        assert (ada.view.game, ada.view.revision) == (view.game, view.revision)
        assert await ada.steps() == steps
        assert [line.text for line in await ada.chat()] == list("cdefg")
        await ada.watch(ada.view.rematch)
        assert (ada.seats, [seat.wins for seat in ada.view.seats]) == ((1,), [1, 0])


async def test_a_clock_runs_out_with_nobody_doing_anything(server):
    async with connect(server.url) as ada, connect(server.url) as bo:
        await bo.join(await ada.create(2, "Ada", start_when_full=True, clock=Clock(1)), "Bo")
        await ada.until(lambda: ada.view.result)
        assert (ada.view.result, ada.view.seats[1].out) == (Result("last_seat", 0), "time")
        assert (ada.seconds_left(0), ada.seconds_left(1)) == (1, 0)


async def test_a_bot_plays_a_lent_seat_until_its_player_returns(server, table):
    async with connect(server.url, token=BO) as bo, AsyncExitStack() as stack:
        await bo.watch(table)
        await bo.act(requests.Lend, 0)
        await bo.until(lambda: bo.choices)
        ada = await stack.enter_async_context(connect(server.url, token=ADA))
        await ada.watch(table)
        assert not ada.view.seats[0].lent
        with pytest.raises(RefusedError, match="Ada is here"):
            await bo.act(requests.Lend, 0)


async def test_the_hosts_token_owns_every_table_and_outlives_a_restart(tmp_path):
    async with serve(tmp_path) as first, wire(first) as raw:
        table = (await raw.ask("create", token=ADA, seats=2))["table"]
    async with serve(tmp_path) as server, connect(server.url, token=first.host_token) as host:
        await host.watch(table)
        await host.act(requests.Close)
        assert (host.owner, host.view.result, host.view.game) == (True, Result("closed"), None)
        assert await host.tables("open") + await host.tables("finished") == []


async def test_a_spectator_looks_back_and_a_player_asks_why_not(ada):
    before, count = ada.view.game, ada.view.step_count
    await ada.play(rotation(ada, "cw"))
    assert await ada.look_back(count) == before
    with pytest.raises(RefusedError, match=f"has {count + 1} steps"):
        await ada.look_back(count + 2)
    with pytest.raises(RefusedError, match="cliffs on A1"):
        await ada.explain("A1", at=before.explorers[0][0])


async def test_tables_are_found_by_their_codes(server, table):
    async with wire(server) as raw:
        found = await raw.ask("find_tables", codes=["NOPE", table.lower()])
    assert [each["code"] for each in found["tables"]] == [table]


async def test_a_scene_is_played_by_the_rules_and_leaves_no_table(server):
    scene = {"board": "bering", "players": ["You", "Bo"], "position": record("I2:1")["position"]}
    async with wire(server) as raw:
        drawn, illegal, broken = [
            await raw.ask("rehearse", scene=scene | change)
            for change in ({"steps": ["draw"]}, {"steps": ["end"]}, {"position": {}})
        ]
        assert drawn["view"]["game"]["decision"]["kind"] == "place"
        assert {choice["kind"] for choice in drawn["choices"]} == {"place"}
        assert (illegal["code"], broken["code"]) == ("floe_action_owed", "bad_scene")
        assert (await raw.ask("explain", scene=scene, at="J2", to="J3"))["code"] == "cliff"
        assert (await raw.ask("list_tables", status="playing"))["tables"] == []
