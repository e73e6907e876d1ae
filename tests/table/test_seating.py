import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.requests import AddBot, Create, Join, Start, Vacate
from iceflow_server import table as tables
from tests.support.servers import ADA, BO, CY
from tests.support.tables import WORLD

OPEN = tables.create(Create("1", ADA, 2, "Ada"), "T").table
FULL = tables.decide(OPEN, Join("2", "T", BO, "Bo"), WORLD).table
STARTED = tables.decide(FULL, Start("3", "T", ADA), WORLD).table


def names(change):
    return [seat and seat.name for seat in change.table.header.seats]


def test_a_game_waits_for_its_owner_to_start_it():
    assert (FULL.header.status, STARTED.header.status) == ("open", "playing")


def test_joining_again_gives_no_second_seat_even_once_the_game_is_on():
    assert tables.decide(OPEN, Join("9", "T", ADA, "Ada"), WORLD).table == OPEN
    assert tables.decide(STARTED, Join("9", "T", BO, "Bo"), WORLD).table == STARTED


def test_one_token_takes_a_second_seat_by_naming_it():
    shared = tables.decide(OPEN, Join("9", "T", ADA, "Bo", seat=1), WORLD).table
    assert shared.header.seats_held(tables.holder_of(ADA)) == (0, 1)


def test_two_players_of_one_name_are_told_apart():
    assert names(tables.decide(OPEN, Join("9", "T", BO, "Ada"), WORLD)) == ["Ada", "Ada 2"]


@pytest.mark.parametrize("token", [ADA, BO])
def test_a_seat_is_emptied_by_its_holder_or_the_owner(token):
    assert names(tables.decide(FULL, Vacate("9", "T", token, 1), WORLD)) == ["Ada", None]


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("bad_seat_count", lambda: tables.create(Create("9", ADA, 5), "T")),
        ("bad_token", lambda: tables.create(Create("9", "1234", 2), "T")),
        ("bad_name", lambda: tables.decide(OPEN, Join("9", "T", BO, ""), WORLD)),
        ("no_such_seat", lambda: tables.decide(OPEN, Join("9", "T", BO, "Bo", -1), WORLD)),
        ("seat_taken", lambda: tables.decide(OPEN, Join("9", "T", BO, "Bo", 0), WORLD)),
        ("table_full", lambda: tables.decide(STARTED, Join("9", "T", CY, "Cy"), WORLD)),
        ("not_owner", lambda: tables.decide(OPEN, AddBot("9", "T", BO), WORLD)),
        ("not_owner", lambda: tables.decide(FULL, Vacate("9", "T", BO, 0), WORLD)),
        ("not_owner", lambda: tables.decide(FULL, Start("9", "T", BO), WORLD)),
        ("seats_empty", lambda: tables.decide(OPEN, Start("9", "T", ADA), WORLD)),
        ("already_started", lambda: tables.decide(STARTED, Start("9", "T", ADA), WORLD)),
        ("already_started", lambda: tables.decide(STARTED, Vacate("9", "T", ADA, 0), WORLD)),
    ],
)
def test_seating_is_refused_with_a_stable_code(code, attempt):
    with pytest.raises(RefusalError) as refusal:
        attempt()
    assert refusal.value.reason.code == code
