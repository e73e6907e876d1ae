"""A club's years are safe without anybody thinking of it."""

import asyncio
import os
import shlex
import signal
import sqlite3
import time
import zipfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from iceflow_client import connect
from iceflow_server.store import StoreError, back_up
from iceflow_server.store.database import FILE_NAME
from iceflow_server.store.recovery import copies
from iceflow_server.store.recovery.copies import copies_in, copy_the_day
from iceflow_server.store.recovery.restore import restore, restore_newest
from iceflow_server.store.schema import MIGRATIONS
from tests.support.club import history, players, ratings, refusal, won_by
from tests.support.commands import ICEFLOW, ended, hosting, run
from tests.support.games import new_table
from tests.support.servers import put_in_store, serve

RELEASED = Path(__file__).parents[1] / "store" / "version-5.sql"
DAY = 86_400


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        return database.execute(query, values).fetchall()


def codes(folder):
    return [code for (code,) in sql(folder, "SELECT code FROM tables")]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def played(folder, days_ago):
    sql(folder, "UPDATE tables SET changed_at = ?", time.time() - days_ago * DAY)
    return copy_the_day(folder)


def spoil_a_page(folder):
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'steps'")
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
async def data(tmp_path):
    await put_in_store(folder := tmp_path / "our games", new_table(quick_start=True))
    return folder


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
async def test_what_the_server_prints_of_a_spoiled_database_brings_the_club_back(tmp_path):
    async with hosting(tmp_path) as (server, address):
        async with players(address, "Ada", "Bo") as (ada, bo):
            await won_by(ada, bo)
            before = await ratings(ada), await history(ada)
        # The host closes the terminal.
        server.send_signal(signal.SIGHUP)
        assert (await ended(server))[0] == 0
    assert not (tmp_path / "data" / f"{FILE_NAME}-wal").exists()
    (tmp_path / "data" / FILE_NAME).write_bytes(b"spoiled" * 1000)

    status, _, errors = await run(
        *ICEFLOW, "serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path / "data"
    )
    program, *arguments = shlex.split(errors.partition("run: ")[2])
    assert (status, program) == (1, "iceflow")
    status, out, _ = await run(*ICEFLOW, *arguments)
    assert (status, "Players: 2. Tables: 1." in out) == (0, True)
    async with serve(tmp_path / "data") as again, connect(again.url) as guest:
        assert (await ratings(guest), await history(guest)) == before
    assert len(before[0]) == 2
    (aside,) = tmp_path.glob(f"data/set-aside-*/{FILE_NAME}")
    assert aside.read_bytes() == b"spoiled" * 1000


async def test_a_day_has_one_copy_which_keeps_up_with_its_play(data):
    yesterday = played(data, 1)
    assert yesterday.name == f"{date.fromtimestamp(time.time() - DAY)}.zip"
    assert copy_the_day(data) is None
    today = played(data, 0)
    assert played(data, 0) == today
    assert copies_in(data) == [today, yesterday]


