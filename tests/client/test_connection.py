import asyncio
from contextlib import AsyncExitStack

import pytest

from iceflow_client import RefusedError, UnreachableError, connect
from iceflow_client.replica import GapError, Replica
from iceflow_protocol import limits
from iceflow_protocol.replies import Diff, Role, Snapshot
from tests.support.boards import shelf
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, serve, started_table, wire


@pytest.fixture
async def table(server):
    async with wire(server) as client:
        return await started_table(client)


async def test_a_refusal_carries_the_servers_code_and_sentence(server, table):
    async with connect(server.url, token=BO) as bo:
        await bo.watch(table)
        with pytest.raises(RefusedError, match="J1 is not a station") as refusal:
            await bo.play("station J1")
        assert (refusal.value.code, refusal.value.details) == ("not_a_station", {"at": "J1"})
        with pytest.raises(RefusedError, match="16384 bytes"):
            await bo.play("x" * 20_000)
        with pytest.raises(RefusedError, match="not valid Unicode"):
            await bo.join(table, "\udcff")


async def test_a_step_whose_answer_is_lost_happens_once(server, table):
    async with (
        relay_to(server) as relay,
        connect(f"127.0.0.1:{relay.port}", token=BO) as bo,
        connect(server.url) as spectator,
    ):
        await bo.watch(table)
        await spectator.watch(table)
        relay.swallowing = True
        playing = asyncio.create_task(bo.play("station J3"))
        await spectator.until(lambda: spectator.view.revision == 1)
        relay.cut()
        await playing

        assert bo.view.game == spectator.view.game
        assert [each.step for each in await bo.steps()] == ["station J3"]


async def test_silence_is_noticed_and_the_game_resumes(server, table, monkeypatch):
    async with relay_to(server) as relay, connect(f"127.0.0.1:{relay.port}", token=BO) as bo:
        with monkeypatch.context() as hurried:
            hurried.setattr(limits, "SILENCE_SECONDS", 0.5)
            await bo.watch(table)
            relay.swallowing = True
            await bo.until(lambda: not bo.online)
        relay.swallowing = False
        await bo.play("station J3")
        assert bo.view.revision == 1


async def test_players_are_back_in_their_seats_after_a_restart_with_no_second_draw(tmp_path):
    async with AsyncExitStack() as stack:
        async with serve(tmp_path) as server, wire(server) as raw:
            ada = await stack.enter_async_context(connect(server.url, token=ADA))
            await ada.watch(await started_table(raw, quick_start=True))
            await ada.play("draw")
            drawn = ada.view.game.decision.drawn
        await ada.until(lambda: not ada.online)

        async with serve(tmp_path, port=server.port):
            await ada.play(ada.choices[0].step)
            assert drawn.id in {floe.id for floe in ada.view.game.floes.values()}


async def test_a_server_that_stays_away_is_given_up_on(tmp_path):
    async with AsyncExitStack() as stack:
        async with serve(tmp_path) as server:
            client = await stack.enter_async_context(connect(server.url, patience=0))
        with pytest.raises(UnreachableError, match="has been away"):
            await client.until(lambda: False)


@pytest.mark.slow
async def test_a_latecomer_gets_the_steps_in_pages_and_then_live(server, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_PAGE", 7)
    async with connect(server.url) as owner, connect(server.url) as latecomer:
        table = await owner.create(2, quick_start=True)
        await owner.add_bot("easy")
        await owner.add_bot("easy")
        await owner.start()
        await latecomer.watch(table)
        history = [each async for each in latecomer.history()]
        await owner.until(lambda: owner.view.result)
        assert history == list(enumerate(await owner.steps(), start=1))


async def test_proxy_variables_are_ignored(server, monkeypatch):
    asked = []
    async with await asyncio.start_server(
        lambda _, writer: asked.append(writer.close()), "127.0.0.1", 0
    ) as proxy:
        for name in ("http_proxy", "https_proxy", "ws_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        async with connect(server.url) as client:
            assert (await client.tables("open"), asked) == ([], [])


def test_our_seats_outlast_a_snapshot_of_the_same_table_only():
    here, there = (Snapshot(0, None, {"code": code, "step_count": 0}) for code in "AB")
    replica = Replica(here)
    replica.apply(Role((1,), owner=False))
    assert (Replica(here, replica).role.seats, Replica(there, replica).role.seats) == ((1,), ())


def test_a_missed_diff_is_noticed():
    replica = Replica(Snapshot(4, None, {"step_count": 0}))
    with pytest.raises(GapError):
        replica.apply(Diff(6, {}, ()))


async def test_a_server_of_another_version_says_which_side_to_update(tmp_path, monkeypatch):
    monkeypatch.setattr("iceflow_server.net.server.RELEASE", "0.1.0")
    async with serve(tmp_path) as server:
        with pytest.raises(RefusedError, match=r"version 0\.1\.0 .* update the server"):
            async with connect(server.url):
                pass
    monkeypatch.setattr("iceflow_server.net.server.RELEASE", "10.0.0")
    told = []
    async with serve(tmp_path) as server, connect(server.url, notify=told.append) as guest:
        assert await guest.tables("open") == []
    assert [line.partition(": ")[2] for line in told] == ["update your client."]


async def test_a_server_that_comes_back_is_known_by_its_new_name_and_boards(tmp_path):
    async with AsyncExitStack() as stack:
        async with serve(tmp_path, name="Kitchen") as server:
            ada = await stack.enter_async_context(connect(server.url))
        await ada.until(lambda: not ada.online)
        async with serve(tmp_path, name="Attic", shelf=shelf(), port=server.port):
            await ada.until(lambda: ada.online)
            assert (ada.server.name, ada.server.offers[0].values[-1]) == ("Attic", "Long Strait")
