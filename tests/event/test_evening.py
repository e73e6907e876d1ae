"""Whole evenings, and all that happens in real ones, over real sockets."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import chain

import pytest

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import club, events, limits, requests
from iceflow_protocol.options import Clock, Options
from iceflow_server.director import holding
from iceflow_server.store.database import FILE_NAME
from tests.support.club import ask, ratings, refusal
from tests.support.events import (
    ORGANISER,
    all_over,
    checked_in,
    crowd_in,
    end_round,
    organised,
    play_turns,
    ranking,
    resign,
    standings_of,
    start_round,
    take_seat,
    until,
)
from tests.support.servers import fetch, serve, wire


@pytest.fixture
async def event(server):
    async with organised(server.url, seats=2) as event:
        yield event


@pytest.fixture
async def four(server, event):
    async with checked_in(server.url, event, "Ada", "Bo", "Cy", "Di") as each:
        yield each


async def pairs(guests):
    """Return the guests by table, once all have been told theirs."""
    tables = {}
    for guest in guests:
        tables.setdefault((await take_seat(guest)).view.code, []).append(guest)
    return [*tables.values()]


async def test_two_rounds_make_standings_ratings_and_history(server, event, four):
    first = await start_round(event)
    (one, loser), (other, second_loser) = await pairs(four)
    await resign(loser, second_loser)
    await all_over(event)
    assert {one.role.entrant, other.role.entrant} == set(event.view.draft[0])
    second = await start_round(event)
    for guest in (other, loser):
        await guest.connection.until(lambda guest=guest: guest.role.table in second)
    await resign(other, loser)
    await until(event, lambda view: view.status == "finished")

    names = [guest.connection.name for guest in (one, other, second_loser, loser)]
    assert ranking(event) == [*zip(names, (24, 12, 12, 0), strict=True)]
    filed = await standings_of(server, event.code.lower())
    assert filed["rounds"] == [[*first], [*second]]
    assert [(each["name"], each["points"]) for each in filed["standings"]] == ranking(event)
    assert [games for _, games in (await ratings(event.connection)).values()] == [2] * 4
    past = await event.connection.ask_club(events.ListEvents, finished=True)
    assert [(each.code, each.name, each.entrants) for each in past.events] == [
        (event.code, "Tuesday", 4)
    ]
    assert (await fetch(server, "/events/NOPE/standings.csv"))[0].status == 404


async def test_only_the_organiser_or_the_host_runs_it(server, event, four):
    ada, bo, *_ = four
    assert ada.role.may == ("set_presence",)
    for intent, *values in (
        (events.StartRound, 1),
        (events.EnterBot,),
        (events.SwapSeats, 0, 1),
        (events.Replan, 5),
        (events.EndTable, "X"),
        (events.CorrectResult, "X", (1, 2)),
        (events.SetPresence, bo.role.entrant, "left"),
        (events.FinishEvent,),
        (events.DeleteEvent,),
    ):
        assert await refusal(ada.act(intent, *values)) == "not_organiser"
    await ada.act(events.StartRound, 1, key=server.host_token)
    assert ada.role.table


async def test_two_taps_or_a_repeat_start_one_round(server, event, four):
    async with wire(server) as raw:
        intent = {"event": event.code, "token": ORGANISER, "round": 1}
        answers = [await raw.ask("start_round", id=each, **intent) for each in "aab"]
    assert [each.get("code") for each in answers] == [None, None, "not_next_round"]
    assert len(await event.connection.tables("playing")) == 2


async def test_one_comes_late_one_sits_out_and_one_goes_home_mid_game(server, event, four):
    await start_round(event)
    (gone, stays), (resting, _) = await pairs(four)
    async with checked_in(server.url, event, "Late") as (late,):
        assert late.role.table is None
        await gone.act(events.SetPresence, gone.role.entrant, "left")
        await resting.act(events.SetPresence, resting.role.entrant, "resting")
        await stays.connection.until(lambda: stays.connection.view.result)
        assert stays.connection.view.result.winner == stays.connection.seats[0]
        await end_round(event)
        (table,) = event.view.draft
        assert len(table) == 3
        assert late.role.entrant in table
        await resting.act(events.SetPresence, resting.role.entrant, "in")
        await until(event, lambda view: len(view.draft) == 2)
        assert gone.role.entrant not in chain(*event.view.draft)


async def test_swapped_seats_outlast_a_latecomer_and_are_played(server, event, four):
    await until(event, lambda view: len(view.order) == 4)
    (a, b), (c, d) = event.view.draft
    await event.act(events.SwapSeats, a, d)
    await event.act(events.EnterBot, "easy")
    await start_round(event)
    assert [each.entrants for each in event.view.pairings.values()] == [(d, b, 4), (c, a)]
    assert await refusal(event.act(events.SwapSeats, a, d)) == "not_in_draft"


async def test_a_result_is_corrected_and_a_round_and_a_final_are_added_after_the_end(event, four):
    first, _ = await start_round(event)
    assert await refusal(event.act(events.CorrectResult, first, (2, 1))) == "no_result_yet"
    await event.act(events.FinishEvent)
    await until(event, lambda view: view.status == "finished" and view.ended)
    assert await refusal(four[0].act(events.CheckIn, "Ada")) == "event_over"
    for bad in ((1,), (0, 1), (1, 3)):
        assert await refusal(event.act(events.CorrectResult, first, bad)) == "bad_places"
    await event.act(events.CorrectResult, first, (2, 1))
    assert event.view.pairings[first].points == (0, 12)

    await event.act(events.Replan, 2, final=True)
    assert (event.view.status, event.view.ended) == ("playing", None)
    await start_round(event)
    await end_round(event)
    leader, second = event.view.order[:2]
    (final,) = await start_round(event)
    assert event.view.pairings[final].entrants == (leader, second)
    await resign(next(guest for guest in four if guest.role.entrant == leader))
    await until(event, lambda view: view.status == "finished")
    assert event.view.order[:2] == (second, leader)
    assert await refusal(event.act(events.Replan, 3)) == "final_begun"


@pytest.mark.slow
async def test_when_time_is_up_all_have_had_as_many_turns_and_a_bot_plays_for_the_absent(
    server, monkeypatch
):
    monkeypatch.setattr(holding, "GRACE_SECONDS", 0)
    async with (
        organised(server.url, rounds=1, round_seconds=1) as event,
        checked_in(server.url, event, "Ada", "Bo", "Cy", "Dead") as guests,
    ):
        await start_round(event)
        *present, last = [await take_seat(guest) for guest in guests[:3]]
        await last.until(lambda: last.view.last_round)
        await asyncio.gather(*map(play_turns, (*present, last)))
        await until(event, lambda view: view.status == "finished")
        assert last.view.result.reason == "as_it_stood"
        assert [each.seat for each in await last.steps() if each.step == "end"] == [0, 1, 2, 3]
        assert event.view.pairings[last.view.code].places == last.view.places
        record = (await fetch(server, f"/tables/{last.view.code}/record.json"))[1]
        result = last.view.result
        await last.import_record(record)
        assert last.view.result == result


async def test_an_events_table_has_no_rematch_and_no_seat_to_take_and_closing_ranks_it(server):
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Ada") as (ada,),
        connect(server.url) as stranger,
    ):
        assert await refusal(event.act(events.StartRound, 1)) == "too_few_entrants"
        await event.act(events.EnterBot, "easy")
        (code,) = await start_round(event)
        table = await take_seat(ada)
        assert await refusal(stranger.join(code, "Eve", 1 - table.seats[0])) == "event_table"
        await event.connection.watch(code)
        await event.connection.act(requests.Close)
        await table.until(lambda: table.view.result)
        assert (table.view.result.reason, table.view.rated) == ("as_it_stood", (0, 1))
        assert not table.may("rematch")
        assert await refusal(table.act(requests.Rematch)) == "event_table"


async def test_it_follows_renames_bans_erasures_and_deletions(server, tmp_path, event, four):
    codes = await start_round(event)
    (renamed, erased), (banned, _) = await pairs(four)
    name = erased.connection.name
    async with connect(server.url, token=server.host_token) as host:
        await ask(host, club.DeleteTables, (banned.role.table,))
        await ask(renamed.connection, club.RenamePlayer, "Zed")
        await ask(erased.connection, club.Erase)
        await ask(host, club.Ban, banned.connection.number)
    await all_over(event)
    await until(event, lambda view: sum(map(len, view.draft)) == 2)
    assert ranking(event)[0] == ("Zed", 12)
    assert "?" in dict(ranking(event))
    assert sum(event.view.pairings[code].places is None for code in codes) == 1
    assert sum(event.view.pairings[code].deleted for code in codes) == 1
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert f'"{name}"' not in database.execute("SELECT event FROM events").fetchone()[0]
    await event.act(events.DeleteEvent)
    assert await refusal(renamed.subscribe()) == "no_such_event"


@pytest.mark.slow
async def test_after_a_restart_bots_and_clocks_go_on_with_nobody_at_their_tables(tmp_path):
    async with (
        serve(tmp_path, bot_delay=3600) as server,
        organised(server.url, 1, 2, Options(quick_start=True, clock=Clock(2))) as event,
        checked_in(server.url, event, "Ada"),
    ):
        await event.act(events.EnterBot, "easy")
        await event.act(events.SwapSeats, event.view.draft[0][0], 1)
        await start_round(event)
    async with serve(tmp_path) as server, connect(server.url) as lobby:
        while True:
            edition = lobby.lobby_edition
            if (await lobby.ask_club(events.ListEvents, finished=True)).events:
                break
            await lobby.until(lambda edition=edition: lobby.lobby_edition != edition)
        async with follow_event(lobby, event.code) as after:
            assert ranking(after) == [("Puffin", 12), ("Ada", 0)]


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"rounds": 0}, "bad_rounds"),
        ({"rounds": limits.ROUNDS + 1}, "bad_rounds"),
        ({"seats": 5}, "bad_seat_count"),
        ({"name": "\x1b[2J"}, "bad_event_name"),
        ({"round_seconds": 0}, "bad_round_time"),
        ({"start_at": 201}, "bad_start_at"),
        ({"options": Options(board="nowhere")}, "no_such_board"),
        ({"options": Options(clock=Clock(0))}, "bad_clock"),
    ],
)
async def test_a_bad_wish_is_named(server, wish, code):
    assert await refusal(organised(server.url, **wish).__aenter__()) == code


@pytest.mark.slow
async def test_two_hundred_are_seated_and_one_more_is_told_why_not(server):
    async with organised(server.url) as event:
        await crowd_in(event, limits.ENTRANTS)
        assert await refusal(event.act(events.CheckIn, "Late")) == "event_full"
        assert len(await start_round(event)) == 50
        assert len(dict(ranking(event))) == 200
