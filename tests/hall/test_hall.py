import asyncio
import sqlite3
from contextlib import closing

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.requests import Create, Play
from iceflow_server.hall import Hall
from iceflow_server.records import read_record
from iceflow_server.store import Store
from iceflow_server.store.database import FILE_NAME
from tests.support.games import new_table
from tests.support.servers import ADA, BO

FIRST = Play("first", "TEST", BO, 0, "station J3")


@pytest.fixture
async def hall(tmp_path):
    async with Store.open(tmp_path) as store, Hall.open(store, bot_delay=0, max_tables=60) as hall:
        await store.commit(new_table(), None)
        await store.commit(new_table(code="OTHER", quick_start=True), None)
        yield hall


@pytest.fixture
def database(hall, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as connection:
        yield connection


async def steps_of(hall, code):
    return read_record(await hall.record_file(code)).steps


async def test_a_step_is_in_the_database_before_anyone_hears_of_it(hall, database):
    stored_when_heard = []
    room = await hall.room("TEST")
    query = "SELECT step FROM journal WHERE code = 'TEST'"
    room.listener = lambda _: stored_when_heard.extend(database.execute(query))
    await hall.submit(FIRST)
    assert stored_when_heard == [("station J3",)]


async def test_a_step_that_cannot_be_stored_does_not_happen(hall, database):
    heard = []
    room = await hall.room("TEST")
    room.listener, before = heard.append, room.table
    database.execute(
        "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    with pytest.raises(RefusalError, match=r"could not save.*disk full"):
        await hall.submit(FIRST)
    assert (room.table, list(room.steps), heard) == (before, [], [])

    database.execute("DROP TRIGGER full")
    await hall.submit(FIRST)
    assert [each.step for each in room.steps] == ["station J3"]


async def test_repeats_that_arrive_together_act_once(hall):
    create = Create("mine", ADA, 2)
    assert len(set(await asyncio.gather(*(hall.submit(create) for _ in range(5))))) == 1
    await asyncio.gather(*(hall.submit(FIRST) for _ in range(5)))
    assert await steps_of(hall, "TEST") == ("station J3",)


async def test_an_id_cannot_be_reused_but_is_each_players_own(hall):
    await hall.submit(FIRST)
    await hall.submit(Play("first", "TEST", ADA, 1, "station J2"))
    with pytest.raises(RefusalError, match="different intent"):
        await hall.submit(Play("first", "TEST", BO, 2, "station J4"))
    assert await steps_of(hall, "TEST") == ("station J3", "station J2")


async def test_an_idle_table_leaves_memory_and_comes_back_whole(hall):
    await hall.submit(FIRST)
    idle, watched = await hall.room("TEST"), await hall.room("OTHER")
    watched.listener = print
    hall.sweep()
    hall.sweep()

    again = await hall.room(" test ")
    assert again is not idle
    assert again.table == idle.table
    assert await hall.room("OTHER") is watched
    await hall.submit(FIRST)
    assert len(again.steps) == 1


async def test_a_damaged_game_can_be_exported_and_stops_no_other(hall, database):
    database.execute("UPDATE steps SET step = 'end' WHERE code = 'OTHER' AND n = 2")
    with pytest.raises(RefusalError, match="OTHER is damaged"):
        await hall.room("OTHER")
    assert (await steps_of(hall, "OTHER"))[1] == "end"

    database.execute("UPDATE tables SET header = '{' WHERE code = 'OTHER'")
    assert [table.code for table in (await hall.tables("playing", None))[0]] == ["TEST"]
    assert await hall.submit(FIRST) == "TEST"


async def test_the_lobby_comes_in_pages_and_open_tables_are_limited(hall):
    made = [await hall.submit(Create(str(n), ADA, 2)) for n in range(58)]
    with pytest.raises(RefusalError, match="60 open tables"):
        await hall.submit(Create("one more", ADA, 2))

    first, more = await hall.tables("open", None)
    rest, even_more = await hall.tables("open", first[-1].number)
    assert (len(first), more, even_more) == (50, True, False)
    assert [table.code for table in first + rest] == made[::-1]


async def test_all_of_a_rounds_tables_count_and_the_last_tenth_is_left_to_others(hall):
    assert len({*await hall.spare_codes(52)}) == 52
    with pytest.raises(RefusalError, match="60 open tables"):
        await hall.spare_codes(53)
