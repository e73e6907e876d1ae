"""In an event, a person stays one person, and whoever organises it can on any device."""

from itertools import chain

import pytest

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import club, events
from tests.support.club import ask, players, refusal
from tests.support.events import (
    ORGANISER,
    all_over,
    checked_in,
    organised,
    ranking,
    resign,
    standings_of,
    start_round,
    take_seat,
    until,
)
from tests.support.servers import serve

LINK = "a private link's token"


async def finish_turn(table):
    await table.until(lambda: table.choices)
    while table.view.game.decision.seat in table.seats:
        await table.play(table.choices[-1].step)


async def merge(server, old, heir):
    async with connect(server.url, token=server.host_token) as host:
        await ask(host, club.Merge, old.connection.number, heir.connection.number)


@pytest.mark.parametrize("into_the_first", [True, False])
async def test_two_entrants_who_are_merged_have_one_row_and_their_game_goes_on(
    tmp_path, into_the_first
):
    async with (
        serve(tmp_path) as server,
        organised(server.url, rounds=3, seats=2) as event,
        checked_in(server.url, event, "Ada", "Bo") as (ada, bo),
    ):
        await start_round(event)
        await resign(bo)
        await all_over(event)
        await event.act(events.SetPresence, ada.role.entrant, "resting")
        async with checked_in(server.url, event, "Ada again") as (again,):
            (code,) = await start_round(event)
            await merge(server, *((again, ada) if into_the_first else (ada, again)))
            name = "Ada" if into_the_first else "Ada again"
            await until(event, lambda view: len(view.order) == 2)
            assert ranking(event) == [(name, 12), ("Bo", 0)]
            for device in (ada, again):
                await device.connection.until(lambda device=device: device.role.table == code)
            table = await take_seat(ada)
            await table.until(lambda: table.seats)
            assert [seat.out for seat in table.view.seats] == [None, None]
            await bo.connection.until(lambda: bo.role.table == code)
            await resign(bo)
            await all_over(event)
            assert sorted(chain(*event.view.draft)) == sorted(event.view.order)
    async with serve(tmp_path) as server:
        filed = (await standings_of(server, event.code))["standings"]
    assert [(each["name"], each["points"]) for each in filed] == [(name, 24), ("Bo", 0)]


@pytest.mark.parametrize("at_the_first", [True, False])
async def test_of_two_seats_in_one_round_the_one_that_was_played_counts(server, at_the_first):
    async with (
        organised(server.url, seats=2) as event,
        checked_in(server.url, event, "Ada", "Bo", "Cy", "Ada again") as (ada, bo, cy, again),
    ):
        await until(event, lambda view: len(view.order) == 4)
        first, second = sorted(event.view.draft, key=min)
        if again.role.entrant in first:
            await event.act(events.SwapSeats, again.role.entrant, second[0])
        await start_round(event)
        used, unused = (ada, again) if at_the_first else (again, ada)
        table, lost = await take_seat(used), (await take_seat(unused)).view.code
        played = table.view.code
        rival = next(
            each for each in (bo, cy) if each.role.entrant in event.view.pairings[played].entrants
        )
        if table.seats != (0,):
            await finish_turn(await take_seat(rival))
        await table.until(lambda: table.choices)
        await table.play(table.choices[0].step)
        await merge(server, again, ada)
        await unused.connection.until(lambda: unused.role.table == played)
        await resign(bo, cy)
        await all_over(event)
        assert ranking(event)[0] == ("Ada", 12)
        assert [len(event.view.pairings[each].spare) for each in (lost, played)] == [1, 0]


async def test_an_entrant_who_is_merged_is_still_called_without_following_afresh(server):
    """As a terminal or a bot is, which sends its token once."""
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Ada", "Bo") as (ada, _),
        players(server.url, "Ada L") as (heir,),
        connect(server.url, token=server.host_token) as host,
    ):
        await ask(host, club.Merge, ada.connection.number, heir.number)
        (code,) = await start_round(event)
        assert await anext(ada.tables()) == code
        assert (await take_seat(ada)).seats


async def test_a_guest_who_takes_a_name_stays_the_same_entrant_and_organiser(server):
    async with organised(server.url) as event:
        await event.act(events.CheckIn, "Guest")
        await ask(event.connection, club.Enrol, "Ada")
        await event.act(events.CheckIn, "Ada")
        await until(event, lambda _: ranking(event) == [("Ada", 0)])
        assert event.role.entrant == 0
        assert "delete_event" in event.role.may


async def test_the_first_player_to_use_a_private_link_organises_on_any_device(server):
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Ada", "Bo", "Cy") as (ada, bo, cy),
    ):

        async def organisers():
            await event.act(events.EnterBot)
            for each in (ada, bo, cy):
                await until(each, lambda view: view.order == event.view.order)
                await each.act(events.SetPresence, each.role.entrant, "in")
            return [each.connection.name for each in (ada, bo, cy) if "replan" in each.role.may]

        await ada.act(events.CheckIn, "Ada", key=ORGANISER)
        await bo.act(events.CheckIn, "Bo", key=ORGANISER)
        assert await organisers() == ["Ada"]
        (listed,) = (await bo.connection.ask_club(events.ListEvents)).events
        assert listed.maker == "Ada"

        assert await refusal(bo.act(events.ShareEvent, LINK)) == "not_organiser"
        assert await refusal(ada.act(events.ShareEvent, "short")) == "bad_token"
        await ada.act(events.ShareEvent, LINK)
        await cy.act(events.Replan, 3, key=LINK)
        assert await organisers() == ["Ada", "Cy"]
        async with (
            connect(server.url, token=LINK) as unnamed,
            follow_event(unnamed, event.code) as handed,
        ):
            await handed.act(events.StartRound, 1)


async def test_a_banned_entrant_is_offered_nothing(server):
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Ada") as (ada,),
        connect(server.url, token=server.host_token) as host,
    ):
        await ask(host, club.Ban, ada.connection.number)
        await ada.connection.until(lambda: not ada.role.may)
        assert await refusal(ada.act(events.CheckIn, "Ada")) == "banned"
        assert await refusal(event.act(events.SetPresence, 0, "in")) == "banned"


async def test_an_organiser_cannot_cut_their_own_rated_game_short(server):
    async with (
        organised(server.url, seats=2) as event,
        checked_in(server.url, event, "Ada", "Bo") as (ada, bo),
    ):
        (code,) = await start_round(event)
        for intent in (
            (events.EndTable, code),
            (events.FinishEvent,),
            (events.SetPresence, bo.role.entrant, "left"),
        ):
            assert await refusal(ada.act(*intent, key=ORGANISER)) == "plays_here"
        await event.act(events.EndTable, code)
        await all_over(event)


async def test_an_events_name_is_erased_with_its_maker_and_can_be_given_again(tmp_path):
    async def names(connection):
        return [each.name for each in (await connection.ask_club(events.ListEvents)).events]

    async with serve(tmp_path) as server, players(server.url, "Rude") as (rude,):
        codes = [(await ask(rude, events.CreateEvent, "Rude", 1, 2)).event for _ in range(2)]
        async with follow_event(rude, codes[0]) as followed:
            await ask(rude, club.Erase)
            await until(followed, lambda view: view.name == "?")
        assert await names(rude) == ["?", "?"]
        await rude.ask_club(events.RenameEvent, codes[0], server.host_token, "Tuesday")
    async with serve(tmp_path) as server, connect(server.url) as later:
        assert await names(later) == ["?", "Tuesday"]
        async with follow_event(later, codes[0]) as followed:
            assert followed.view.name == "Tuesday"
