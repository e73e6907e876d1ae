from random import Random

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.requests import AddBot, Create, Join, Start, Vacate
from iceflow_server import table as tables
from tests.support.servers import ADA, BO, CY

PICK = Random(0).randrange
OPEN = tables.create(Create("1", ADA, 2, "Ada"), "T").table
FULL = tables.join(OPEN, Join("2", "T", BO, "Bo"), PICK).table
STARTED = tables.start(FULL, Start("3", "T", ADA), PICK).table


def names(change):
    return [seat and seat.name for seat in change.table.header.seats]


def test_a_game_waits_for_its_owner_to_start_it():
    assert (FULL.header.status, STARTED.header.status) == ("open", "playing")


def test_joining_again_gives_no_second_seat_even_once_the_game_is_on():
    assert tables.join(OPEN, Join("9", "T", ADA, "Ada"), PICK).table == OPEN
    assert tables.join(STARTED, Join("9", "T", BO, "Bo"), PICK).table == STARTED


def test_one_token_takes_a_second_seat_by_naming_it():
    shared = tables.join(OPEN, Join("9", "T", ADA, "Bo", seat=1), PICK).table
    assert shared.header.seats_held(tables.holder_of(ADA)) == (0, 1)


def test_two_players_of_one_name_are_told_apart():
    assert names(tables.join(OPEN, Join("9", "T", BO, "Ada"), PICK)) == ["Ada", "Ada 2"]


@pytest.mark.parametrize("token", [ADA, BO])
def test_a_seat_is_emptied_by_its_holder_or_the_owner(token):
    assert names(tables.vacate(FULL, Vacate("9", "T", token, 1))) == ["Ada", None]


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("bad_seat_count", lambda: tables.create(Create("9", ADA, 5), "T")),
        ("bad_token", lambda: tables.create(Create("9", "1234", 2), "T")),
        ("bad_name", lambda: tables.join(OPEN, Join("9", "T", BO, ""), PICK)),
        ("no_such_seat", lambda: tables.join(OPEN, Join("9", "T", BO, "Bo", -1), PICK)),
        ("seat_taken", lambda: tables.join(OPEN, Join("9", "T", BO, "Bo", 0), PICK)),
        ("table_full", lambda: tables.join(STARTED, Join("9", "T", CY, "Cy"), PICK)),
        ("not_owner", lambda: tables.add_bot(OPEN, AddBot("9", "T", BO), PICK)),
        ("not_owner", lambda: tables.vacate(FULL, Vacate("9", "T", BO, 0))),
        ("not_owner", lambda: tables.start(FULL, Start("9", "T", BO), PICK)),
        ("seats_empty", lambda: tables.start(OPEN, Start("9", "T", ADA), PICK)),
        ("already_started", lambda: tables.start(STARTED, Start("9", "T", ADA), PICK)),
        ("already_started", lambda: tables.vacate(STARTED, Vacate("9", "T", ADA, 0))),
    ],
)
def test_seating_is_refused_with_a_stable_code(code, attempt):
    with pytest.raises(RefusalError) as refusal:
        attempt()
    assert refusal.value.reason.code == code
