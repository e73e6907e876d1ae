import pytest
from attrs import evolve

from iceflow_protocol.requests import AddBot, Create, Join, Rematch, Resign, Start, Vacate, Vote
from iceflow_server import table as tables
from tests.support.games import new_table
from tests.support.servers import ADA, BO, CY
from tests.support.tables import WORLD, asked, change, present, refusal, seats


def full(starter):
    table = tables.create(Create("1", ADA, 3, "Ada", starter=starter), "T").table
    return asked(asked(table, BO, Join, "Bo"), CY, Join, "Cy")


def test_a_chosen_player_starts_and_everyone_keeps_their_order_and_colour():
    table = asked(full("chosen"), ADA, Start, 2)
    assert (seats(table), table.header.colours) == (["Cy", "Ada", "Bo"], (2, 0, 1))


@pytest.mark.parametrize("lot", range(3))
def test_anyone_may_start_by_lot(lot):
    table = asked(full("random"), ADA, Start, world=evolve(WORLD, pick=lambda _: lot))
    assert seats(table)[0] == ["Ada", "Bo", "Cy"][lot]


def test_the_best_polar_bear_starts_once_all_have_voted():
    table = asked(asked(full("vote"), ADA, Vote, 0, 1), BO, Vote, 1, 2)
    assert table.header.status == "open"
    assert seats(asked(table, CY, Vote, 2, 1)) == ["Bo", "Cy", "Ada"]


@pytest.mark.parametrize(("lot", "first"), [(0, "Bo"), (1, "Cy")])
def test_the_owner_may_close_the_vote_and_a_tie_goes_by_lot(lot, first):
    table = asked(asked(full("vote"), ADA, Vote, 0, 1), BO, Vote, 1, 2)
    assert seats(asked(table, ADA, Start, world=evolve(WORLD, pick=lambda _: lot)))[0] == first


def test_votes_are_for_people_who_are_there_and_cast_from_ones_own_seat():
    table = asked(asked(full("vote"), ADA, Vote, 0, 1), BO, Vacate, 1)
    assert seats(table, "vote") == [None] * 3
    assert refusal(table, ADA, Vote, 0, 1) == "not_a_person"
    assert refusal(table, ADA, Vote, 2, 0) == "not_your_seat"
    assert refusal(full("chosen"), ADA, Vote, 0, 1) == "no_vote"


def test_a_rematch_passes_the_start_on_and_keeps_the_score():
    over = asked(new_table().table, BO, Resign, 1)
    asking = change(over, BO, Rematch, world=present(ADA, BO))
    second = asking.rematch.table
    assert (asking.table.header.rematch, second.header.previous) == ("NEXT", "TEST")
    assert (seats(second), seats(second, "wins")) == (["Bo", "Ada"], [0, 1])
    assert change(asking.table, ADA, Rematch).rematch is None

    second = asked(asked(second, ADA, Start), BO, Resign, 0)
    assert seats(second, "wins") == [0, 2]
    assert seats(change(second, BO, Rematch).rematch.table) == ["Ada", "Bo"]


def test_a_rematch_belongs_to_whoever_asks_if_the_owner_has_gone():
    over = asked(new_table().table, BO, Resign, 1)
    assert asked(change(over, BO, Rematch).rematch.table, BO, Start).header.status == "playing"
    assert refusal(over, CY, Rematch) == "not_seated"
    assert refusal(new_table().table, ADA, Rematch) == "not_finished"


def test_a_rematch_against_bots_starts_at_once():
    table = tables.create(Create("1", ADA, 2, "Ada", start_when_full=True), "T").table
    over = asked(asked(table, ADA, AddBot), ADA, Resign, 0)
    again = change(over, ADA, Rematch).rematch.table
    assert (again.header.status, seats(again)) == ("playing", ["Walrus", "Ada"])
