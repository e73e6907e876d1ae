"""Events with players who have checked in, and rounds that end at once."""

import json
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from random import Random

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import events, requests
from iceflow_protocol.options import Options
from iceflow_server.event.state import Entrant, Event, Pairing, Round
from tests.support.club import ask, players
from tests.support.servers import fetch

ORGANISER = "the organiser's secret token"
QUICK = Options(quick_start=True)


@asynccontextmanager
async def organised(address, rounds=2, seats=4, options=QUICK, name="Tuesday", **more):
    async with connect(address, token=ORGANISER) as connection:
        made = await ask(connection, events.CreateEvent, name, rounds, seats, options, **more)
        async with follow_event(connection, made.event) as event:
            yield event


@asynccontextmanager
async def checked_in(address, event, *names):
    """Yield the event as each of these players follows it."""
    async with players(address, *names) as connections, AsyncExitStack() as stack:
        each = [await stack.enter_async_context(follow_event(c, event.code)) for c in connections]
        for guest in each:
            await guest.act(events.CheckIn, guest.connection.name)
        yield each


async def crowd_in(event, count):
    """Check in so many guests, whose tokens are their numbers in sixteen digits."""
    for number in range(count):
        await event.connection.ask_club(events.CheckIn, event.code, f"{number:016}", "Guest")


async def until(event, condition):
    await event.connection.until(lambda: condition(event.view))


async def start_round(event):
    await event.act(events.StartRound, len(event.view.played) + 1)
    return event.view.played[-1].tables


async def all_over(event):
    await until(event, lambda view: all(each.over for each in view.pairings.values()))


async def take_seat(guest):
    await guest.connection.until(lambda: guest.role.table)
    await guest.connection.watch(guest.role.table)
    return guest.connection


async def resign(*guests):
    for guest in guests:
        connection = await take_seat(guest)
        await connection.act(requests.Resign, connection.seats[0])


async def play_turns(connection):
    random = Random(1)
    async for choices in connection.decisions():
        ends = [each for each in choices if each.kind == "end"]
        await connection.play(random.choice(ends or choices).step)


async def end_round(event):
    for code in event.view.played[-1].tables:
        await event.act(events.EndTable, code)
    await all_over(event)


def ranking(event):
    entrants = (event.view.entrants[str(number)] for number in event.view.order)
    return [(each.name, each.points) for each in entrants]


async def standings_of(server, code):
    return json.loads((await fetch(server, f"/events/{code}/standings.json"))[1])


def played(names, *rounds, final=None):
    """Each table is given as its entrants, from the first place to the last."""

    codes = count()

    def pairing(table):
        return Pairing(f"T{next(codes)}", table, True, tuple(range(1, len(table) + 1)))

    all_rounds = [Round(tuple(map(pairing, tables))) for tables in rounds]
    all_rounds += [Round((pairing(final),), final=True, win_counts=True)] if final else []
    entrants = tuple(Entrant(*each) for each in enumerate(names))
    return Event("", "", "", len(rounds), 4, Options(), entrants=entrants, played=tuple(all_rounds))
