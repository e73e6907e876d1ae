import pytest

from iceflow_protocol.options import Clock
from iceflow_protocol.requests import Close, HandOver, Join, Mute, Pause, Play, Remove, Resign, Say
from iceflow_protocol.view import ChatLine, Result
from tests.support.games import TOKENS, new_table
from tests.support.servers import ADA, BO, CY
from tests.support.tables import HOST, asked, change, refusal, seats

TABLE = new_table(clock=Clock(60)).table
NEW = "the token of a new device"


@pytest.mark.parametrize(
    "intent", [(Remove, 1), (Mute, 1), (HandOver, 1, NEW), (Pause,), (Close,)], ids=str
)
def test_only_the_owner_and_the_host_keep_order(intent):
    assert asked(TABLE, ADA, *intent) == asked(TABLE, HOST, *intent) != TABLE
    assert refusal(TABLE, BO, *intent) == "not_owner"


def test_a_removed_players_seat_goes_to_a_bot_and_then_to_a_latecomer_but_not_back():
    table = asked(TABLE, ADA, Remove, 1)
    assert (seats(table, "kind"), table.decider.played_at) == (["person", "bot"], "normal")
    assert refusal(table, BO, Join, "Bo", 1) == "removed"
    assert refusal(table, CY, Join, "Cy") == "table_full"
    table = asked(table, CY, Join, "Cy", 1)
    assert seats(asked(table, CY, Play, 0, "station J3")) == ["Ada", "Cy"]


def test_nobody_takes_over_a_person_a_seat_that_is_out_or_a_finished_game():
    out = asked(asked(new_table(3).table, BO, Resign, 1), ADA, Remove, 1)
    assert refusal(TABLE, CY, Join, "Cy", 1) == "table_full"
    assert refusal(out, TOKENS[3], Join, "Di", 1) == "table_full"
    assert refusal(asked(asked(TABLE, ADA, Remove, 1), ADA, Close), CY, Join, "Cy", 1) == "finished"


def test_a_seat_that_is_handed_over_answers_only_to_its_new_token():
    table = asked(TABLE, ADA, HandOver, 1, NEW)
    assert refusal(table, BO, Play, 0, "station J3") == "not_seated"
    assert asked(table, NEW, Play, 0, "station J3").game.step_count == 1


def test_the_table_goes_with_its_owners_seat():
    table = asked(TABLE, HOST, HandOver, 0, NEW)
    assert asked(table, NEW, Close).header.result == Result("closed")
    assert refusal(table, ADA, Close) == "not_owner"


def test_players_speak_under_their_seats_and_spectators_under_a_name():
    assert change(TABLE, BO, Say, " Good  luck ", "Ada").said.line == ChatLine(
        1, "Bo", "Good luck", 1
    )
    assert change(TABLE, CY, Say, "加油", "Cy").said.line == ChatLine(1, "Cy", "加油")
    assert refusal(TABLE, CY, Say, "Hello") == "bad_name"


@pytest.mark.parametrize("text", ["", " ", "x" * 501, "\x1b[31m", "a\u202eb"])
def test_chat_is_plain_text_of_a_bounded_length(text):
    assert refusal(TABLE, BO, Say, text) == "bad_chat"


def test_a_table_keeps_its_last_two_hundred_lines():
    table = TABLE
    for number in range(1, 204):
        table = asked(table, BO, Say, str(number))
    assert [said.line.text for said in table.chat] == [str(number) for number in range(4, 204)]
    assert table.header.revision == 0
    assert refusal(table, ADA, Mute, line=3) == "no_such_line"


@pytest.mark.parametrize(("whom", "silenced"), [({"seat": 1}, BO), ({"line": 1}, CY), ({}, CY)])
def test_a_seat_an_author_or_all_spectators_are_muted_and_unmuted(whom, silenced):
    muted = asked(asked(TABLE, CY, Say, "Boo", "Cy"), ADA, Mute, **whom)
    assert refusal(muted, silenced, Say, "Boo", "Cy") == "muted"
    assert change(muted, ADA, Say, "Peace").said
    assert change(asked(muted, ADA, Mute, **whom, muted=False), silenced, Say, "Sorry", "Cy").said
