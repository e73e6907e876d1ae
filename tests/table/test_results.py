"""A result is what the screen calls it, in places and in a record."""

import json

import pytest
from attrs import evolve

from iceflow_client import connect
from iceflow_protocol.club import DeleteTables
from iceflow_protocol.requests import Close, OfferDraw, Resign, Undo
from iceflow_protocol.view import Result
from iceflow_server import records
from iceflow_server import table as tables
from iceflow_server.table.play import endings
from iceflow_server.table.play.draws import OPENING_ROUNDS
from iceflow_server.table.play.standing import rating_of
from iceflow_server.table.state import Seat
from tests.support.club import ask, jobs_done, players, ratings, seated, won_by
from tests.support.positions import position, record
from tests.support.servers import ADA, BO, CY, serve
from tests.support.tables import asked, at, change, played

SPREAD = position("D4:1 F4:2", "D4 J1 J2 / F4 J8 J8 / J4 J4 J5")
LATE = 2 * OPENING_ROUNDS


def against_a_bot(floes, explorers, turns, seat=None, **more):
    table = at(position(floes, explorers, **more), turns=turns)
    bot = seat or Seat("Walrus", bot=True, level="hard")
    return evolve(table, header=table.header.with_seat(1, bot))


def saved(table, steps):
    return records.write_record(tables.record_of(table.header, steps))


def test_an_agreed_draw_ties_all_who_are_still_in_wherever_they_stand():
    two_agree = asked(asked(at(SPREAD), BO, OfferDraw), CY, OfferDraw)
    assert asked(two_agree, ADA, OfferDraw).header.places == (1, 1, 1)
    assert asked(two_agree, ADA, Resign, 0).header.places == (3, 1, 1)


def test_a_closed_table_has_no_places():
    closed = asked(at(SPREAD, step_count=30), ADA, Close)
    assert (closed.header.places, tables.view_of(closed).places) == (None, None)


def test_a_game_that_nobody_ends_is_ranked_by_the_position():
    table = played(at(SPREAD, turns=59, turns_without_move=59), "rotate D4 cw, end")
    assert (table.header.result, table.header.places) == (Result("no_moves"), (1, 2, 3))


@pytest.mark.parametrize(
    ("floes", "explorers", "turns", "agrees"),
    [
        pytest.param("D4:1", "D4 J1 J2 / J7 J8 J8", LATE - 1, False, id="behind, in the opening"),
        pytest.param("D4:1", "D4 J1 J2 / J7 J8 J8", LATE, True, id="behind"),
        pytest.param("D4:1 D6:2", "D4 J1 J2 / D6 J8 J8", LATE, True, id="level"),
        pytest.param("D4:1 E6:2", "E6 J1 J2 / D4 J8 J8", LATE, False, id="a hex ahead"),
        pytest.param("D4:1", "A4 J1 J2 / J7 J8 J8", 2, True, id="a camp ends the opening"),
        pytest.param("B2:1 B5:2 C7:3", "A4 J1 J2 / B2 B5 C7", LATE, False, id="less to cross"),
        pytest.param("B2:1 B5:2", "A4 A7 B5 / A4 A7 B2", LATE, False, id="about to win"),
    ],
)
def test_a_bot_agrees_to_a_draw_neither_in_the_opening_nor_while_it_stands_better(
    floes, explorers, turns, agrees
):
    answer = change(against_a_bot(floes, explorers, turns), ADA, OfferDraw)
    header = answer.table.header
    assert (header.result, header.places) == (
        (Result("agreed"), (1, 1)) if agrees else (None, None)
    )
    told = [] if agrees else [("draw_offered", 0), ("draw_declined", 1)]
    assert [(each.kind, each.seat) for each in answer.news] == told
    assert not any(seat.offers_draw for seat in header.seats)


def test_somebodys_own_bot_may_agree_for_itself():
    own = Seat("Bo", tables.holder_of(BO), bot=True)
    offered = asked(against_a_bot("D4:1", "J1 J1 J2 / D4 J8 J8", 0, own), ADA, OfferDraw)
    assert offered.header.result is None
    assert asked(offered, BO, OfferDraw).header.result == Result("agreed")


def test_the_others_are_rated_among_themselves_beside_an_unrated_seat():
    def rated(*players):
        seats = [
            Seat("Name", f"player {n}", player=f"player {n}", unrated=players[:at].count(n) > 0)
            for at, n in enumerate(players)
        ]
        return rating_of(evolve(at(SPREAD).header, seats=tuple(seats)), 30)

    assert rated(1, 1, 2) == ((0, 2), None)
    assert rated(1, 1) == ((), "stand_in")


@pytest.mark.parametrize(
    ("result", "places"),
    [
        ({"reason": "last_seat", "winner": 1}, (2, 1)),
        ({"reason": "agreed"}, (1, 1)),
        ({"reason": " agreed "}, (1, 1)),
        ({"reason": "closed"}, None),
        ({"reason": "as_it_stood", "winner": 0}, (1, 2)),
    ],
)
def test_a_record_without_seats_opens_and_so_does_its_copy(result, places):
    given = record("D4:1", "D4 J1 J2 / J7 J8 J8") | {"steps": ["rotate D4 cw"], "result": result}
    first = tables.imported(json.dumps(given).encode(), ADA, "ONE").table
    copy = tables.imported(saved(first, given["steps"]), ADA, "ONE").table
    assert (first.header.places, copy.header) == (places, first.header)


def test_an_undo_leaves_nobody_out_since_a_step_that_is_no_more():
    table = asked(played(at(SPREAD), "rotate D4 cw"), CY, Resign, 2)
    assert table.header.seats[2].out_at == 1
    assert asked(table, ADA, Undo, 1).header.seats[2].out_at == 0


async def test_a_draw_is_rated_as_a_tie_and_an_older_one_stays_as_stored(tmp_path, monkeypatch):
    async def drawn(first, second):
        await seated(first, second)
        for each in first, second:
            await each.act(OfferDraw)

    async with serve(tmp_path) as server, players(server.url, "Ada", "Bo", "Cy", "Di") as club:
        with monkeypatch.context() as earlier_release:
            earlier_release.setattr(endings, "final_places", lambda *_: (1, 2))
            await drawn(*club[:2])
        await drawn(*club[2:])
        stored = await ratings(club[0])
        assert stored["Ada"] > stored["Cy"] == stored["Di"] > stored["Bo"]
        async with connect(server.url, token=server.host_token) as host:
            await ask(host, DeleteTables, (await won_by(club[1], club[2]),))
            await jobs_done(host)
            assert await ratings(host) == stored


async def test_whoever_offers_a_draw_hears_a_bot_decline_it(server):
    async with connect(server.url) as ada:
        await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await ada.add_bot()
        await ada.act(OfferDraw)
        heard = [(news.kind, news.seat) for _, news in ada.happenings()]
        assert heard[-2:] == [("draw_offered", 0), ("draw_declined", 1)]