async def test_a_server_copies_while_it_runs_and_not_on_a_day_without_play(tmp_path, monkeypatch):
    async with serve(tmp_path, keep_copies=True):
        pass
    assert copies_in(tmp_path) == []
    made, loop = asyncio.Event(), asyncio.get_running_loop()
    monkeypatch.setattr(copies, "LEAST_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(copies, "_PAUSE_PER_SECOND_OF_WORK", 0)
    monkeypatch.setattr(copies, "_prune", lambda _: loop.call_soon_threadsafe(made.set))
    async with serve(tmp_path, keep_copies=True) as server, connect(server.url) as ada:
        await ada.create(2, "Ada")
        await made.wait()
        assert len(copies_in(tmp_path)) == 1


async def test_seven_days_are_kept_within_the_size_but_two_whatever_their_size(data, monkeypatch):
    (data / "copies").mkdir()
    (hosts_own := data / "copies" / "christmas.zip").touch()
    made = [played(data, days) for days in range(9, 0, -1)][::-1]
    assert copies_in(data) == made[:7]
    monkeypatch.setattr(copies, "MOST_BYTES", made[0].stat().st_size * 4.5)
    assert [played(data, 0), *made[:3]] == copies_in(data)
    monkeypatch.setattr(copies, "MOST_BYTES", 1)
    assert [played(data, 0), made[0]] == copies_in(data)
    assert hosts_own.exists()


async def test_a_damaged_database_never_takes_the_place_of_a_sound_copy(data):
    sound = played(data, 0).read_bytes()
    sql(data, "UPDATE tables SET changed_at = ?", time.time())
    spoil_a_page(data)
    with pytest.raises(StoreError, match=r"damaged.*iceflow restore"):
        copy_the_day(data)
    assert [copy.read_bytes() for copy in copies_in(data)] == [sound]


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_database_that_is_lost_is_not_quietly_begun_afresh(data, lose):
    played(data, 1)
    lose(data / FILE_NAME)
    with pytest.raises(StoreError, match=r"missing or empty.*iceflow restore --data .*our games"):
        await serve(data).__aenter__()
    restore_newest(data, pytest.fail)
    assert codes(data) == ["TEST"]


async def test_a_released_database_is_copied_as_it_was_before_it_is_upgraded(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
    before = codes(tmp_path)
    for _ in range(2):
        async with serve(tmp_path):
            pass
    (copy,) = copies_in(tmp_path)
    zipfile.ZipFile(copy).extractall(old := tmp_path / "old")
    assert (sql(old, "PRAGMA user_version"), codes(old)) == ([(5,)], before)
    assert restore(copy, tmp_path / "new").tables == len(before) > 0
    assert sql(tmp_path / "new", "PRAGMA user_version") == [(len(MIGRATIONS),)]


@pytest.mark.parametrize("form", ["folder", "file", "zip", "zipped again"])
async def test_a_backup_is_restored_in_any_form_and_nothing_is_overwritten(data, tmp_path, form):
    back_up(data, backup := tmp_path / "備份")
    source = {"folder": backup, "file": backup / FILE_NAME}.get(form, tmp_path / "backup (1).ZIP")
    if "zip" in form:
        with zipfile.ZipFile(source, "w") as archive:
            archive.write(backup / FILE_NAME, "a/" * (form != "zip") + FILE_NAME)
            archive.writestr(f"__MACOSX/._{FILE_NAME}", "")
    sql(data, "UPDATE tables SET code = 'LATER'")
    (data / f"{FILE_NAME}-wal").write_bytes(b"left by a kill")
    present, kept = (data / FILE_NAME).read_bytes(), contents(backup)

    first, second = restore(source, data).set_aside, restore(source, data).set_aside
    assert first != second
    assert (first / FILE_NAME).read_bytes() == present
    assert (first / f"{FILE_NAME}-wal").read_bytes() == b"left by a kill"
    assert (codes(data), contents(backup)) == (["TEST"], kept)


def zip_of(path, name, content):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(name, content)
    return path


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


@pytest.mark.parametrize(
    ("made", "told"),
    [
        (lambda good: good / "nothing", "no such file"),
        (lambda good: good.parent, "it has no iceflow.sqlite3"),
        (lambda good: Path(__file__), "neither a database nor a zip"),
        (lambda good: zip_of(good / "a.zip", "notes.txt", "hello"), "0 files named"),
        (lambda good: zip_of(good / "a.zip", FILE_NAME, "hello" * 99), "damaged"),
        (lambda good: cut_short(zip_of(good / "a.zip", FILE_NAME, "a" * 999)), "cut short"),
        (lambda good: cut_short(good / FILE_NAME), "damaged"),
        (lambda good: spoil_a_page(good) or good, "damaged"),
        (lambda good: sql(good, "PRAGMA user_version = 99") or good, "newer Ice Flow"),
        (lambda good: sql(good, "DROP TABLE steps") or good, "not an Ice Flow database"),
        (lambda good: good.with_name("our games"), "the present games themselves"),
    ],
)
async def test_a_bad_backup_is_refused_by_name_and_nothing_changes(data, tmp_path, made, told):
    back_up(data, good := tmp_path / "good")
    source, before = made(good), contents(data)
    with pytest.raises(StoreError, match=told):
        restore(source, data)
    assert contents(data) == before


async def test_nothing_is_restored_under_a_running_server(data):
    copy = played(data, 1)
    async with serve(data):
        with pytest.raises(StoreError, match="A server is running"):
            restore(copy, data)
    assert not list(data.glob("set-aside-*"))


async def test_a_spoiled_copy_is_passed_over_for_the_one_before(data):
    older, newer, told = played(data, 2), cut_short(played(data, 1)), []
    assert restore_newest(data, told.append).source == older
    assert [str(newer) in line for line in told] == [True]


async def test_a_backup_keeps_the_password_that_was_only_a_flag(tmp_path):
    async with serve(tmp_path / "data", password="walrus"):
        back_up(tmp_path / "data", tmp_path / "copy")
    async with serve(tmp_path / "copy") as copy:
        assert copy.has_password
        assert await refusal(connect(copy.url).__aenter__()) == "password_needed"
        async with connect(copy.url, password="walrus"):
            pass
