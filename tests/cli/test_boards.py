import json
from xml.etree import ElementTree

import pytest

from iceflow_server import boards
from tests.support.boards import FOLDER, LONG_STRAIT, board
from tests.support.calls import call
from tests.support.commands import hosting


async def test_each_listed_board_exports_to_a_file_that_is_sound(tmp_path):
    _, listed, _ = await call("board", "list")
    names = [line.split()[0] for line in listed.splitlines()]
    assert (names[0], sorted(names)) == ("chukchi", boards.names())
    for name in names:
        (tmp_path / "copy.json").write_text((await call("board", "export", name))[1])
        assert boards.read_file(tmp_path / "copy.json") == boards.load(name)


async def test_a_check_draws_a_sound_board_with_its_names_as_text(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(board(name="<b>&Co")))
    status, out, _ = await call("board", "check", "a.json", "--picture", "a.svg", cwd=tmp_path)
    assert (status, "13x11" in out) == (0, True)
    picture = ElementTree.parse(tmp_path / "a.svg")
    assert len(picture.findall(".//{*}polygon")) == 13 * 11
    assert picture.findtext("{*}title") == "<b>&Co"


async def test_a_check_gives_each_fault_a_line(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(board(name=3, rows=3)))
    status, out, errors = await call("board", "check", "a.json", cwd=tmp_path)
    assert (status, out) == (1, "")
    assert [line[:17] for line in errors.splitlines()] == ["a.json: name is 3", "a.json: rows is 3"]


@pytest.mark.slow
async def test_a_server_runs_without_a_bad_board_and_a_bot_plays_on_a_good_one(tmp_path):
    (tmp_path / "bad.json").write_text("{")
    (tmp_path / "good.json").write_bytes((FOLDER / "long-strait.json").read_bytes())
    async with hosting(tmp_path, "--boards", ".", "--bot-delay", 0) as (server, address):
        assert b"bad.json is left out: not JSON" in await server.stderr.readline()
        orders = ("--new", 2, "--board", "long strait", "--against", "easy", "--level", "easy")
        status, _, errors = await call(
            "bot", address, *orders, "--delay", 0, "--record", "game", cwd=tmp_path
        )
    assert status == 0, errors
    record = json.loads((tmp_path / "game").read_bytes())
    assert (record["rules"], record["board"]) == (2, LONG_STRAIT)
    assert (await call("replay", "game", cwd=tmp_path))[0] == 0
