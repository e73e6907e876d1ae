"""Every write goes through one door, and a step that waits in the journal is as good as filed."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import islice

import pytest
from attrs import evolve

from iceflow_protocol.options import Clock
from iceflow_server import table as tables
from iceflow_server.store import Receipt, Store, StoreError, read_table
from iceflow_server.store.commits import transaction
from iceflow_server.store.database import FILE_NAME, opened
from iceflow_server.store.tables import journal
from tests.support.games import new_table, played_on, random_step


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def note(database, name):
    database.execute("INSERT INTO settings VALUES (?, '')", (name,))
    return name


async def play(store, code, count):
    """Store a timed game as a room does, and return what must be read back."""
    was, steps, receipts = None, [], {}
    start = new_table(code=code, quick_start=True, clock=Clock(600, 5))
    for number, change in enumerate(islice(played_on(start, random_step), count)):
        key = f"{code} {number}".encode()
        receipts[key] = key
        await store.commit(change, Receipt(key, key), was)
        was, steps = change.table.header, steps + [played.step for played in change.steps]
    return change.table, steps, receipts


def reads_back(folder, table, steps, receipts):
    stored = read_table(folder, table.header.code)
    return (stored.header, stored.steps, stored.receipts) == (table.header, steps, receipts)


async def test_writes_of_every_kind_share_a_commit_and_one_that_fails_fails_alone(
    tmp_path, monkeypatch
):
    def half_done(database, error):
        note(database, "half")
        if error:
            raise error
        note(database, "first")

    commits, write = [], transaction.write
    monkeypatch.setattr(transaction, "write", lambda *given: commits.append(1) or write(*given))
    async with Store.open(tmp_path) as store:
        outcomes = await asyncio.gather(
            store.change(note, "first"),
            store.change(half_done, KeyError()),
            store.commit(new_table(), None),
            store.change(half_done, None),
            store.change(note, "last"),
            return_exceptions=True,
        )
        assert (len(commits), store.write_failure) == (1, None)
    assert list(map(type, outcomes)) == [str, KeyError, type(None), StoreError, str]
    assert sql(tmp_path, "SELECT name FROM settings") == [("first",), ("last",)]
    assert read_table(tmp_path, "TEST")


async def test_a_full_disk_refuses_a_whole_commit_until_something_is_written_again(tmp_path):
    def fill(database):
        database.execute("INSERT INTO boards VALUES ('large', zeroblob(1000000))")

    def room(database, pages):
        database.execute(f"PRAGMA max_page_count = {pages}")

    async with Store.open(tmp_path) as store:
        await store.change(room, 1)
        changes = store.change(note, "first"), store.change(fill)
        assert {*map(type, await asyncio.gather(*changes, return_exceptions=True))} == {StoreError}
        await store.change(room, 1_000_000)
        assert ("full" in store.write_failure, store.keeps_up(60)) == (True, False)
        await store.change(fill)
        assert store.keeps_up(60)
    assert not sql(tmp_path, "SELECT name FROM settings")


async def test_a_step_is_an_append_and_reads_the_same_before_and_after_it_is_filed(tmp_path):
    async with Store.open(tmp_path) as store:
        game = await play(store, "TEST", 30)
        assert sql(tmp_path, "SELECT count(*) FROM receipts") == [(1,)]
        assert game[0].header.clocks != (600_000, 600_000)
        assert reads_back(tmp_path, *game)
        await store.file_journal()
        assert not sql(tmp_path, "SELECT * FROM journal")
        assert reads_back(tmp_path, *game)


async def test_the_journal_stays_short_however_many_tables_play(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "ROOM_STEPS", 40)
    monkeypatch.setattr(journal, "_TABLES_AT_A_TIME", 3)
    monkeypatch.setattr(journal, "_ROWS_AT_A_TIME", 4)
    async with Store.open(tmp_path) as store:
        games = await asyncio.gather(*(play(store, f"T{n}", 40) for n in range(6)))
        assert 0 < await store.query(journal.size) < 80
        assert all(reads_back(tmp_path, *game) for game in games)


async def test_an_undo_and_a_deletion_reach_the_steps_in_the_journal(tmp_path):
    async with Store.open(tmp_path) as store:
        await play(store, "GONE", 5)
        table, steps, receipts = await play(store, "TEST", 2)
        header = evolve(table.header, revision=table.header.revision + 1)
        undone = evolve(table, header=header, game=table.game.before)
        await store.commit(tables.Change(undone, undone=True), None, table.header)
        await store.take_away(["GONE"])
        assert not sql(tmp_path, "SELECT * FROM journal")
        assert reads_back(tmp_path, undone, steps[:-1], receipts)


async def test_a_step_cancels_the_time_that_was_noted_in_the_same_commit(tmp_path):
    game = played_on(new_table(quick_start=True, clock=Clock(600)), random_step)
    first, second = islice(game, 2)
    async with Store.open(tmp_path) as store:
        await store.commit(first, None)
        await asyncio.gather(
            store.save_time_used({"TEST": 9_000}), store.commit(second, None, first.table.header)
        )
        assert read_table(tmp_path, "TEST").time_used == 0


async def test_a_spoiled_header_keeps_no_step_from_being_filed(tmp_path):
    async with Store.open(tmp_path) as store:
        spoiled, sound = [await play(store, code, 5) for code in ("BAD", "TEST")]
        sql(tmp_path, "UPDATE tables SET header = '{' WHERE code = 'BAD'")
    assert not sql(tmp_path, "SELECT * FROM journal")
    assert sql(tmp_path, "SELECT count(*) FROM steps WHERE code = 'BAD'") == [(len(spoiled[1]),)]
    assert reads_back(tmp_path, *sound)


async def test_what_is_deleted_and_scrubbed_is_in_no_file(tmp_path):
    def is_there():
        return any(b"a secret" in each.read_bytes() for each in tmp_path.glob(f"{FILE_NAME}*"))

    async with Store.open(tmp_path) as store:
        await store.change(note, "a secret")
        await store.change(lambda database: database.execute("DELETE FROM settings").rowcount)
        assert is_there()
        await store.scrub()
        assert not is_there()


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(StoreError, match=r"needs 3\.32 or later"), opened(tmp_path):
        pass
