import json
import pickle
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iceflow_server import boards, engine, records
from iceflow_server.engine.grid import Grid
from iceflow_server.engine.travel import price
from iceflow_server.table import board_view, choices_of
from tests.support.boards import LONG_STRAIT, board
from tests.support.games import random_positions

LANES, CARDS = LONG_STRAIT["lanes"], LONG_STRAIT["cards"]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 70) | st.sampled_from(["N", "B1", "E6", "", "1"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["N", "B", "E6", "1", "items", "rope"]), inner, max_size=4
        )
    ),
    max_leaves=8,
)


def read(data):
    return boards.read_board(json.dumps(data).encode())


def faults(data):
    with pytest.raises(boards.BoardError) as error:
        read(data)
    return error.value.faults


@pytest.mark.parametrize("name", boards.names())
def test_a_board_that_comes_with_the_game_is_within_the_bounds(name):
    assert boards.read_board(boards.content(name)) == boards.load(name)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"name": "x" * 25}, "must be text of 1 to 24 characters"),
        ({"name": "\x1b[2J"}, r'name is "\u001b[2J"'),
        ({"name": None}, "name is missing"),
        ({"columns": "ABCD"}, 'columns is "ABCD", and must be 5 to 16 letters'),
        ({"columns": "ABCDEFGHIJKLN"}, "in order from A"),
        ({"rows": 15}, "rows is 15, and must be a whole number from 5 to 14"),
        ({"rows": "11"}, 'rows is "11"'),
        ({"camps": ["A1", "A2"]}, "must list 3 hexes or more"),
        ({"camps": ["A1", "A2", "B3"]}, 'camps is "B3", and must be a hex from A1 to A11'),
        ({"stations": ["M1", "M2", "m2"]}, 'stations is "m2", and must not be given twice'),
        ({"islands": {"E6": "", "I5": "", "A4": ""}}, 'islands is "A4", and must be a hex between'),
        ({"lanes": {key: LANES[key] for key in LANES if key != "C"}}, "lanes.C is missing"),
        ({"lanes": LANES | {"M": LANES["B"]}}, 'a key of lanes is "M"'),
        ({"lanes": LANES | {"E": LANES["E"] | {"source": "E6"}}}, "a sea hex of column E"),
        ({"lanes": LANES | {"B": {"source": "B1", "arrows": {"S": 6}}}}, "lanes.B.arrows.S is 6"),
        ({"forks": {"E6": {"N": 1}}}, 'a key of forks is "E6"'),
        ({"forks": {"B2": {"W": 1}}}, 'a key of forks.B2 is "W", and must be a side'),
        ({"forks": {"B2": dict.fromkeys(["N", "S", "NE", "SE"], 1)}}, "must name 1 to 3 sides"),
        ({"floes": {"1": []}}, "the number of floes is 1, and must be a whole number from 8 to 60"),
        ({"floes": LONG_STRAIT["floes"] | {"42": []}}, "must be a number from 1 to 41"),
        ({"cards": CARDS | {"1": {"items": {"bear": 3}}}}, "cards.1.items.bear is 3"),
        ({"cards": CARDS | {"1": {"items": {"seal": 1}}}}, "must be rope, fish or bear"),
        ({"cards": CARDS | {"1": {"island": "E6", "items": {"bear": 1}}}}, "0 on an island's"),
        ({"cards": CARDS | {"1": {"island": "E5", "items": {}}}}, 'cards.1.island is "E5"'),
        ({"cards": dict.fromkeys("1234", CARDS["15"])}, "cards without an island is 0"),
        ({"stock": {"rope": 3, "fish": 4}}, "stock.rope is 3, and must be a whole number from 4"),
        ({"stock": {"rope": 4}}, "stock.fish is missing"),
        ({"setup_floes": 41}, "setup_floes is 41, and must be a whole number from 0 to 40"),
        ({"setup_floes": None, "floes": {str(n + 1): [] for n in range(8)}}, "left out, is 12"),
        ({"notes": "x" * 65_536}, "64 KiB at most"),
        ({"notes": json.loads("[" * 16 + "]" * 16)}, "nested 16 levels"),
        ({"notes": float("nan")}, "NaN"),
    ],
)
def test_a_fault_is_named_with_its_key_value_and_bound(change, fault):
    (only,) = faults(board(**change))
    assert fault in only


