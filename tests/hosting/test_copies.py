"""A club's years are safe without anybody thinking of it."""

import asyncio
import json
import os
import shlex
import shutil
import signal
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from iceflow_client import connect
from iceflow_protocol import club, requests
from iceflow_server.store import StoreError
from iceflow_server.store.database import FILE_NAME
from iceflow_server.store.recovery import (
    back_up,
    copies,
    copies_in,
    keeper,
    restore,
    restore_newest,
)
from iceflow_server.store.schema import MIGRATIONS
from tests.support.club import ask, history, jobs_done, players, ratings, refusal, won_by
from tests.support.commands import ended, hosting, run
from tests.support.copies import (
    DAY,
    WallClock,
    codes,
    copied,
    everything_in,
    flip_a_bit_in_an_index,
    spoil_a_page,
    sql,
)
from tests.support.games import new_table
from tests.support.servers import fetch, put_in_store, serve

RELEASED = Path(__file__).parents[1] / "store" / "version-5.sql"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and modes")


@pytest.fixture
def clock(monkeypatch):
    return WallClock(monkeypatch)


@pytest.fixture
async def data(tmp_path):
    await put_in_store(folder := tmp_path / "our games", new_table(quick_start=True))
    return folder


@pytest.fixture
def evening(data, clock):
    """Changes something so many days from now, and returns the newest copy."""

    def play(days):
        clock.ahead = days * DAY
        sql(data, "UPDATE tables SET changed_at = changed_at + 1")
        return copied(data)

    return play


def unzipped(copy):
    with zipfile.ZipFile(copy) as archive:
        return archive.read(FILE_NAME)


async def health_once(server, status):
    while (answer := await fetch(server, "/health"))[0].status != status:
        pass
    return json.loads(answer[1])


@posix
@pytest.mark.slow
async def test_the_printed_command_brings_back_a_club_that_was_tidied_after_its_last_game(tmp_path):
    data = tmp_path / "data"
    async with hosting(tmp_path) as (server, address):
        token = (data / "host-token.txt").read_text().strip()
        async with players(address, "Ada", "Bo", "Cy") as (ada, bo, cy):
            await won_by(cy, ada, bo)
            await ada.ask_club(club.Erase, token, cy.number)
            await ada.ask_club(club.Ban, token, bo.number)
            await ada.ask_club(club.Configure, token, password="walrus")
            before = await ratings(ada), await history(ada)
        # The host closes the terminal.
        server.send_signal(signal.SIGHUP)
        assert (await ended(server))[0] == 0
    assert not (data / f"{FILE_NAME}-wal").exists()
    (data / FILE_NAME).write_bytes(b"spoiled" * 1000)

    with pytest.raises(StoreError) as refused:
        await serve(data).__aenter__()
    status, out, _ = await run(*shlex.split(str(refused.value).partition("run: ")[2]), env={})
    assert (status, "Players: 2. Tables: 1." in out) == (0, True)
    async with serve(data) as again, connect(again.url, password="walrus") as guest:
        assert await refusal(connect(again.url).__aenter__()) == "password_needed"
        assert (await ratings(guest), await history(guest)) == before
        assert (await guest.ask_club(club.Identify, bo.token)).player.banned
        assert again.host_token == token
    assert before[0].keys() == {"Ada", "Bo"}
    (aside,) = data.glob(f"set-aside-*/{FILE_NAME}")
    assert aside.read_bytes() == b"spoiled" * 1000


@pytest.mark.parametrize("wrong", [DAY / 3, 400 * DAY, -400 * DAY, -50 * 365 * DAY])
async def test_the_newest_copy_has_everything_whatever_the_clock_says(tmp_path, clock, wrong):
    for evening, clock.ahead in enumerate([0, wrong, 0]):
        async with serve(tmp_path, keep_copies=True) as server, connect(server.url) as ada:
            await ada.create(2, f"Ada {evening}")
        before = everything_in(tmp_path)
        (tmp_path / FILE_NAME).unlink()
        restore_newest(tmp_path, pytest.fail)
        assert everything_in(tmp_path) == before
        assert f"Ada {evening}" in str(before)


async def test_a_running_server_renews_the_copy_after_any_change(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "PAUSE_SECONDS", 0.01)
    async with serve(tmp_path, keep_copies=True) as server, connect(server.url) as host:
        for name in ("Polar club", "Walrus club"):
            await host.ask_club(club.Configure, server.host_token, name=name)
            while not any(name.encode() in unzipped(copy) for copy in copies_in(tmp_path)):
                await fetch(server, "/health")
    assert [copy.name for copy in copies_in(tmp_path)] == [f"{date.today()}.zip"]


async def test_a_day_on_which_nothing_changes_pushes_out_no_copy(data, clock):
    for clock.ahead in (0, DAY / 2, DAY):
        async with serve(data, keep_copies=True) as server:
            await fetch(server, "/health")
    assert len(copies_in(data)) == 1


async def test_what_a_kill_left_uncopied_is_copied_by_the_next_server(data, clock):
    copied(data)
    await put_in_store(data, new_table(code="LATER"))
    async with serve(data, keep_copies=True):
        pass
    assert b"LATER" in unzipped(copies_in(data)[0])


@posix
async def test_a_database_that_is_deleted_under_its_server_is_still_copied(data):
    async with serve(data, keep_copies=True) as server, connect(server.url) as ada:
        code = await ada.create(2, "Ada")
        (data / FILE_NAME).unlink()
    restore_newest(data, pytest.fail)
    assert codes(data) == ["TEST", code]


