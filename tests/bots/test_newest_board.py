"""The board that people are offered first, and what goes on meaning the one before it."""

import json

import pytest

from iceflow import api
from iceflow_client import connect
from iceflow_server import boards, records
from iceflow_server.engine import Variant, start
from iceflow_server.engine.variant import PLAYERS
from tests.support.commands import ICEFLOW, run

CHUKCHI = boards.load("chukchi")


def test_each_seat_places_as_many_floes_and_two_players_always_find_a_fish_to_catch():
    assert [CHUKCHI.setup_floes % players for players in PLAYERS] == [0, 0, 0]
    supply = start(Variant.of(2, CHUKCHI, 2)).supply
    assert sum(card.items.fish for card in CHUKCHI.cards.values()) < supply.fish


def test_it_is_offered_first_and_a_program_that_names_no_board_still_gets_diomede():
    shelf = boards.Shelf()
    assert shelf.offers()[0].values[0] == "chukchi"
    assert shelf.chosen(2, None)[1].name == api.new_game().board.name == "diomede"


def test_a_record_carries_it_whole_for_releases_that_lack_it_and_is_read_as_the_built_in_one():
    record = records.Record.of(Variant.of(2, CHUKCHI, 2), ("Ada", "Bo"), ())
    written = records.write_record(record)
    assert json.loads(written)["board"] == json.loads(boards.content("chukchi"))
    assert records.read_record(written) == record
    assert record.board == "chukchi"


@pytest.mark.parametrize(("flags", "board"), [((), "chukchi"), (("--rules", 1), "bering")])
async def test_a_bot_makes_its_table_on_the_newest_board_of_its_rules(server, flags, board):
    address = f"127.0.0.1:{server.port}"
    flags = ("--new", 2, "--against", "easy", "--level", "easy", "--delay", 0, *flags)
    _, code, _ = await run(*ICEFLOW, "bot", address, *flags)
    async with connect(address) as connection:
        await connection.watch(code.strip())
        assert connection.view.options.board == board
