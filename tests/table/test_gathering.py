"""A table that starts with whoever came, and whose options can change until then."""

import json

import pytest
from attrs import evolve

from iceflow_protocol import requests as r
from iceflow_protocol.options import Clock
from iceflow_server import boards
from iceflow_server import table as tables
from iceflow_server.boards.checking import checked
from iceflow_server.engine import Variant
from iceflow_server.records import read_record, replay, write_record
from tests.support.games import NAMES, TOKENS, new_table
from tests.support.servers import ADA, BO, CY
from tests.support.tables import WORLD, asked, change, refusal, seats


def gathered(count, **options):
    table = tables.create(r.Create("", ADA, name="Ada", rules=2, **options), "T").table
    for token, name in zip(TOKENS[1:count], NAMES[1:], strict=False):
        table = asked(table, token, r.Join, name)
    return table


def for_two():
    """Return a world with one more board on offer, whose stations have room for two players."""
    data = json.loads(boards.load("diomede").text)
    data |= {"name": "narrow", "stations": data["stations"][:3]}
    return evolve(WORLD, shelf=boards.Shelf({**WORLD.shelf.boards, "narrow": checked(data)}))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_game_is_the_one_that_so_many_seats_would_have_given(count):
    options = {"quick_start": True, "fair_start": True, "clock": Clock(60)}
    table = gathered(count, **options)
    assert (len(seats(table)), tables.view_of(table).gathers) == (4, True)
    started = change(table, ADA, r.Start)
    header, view = started.table.header, tables.view_of(started.table)
    assert seats(started.table) == list(NAMES[:count])
    assert (view.status, view.gathers, view.clocks.left) == ("playing", False, (60_000,) * count)
    assert header.variant == new_table(count, rules=2, **options).table.header.variant
    record = write_record(tables.record_of(header, [each.step for each in started.steps]))
    assert replay(read_record(record)) == started.table.game.position


def test_one_is_not_enough_but_a_bot_makes_two():
    assert refusal(gathered(1), ADA, r.Start) == "too_few_players"
    assert seats(asked(asked(gathered(1), ADA, r.AddBot), ADA, r.Start)) == ["Ada", "Walrus"]


def test_a_full_table_waits_for_its_maker_and_a_latecomer_finds_no_seat_left():
    assert gathered(4).header.status == "open"
    assert refusal(asked(gathered(2), ADA, r.Start), CY, r.Join, "Cy") == "table_full"


@pytest.mark.parametrize(("first", "order"), [(0, "ACD"), (1, "CDA"), (2, "CDA"), (3, "DAC")])
def test_those_who_sit_close_up_and_the_chosen_one_still_starts(first, order):
    table = asked(asked(gathered(4), BO, r.Vacate, 1), ADA, r.Start, first)
    assert "".join(name[0] for name in seats(table)) == order


def test_votes_follow_their_players_when_the_seats_close_up():
    table = asked(gathered(3, starter="vote"), BO, r.Vacate, 1)
    table = asked(asked(table, ADA, r.Vote, 0, 2), CY, r.Vote, 2, 2)
    assert table.header.status == "open"
    table = asked(table, ADA, r.Start)
    assert (seats(table), table.header.votes) == (["Cy", "Ada"], (2, 0))


def test_a_table_goes_by_its_makers_name_or_else_by_the_first_who_sits():
    table = asked(asked(gathered(2), ADA, r.Vacate, 0), ADA, r.AddBot)
    assert tables.view_of(table).maker == "Bo"
    table = asked(table, ADA, r.Join, "Ada")
    assert tables.summary_of(1, table.header, 0).maker == "Ada"
    assert tables.view_of(asked(table, ADA, r.Start)).maker is None


def test_options_change_one_at_a_time_and_take_effect():
    table = gathered(2, hints=True)
    for wish in ({"board": "Bering"}, {"clock": {"seconds": 90}}, {"floes": "own"}, {"rules": 1}):
        made = change(table, ADA, r.SetOptions, wish)
        assert [each.kind for each in made.news] == ["options"]
        table = made.table
    header = asked(table, ADA, r.Start).header
    own = tables.engine_options(header.options)
    assert header.variant == Variant.of(1, boards.load("bering"), 2, own)
    assert (header.variant.floes, header.clocks, header.options.hints) == (
        "own",
        (90_000,) * 2,
        True,
    )
    assert asked(table, ADA, r.SetOptions, {"clock": None}).header.clocks == ()
    assert change(table, ADA, r.SetOptions, {"floes": "own"}) == tables.Change(table)


def test_the_seats_are_as_many_as_the_board_has_room_for():
    world, narrow = for_two(), {"board": "narrow"}
    assert refusal(gathered(3), ADA, r.SetOptions, narrow, world=world) == "too_few_stations"
    table = asked(asked(gathered(3), BO, r.Vacate, 1), ADA, r.SetOptions, narrow, world=world)
    assert seats(table) == ["Ada", "Cy"]
    # The board stays, though this world's shelf lacks it.
    table = asked(table, ADA, r.SetOptions, {"hints": True})
    assert table.header.options.board == "narrow"
    assert seats(asked(table, ADA, r.SetOptions, {"board": "diomede"})) == ["Ada", "Cy", None, None]


@pytest.mark.parametrize(
    ("token", "wish", "code"),
    [
        (BO, {"hints": True}, "not_owner"),
        (ADA, {"hints": "yes"}, "malformed"),
        (ADA, {"cheats": True}, "malformed"),
        (ADA, {"board": 7}, "malformed"),
        (ADA, {"board": "mars"}, "no_such_board"),
        (ADA, {"rules": 9}, "no_such_rules"),
        (ADA, {"rules": None}, "malformed"),
        (ADA, {"board": None}, "malformed"),
        (ADA, {"clock": {"seconds": 0}}, "bad_clock"),
    ],
)
def test_a_bad_change_of_options_is_refused_by_name(token, wish, code):
    assert refusal(gathered(2), token, r.SetOptions, wish) == code


def test_options_are_settled_once_the_game_has_a_step():
    started = change(gathered(2, hints=True, quick_start=True), ADA, r.Start)
    assert refusal(started.table, ADA, r.SetOptions, {"hints": False}) == "already_started"
    branch = r.Branch("", "T", ADA, 3, "Ada")
    table = tables.branched(started.table.header, started.steps, branch, "U").table
    assert refusal(table, ADA, r.SetOptions, {"board": "bering"}) == "already_started"


def test_a_program_that_has_been_told_the_rules_settles_them():
    table = asked(gathered(1, seats=3), BO, r.Join, "Bot", bot=True)
    assert refusal(table, ADA, r.SetOptions, {"floes": "own"}) == "program_seated"
    assert asked(table, ADA, r.SetOptions, {"hints": True}).header.options.hints