async def test_seven_are_kept_within_the_size_but_two_whatever_their_size(
    data, evening, monkeypatch
):
    (data / "copies").mkdir()
    (hosts_own := data / "copies" / "christmas.zip").touch()
    made = [evening(days) for days in (90, 1, 2, 3, 4, 5, 6, -90, 7)][::-1]
    assert copies_in(data) == made[:7]
    monkeypatch.setattr(copies, "MOST_BYTES", made[0].stat().st_size * 4.5)
    assert [evening(8), *made[:3]] == copies_in(data)
    monkeypatch.setattr(copies, "MOST_BYTES", 1)
    assert [evening(8), made[0]] == copies_in(data)
    assert hosts_own.exists()


@pytest.mark.parametrize("spoil", [spoil_a_page, flip_a_bit_in_an_index])
async def test_a_damaged_database_replaces_no_copy_and_pushes_out_none(data, evening, spoil):
    sound = evening(0).read_bytes()
    spoil(data)
    for days in range(8):
        with pytest.raises(StoreError, match="damaged"):
            evening(days)
    assert [copy.read_bytes() for copy in copies_in(data)] == [sound]


async def test_a_copy_that_cannot_be_made_shows_until_it_can(data, monkeypatch, caplog):
    monkeypatch.setattr(keeper, "PAUSE_SECONDS", 0.01)
    (data / "copies").write_text("A file is in the folder's place.")
    async with serve(data, keep_copies=True) as server, connect(server.url) as host:
        problem = (await health_once(server, 503))["problem"]
        assert problem.startswith(f"no copy of {FILE_NAME} can be made: ")
        assert data.name not in problem
        assert problem.endswith((await host.ask_club(club.Oversee, server.host_token)).copy_problem)
        (data / "copies").unlink()
        await health_once(server, 200)
        assert not (await host.ask_club(club.Oversee, server.host_token)).copy_problem
    assert (len(copies_in(data)), caplog.text.count("No copy can be made")) == (1, 1)


async def test_an_erasure_reaches_every_daily_copy_and_leaves_the_rest_of_its_day(tmp_path, clock):
    async with (
        serve(data := tmp_path / "data", keep_copies=True) as server,
        connect(server.url, token=server.host_token) as host,
        players(server.url, "Ada", "Mallory", "Malkin") as (ada, mallory, again),
    ):
        for clock.ahead, rude in ((-2 * DAY, mallory), (-DAY, again)):
            await won_by(rude, ada)
            await rude.act(requests.Say, "Malediction")
            assert b"Malediction" in unzipped(await asyncio.to_thread(copied, data))
        clock.ahead = 0
        await ask(host, club.Merge, again.number, mallory.number)
        await ask(host, club.Erase, mallory.number)
        await jobs_done(host)
    kept = copies_in(data)
    for copy in kept:
        assert not [w for w in (b"Mallory", b"Malkin", b"Malediction") if w in unzipped(copy)]
    assert [restore(copy, tmp_path / copy.stem).contents[:2] for copy in kept] == [
        (1, 2),
        (1, 2),
        (1, 1),
    ]
    async with serve(tmp_path / kept[-1].stem) as server, connect(server.url) as guest:
        await guest.watch(*await history(guest))
        assert [seat.name for seat in guest.view.seats] == ["?", "Ada"]


async def test_a_copy_too_damaged_to_be_erased_from_or_restored_goes(data, evening, caplog):
    damaged = evening(0)
    damaged.write_bytes(damaged.read_bytes()[:-99])
    assert copies_in(data) == [damaged]
    sql(data, "INSERT INTO players (name) VALUES (NULL)")
    assert [evening(1)] == copies_in(data)
    assert f"{damaged} may name an erased player" in caplog.text


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_database_that_is_lost_is_not_quietly_begun_afresh(data, lose):
    copied(data)
    lose(data / FILE_NAME)
    with pytest.raises(StoreError, match=r"missing or empty.*iceflow restore --data .*our games"):
        await serve(data).__aenter__()
    restore_newest(data, pytest.fail)
    assert codes(data) == ["TEST"]


async def test_a_released_database_is_kept_as_it_was_for_a_month_after_its_upgrade(tmp_path, clock):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
    before = codes(tmp_path)
    for _ in range(2):
        async with serve(tmp_path):
            pass
    (copy,) = copies_in(tmp_path)
    zipfile.ZipFile(copy).extractall(old := tmp_path / "old")
    assert (sql(old, "PRAGMA user_version"), codes(old)) == ([(5,)], before)
    assert restore(copy, tmp_path / "new").contents.tables == len(before) > 0
    assert sql(tmp_path / "new", "PRAGMA user_version") == [(len(MIGRATIONS),)]
    for clock.ahead, kept in ((29 * DAY, True), (32 * DAY, False)):
        assert copied(tmp_path) != copy
        assert copy.exists() == kept


@posix
async def test_only_the_owner_can_read_a_data_folder_new_or_old_or_its_backup(data, tmp_path):
    def open_to_others():
        return [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077]

    restore(copied(data), data)
    back_up(data, tmp_path / "backup")
    async with serve(data, keep_copies=True):
        assert open_to_others() == []
    for path in (data, *data.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    async with serve(data, keep_copies=True):
        pass
    assert open_to_others() == []


@posix
async def test_a_folder_that_has_other_things_in_it_keeps_its_own_mode(data, tmp_path):
    shutil.copy(__file__, data)
    data.chmod(0o755)
    async with serve(data):
        assert data.stat().st_mode & 0o777 == 0o755
        assert {path.stat().st_mode & 0o777 for path in data.glob(f"{FILE_NAME}*")} == {0o600}
