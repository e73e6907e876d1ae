"""A player keeps their figure and colour from game to game."""

import json

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import club, events, requests
from iceflow_protocol.seats import Outfit
from tests.support.club import players, seated, won_by
from tests.support.events import checked_in, organised, start_round, take_seat
from tests.support.servers import fetch, serve

RED_HAT = Outfit(5, 7)


def worn(connection, seat=None):
    seat = connection.seats[0] if seat is None else seat
    return Outfit(connection.view.colours[seat], connection.view.figures[seat])


async def choose(player, outfit):
    await player.create(None, player.name)
    await player.act(requests.SetSeat, 0, outfit=outfit)


async def test_a_choice_lasts_through_a_restart_and_into_an_event(tmp_path):
    async with serve(tmp_path) as server, players(server.url, "Ada") as (ada,):
        await choose(ada, RED_HAT)
    async with serve(tmp_path) as server, connect(server.url, token=ada.token) as again:
        await again.create(None, "Ada")
        assert worn(again) == RED_HAT
        async with (
            organised(server.url) as event,
            checked_in(server.url, event, "Bo"),
            follow_event(again, event.code) as entrant,
        ):
            await entrant.act(events.CheckIn, "Ada")
            (code,) = await start_round(event)
            await take_seat(entrant)
            assert worn(again) == RED_HAT
            assert event.view.pairings[code].outfits == (worn(again, 0), worn(again, 1))


async def test_what_a_maker_chooses_for_another_stays_at_that_table(server):
    async with players(server.url, "Ada", "Bo") as (ada, bo):
        await bo.join(await ada.create(None, "Ada"), "Bo")
        await ada.act(requests.SetSeat, 1, outfit=RED_HAT)
        assert worn(ada, 1) == RED_HAT
        await seated(ada, bo)
        assert worn(bo) == Outfit(1, 1)


async def test_the_history_and_the_record_show_what_was_worn(server):
    async with players(server.url, "Ada", "Bo") as (ada, bo):
        await choose(bo, RED_HAT)
        code = await won_by(ada, bo)
        (game,) = (await ada.ask_club(club.ListGames)).games
        assert [(each.colour, each.figure) for each in game.seats] == [(0, 0), (5, 7)]
        record = (await fetch(server, f"/tables/{code}/record.json"))[-1]
        # An earlier release drops every mark of seats whose colours do not go round in order.
        assert [each["colour"] for each in json.loads(record)["seats"]] == [0, 1]
        await ada.import_record(record)
        assert (worn(ada, 0), worn(ada, 1)) == (Outfit(0, 0), RED_HAT)