def test_every_fault_is_named_at_once():
    found = faults(board(name="", camps=["A0", "A1", "A99"], stock=[]))
    assert [fault.partition(" is ")[0] for fault in found] == [
        *("name", "stock", "an entry of camps", "an entry of camps")
    ]


def test_a_key_that_is_given_twice_is_not_guessed_at():
    content = json.dumps(LONG_STRAIT).replace('"L4": ', '"K8": ').encode()
    with pytest.raises(boards.BoardError, match='"K8" is given twice'):
        boards.read_board(content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_board_as_people_type_and_save_it_is_the_same_board(encoding):
    text = json.dumps(LONG_STRAIT, indent=2).replace("\n", "\r\n")
    typed = text.replace('"A10"', '" a10"').replace('"NW"', '"nw"').replace('"rope"', '"Rope"')
    assert boards.read_board(typed.encode(encoding)) == read(LONG_STRAIT)


@given(st.sampled_from(sorted(LONG_STRAIT)), st.booleans(), ANY_JSON)
def test_whatever_a_file_holds_is_refused_or_plays(key, within, value):
    old = LONG_STRAIT[key]
    if within and isinstance(old, dict):
        value = old | {next(iter(old)): value}
    try:
        checked = read(LONG_STRAIT | {key: value})
    except boards.BoardError:
        return
    first = engine.start(engine.Variant.of(2, checked, 2))
    assert len(list(random_positions(first, 0, 20))) == 20
    assert len(board_view(checked).hexes) == len(checked.cells)


def test_two_boards_with_one_name_are_not_mixed_up():
    impostor = read(board(name="bering"))
    assert impostor != boards.load("bering")
    assert pickle.loads(pickle.dumps(impostor)) == impostor
    record = records.Record(("Ada", "Bo"), (), board=impostor)
    assert json.loads(records.write_record(record))["board"] == board(name="bering")


def test_on_a_grid_of_any_size_a_neighbour_is_next_door():
    for grid in (Grid(columns, rows) for columns in range(5, 17) for rows in range(5, 15)):
        cells = {grid.cell(c, r) for c in range(grid.columns) for r in range(grid.rows)}
        centres = {cell: complex(*grid.centre(cell)) for cell in cells}
        assert len(set(centres.values())) == grid.columns * grid.rows
        gaps = (
            abs(centres[cell] - centres[cell + offset])
            for cell in cells
            for offset in grid.offsets
            if cell + offset in cells
        )
        assert {round(gap, 2) for gap in gaps} == {1.73}


def test_with_no_floes_in_setup_play_begins_once_the_explorers_are_placed():
    first = engine.start(engine.Variant.of(2, read(board(setup_floes=0)), 2))
    assert [each.in_setup for each in random_positions(first, 0, 7)] == [True] * 6 + [False]


def test_a_fair_start_gives_no_more_than_the_stock_has():
    poor = read(board(stock={"rope": 4, "fish": 4}))
    first = engine.start(engine.Variant.of(2, poor, 4, engine.VariantOptions(fair_start=True)))
    assert (first.supply.total, {each.total for each in first.rucksacks}) == (0, {2})


@pytest.mark.parametrize("seed", range(4))
def test_each_move_on_offer_costs_what_it_says_with_its_tolls(seed):
    first, tolls = engine.start(engine.Variant.of(2, boards.load(), 4)), 0
    for position in random_positions(first, seed, 500):
        moves = [] if position.to_act in (engine.CHANCE, None) else choices_of(position)
        for choice in (each for each in moves if each.kind in ("move", "flee")):
            path = [position.board.cells[name] for name in choice.path]
            engine.play(position, engine.parse_step(choice.step))
            swims = sum(position.water >> there & 1 for _, there in pairwise(path))
            assert price(position, path).cost.counts() == choice.cost
            assert choice.cost.get("fish", 0) == swims + sum((choice.tolls or {}).values())
            tolls += bool(choice.tolls)
    assert tolls
