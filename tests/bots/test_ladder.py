"""The level that a person is offered follows their results."""

import pytest

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_protocol.study import Rung, ShowLadder
from iceflow_server import table as tables
from iceflow_server.bots.play import LADDER
from iceflow_server.bots.play.ladder import Bout, rungs, suggested
from iceflow_server.table.play.endings import dropped_out
from tests.support.club import players, refusal, won_by
from tests.support.games import merged
from tests.support.servers import ADA, put_in_store, serve


def bouts(text):
    """Read "+easy -2,3" as a win against `easy`, and then a loss at a table of three."""
    return [Bout(tuple(each[1:].split(",")), each[0] == "+") for each in text.split()]


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ("", "easy"),
        ("-easy", "easy"),
        ("+easy", "2"),
        ("+easy +2 -3", "2"),
        ("+normal", "5"),
        ("+normal +easy", "5"),
        ("+easy -hard", "2"),
        ("+8", "8"),
        ("+easy,3", "normal"),
        ("+easy -2,2", "2"),
        ("+99", "easy"),
    ],
)
def test_a_win_leads_up_and_a_loss_down_but_a_try_at_a_higher_level_costs_nothing(results, level):
    assert suggested(bouts(results)) == level


def test_each_rung_has_its_wins_and_losses():
    found = rungs(bouts("+easy -2 -2 +2"))
    assert found[:3] == (Rung("easy", 1, 0), Rung("2", 1, 2), Rung("3", 0, 0))
    assert [rung.level for rung in found] == list(LADDER)


async def test_a_players_games_against_bots_count_and_those_against_people_do_not(server):
    async with players(server.url, "Ada", "Bo") as (ada, bo):
        await won_by(ada, bo)
        await ada.create(2, "Ada", start_when_full=True, quick_start=True, hints=True)
        await ada.add_bot("4")
        assert [seat.level for seat in ada.view.seats] == [None, "normal"]
        await ada.act(requests.Resign, 0)
        own, others = [await each.ask_club(ShowLadder, each.token) for each in (ada, bo)]
    assert [rung for rung in own.rungs if rung.won or rung.lost] == [Rung("normal", 0, 1)]
    assert not any(rung.won or rung.lost for rung in others.rungs)


async def test_a_guest_climbs_by_the_tables_that_the_device_names(tmp_path):
    await put_in_store(tmp_path, beaten("WON", "3"), beaten("OTHER", "hard"))
    async with serve(tmp_path) as server, connect(server.url) as guest:
        assert guest.server.levels == ("easy", "2", "3", "normal", "5", "6", "hard", "8")
        assert (await guest.ask_club(ShowLadder)).suggested == "easy"
        assert (await guest.ask_club(ShowLadder, None, ("WON", "NONE"))).suggested == "normal"
        await guest.create(2, "Ada")
        assert await refusal(guest.add_bot("9")) == "no_such_level"


def beaten(code, level, shelf=None, **options):
    """Return Ada's game against a bot that has dropped out."""
    create = requests.Create("", ADA, 2, "Ada", start_when_full=True, quick_start=True, **options)
    table = tables.create(create, code, *[shelf] * bool(shelf)).table
    begun = tables.decide(table, requests.AddBot("", code, ADA, level), tables.World(lambda _: 0))
    return merged([begun, dropped_out(begun.table, 1, "resigned")])
