"""Damaged storage is named at once, and what is left can be saved."""

import json
import sqlite3
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from iceflow_server.records import read_record, replay
from iceflow_server.store.database import FILE_NAME
from tests.support.calls import call
from tests.support.commands import ICEFLOW, hosting, run
from tests.support.games import new_table
from tests.support.servers import fetch, put_in_store, serve, wire

RECORD = "/tables/TEST/record.json"


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def overwrite(folder, offset, content):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(content)


async def listed(raw):
    return [each["code"] for each in (await raw.ask("list_tables", status="playing"))["tables"]]


@pytest.fixture
async def game(tmp_path):
    change = new_table(3, quick_start=True, rules=2, board="diomede")
    await put_in_store(tmp_path, change, new_table(code="OTHER"))
    return change


@pytest.mark.slow
async def test_a_database_that_cannot_be_written_is_named_at_the_start(tmp_path, game):
    # Root may write to any file. SQLite treats a later "write version" as it does a read-only one.
    overwrite(tmp_path, 18, b"\x03")
    status, _, errors = await run(
        *ICEFLOW, "serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path
    )
    assert (status, errors.count("\n")) == (1, 1)
    assert f"readonly database. Make {FILE_NAME} writable" in errors


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.slow
async def test_health_names_a_disk_that_is_full_until_it_is_not(tmp_path):
    import resource

    async with hosting(tmp_path) as (server, address):
        health = ("health", "--port", urlsplit(address).port)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        status, _, errors = await call(*health)
        assert (status, f"{FILE_NAME} cannot be written" in errors) == (1, True)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert (await call(*health))[0] == 0


async def test_a_spoiled_page_is_named_unasked_and_the_steps_can_be_saved(tmp_path, game, caplog):
    ((page,),) = sql(tmp_path, "SELECT rootpage FROM sqlite_schema WHERE name = 'chat'")
    ((size,),) = sql(tmp_path, "PRAGMA page_size")
    overwrite(tmp_path, (page - 1) * size, b"\xff" * size)
    async with serve(tmp_path) as server:
        while (answer := await fetch(server, "/health"))[0].status == 200:
            pass
        saved = read_record((await fetch(server, RECORD))[1])
    assert answer[0].status == 503
    assert f"{FILE_NAME} is damaged" in json.loads(answer[1])["problem"]
    assert "restore a backup" in caplog.text
    assert replay(saved) == game.table.game.position


@pytest.mark.parametrize(
    ("spoiled", "names"),
    [
        ("substr(header, 1, length(header) - 9)", ("Ada", "Bo", "Cy")),
        ("json_set(header, '$.revision', 'many')", ("Ada", "Bo", "Cy")),
        ("'{'", ("?",) * 3),
        ("x'ff00fe'", ("?",) * 3),
        ("CAST(x'ff00fe' AS TEXT)", ("?",) * 3),
    ],
)
async def test_a_game_with_a_spoiled_header_still_has_its_record(tmp_path, game, spoiled, names):
    sql(tmp_path, f"UPDATE tables SET header = {spoiled} WHERE code = 'TEST'")
    async with serve(tmp_path) as server, wire(server) as raw:
        assert await listed(raw) == ["OTHER"]
        response, body = await fetch(server, RECORD)
        assert (await raw.ask("watch", table="TEST"))["code"] == "damaged"
    saved = read_record(body)
    assert (response.status, saved.players) == (200, names)
    assert saved.steps == tuple(played.step for played in game.steps)
    assert replay(saved).explorers == game.table.game.position.explorers


@pytest.mark.parametrize("spoiled", ["x'ff00fe'", "CAST(x'ff00fe' AS TEXT)", "'end'"])
async def test_a_game_with_a_spoiled_step_is_marked_saved_and_listed_again_once_mended(
    tmp_path, game, spoiled
):
    steps, where = [played.step for played in game.steps], "WHERE code = 'TEST' AND n = 5"
    sql(tmp_path, f"UPDATE steps SET step = {spoiled} {where}")
    async with serve(tmp_path) as server, wire(server) as raw:
        assert (await raw.ask("watch", table="TEST"))["code"] == "damaged"
        assert await listed(raw) == ["OTHER"]
        saved = json.loads((await fetch(server, RECORD))[1])["steps"]
        assert (saved[:4], saved[5:]) == (steps[:4], steps[5:])
        assert json.loads((await fetch(server, "/health"))[1])["damaged_tables"] == 1

        sql(tmp_path, f"UPDATE steps SET step = ? {where}", steps[4])
        assert (await raw.ask("watch", table="TEST"))["type"] == "accepted"
        assert await listed(raw) == ["OTHER", "TEST"]


async def test_a_missing_step_is_named(tmp_path, game):
    sql(tmp_path, "DELETE FROM steps WHERE n = 7")
    async with serve(tmp_path) as server, wire(server) as raw:
        assert "step 7 is missing" in (await raw.ask("watch", table="TEST"))["message"]
        assert len(json.loads((await fetch(server, RECORD))[1])["steps"]) == len(game.steps) - 1


async def test_a_newer_versions_table_is_neither_marked_nor_guessed_at(tmp_path, game):
    sql(tmp_path, "UPDATE tables SET header = json_set(header, '$.rules', 99)")
    before = sql(tmp_path, "SELECT * FROM tables")
    async with serve(tmp_path) as server, wire(server) as raw:
        assert (await raw.ask("watch", table="TEST"))["code"] == "newer_table"
        assert (await fetch(server, RECORD))[0].status == 409
    assert sql(tmp_path, "SELECT * FROM tables") == before
