"""Events in every state worth looking at, made on a running server."""

from collections.abc import Sequence
from random import Random

from iceflow_client import Connection, connect
from iceflow_client.event import FollowedEvent, follow_event
from iceflow_protocol import events
from iceflow_protocol.options import Options
from iceflow_server import engine, records
from iceflow_server.bots.play import LEVELS

GUESTS = ("Ada", "美玲", "Omar", "Freya", "Kwame", "Lucía", "家豪", "Anders", "Mira", "Jo", "Ravi")
_ROUND_SECONDS = 30 * 60


async def evening(
    port: int,
    token: str,
    rounds: Sequence[int],
    *,
    over: bool = False,
    planned: int = 3,
    guests: Sequence[str] = GUESTS,
) -> str:
    """Make an event, play so many turns of each that is given, and return its code.

    `token` is the organiser's, and the first guest's. The last round goes on, unless `over`.
    """
    tokens = [token, *(f"{token}, {name}" for name in guests[1:])]
    async with connect(f"127.0.0.1:{port}", token=token) as connection:
        plan = "Thursday club", planned, 4, Options(quick_start=True), _ROUND_SECONDS
        code: str = (await connection.ask_club(events.CreateEvent, token, *plan)).event
        for each, name in zip(tokens, guests, strict=True):
            await connection.ask_club(events.CheckIn, code, each, name)
        async with follow_event(connection, code) as event:
            for number, turns in enumerate(rounds, 1):
                await event.act(events.StartRound, number)
                for table in event.view.played[-1].tables:
                    seats = [tokens[each] for each in event.view.pairings[table].entrants]
                    await _play(connection, table, seats, turns)
                if over or number < len(rounds):
                    await _end_round(event)
    return code


async def _play(connection: Connection, table: str, tokens: Sequence[str], turns: int) -> None:
    await connection.watch(table)
    position = engine.start(records.read_record(await connection.variant()).variant)
    known, random = 0, Random(turns)
    while turns and not connection.view.result:
        for played in await connection.steps(known):
            position, known = engine.play(position, engine.parse_step(played.step)), known + 1
        step = str(LEVELS["easy"].choose(position, random))
        connection.token = tokens[position.seat]
        await connection.play(step)
        turns -= step == "end"


async def _end_round(event: FollowedEvent) -> None:
    for table in event.view.played[-1].tables:
        await event.act(events.EndTable, table)
    await event.connection.until(lambda: all(each.over for each in event.view.pairings.values()))
