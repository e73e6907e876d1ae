"""`backup` and `restore` give everything back, or else say why and change nothing."""

import os
import shlex
import shutil
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from iceflow.restore import restore as restore_command
from iceflow_client import connect
from iceflow_server.store import StoreError
from iceflow_server.store.database import FILE_NAME, unusable
from iceflow_server.store.recovery import back_up, copies_in, restore, restore_newest, safeguard
from tests.support.calls import call
from tests.support.club import refusal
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
from tests.support.servers import put_in_store, serve

RELEASED = Path(__file__).parents[1] / "store" / "version-5.sql"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and users")


@pytest.fixture
async def data(tmp_path):
    await put_in_store(folder := tmp_path / "our games", new_table(quick_start=True))
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zip_of(path, name, content, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", method) as archive:
        archive.writestr(name, content)
    return path


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


@pytest.mark.parametrize("form", ["folder", "file", FILE_NAME, "a/iceflow 2.sqlite3"])
async def test_a_backup_is_restored_in_any_form_and_nothing_is_overwritten(data, tmp_path, form):
    back_up(data, backup := tmp_path / "備份")
    source = {"folder": backup, "file": backup / FILE_NAME}.get(form, tmp_path / "backup (1).ZIP")
    if not source.exists():
        with zipfile.ZipFile(source, "w") as archive:
            archive.write(backup / FILE_NAME, form)
            archive.writestr(f"__MACOSX/._{FILE_NAME}", "")
    sql(data, "UPDATE tables SET code = 'LATER'")
    (data / f"{FILE_NAME}-wal").write_bytes(b"left by a kill")
    present, kept = (data / FILE_NAME).read_bytes(), contents(backup)

    first, second = restore(source, data).set_aside, restore(source, data).set_aside
    assert first != second
    assert (first / FILE_NAME).read_bytes() == present
    assert (first / f"{FILE_NAME}-wal").read_bytes() == b"left by a kill"
    assert (codes(data), contents(backup)) == (["TEST"], kept)


@pytest.mark.parametrize(
    ("made", "told"),
    [
        (lambda good: good / "nothing", "no such file"),
        (lambda good: good.parent, "it has no iceflow.sqlite3"),
        (lambda good: Path(__file__), "neither a database nor a zip"),
        (lambda good: zip_of(good / "a.zip", "notes.txt", "hello"), "0 databases"),
        (lambda good: zip_of(good / "a.zip", FILE_NAME, "hello" * 99), "damaged"),
        (lambda good: zip_of(good / "a.zip", FILE_NAME, "a", zipfile.ZIP_LZMA), "Unzip it first"),
        (lambda good: zip_of(good / "a.zip", FILE_NAME, "a", zipfile.ZIP_BZIP2), "Unzip it first"),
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


async def test_a_zip_file_with_any_byte_of_its_headers_spoiled_is_whole_or_refused(data, tmp_path):
    sound, before = copied(data).read_bytes(), everything_in(data)
    for place in (*range(4, 46, 2), *range(len(sound) - 90, len(sound), 2)):
        spoiled = sound[:place] + bytes([sound[place] ^ 0xFF]) + sound[place + 1 :]
        (source := tmp_path / "spoiled.zip").write_bytes(spoiled)
        try:
            restore(source, data)
        except StoreError as error:
            assert "cannot be restored" in str(error)  # noqa: PT017
    assert everything_in(data) == before


async def test_a_database_whose_only_damage_is_in_an_index_loses_nothing(data, tmp_path):
    before = everything_in(data)
    flip_a_bit_in_an_index(data)
    restore(data, tmp_path / "mended")
    assert sql(tmp_path / "mended", "PRAGMA integrity_check") == [("ok",)]
    assert everything_in(tmp_path / "mended") == before


async def test_nothing_is_restored_under_a_running_server(data):
    copy = copied(data)
    async with serve(data):
        with pytest.raises(StoreError, match="A server is running"):
            restore(copy, data)
    assert not list(data.glob("set-aside-*"))


async def test_a_spoiled_copy_is_passed_over_aloud_for_the_one_before(data, monkeypatch):
    older, told = copied(data), []
    WallClock(monkeypatch).ahead = DAY
    await put_in_store(data, new_table(code="LATER"))
    newer = cut_short(copied(data))
    assert restore_newest(data, told.append).source == older
    assert [str(newer) in line for line in told] == [True]


async def test_the_copies_that_are_newer_than_what_is_restored_are_set_aside(data, monkeypatch):
    older = copied(data)
    WallClock(monkeypatch).ahead = DAY
    await put_in_store(data, new_table(code="LATER"))
    newer = copied(data)
    assert (restore(older, data).set_aside / newer.name).exists()
    assert copies_in(data) == [older]


async def test_a_bare_restore_says_what_would_go_of_a_sound_database_and_asks(data):
    copied(data)
    await put_in_store(data, new_table(code="TWO"), new_table(code="THREE"))
    for typed in ("", "\n", "n\n"):
        asked = CliRunner().invoke(restore_command, ["--data", str(data)], typed)
        assert (asked.exit_code, len(codes(data)), list(data.glob("set-aside-*"))) == (1, 3, [])
        assert asked.output.index("Tables: 3.") < asked.output.index("Tables: 1.")
    assert CliRunner().invoke(restore_command, ["--data", str(data)], "y\n").exit_code == 0
    assert codes(data) == ["TEST"]


class Killed(BaseException):
    pass


async def test_a_restore_that_is_killed_at_any_rename_loses_nothing(data, tmp_path, monkeypatch):
    back_up(data, backup := tmp_path / "backup")
    with closing(sqlite3.connect(data / FILE_NAME, isolation_level=None)) as killed:
        killed.execute("UPDATE tables SET code = 'IN THE LOG'")
        shutil.copytree(data, left := tmp_path / "left by a kill")

    def dying(rename):
        def unless_killed(*paths):
            if next(renames) == fatal:
                raise Killed
            rename(*paths)

        return unless_killed

    for fatal in count():
        folder, renames = shutil.copytree(left, tmp_path / str(fatal)), count()
        with monkeypatch.context() as patch:
            for name in ("rename", "replace"):
                patch.setattr(os, name, dying(getattr(os, name)))
            try:
                restore(backup, folder)
                break
            except Killed:
                pass
        if fatal:
            with pytest.raises(StoreError, match="missing or empty"):
                safeguard(folder)
        restore(backup, folder)
        assert codes(folder) == ["TEST"]
        assert [codes(aside) for aside in folder.glob("set-aside-*")] == [["IN THE LOG"]]
    assert fatal == 5


@contextmanager
def files_of_at_most(size):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@linux
def test_with_any_room_a_restore_is_whole_or_blames_no_backup(tmp_path):
    (backup := tmp_path / "backup").mkdir()
    with closing(sqlite3.connect(backup / FILE_NAME)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
    size, outcomes = (backup / FILE_NAME).stat().st_size, set()
    for room in range(size - 8192, size + 100_000, 8192):
        try:
            with files_of_at_most(room):
                restore(backup, folder := tmp_path / str(room))
        except StoreError as error:
            outcomes.add(("damaged" in str(error), (folder / FILE_NAME).exists()))
        else:
            outcomes.add((*sql(folder, "PRAGMA integrity_check"), codes(folder) == codes(backup)))
    assert outcomes == {(False, False), (("ok",), True)}


async def test_a_full_disk_is_called_full(data, monkeypatch):
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.Error) as full:
            database.execute("INSERT INTO probe VALUES (2, zeroblob(1000000))")
    assert str(unusable(data, full.value)).endswith("the disk is full. Make room on it.")
    copy = copied(data)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(StoreError, match="the disk is full"):
        restore(copy, data)


@contextmanager
def not_as_root():
    """Root may write to any folder."""
    user = os.getuid()
    os.setresuid(user or 65534, user or 65534, user)
    try:
        yield
    finally:
        os.setresuid(user, user, user)


@linux
async def test_a_read_only_folder_is_backed_up(data):
    with tempfile.TemporaryDirectory() as name:
        (place := Path(name)).chmod(0o777)
        for path in (source := shutil.copytree(data, place / "data"), source / FILE_NAME):
            path.chmod(0o555)
        with not_as_root():
            assert back_up(source, place / "backup") == 1
        assert everything_in(place / "backup") == everything_in(data)


async def test_a_damaged_database_is_not_passed_off_as_a_backup(data, tmp_path):
    spoil_a_page(data)
    status, _, errors = await call("backup", tmp_path / "backup", "--data", data)
    assert (status, "damaged" in errors, list((tmp_path / "backup").iterdir())) == (1, True, [])


@linux
async def test_the_line_that_backup_prints_serves_the_backup_with_its_password(tmp_path):
    async with serve(tmp_path / "data", password="walrus"):
        _, out, _ = await call("backup", tmp_path / "Ada's copy", "--data", tmp_path / "data")
    *command, folder = shlex.split(out.partition("To use them: ")[2])
    assert command == [sys.executable, "-m", "iceflow", "serve", "--data"]
    async with serve(Path(folder)) as copy, connect(copy.url, password="walrus"):
        assert await refusal(connect(copy.url).__aenter__()) == "password_needed"
