import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import club
from iceflow_protocol.puzzles import ListPuzzles
from iceflow_server.store import Store, StoreError, read_table
from iceflow_server.store.commits import transaction
from iceflow_server.store.database import FILE_NAME, MIGRATIONS, opened
from tests.support.club import ask, ratings
from tests.support.events import ranking, resign, until
from tests.support.games import new_table
from tests.support.servers import ADA, put_in_store, serve, wire


def sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)


def dump(version):
    return Path(__file__).with_name(f"version-{version}.sql").read_text(encoding="utf-8")


async def test_a_table_reads_back_as_it_was_committed(tmp_path):
    change = new_table(3, quick_start=True)
    await put_in_store(tmp_path, change)
    stored = read_table(tmp_path, "TEST")
    assert (stored.header, stored.steps) == (change.table.header, [s.step for s in change.steps])


async def test_commits_that_arrive_together_share_one_transaction(tmp_path, monkeypatch):
    groups, write = [], transaction.write
    monkeypatch.setattr(
        transaction, "write", lambda db, group: groups.append(len(group.works)) or write(db, group)
    )
    async with Store.open(tmp_path) as store:
        await asyncio.gather(*(store.commit(new_table(code=f"T{n}"), None) for n in range(20)))
        assert (groups, await store.count_unfinished(60)) == ([20], 20)


def test_the_database_is_durable_and_has_a_version(tmp_path):
    with opened(tmp_path) as database:
        names = ("journal_mode", "synchronous", "fullfsync", "user_version")
        settings = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert settings == ["wal", 2, 1, len(MIGRATIONS)]


def test_a_newer_database_is_refused_untouched(tmp_path):
    sql(tmp_path, "CREATE TABLE future (x); PRAGMA user_version = 99;")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Ice Flow"), opened(tmp_path):
        pass
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_folder_has_one_server_at_a_time(tmp_path):
    with opened(tmp_path), pytest.raises(StoreError, match="Another server"), opened(tmp_path):
        pass


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary" * 50)
    with pytest.raises(StoreError, match="not a database"), opened(tmp_path):
        pass


async def test_a_version_1_database_opens_with_its_seats_steps_and_receipts(tmp_path):
    sql(tmp_path, dump(1))
    async with (
        serve(tmp_path) as server,
        connect(server.url, token=ADA) as ada,
        wire(server) as raw,
    ):
        (table,) = await ada.tables("playing")
        await ada.watch(table.code)
        steps = await ada.steps()
        again = await raw.ask(
            "play", id="kept", table=table.code, token=ADA, revision=44, step="draw"
        )

        assert [seat.name for seat in table.seats] == ["Ada", "Walrus"]
        assert (ada.seats, steps[44].step, again["type"]) == ((0,), "draw", "accepted")
        await ada.play(ada.choices[0].step)
        assert len(await ada.steps()) == len(steps) + 1


async def test_a_version_2_database_opens_with_its_chat_clocks_undos_and_imported_games(tmp_path):
    sql(tmp_path, dump(2))
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch("SAVED")
        assert (ada.view.game.explorers[0], ada.view.step_count) == (("A4", "A7", "B2"), 1)
        await ada.watch("FIRST")
        view, (line,) = ada.view, await ada.chat()
        assert (line.name, line.text) == ("美玲", "Mind the bears!")
        assert (view.undos, view.clocks.paused, view.game.decision.kind) == (1, True, "place")
        assert view.game.rucksacks == ({"rope": 1, "fish": 1}, {"rope": 2, "fish": 1})
        await ada.play(ada.choices[0].step)


async def test_a_version_5_database_opens_with_its_players_ratings_streaks_and_events(tmp_path):
    sql(tmp_path, dump(5))
    async with serve(tmp_path) as server, connect(server.url) as ada:
        await ask(ada, club.SignIn, "Ada", "1234")
        assert await ratings(ada) == {"Ada": (1605, 1), "美玲": (1395, 1)}
        listed = await ada.ask_puzzles(ListPuzzles("", ada.token))
        solved = [each.puzzle for each in listed.problems if each.solved]
        assert (solved, listed.streak.best) == (["8dd906d6"], 1)
        async with follow_event(ada, "LFMRJB") as event:
            assert ranking(event) == [("Ada", 12), ("美玲", 0)]
            await resign(event)
            await until(event, lambda view: view.status == "finished")
            assert dict(ranking(event)) == {"Ada": 12, "美玲": 12}


async def test_a_version_6_database_opens_with_a_step_that_was_still_in_its_journal(tmp_path):
    sql(tmp_path, dump(6))
    async with (
        serve(tmp_path) as server,
        connect(server.url, token=ADA) as ada,
        wire(server) as raw,
    ):
        (table,) = await ada.tables("playing")
        again = await raw.ask(
            "play", id="kept", table=table.code, token=ADA, revision=1, step="station J2"
        )
        await ada.watch(table.code)
        assert [played.step for played in await ada.steps()] == ["station J1", "station J2"]
        assert (again["type"], ada.seats, ada.view.revision) == ("accepted", (0,), 2)
        (first, games), second = (await ratings(ada)).values()
        assert (second, games) == ((first, 1), 1)


async def test_a_version_7_database_opens_with_what_was_set_for_a_seat_and_a_kept_board(tmp_path):
    sql(tmp_path, dump(7))
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch((await ada.tables("playing"))[0].code)
        seat = ada.view.seats[0]
        assert (seat.head_start, seat.guide, seat.language) == (1, True, "zh-Hant")
        assert (ada.view.colours, ada.view.figures) == ((5, 1), (7, 1))
        await ada.create(None, "Ada", board="Pond")
        assert (ada.view.colours[0], ada.view.figures[0], len(ada.board.hexes)) == (5, 7, 25)


def test_the_newest_dump_has_the_schema_that_the_migrations_make(tmp_path):
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with opened(tmp_path) as made, closing(sqlite3.connect(":memory:")) as dumped:
        dumped.executescript(dump(len(MIGRATIONS)))
        assert dumped.execute(query).fetchall() == made.execute(query).fetchall()
