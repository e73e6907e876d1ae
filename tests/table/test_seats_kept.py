"""A seat, a table and a score stay their owner's."""

import pytest

from iceflow_protocol import requests as r
from iceflow_protocol.options import Clock
from iceflow_server import table as tables
from tests.support.games import new_table
from tests.support.servers import ADA, BO, CY
from tests.support.tables import asked, change, present, refusal, seats

AGAINST_A_BOT = asked(
    tables.create(r.Create("", ADA, 2, "Ada", start_when_full=True), "T").table, ADA, r.AddBot
)


def role(table, token):
    return tables.role_of(table.header, tables.holder_of(token), present())


def rematch(table, loser, asker=ADA):
    (seat,) = role(table, loser).seats
    return change(asked(table, loser, r.Resign, seat), asker, r.Rematch).rematch.table


def test_whoever_gets_up_and_sits_down_again_keeps_their_score():
    third = rematch(asked(rematch(new_table().table, BO), ADA, r.Start), ADA)
    left = asked(third, ADA, r.Vacate, 0)
    assert seats(asked(left, ADA, r.Join, "Ada again"), "wins") == [1, 1]
    assert seats(asked(left, CY, r.Join, "Ada"), "wins") == [0, 1]


def test_a_stranger_asks_for_a_bots_seat_and_gets_it_only_from_a_player():
    asking = change(AGAINST_A_BOT, CY, r.Join, "Cy", 1)
    table = asking.table
    assert (seats(table), seats(table, "asked_by")) == (["Ada", "Walrus"], [None, "Cy"])
    assert ([news.kind for news in asking.news], role(table, CY).notice) == (["asked"], "asking")
    assert refusal(table, CY, r.Admit, 1) == "not_seated"
    assert refusal(table, BO, r.Join, "Bo", 1) == "seat_asked_for"
    assert role(asked(table, ADA, r.Admit, 1), CY).seats == (1,)
    assert role(asked(table, CY, r.Admit, 1, False), CY).notice is None

    denied = asked(table, ADA, r.Admit, 1, False)
    assert (role(denied, CY).notice, refusal(denied, CY, r.Join, "Cy", 1)) == (
        "denied",
        "seat_denied",
    )
    assert refusal(asked(table, ADA, r.Resign, 0), ADA, r.Admit, 1) == "nobody_asks"


@pytest.mark.parametrize("how", ["gets up", "closes the page"])
def test_those_who_sit_start_a_table_whose_maker_has_left(how):
    table = asked(tables.create(r.Create("", ADA, 3, "Ada"), "T").table, BO, r.Join, "Bo")
    assert refusal(table, BO, r.AddBot, world=present(ADA, BO)) == "not_owner"
    world = present(BO)
    if how == "gets up":
        table, world = asked(asked(table, ADA, r.Vacate, 0), CY, r.Join, "Cy"), present(ADA, BO)
    full = asked(table, BO, r.AddBot, world=world)
    assert asked(full, BO, r.Start, world=world).header.status == "playing"


def test_the_clock_of_a_player_who_has_not_come_to_the_game_waits():
    second = rematch(new_table(clock=Clock(60), quick_start=True).table, BO)
    started = asked(second, ADA, r.Start, world=present(ADA))
    assert (seats(started)[started.deciding], tables.deadline(started)) == ("Bo", None)
    assert tables.deadline(tables.reclaim(started, present(ADA, BO)).table) == 60_000


def test_whoever_is_unseated_before_the_start_is_told_until_they_sit_again():
    table = asked(tables.create(r.Create("", ADA, 3, "Ada"), "T").table, BO, r.Join, "Bo")
    table = asked(table, ADA, r.Vacate, 1)
    assert role(table, BO).notice == "removed"
    assert role(asked(table, BO, r.Join, "Bo"), BO).notice is None


def test_a_bot_wins_no_vote_and_its_arrival_starts_no_game():
    table = tables.create(r.Create("", ADA, 3, "Ada", starter="vote"), "T").table
    table = asked(asked(asked(table, BO, r.Join, "Bo"), CY, r.Join, "Cy"), ADA, r.Vote, 0, 0)
    table = asked(asked(asked(table, BO, r.Vote, 1, 0), CY, r.Vacate, 2), ADA, r.AddBot)
    assert table.header.status == "open"
    assert tables.view_of(asked(table, ADA, r.Start)).votes == (2, 0, 0)

    silent = asked(
        tables.create(r.Create("", ADA, 2, "Ada", starter="vote"), "T").table, ADA, r.AddBot
    )
    for lot in (lambda _: 0, lambda count: count - 1):
        assert seats(asked(silent, ADA, r.Start, world=tables.World(lot)))[0] == "Ada"


@pytest.mark.parametrize("twin", ["Ada\u200d", "ADA", "\uff21da", "A\u034fda", "Ada\u200b"])
def test_a_name_that_looks_like_anothers_is_told_apart(twin):
    table = tables.create(r.Create("", ADA, 2, "Ada"), "T").table
    assert seats(asked(table, BO, r.Join, twin))[1].endswith(" 2")
    assert seats(asked(asked(table, BO, r.Join, "Bo"), BO, r.Rename, 1, twin))[1].endswith(" 2")
