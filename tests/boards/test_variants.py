"""A game keeps what it is played by, wherever it goes."""

import json
import sqlite3
from contextlib import closing

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import requests
from iceflow_server import boards, records
from iceflow_server.engine import variant
from iceflow_server.engine.items import FISH, NOTHING
from iceflow_server.hall import Hall
from iceflow_server.store import Store, read_table
from iceflow_server.store.database import FILE_NAME
from tests.support.boards import LONG_STRAIT, board, shelf
from tests.support.games import new_table
from tests.support.servers import ADA, BO, fetch, put_in_store, serve, started_table, wire

NEW = {"format": "iceflow-record/1", "players": ["Ada", "Bo"], "steps": [], "rules": 2}


async def record_of(server, code):
    return json.loads((await fetch(server, f"/tables/{code}/record.json"))[1])


@pytest.mark.parametrize(
    ("named", "rules", "name"),
    [
        ({}, 2, "chukchi"),
        ({"rules": 1}, 1, "chukchi"),
        ({"rules": 2}, 2, "chukchi"),
        ({"board": " Bering"}, 2, "bering"),
        ({"rules": 1, "board": "diomede"}, 1, "diomede"),
    ],
)
async def test_what_a_create_leaves_unnamed(server, named, rules, name):
    async with wire(server) as raw:
        record = await record_of(server, await started_table(raw, **named))
    assert (record["rules"], record["board"]) == (rules, name)


@pytest.mark.parametrize(
    ("named", "code"),
    [
        ({"rules": 3}, "no_such_rules"),
        ({"rules": None}, "malformed"),
        ({"board": None}, "malformed"),
        ({"board": "../bering"}, "no_such_board"),
        ({"board": "duel", "seats": 3}, "too_few_stations"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_by_name(tmp_path, named, code):
    (tmp_path / "a.json").write_text(json.dumps(board(name="Duel", stations=["M1", "M2", "M3"])))
    async with serve(tmp_path / "data", shelf=shelf(tmp_path)) as server, wire(server) as raw:
        assert (await raw.ask("create", token=ADA, **{"seats": 2} | named))["code"] == code


async def test_every_value_that_is_offered_makes_a_table_that_shows_it(server):
    async with wire(server) as raw:
        for offer in raw.all("welcome")[0]["offers"]:
            for value in offer["values"]:
                made = await raw.ask("create", token=ADA, seats=2, **{offer["name"]: value})
                await raw.ask("watch", table=made["table"])
                assert raw.all("snapshot")[-1]["view"]["options"].get(offer["name"]) == value


@pytest.mark.slow
async def test_a_game_outlives_its_boards_file_and_goes_to_another_server(tmp_path):
    async with serve(tmp_path / "a", shelf=shelf()) as server, wire(server) as raw:
        code = await started_table(raw, board="Long Strait", quick_start=True, fair_start=True)
        await raw.ask("resign", table=code, token=BO, seat=1)
        record = await record_of(server, code)
    assert record["board"] == LONG_STRAIT

    (tmp_path / "changed.json").write_text(json.dumps(board(rows=12)))
    for data in ("a", "b"):
        async with (
            serve(tmp_path / data, shelf=shelf(tmp_path)) as server,
            connect(server.url, token=ADA) as ada,
        ):
            if data == "a":
                await ada.watch(code)
                await ada.act(requests.Rematch)
                sequels = [ada.view.rematch]
            else:
                sequels = [await ada.import_record(json.dumps(record).encode())]
            assert len(ada.board.hexes) == 13 * 11
            assert (await ada.analysis()).standings
            assert await ada.advice(ada.view.step_count)
            for sequel in (*sequels, await ada.branch(3, "Ada")):
                again = await record_of(server, sequel)
                for key in ("rules", "board", "options", "rucksacks"):
                    assert again[key] == record[key]


async def test_a_new_fair_start_rewrites_no_game(tmp_path, monkeypatch):
    change = new_table(rules=2, fair_start=True)
    await put_in_store(tmp_path, change)
    async with serve(tmp_path) as server:
        saved = json.dumps(await record_of(server, "TEST")).encode()
    monkeypatch.setitem(variant._FAIR_EXTRAS[2], 2, (FISH, NOTHING))
    assert read_table(tmp_path, "TEST").header == change.table.header
    again = records.read_record(records.write_record(records.read_record(saved)))
    assert again.variant == change.table.header.variant


def contents(database):
    """Return all but the filler by which a server finds out that it can write."""
    return [line for line in database.iterdump() if not line.startswith('INSERT INTO "probe"')]


@pytest.mark.parametrize(
    "edit",
    [
        "'$.rules', 3",
        "'$.board', 'baltic'",
        "'$.weather', 'fog'",
        "'$.options.floes', 'any'",
        "'$.seats[0].rating', 1500",
    ],
)
async def test_a_table_of_a_newer_version_is_called_that_and_left_untouched(tmp_path, edit):
    await put_in_store(tmp_path, new_table())
    async with serve(tmp_path):
        pass
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute(
            f"UPDATE tables SET header = json_set(header, {edit}), status = 'open', changed_at = 0"
        )
        before = contents(database)
        async with Store.open(tmp_path) as store, Hall.open(store, bot_delay=0) as hall:
            await hall.expire()
        async with serve(tmp_path) as server, connect(server.url) as guest:
            with pytest.raises(RefusedError, match="A newer Ice Flow wrote table TEST"):
                await guest.watch("TEST")
            assert (await fetch(server, "/tables/TEST/record.json"))[0].status == 409
        assert contents(database) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": board(rows=4)}, "board: rows is 4"),
        ({"board": 7}, "board must be"),
        ({"board": board(stations=["M1", "M2", "M3"]), "players": list("ABC")}, "room for 2"),
        ({"rucksacks": [{"rope": 1}]}, "one entry for each player"),
        ({"rucksacks": [{"rope": 4}, {}]}, "0 to 3"),
    ],
)
def test_a_record_of_an_impossible_variant_is_refused_by_name(change, cause):
    with pytest.raises(records.RecordError, match=cause):
        records.read_record(json.dumps(NEW | change).encode())


def test_a_folder_offers_each_sound_board_under_a_title_of_its_own(tmp_path):
    files = {
        "a.json": json.dumps(board(name="Bering")),
        "b.JSON": json.dumps(LONG_STRAIT),
        "c.json": json.dumps(board(rows=12)),
        "copy.json": boards.content("bering").decode(),
        "broken.json": json.dumps(board(rows=99, name="")),
        "._a.json": "\0",
        "notes.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    lines = []
    titles = list(boards.Shelf.of_folder(tmp_path, lines.append).boards)
    assert titles[len(boards.names()) :] == [
        "Bering (a.json)",
        "Long Strait",
        "Long Strait (c.json)",
    ]
    (line,) = lines
    assert "broken.json is left out: name is" in line
    assert "; rows is 99" in line
