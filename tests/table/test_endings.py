from random import Random

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Clock
from iceflow_protocol.requests import Create, Lend, OfferDraw, Pause, Play, Resign
from iceflow_protocol.view import Result
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from tests.support.games import TOKENS
from tests.support.positions import after, position
from tests.support.servers import ADA, BO, CY
from tests.support.tables import asked, at, change, played, present, refusal, seats

THREE = "J1 J1 J2 / J7 J8 J8 / J4 J4 J5"
TWO_SEATS, THREE_SEATS = at(position("D4:1")), at(position("D4:1", THREE))
TIMED = at(position("D4:1", THREE), clock=Clock(60, 5))


def test_the_last_seat_left_wins():
    one_gone = asked(THREE_SEATS, BO, Resign, 1)
    assert one_gone.header.result is None
    assert asked(one_gone, ADA, Resign, 0).header.result == Result("last_seat", 2)


def test_a_resigned_seat_is_a_bots_to_play():
    table = asked(THREE_SEATS, ADA, Resign, 0)
    assert table.decider.played_at == "normal"
    assert refusal(table, ADA, Play, 0, "rotate D4 cw") == "seat_out"
    assert refusal(table, ADA, Resign, 0) == "seat_out"
    assert refusal(table, ADA, Resign, 1) == "not_your_seat"


def test_a_resigned_seat_keeps_out_of_its_third_camp():
    table = asked(at(position("B2:1", "A4 A7 B2 / J7 J8 J8 / J4 J4 J5")), ADA, Resign, 0)
    while table.deciding == 0:
        step = LEVELS["normal"].choose(table.game.position, Random(0), tables.steps_for_bot(table))
        table = played(table, str(step))
    assert table.header.result is None


def test_a_resigned_seat_forced_into_its_third_camp_draws_the_game():
    bear_next_door = position(
        "B2:1 B5:2 B6:11:1",
        "B6 J7 J8 / A4 A7 B2 / J4 J4 J5",
        items={"B5": {"bear": 1}},
        rucksacks=[{"fish": 1}, {}, {}],
    )
    table = asked(at(after(bear_next_door, "move B6 B5, divert N")), BO, Resign, 1)
    (forced,) = tables.steps_for_bot(table)
    assert played(table, str(forced)).header.result == Result("forced_camp")


def test_the_second_of_three_to_agree_to_a_draw_is_not_said_to_offer_one():
    offered = asked(THREE_SEATS, ADA, OfferDraw)
    assert [news.kind for news in change(offered, BO, OfferDraw).news] == ["draw_accepted"]


def test_a_draw_needs_everyone_who_is_still_in_the_game():
    two_agree = asked(asked(THREE_SEATS, ADA, OfferDraw), BO, OfferDraw)
    assert (two_agree.header.result, seats(two_agree, "offers_draw")) == (None, [True, True, False])
    assert asked(two_agree, CY, OfferDraw).header.result == Result("agreed")
    assert asked(two_agree, CY, Resign, 2).header.result == Result("agreed")
    assert not any(seats(asked(two_agree, CY, OfferDraw, False), "offers_draw"))
    assert refusal(two_agree, TOKENS[3], OfferDraw) == "not_seated"


def test_an_offer_lapses_when_its_makers_next_turn_begins():
    offered = played(asked(TWO_SEATS, ADA, OfferDraw), "rotate D4 cw, end")
    assert seats(offered, "offers_draw") == [True, False]
    assert seats(played(offered, "rotate D4 cw, end"), "offers_draw") == [False, False]


def test_only_the_decider_is_charged_and_a_turn_earns_the_increment():
    table = played(tables.charged(TIMED, 7_000), "rotate D4 cw, end")
    assert tables.charged(table, 9_000).header.clocks == (58_000, 58_000, 60_000)
    assert tables.deadline(table) == 67_000


def test_a_seat_whose_time_is_gone_is_out_and_its_bot_plays_off_the_clock():
    assert tables.time_out(tables.charged(TIMED, 59_999)) is None
    table = tables.time_out(tables.charged(TIMED, 60_000)).table
    assert (seats(table, "out"), tables.deadline(table)) == (["time", None, None], None)


def test_paused_clocks_charge_nobody():
    paused = asked(tables.charged(TIMED, 1_000), ADA, Pause)
    resumed = asked(tables.charged(paused, 500_000), ADA, Pause, False)
    assert tables.deadline(paused) is None
    assert tables.charged(resumed, 501_000).header.clocks[0] == 58_000
    assert refusal(TWO_SEATS, ADA, Pause) == "no_clock"


@pytest.mark.parametrize("clock", [Clock(0), Clock(86_401), Clock(60, -1), Clock(60, 3_601)])
def test_a_clock_has_bounds(clock):
    with pytest.raises(RefusalError, match="1 to 86400 seconds"):
        tables.create(Create("1", ADA, 2, clock=clock), "T")


def test_a_seat_is_lent_only_while_its_player_is_away_and_returns_with_them():
    assert refusal(TIMED, BO, Lend, 0, world=present(ADA, BO)) == "not_away"
    assert refusal(TIMED, TOKENS[3], Lend, 0) == "not_seated"
    lent = asked(TIMED, BO, Lend, 0, world=present(BO))
    assert (lent.decider.played_at, tables.deadline(lent)) == ("normal", None)
    assert tables.reclaim(lent, present(BO)) is None
    assert tables.reclaim(lent, present(ADA)).table == TIMED
