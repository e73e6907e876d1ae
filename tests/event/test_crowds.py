"""A full hall, a full disk and an unexpected error, over real sockets."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing
from itertools import chain

import pytest

from iceflow_client import connect
from iceflow_protocol import club, diffs, events
from iceflow_server.director import running
from iceflow_server.event import seating
from iceflow_server.runtime import background
from iceflow_server.store.commits import transaction
from iceflow_server.store.database import FILE_NAME
from tests.support.club import ask, refusal
from tests.support.events import (
    ORGANISER,
    crowd_in,
    end_round,
    organised,
    start_round,
    until,
)
from tests.support.servers import serve, wire


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: (calls.append(given), real(*given))[1])
    return calls


async def test_a_round_is_refused_whole_unless_it_leaves_room_for_other_tables(tmp_path):
    async with serve(tmp_path, max_tables=20) as server, organised(server.url, seats=2) as event:
        await crowd_in(event, 38)
        assert await refusal(event.act(events.StartRound, 1)) == "round_too_large"
        assert await event.connection.tables("playing") == []
        await event.act(events.SetPresence, 0, "resting")
        assert len(await start_round(event)) == 18
        async with connect(server.url) as other:
            assert await other.create(2, "Ada")


async def test_check_ins_that_come_together_share_a_commit_and_each_has_its_own_answer(
    server, monkeypatch
):
    async with organised(server.url) as event, AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(wire(server)) for _ in range(20)]
        commits = counting(monkeypatch, transaction, "write")
        names = ["\x1b", *["Guest"] * 19]
        answers = await asyncio.gather(
            *(
                # The last two are the same intent, as after a lost connection.
                phone.ask(
                    "check_in", id="a", event=event.code, token=f"{min(n, 18):016}", name=name
                )
                for n, (phone, name) in enumerate(zip(phones, names, strict=True))
            )
        )
        assert [each.get("code") for each in answers] == ["bad_name", *[None] * 19]
        await until(event, lambda view: len(view.order) == 18)
        assert len(commits) < 9


async def test_twenty_who_sit_out_of_a_large_room_make_one_new_seating(server, monkeypatch):
    async with organised(server.url) as event:
        await crowd_in(event, 56)
        await start_round(event)
        await end_round(event)
        monkeypatch.setattr(running, "SETTLE_SECONDS", 3600)
        searches = counting(monkeypatch, seating, "seated")
        for entrant in range(20):
            await event.act(events.SetPresence, entrant, "resting")
            assert sorted(chain(*event.view.draft)) == [*range(entrant + 1, 56)]
        assert searches == []
        provisional = event.view.draft
        monkeypatch.setattr(running, "SETTLE_SECONDS", 0)
        await until(event, lambda view: view.draft != provisional)
        shown, tables = event.view.draft, await start_round(event)
        assert tuple(event.view.pairings[each].entrants for each in tables) == shown
        assert len(searches) == 1


async def test_a_phone_is_sent_only_the_rows_that_it_shows(server):
    async with (
        organised(server.url, seats=2) as event,
        wire(server) as phone,
        wire(server) as at_table,
    ):
        await crowd_in(event, 30)
        follow = {"event": event.code, "token": f"{29:016}"}
        assert (await phone.ask("follow_event", **follow, top=-1))["code"] == "bad_top"
        await phone.ask("follow_event", **follow, top=5)
        await at_table.ask("follow_event", **follow, top=0)
        await start_round(event)
        await at_table.settle()
        told = len(at_table.all("event_diff"))
        await end_round(event)
        await phone.ask("follow_event", **follow, top=5)
        await at_table.settle()
    first, fresh = (each["event_view"] for each in phone.all("event_snapshot"))
    for each in phone.all("event_diff"):
        first = diffs.patch(first, each["patch"])
    assert first == fresh
    assert fresh["order"] == [*dict.fromkeys((*event.view.order[:5], 29))]
    assert len(fresh["order"]) + fresh["unlisted"] == 30
    assert [29 in each["entrants"] for each in fresh["pairings"].values()] == [True]
    assert [29 in table for table in fresh["draft"] if table] == [True]
    assert len(fresh["entrants"]) <= 5 + 3
    assert len(at_table.all("event_diff")) == told
    assert [bool(each.get("table")) for each in at_table.all("event_role")] == [False, True, False]


async def test_an_event_goes_on_after_an_unexpected_error(server, monkeypatch):
    real, errors = running.held_to, [ZeroDivisionError()]

    async def fails_once(*given):
        if errors:
            raise errors.pop()
        return await real(*given)

    monkeypatch.setattr(running, "held_to", fails_once)
    monkeypatch.setattr(background, "RETRY_SECONDS", 0)
    async with organised(server.url, rounds=1) as event:
        await crowd_in(event, 2)
        await start_round(event)
        await end_round(event)
        assert (errors, event.view.status) == ([], "finished")


async def test_on_a_full_disk_a_round_is_refused_and_nothing_of_it_is_left(server, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with organised(server.url) as event:
        await crowd_in(event, 2)
        with monkeypatch.context() as disk:
            disk.setattr(transaction, "write", full)
            for intent in ((events.StartRound, 1), (events.DeleteEvent,)):
                assert await refusal(event.act(*intent)) == "not_stored"
        assert (event.view.played, await event.connection.tables("playing")) == ((), [])
        assert len(await start_round(event)) == 1


async def test_a_repeated_deletion_gets_the_same_answer(server):
    async with organised(server.url) as event, wire(server) as raw:
        intent = {"event": event.code, "token": ORGANISER}
        answers = [await raw.ask("delete_event", id=each, **intent) for each in "aab"]
    assert [each.get("code") for each in answers] == [None, None, "no_such_event"]


async def test_a_table_that_is_deleted_after_its_game_keeps_its_points_and_says_so(server):
    async with (
        organised(server.url) as event,
        connect(server.url, token=server.host_token) as host,
    ):
        await crowd_in(event, 2)
        (code,) = await start_round(event)
        await end_round(event)
        points = event.view.pairings[code].points
        await ask(host, club.DeleteTables, (code,))
        await until(event, lambda view: view.pairings[code].deleted)
        assert event.view.pairings[code].points == points


@pytest.mark.parametrize("changes", ["a correction", "a round added and taken away"])
async def test_a_finished_event_keeps_its_day(tmp_path, changes):
    async with serve(tmp_path) as server, organised(server.url, rounds=1) as event:
        await crowd_in(event, 2)
        (code,) = await start_round(event)
        await end_round(event)
    last_week = "2020-01-07T21:00:00+00:00"
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE events SET event = json_set(event, '$.ended', ?)", (last_week,))
    async with serve(tmp_path) as server, connect(server.url, token=ORGANISER) as organiser:
        at = event.code, ORGANISER
        if changes == "a correction":
            await organiser.ask_club(events.CorrectResult, *at, code, (2, 1))
        else:
            for rounds in (2, 1):
                await organiser.ask_club(events.Replan, *at, rounds)
        (listed,) = (await organiser.ask_club(events.ListEvents, finished=True)).events
    assert listed.time == last_week
    assert listed.idle_seconds > 7 * 86_400
