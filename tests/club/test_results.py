import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from attrs import evolve
from openskill.models import PlackettLuce

from iceflow_protocol import club, limits, requests
from iceflow_protocol.view import Result
from iceflow_server.store.database import FILE_NAME
from iceflow_server.table import rating_of
from iceflow_server.table.play.standing import places_of
from tests.support.club import history, ratings, seated, won_by
from tests.support.games import new_table
from tests.support.servers import fetch, wire


@pytest.mark.parametrize(
    ("teams", "winner", "out", "places"),
    [
        (["A1 A2 A3", "A4 J1 J2", "B1 B2 B3", "B4 B5 C1"], 0, None, (1, 2, 3, 4)),
        (["C1 C2 C3", "B1 C4 D1", "J1 J2 J3", "B2 B3 B4"], None, None, (2, 2, 4, 1)),
        (["A1 A2 B1", "J1 J2 J3", "C1 C2 C3", "J4 J5 J6"], None, 0, (4, 2, 1, 2)),
    ],
)
def test_seats_are_placed_by_the_win_then_camps_then_columns(teams, winner, out, places):
    table = new_table(4).table
    position, header = table.game.position, evolve(table.header, result=Result("agreed", winner))
    cells = tuple(tuple(map(position.board.cell, team.split())) for team in teams)
    if out is not None:
        header = header.with_seat(out, evolve(header.seats[out], out="resigned"))
    assert places_of(header, evolve(position, explorers=cells)) == places


@pytest.mark.parametrize(
    ("seats", "bot_turns", "outcome"),
    [(2, 5, ((0, 1), None)), (2, 6, ((), "stand_in")), (3, 6, ((1, 2), None))],
)
def test_a_seat_that_a_bot_mostly_played_is_not_rated(seats, bot_turns, outcome):
    header = new_table(seats).table.header.with_each_seat(lambda s: evolve(s, player=s.holder))
    header = header.with_seat(0, evolve(header.seats[0], bot_turns=bot_turns))
    assert rating_of(header, turns=10 * seats) == outcome


async def test_a_game_of_four_is_placed_dated_and_rated_as_openskill_has_it(server, four):
    code = await won_by(*four)
    record = json.loads((await fetch(server, f"/tables/{code}/record.json"))[1])
    assert record["places"] == list(four[0].view.places) == [1, 2, 2, 2]
    assert datetime.fromisoformat(record["ended"]) <= datetime.now(UTC)
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in four], ranks=record["places"])
    assert await ratings(four[0]) == {
        player.name: (round(1500 + 40 * (rating.mu - 25)), 1)
        for player, (rating,) in zip(four, expected, strict=True)
    }


async def test_a_bots_level_is_rated_by_its_games_with_players(four):
    ada = four[0]
    await ada.create(2, "Ada", start_when_full=True)
    await ada.add_bot("easy")
    assert ada.view.rated == (0, 1)
    await ada.act(requests.Resign, 0)
    profile = await ada.ask_club(club.ShowPlayer, ada.number)
    (rivalry,) = profile.rivals
    assert (rivalry.rival.level, rivalry.ahead, rivalry.behind) == ("easy", 0, 1)
    assert rivalry.rival.rating > 1500 > profile.player.rating == profile.ratings[-1].rating
    assert profile.player.provisional


async def test_what_is_unrated_says_so_beforehand_and_moves_no_rating(server, four):
    ada, bo, *_ = four
    hinted = await seated(ada, bo, hints=True)
    assert ada.view.unrated == "hints"
    await bo.act(requests.Resign, 1)
    branch = await ada.branch(0, "Ada", 0)
    assert ada.view.unrated == "branch"
    await bo.join(branch, "Bo")
    await bo.act(requests.Resign, 1)
    opened = await ada.import_record((await fetch(server, f"/tables/{hinted}/record.json"))[1])
    assert (ada.view.unrated, await ratings(ada)) == ("import", {})
    assert await history(ada) == [branch, hinted]
    assert await history(ada, everything=True) == [opened, branch, hinted]


async def test_history_is_found_by_player_opponent_month_and_board(tmp_path, four, monkeypatch):
    ada, bo, cy, _ = four
    first, second = await won_by(ada, bo, board="bering"), await won_by(cy, ada)
    third = await won_by(bo, cy)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE entries SET month = '2020-01' WHERE code = ?", (second,))
    assert await history(ada, player=ada.number) == [second, first]
    assert await history(ada, name="Cy", opponent="bo") == [third]
    assert await history(ada, month="2020-01") == [second]
    assert await history(ada, board="bering") == [first]
    assert await history(ada, name="' OR 1 --", before=2**64 - 1) == []
    monkeypatch.setattr(limits, "GAMES_PER_PAGE", 2)
    page = await ada.ask_club(club.ListGames)
    assert (page.more, page.boards) == (True, ("bering", "chukchi"))
    assert await history(ada, before=page.games[-1].number) == [first]


async def test_no_advice_is_given_where_chance_is_to_act(server, four):
    code = await seated(*four[:2], hints=True)
    async with wire(server) as raw:
        steps = (await raw.ask("list_steps", table=code))["steps"]
        drawn = next(count for count, step in enumerate(steps) if "seat" not in step)
        assert (await raw.ask("advise", table=code, step_count=drawn))["code"] == "chance_to_act"
