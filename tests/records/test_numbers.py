"""No number that a record carries can spoil a list or a view for anybody."""

import json
import sqlite3
from contextlib import closing

import msgpack
import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.shapes import unstructure
from iceflow_server import boards, records
from iceflow_server import table as tables
from iceflow_server.store.database import FILE_NAME
from iceflow_server.table.views.view import board_view
from tests.support.positions import record
from tests.support.servers import ADA, fetch, serve

FULL = record("D4:1", rules=2, items={"D4": {"rope": 1, "fish": 1, "bear": 1}}, discards=[3]) | {
    "steps": ["rotate D4 cw"],
    "rucksacks": [{"rope": 1, "fish": 1}] * 2,
    "seats": [{"colour": 0}, {"colour": 1, "out": "resigned", "out_at": 1}],
    "result": {"reason": "last_seat", "winner": 0},
    "places": [1, 2],
}
WILD = (2**70, -(2**70), -1, 1e400)


def with_each_number(data, wild):
    """Yield `data` with one of its numbers replaced. Of a list, the first few stand for all."""
    if type(data) is int:
        yield wild
    elif isinstance(data, dict):
        for key in list(data)[: None if any(map(str.islower, data)) else 2]:
            yield from (data | {key: each} for each in with_each_number(data[key], wild))
    elif isinstance(data, list):
        for at, value in enumerate(data[:2]):
            yield from (
                [*data[:at], each, *data[at + 1 :]] for each in with_each_number(value, wild)
            )


@pytest.mark.parametrize("wild", WILD)
@pytest.mark.parametrize("result", [FULL["result"], None])
def test_a_wild_number_is_refused_or_else_all_can_be_sent_and_saved(wild, result):
    own_board = json.loads(boards.load("bering").text) | {"name": "mine"}
    sound = FULL | {"result": result, "board": own_board if result else "bering"}
    variants, opened = [sound, *with_each_number(sound, wild)], 0
    for given in variants:
        try:
            made = tables.imported(json.dumps(given).encode(), ADA, "TEST")
        except RefusalError:
            continue
        header, opened = made.table.header, opened + 1
        shown = tables.view_of(made.table), tables.summary_of(1, header, 0)
        for each in (*shown, board_view(header.variant.board)):
            msgpack.packb(unstructure(each))
        saved = records.write_record(tables.record_of(header, given["steps"]))
        assert tables.imported(saved, ADA, "TEST").table.header == header
    assert 0 < opened < len(variants)


@pytest.mark.parametrize("wild", WILD[:2])
async def test_a_wild_out_at_is_named_and_one_that_is_already_stored_is_mended(tmp_path, wild):
    given = FULL | {"seats": [{"colour": 0}, FULL["seats"][1] | {"out_at": wild}], "result": None}
    async with serve(tmp_path) as server, connect(server.url) as guest:
        with pytest.raises(RefusedError, match="out_at must be"):
            await guest.import_record(json.dumps(given).encode())
        code = await guest.import_record(json.dumps(FULL).encode())
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        spoil = "UPDATE tables SET header = replace(header, '\"out_at\": 1', ?)"
        database.execute(spoil, (f'"out_at": {wild}',))
        assert str(wild) in database.execute("SELECT header FROM tables").fetchone()[0]
    async with serve(tmp_path) as server, connect(server.url) as guest:
        (listed,) = await guest.tables("finished")
        await guest.watch(code)
        assert listed.seats[1].out_at == guest.view.seats[1].out_at == 1
        await guest.import_record((await fetch(server, f"/tables/{code}/record.json"))[1])
