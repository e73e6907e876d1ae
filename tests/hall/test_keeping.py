"""A seat, a table and a share stay their owner's."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from iceflow_client import connect
from iceflow_protocol import limits, requests
from iceflow_server.hall import hall
from iceflow_server.store import Store
from iceflow_server.store.database import FILE_NAME
from tests.support.servers import ADA, BO, serve, started_table, wire

DAY = 86_400


@pytest.fixture(autouse=True)
def _quick_sweeps(monkeypatch):
    monkeypatch.setattr(hall, "_SWEEP_SECONDS", 0.02)


def age(folder, code, seconds):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        query = "UPDATE tables SET changed_at = changed_at - ? WHERE code = ?"
        database.execute(query, (seconds, code))


async def until_gone(raw, code):
    while (await raw.ask("find_tables", codes=[code]))["tables"]:
        await raw.next("lobby_changed")


async def test_an_unstarted_table_lasts_a_week(server, tmp_path):
    async with wire(server) as raw:
        kept, old = [(await raw.ask("create", token=ADA, seats=3))["table"] for _ in range(2)]
        age(tmp_path, kept, 6 * DAY)
        age(tmp_path, old, 8 * DAY)
        await until_gone(raw, old)
        assert (await raw.ask("watch", table=old))["code"] == "no_such_table"
        assert (await raw.ask("join", table=kept, token=BO, name="Bo"))["type"] == "accepted"


@pytest.mark.parametrize("stays", [True, False], ids=["at the result", "after a restart"])
async def test_a_rematch_that_has_expired_can_be_asked_for_again(tmp_path, stays):
    async def ask_again(ada):
        await ada.until(lambda: not ada.view.rematch)
        await ada.act(requests.Rematch)
        await ada.watch(ada.view.rematch)
        assert ada.view.previous == code

    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        async with wire(server) as raw:
            await ada.watch(code := await started_table(raw))
            await ada.act(requests.Resign, 0)
            await ada.act(requests.Rematch)
            age(tmp_path, rematch := ada.view.rematch, 8 * DAY)
            await until_gone(raw, rematch)
        if stays:
            await ask_again(ada)
            return
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(code)
        await ask_again(ada)


async def test_a_player_who_comes_back_while_a_lend_is_being_stored_keeps_the_seat(
    server, monkeypatch
):
    real, writing, go_on = Store.commit, asyncio.Event(), asyncio.Event()

    async def slowly(*arguments):
        writing.set()
        await go_on.wait()
        await real(*arguments)

    async with wire(server) as bo, wire(server) as ada:
        code = await started_table(bo, quick_start=True)
        before = (await bo.ask("list_steps", table=code))["steps"]
        monkeypatch.setattr(Store, "commit", slowly)
        lending = asyncio.create_task(bo.ask("lend", table=code, token=BO, seat=0))
        await writing.wait()
        await ada.send({"type": "watch", "id": "back", "table": code, "token": ADA})
        await ada.next("snapshot")
        go_on.set()
        assert (await lending)["type"] == (await ada.answer())["type"] == "accepted"
        (table,) = (await bo.ask("find_tables", codes=[code]))["tables"]
        assert not table["seats"][0].get("lent")
        assert (await bo.ask("list_steps", table=code))["steps"] == before


async def test_an_abandoned_game_stops_counting_against_its_maker(server, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_CONNECTION", 1)
    async with wire(server) as raw, wire(server) as other:
        abandoned = await started_table(raw)
        assert (await raw.ask("create", token=ADA, seats=2))["code"] == "too_many_of_your_tables"
        age(tmp_path, abandoned, 2 * DAY)
        # This one's going shows that a whole sweep has passed.
        for _ in range(2):
            marker = (await other.ask("create", token=BO, seats=2))["table"]
            age(tmp_path, marker, 8 * DAY)
            await until_gone(other, marker)
        assert (await raw.ask("create", token=ADA, seats=2))["type"] == "accepted"


@pytest.mark.slow
async def test_the_servers_bots_play_the_same_game_from_the_same_seed(tmp_path):
    async def game(folder):
        async with (
            serve(tmp_path / folder, pick=Random(5).randrange) as server,
            connect(server.url) as owner,
        ):
            await owner.create(2, start_when_full=True)
            for _ in range(2):
                await owner.add_bot("easy")
            await owner.until(lambda: owner.view.step_count >= 70)
            return (await owner.steps())[:70]

    assert await game("first") == await game("second")
