"""One guest's long games keep nobody else waiting. How fast is for `bench.stress` to say."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.long_games import largest_board, long_record
from iceflow_client import RefusedError, connect
from iceflow_protocol import limits
from iceflow_protocol.view import PlayedStep
from iceflow_server import table as tables
from iceflow_server.engine import parse_step, play, start
from iceflow_server.hall import replays
from iceflow_server.hall.packed_steps import PackedSteps
from iceflow_server.records import read_record
from iceflow_server.runtime.throttles import FairQueue, asking_address
from iceflow_server.store import Store, batched
from iceflow_server.store.database import FILE_NAME
from iceflow_server.workers import WorkerPool
from tests.support.games import new_table
from tests.support.servers import ADA, fetch, serve, started_table, wire

pytestmark = pytest.mark.slow

LENGTH = 13_000
"""Past the length at which a game thins out its milestones."""


@pytest.fixture(scope="module")
def record():
    """Just long enough to be a worker's."""
    return long_record(limits.SHORT_GAME_STEPS + 200, largest_board())


@pytest.fixture
def jobs(monkeypatch):
    """Names the work given to processes. Replays wait while `jobs.free` is clear."""

    class Jobs(list):
        free, waiting = asyncio.Event(), asyncio.Event()

    jobs, real = Jobs(), WorkerPool.run

    async def run(pool, work, *arguments):
        jobs.append(work.__name__)
        if work.__module__ == replays.__name__ and not jobs.free.is_set():
            jobs.waiting.set()
            await jobs.free.wait()
        return await real(pool, work, *arguments)

    jobs.free.set()
    monkeypatch.setattr(WorkerPool, "run", run)
    return jobs


async def test_a_long_game_is_whole_and_is_replayed_only_in_a_worker(tmp_path, jobs):
    record = long_record(LENGTH, largest_board())
    steps = json.loads(record)["steps"]
    async with serve(tmp_path) as server, connect(server.url) as ada:
        code = await ada.import_record(record)
        assert [played.step for played in await ada.steps()] == steps
        assert jobs == ["imported"]
    async with serve(tmp_path) as server, connect(server.url) as ada, wire(server) as raw:
        await ada.watch(code)
        position = start(read_record(record).variant)
        for count, step in enumerate(steps, 1):
            position = play(position, parse_step(step))
            if count in (199, 12_799, 12_999):
                assert await ada.look_back(count) == tables.game_view(position)
        made = await raw.ask("branch", table=code, token=ADA, name="Ada", step_count=4_001)
        _, saved = await fetch(server, f"/tables/{made['table']}/record.json")
    assert json.loads(saved)["steps"] == steps[:4_001]
    assert jobs == ["imported", "opened", "branched", "exported"]


async def test_a_long_record_is_refused_by_its_bad_step(server, record):
    spoiled = json.loads(record)
    spoiled["steps"][2_100] = "station A1"
    async with connect(server.url) as ada:
        with pytest.raises(RefusedError, match="step 2101"):
            await ada.import_record(json.dumps(spoiled).encode())


async def test_while_a_long_game_waits_short_ones_are_made_played_saved_and_opened(
    server, record, jobs
):
    jobs.free.clear()
    async with connect(server.url) as heavy, connect(server.url) as ada:
        importing = asyncio.create_task(heavy.import_record(record))
        await jobs.waiting.wait()
        code = await ada.create(2, "Ada", start_when_full=True)
        await ada.add_bot("easy")
        await ada.until(lambda: ada.view.step_count)
        await ada.import_record((await fetch(server, f"/tables/{code}/record.json"))[1])
        await ada.analysis()
        assert not importing.done()
        jobs.free.set()
        await importing


async def test_long_games_in_memory_are_limited_and_an_idle_one_makes_way(server, monkeypatch):
    monkeypatch.setattr(limits, "LONG_GAMES_IN_MEMORY", 1)
    monkeypatch.setattr(limits, "SHORT_GAME_STEPS", 10)
    async with wire(server) as ada, wire(server) as bo:
        first, second = [await started_table(ada, quick_start=True) for _ in range(2)]
        copies = []
        for code in (first, second):
            await ada.ask("close", table=code, token=ADA)
            made = await ada.ask("branch", table=code, token=ADA, name="Ada", step_count=20)
            copies.append(made["table"])
        await ada.ask("watch", table=copies[0])
        assert (await bo.ask("watch", table=copies[1]))["code"] == "too_many_tables"
        await ada.ask("unwatch")
        assert (await bo.ask("watch", table=copies[1]))["type"] == "accepted"


async def test_an_address_has_one_place_in_line_however_much_it_asks_for():
    queue, served = FairQueue(), []

    async def ask(address):
        asking_address.set(address)
        async with queue.turn():
            await asyncio.sleep(0)
            served.append(address)

    await asyncio.gather(*map(ask, "aaaab"))
    assert served.index("b") == 1


async def test_a_copy_cut_short_by_a_crash_is_no_table_and_is_cleared_away(tmp_path):
    async with Store.open(tmp_path) as store:
        await store.stage("HALF", batched(new_table(quick_start=True).steps * 100))
    async with serve(tmp_path) as server, wire(server) as raw:
        assert (await raw.ask("watch", table="HALF"))["code"] == "no_such_table"
        assert (await raw.ask("find_tables", codes=["HALF"]))["tables"] == []
    async with Store.open(tmp_path) as store:
        await store.purge(spared=lambda code: False)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert not database.execute(
            "SELECT code FROM steps UNION SELECT code FROM tables"
        ).fetchall()


@given(st.integers(0, 1500), st.integers(0, 1500), st.slices(1500))
def test_packed_steps_read_as_a_list_would(length, kept, part):
    steps = [PlayedStep(str(n)) for n in range(length)]
    history = PackedSteps(steps)
    history.truncate(kept)
    history.extend(steps[:300])
    expected = steps[:kept] + steps[:300]
    assert (list(history), len(history), history[part]) == (expected, len(expected), expected[part])
