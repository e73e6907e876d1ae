import pytest

from iceflow_server import boards
from iceflow_server.engine import Board, Variant, legal_steps, start
from iceflow_server.engine.grid import SIDES
from tests.support.positions import after

BERING = boards.load("bering")
NARROWS = {
    "name": "narrows",
    "columns": "ABC",
    "rows": 14,
    "camps": ["A1", "A2", "A3"],
    "stations": ["C1", "C2", "C3"],
    "islands": {},
    "lanes": {"B": {"source": "B14", "arrows": {"N": 1}}},
    "forks": {},
    "stock": {"rope": 2, "fish": 3, "bear": 0},
    "floes": {str(number): [] for number in range(1, 14)},
    "cards": {"1": {"items": {"rope": 1, "fish": 2}}},
}
CROWDED = after(
    start(Variant.of(2, Board.from_data(NARROWS), 2)),
    "station C1, station C1, station C2, station C2, station C3, station C3,"
    + "".join(f"floe {row}, card 1, place B{row} 0," for row in range(1, 14, 2)),
)


@pytest.mark.parametrize(
    ("name", "neighbours"),
    [
        ("C4", "C3 D3 D4 C5 B4 B3"),
        ("D4", "D3 E4 E5 D5 C5 C4"),
        ("A1", "- - B1 A2 - -"),
        ("J9", "J8 - - - - I9"),
    ],
)
def test_every_second_column_sits_half_a_hex_lower(name, neighbours):
    cell = BERING.cells[name]
    assert [
        BERING.names.get(cell + BERING.offsets[side], "-") for side in SIDES
    ] == neighbours.split()


def test_in_setup_floes_may_touch_once_there_is_no_room_apart():
    sites = {step.at for step in legal_steps(after(CROWDED, "floe 2, card 1"))}
    assert sites == {"B2", "B4", "B6", "B8", "B10", "B12"}


def test_what_a_card_brings_is_cut_down_to_the_supply():
    assert [lying.counts() for lying in CROWDED.items if lying.total] == [{"fish": 1}]
