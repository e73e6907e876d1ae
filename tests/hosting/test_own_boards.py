"""Making a board while the server runs."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iceflow_server import boards
from iceflow_server.boards.picture import sketch
from iceflow_server.hall import board_folder
from tests.support.boards import LONG_STRAIT, board, shelf
from tests.support.servers import ADA, serve, wire


async def test_boards_are_picked_up_and_taken_away_and_a_table_keeps_its_own(
    tmp_path, monkeypatch, caplog
):
    async def offered():
        return (await raw.next("server_changed"))["offers"][0]["values"]

    monkeypatch.setattr(board_folder, "LOOK_SECONDS", 0.01)
    (folder := tmp_path / "boards").mkdir()
    async with serve(tmp_path / "data", shelf=shelf(folder)) as server, wire(server) as raw:
        waiting = (await raw.ask("create", token=ADA))["table"]
        (folder / "bad.json").write_text(json.dumps(board(rows=3)))
        (folder / "mine.json").write_text(json.dumps(board(name="Mine")))
        assert "Mine" in await offered()
        table = (await raw.ask("create", token=ADA, seats=2, board="mine"))["table"]
        changed = await raw.ask("set_options", table=waiting, token=ADA, options={"board": "mine"})
        assert changed["type"] == "accepted"
        (folder / "mine.json").unlink()
        assert "Mine" not in await offered()
        assert (await raw.ask("create", token=ADA, board="mine"))["code"] == "no_such_board"
        await raw.ask("watch", table=table)
        await raw.settle()
        assert raw.all("snapshot")[0]["view"]["options"]["board"] == "Mine"
    assert caplog.text.count("bad.json is left out: rows is 3") == 1


def drawn(data):
    with pytest.raises(boards.BoardError) as refused:
        boards.checked(data)
    return ElementTree.fromstring(sketch(refused.value.sound, refused.value.placed))


def column(letter):
    return {f"{letter}{row}" for row in range(1, 12)}


LANES = LONG_STRAIT["lanes"]


@pytest.mark.parametrize(
    ("fault", "marked"),
    [
        ({"camps": ["A3", "A5", "A8", " b2"]}, {"B2"}),
        ({"stations": ["M2", "M4", "M5", "M40"]}, column("M")),
        ({"forks": {"E6": {"N": 1}, "H4": {"S": 9}}}, {"E6", "H4"}),
        ({"lanes": LANES | {"C": {"source": "D1", "arrows": {"N": 1}}}}, {"D1"}),
        ({"lanes": LANES | {"C": {"source": "C1", "arrows": {"<b>": 1}}}}, column("C")),
        ({"lanes": {name: lane for name, lane in LANES.items() if name != "F"}}, column("F")),
        ({"name": 3}, set()),
        ({"rows": 3}, set()),
    ],
)
def test_a_faulty_board_is_drawn_with_each_fault_at_its_place(fault, marked):
    picture = drawn(board(**fault))
    assert {each.get("data-hex") for each in picture.findall(".//*[@class='fault']")} == marked
    assert len(picture.findall(".//{*}polygon")) == (0 if "rows" in fault else 13 * 11)
    assert "and must" in " ".join(picture.itertext())


JUNK = st.recursive(
    st.none() | st.integers() | st.sampled_from(["B", "B1", "N", "source", "arrows", "<\0&"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["B", "B1", "arrows"]), inner),
    max_leaves=5,
)


@settings(max_examples=60)
@given(st.sampled_from(sorted(LONG_STRAIT)), JUNK)
def test_whatever_is_wrong_with_a_board_it_can_be_drawn(key, junk):
    assert drawn(board(**{key: junk} | {"stock": 0})).tag.endswith("svg")
