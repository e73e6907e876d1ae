"""One game for whatever names no other: rules 2 on `chukchi`."""

import json
import sqlite3
from contextlib import closing

import pytest

from iceflow import api
from iceflow_client import connect
from iceflow_server import boards, records
from iceflow_server.engine import Variant, start
from iceflow_server.engine.variant import PLAYERS
from iceflow_server.store import read_table
from iceflow_server.store.database import FILE_NAME
from tests.support.calls import call
from tests.support.games import new_table
from tests.support.servers import ADA, put_in_store, serve, wire

CHUKCHI = boards.load("chukchi")
DEFAULT = Variant.of(2, CHUKCHI, 2)
NULLS = "'$.options.rules', NULL, '$.options.board', NULL"


def test_each_seat_places_as_many_floes_and_two_players_always_find_a_fish_to_catch():
    assert [CHUKCHI.setup_floes % players for players in PLAYERS] == [0, 0, 0]
    supply = start(Variant.of(2, CHUKCHI, 2)).supply
    assert sum(card.items.fish for card in CHUKCHI.cards.values()) < supply.fish


def test_a_program_that_names_nothing_gets_it():
    assert api.new_game().variant == api.Record(("Ada", "Bo"), ()).variant == DEFAULT
    assert api.new_game(rules=1).board == CHUKCHI


async def test_an_event_and_a_rehearsal_get_it_and_the_forms_offer_no_older_game(server):
    async with wire(server) as raw:
        made = await raw.ask("create_event", token=ADA, name="Cup", rounds=1, seats=2)
        await raw.ask("follow_event", event=made["event"])
        event = raw.all("event_snapshot")[0]["event_view"]
        position = {"turn": 0, "floes": {}, "explorers": [["J2", "J2", "J3"], ["J7", "J7", "J8"]]}
        position["rucksacks"] = [{}, {}]
        scene = await raw.ask("rehearse", scene={"players": ["A", "B"], "position": position})
        offers = {each["name"]: each["values"] for each in raw.all("welcome")[0]["offers"]}
    for options in (event["options"], scene["view"]["options"]):
        assert (options["rules"], options["board"]) == (2, "chukchi")
    assert (offers["board"][0], "rules" in offers) == ("chukchi", False)
    assert set(boards.names()) - set(offers["board"]) == {"diomede"}


def test_a_record_names_it_and_one_that_carries_it_whole_is_read_as_the_same():
    record = records.Record.of(DEFAULT, ("Ada", "Bo"), ())
    written = json.loads(records.write_record(record))
    assert written["board"] == "chukchi"
    whole = written | {"board": json.loads(boards.content("chukchi"))}
    assert records.read_record(json.dumps(whole).encode()) == record


async def test_a_stored_table_whose_options_name_no_game_opens_as_it_was(tmp_path):
    change = new_table(rules=1, board="bering")
    await put_in_store(tmp_path, change)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute(f"UPDATE tables SET header = json_set(header, {NULLS})")
    assert read_table(tmp_path, "TEST").header == change.table.header


async def test_a_stored_event_whose_options_name_no_game_keeps_its_board(tmp_path):
    async with serve(tmp_path) as server, wire(server) as raw:
        plan = {"name": "Cup", "rounds": 1, "seats": 2, "options": {"board": "diomede"}}
        code = (await raw.ask("create_event", token=ADA, **plan))["event"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute(f"UPDATE events SET event = json_set(event, {NULLS})")
    async with serve(tmp_path) as server, wire(server) as raw:
        await raw.ask("follow_event", event=code)
        options = raw.all("event_snapshot")[0]["event_view"]["options"]
    assert (options["rules"], options["board"]) == (2, "diomede")


@pytest.mark.slow
async def test_a_bot_that_names_only_rules_keeps_the_board(server):
    address = f"127.0.0.1:{server.port}"
    flags = ("--new", 2, "--against", "easy", "--level", "easy", "--delay", 0, "--rules", 1)
    _, code, _ = await call("bot", address, *flags)
    async with connect(address) as connection:
        await connection.watch(code.strip())
        assert (connection.view.options.rules, connection.view.options.board) == (1, "chukchi")
