"""A head start, a guide, an outfit and a language belong to a person, wherever they come to sit."""

import pytest
from attrs import evolve

from iceflow_protocol import requests as r
from iceflow_protocol.seats import Outfit
from iceflow_server import table as tables
from tests.support.games import TOKENS
from tests.support.tables import asked, change, present, refusal, seats

NAMES = ("Ada", "Bo", "Cy", "Di")
ADA, BO, CY, DI = TOKENS[:4]
PLAYERS = [tables.token_of(number) for number in (1, 2)]


def gathered(*tokens, **options):
    def who(token):
        return {"player": token if token in PLAYERS else None}

    create = r.Create("", tokens[0], name="Ada", quick_start=True, **who(tokens[0]), **options)
    table = tables.create(create, "T").table
    for token, name in zip(tokens[1:], NAMES[1:], strict=False):
        table = asked(table, token, r.Join, name, **who(token))
    return table


def by_name(table, field):
    return dict(zip(seats(table), seats(table, field), strict=True))


def outfits(table):
    view = tables.view_of(table)
    worn = zip(view.colours, view.figures, strict=True)
    return {seat.name: each for seat, each in zip(view.seats, worn, strict=True) if seat.name}


def rematch(table, token=ADA, **fields):
    return change(table, token, r.Rematch, world=present(ADA, BO, CY, DI), **fields).rematch.table


def test_settings_follow_their_player_through_the_start_and_a_rematch():
    table = asked(gathered(ADA, BO, CY, DI), BO, r.Vacate, 1)
    table = asked(table, CY, r.SetSeat, 2, 2, guide=True, outfit=Outfit(5, 7), language="zh-Hant")
    worn = outfits(table)
    table = asked(table, ADA, r.Start, 2)
    for _ in range(2):
        assert by_name(table, "head_start") == {"Cy": 2, "Di": 0, "Ada": 0}
        assert by_name(table, "guide") == {"Cy": True, "Di": False, "Ada": False}
        assert outfits(table) == worn
        assert tables.view_of(table).languages == ("zh-Hant",)
        position = table.game.position
        in_camp = [sum(map(position.in_camp, team)) for team in position.explorers]
        assert in_camp == seats(table, "head_start")
        table = asked(rematch(asked(table, ADA, r.Close)), ADA, r.Start)


def test_a_seat_is_set_by_its_player_or_the_maker_and_its_language_by_its_player():
    table = gathered(ADA, BO, CY)
    assert seats(asked(table, ADA, r.SetSeat, 1, head_start=1), "head_start") == [0, 1, 0, 0]
    assert refusal(table, CY, r.SetSeat, 1, head_start=1) == "not_your_seat"
    assert refusal(table, ADA, r.SetSeat, 1, language="en") == "not_your_seat"
    assert refusal(table, BO, r.SetSeat, 1, language="<b>") == "malformed"
    assert refusal(table, ADA, r.SetSeat, 3, guide=True) == "not_a_person"
    assert refusal(asked(table, ADA, r.Start), BO, r.SetSeat, 1, head_start=1) == "already_started"


@pytest.mark.parametrize(("field", "value"), [("head_start", 1), ("guide", True)])
def test_help_leaves_a_game_unrated_unless_it_is_taken_away_before_the_start(field, value):
    table = asked(gathered(*PLAYERS), PLAYERS[1], r.SetSeat, 1, **{field: value})
    assert tables.view_of(asked(table, PLAYERS[0], r.Start)).unrated == field
    table = asked(table, PLAYERS[1], r.SetSeat, 1, **{field: type(value)()})
    assert tables.view_of(asked(table, PLAYERS[0], r.Start)).rated == (0, 1)


def test_a_guide_neither_escapes_a_rated_game_nor_leaves_one_behind():
    table = gathered(*PLAYERS)
    rated = asked(table, PLAYERS[0], r.Start)
    assert refusal(rated, PLAYERS[0], r.SetSeat, 0, guide=True) == "rated_game"
    guided = asked(asked(table, PLAYERS[0], r.SetSeat, 0, guide=True), PLAYERS[0], r.Start)
    assert tables.view_of(asked(guided, PLAYERS[0], r.SetSeat, 0, guide=False)).unrated == "guide"


def test_an_events_table_has_no_guide():
    table = asked(gathered(ADA, BO), ADA, r.Start)
    assert seats(asked(table, BO, r.SetSeat, 1, guide=True), "guide") == [False, True]
    table = evolve(table, header=evolve(table.header, event="EVENTS"))
    assert refusal(table, BO, r.SetSeat, 1, guide=True) == "event_table"


def test_a_person_keeps_what_they_wear_and_a_bot_gives_it_up():
    table = asked(gathered(ADA, BO), ADA, r.AddBot)
    assert refusal(table, ADA, r.SetSeat, 0, outfit=Outfit(1, 0)) == "outfit_taken"
    assert refusal(table, ADA, r.SetSeat, 0, outfit=Outfit(0, 1)) == "outfit_taken"
    table = asked(table, ADA, r.SetSeat, 0, outfit=Outfit(2, 0))
    assert outfits(table) == {"Ada": (2, 0), "Bo": (1, 1), "Walrus": (0, 2)}


def test_of_two_who_come_in_one_colour_the_first_keeps_it_and_both_keep_their_figures():
    table = asked(gathered(ADA, outfit=Outfit(4, 6)), BO, r.Join, "Bo", outfit=Outfit(4, 7))
    assert outfits(table) == {"Ada": (4, 6), "Bo": (1, 7)}


def test_explorers_stay_as_they_are_when_their_seat_changes_hands():
    table = asked(gathered(ADA, BO, CY), BO, r.SetSeat, 1, outfit=Outfit(5, 5))
    table = asked(asked(table, ADA, r.Start), ADA, r.Remove, 1)
    table = asked(table, DI, r.Join, "Di", 1, outfit=Outfit(0, 0))
    assert outfits(table) == {"Ada": (0, 0), "Di": (5, 5), "Cy": (2, 2)}


def test_a_rematch_offers_a_head_start_to_the_last_and_to_take_it_from_the_winner():
    table = asked(asked(gathered(ADA, BO), ADA, r.SetSeat, 0, head_start=1), ADA, r.Start)
    table = asked(table, BO, r.Resign, 1)
    offers = {"Ada": 0, "Bo": 1}
    assert by_name(table, "head_start_offer") == offers
    assert by_name(rematch(table, even=True), "head_start") == offers
    sequel = rematch(table)
    assert by_name(sequel, "head_start") == {"Ada": 1, "Bo": 0}
    assert by_name(sequel, "head_start_offer") == offers
    sequel = asked(sequel, BO, r.SetSeat, 0, head_start=1)
    assert by_name(sequel, "head_start_offer") == {"Ada": 0, "Bo": None}


@pytest.mark.parametrize(("gone", "remover"), [("Di", ADA), ("Ada", BO)])
def test_when_one_of_four_goes_home_the_others_play_on_with_their_score(gone, remover):
    table = asked(gathered(ADA, BO, CY, DI), ADA, r.Start)
    for seat in (0, 2, 3):
        table = asked(table, TOKENS[seat], r.Resign, seat)
    table = rematch(table, BO)
    here = present(*(token for token, name in zip(TOKENS, NAMES, strict=False) if name != gone))
    table = asked(table, remover, r.Vacate, seats(table).index(gone), world=here)
    table = asked(table, remover, r.Start, world=here)
    assert table.header.status == "playing"
    assert by_name(table, "wins") == {name: name == "Bo" for name in NAMES if name != gone}
