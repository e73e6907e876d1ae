"""A seeded random game on a real server, as a spectator hears it."""

from contextlib import AsyncExitStack
from random import Random

from iceflow_client import connect
from tests.support.games import NAMES
from tests.support.servers import wire


async def random_game_as_heard(server, players, floes, decisions=150):
    """Return every message to one spectator, and a newcomer's snapshot from after each decision."""
    random = Random(players)
    async with AsyncExitStack() as stack:
        early, late = [await stack.enter_async_context(wire(server)) for _ in range(2)]
        seats = [await stack.enter_async_context(connect(server.url)) for _ in range(players)]
        table = await seats[0].create(players, floes=floes, start_when_full=True)
        await early.ask("watch", table=table)
        for seat, name in zip(seats, NAMES, strict=False):
            await seat.join(table, name)

        for _ in range(decisions):
            await late.ask("watch", table=table)
            await early.settle()
            view = late.all("snapshot")[-1]["view"]
            if "result" in view:
                break
            seat = seats[view["game"]["decision"]["seat"]]
            await seat.until(lambda s=seat, v=view: s.view.revision == v["revision"] and s.choices)
            kind = random.choice(sorted({choice.kind for choice in seat.choices}))
            await seat.play(
                random.choice([each.step for each in seat.choices if each.kind == kind])
            )
        return early.heard, late.all("snapshot")
