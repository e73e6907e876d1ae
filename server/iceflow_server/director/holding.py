"""Holding a round's tables to what its event has stored, and reading their results from them."""

import asyncio
from functools import partial

from attrs import field, frozen

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server import table as tables
from iceflow_server.event import Event, Pairing
from iceflow_server.hall import Hall

GRACE_SECONDS = 30.0
"""After time is up, before bots play for those who are away."""


@frozen
class Outcomes:
    places: dict[str, tuple[int, ...] | None] = field(factory=dict)
    """Of each table that has ended. One that was closed, or cannot be read, has none."""
    deleted: set[str] = field(factory=set)
    failures: list[Exception] = field(factory=list)


async def held_to(hall: Hall, event: Event, overtime: int | None) -> Outcomes:
    """`overtime` is the milliseconds since the round's time was up, if it is."""
    outcomes = Outcomes()
    left = {each.number for each in event.entrants if each.presence == "left"}

    async def hold(pairing: Pairing) -> None:
        room = await hall.room(pairing.table)
        for seat, number in enumerate(pairing.entrants):
            if number in left:
                await room.change(partial(tables.withdrawn, number=seat))
        if pairing.stopped:
            await room.change(tables.stopped)
        if overtime is not None:
            await room.change(tables.time_called)
            if overtime >= GRACE_SECONDS * 1000:
                await room.change(partial(tables.stood_in, present=room.present))
        if (header := room.table.header).result:
            outcomes.places[pairing.table] = header.places

    async def attempt(pairing: Pairing) -> None:
        try:
            await hold(pairing)
        except Exception as error:
            reason = error.reason if isinstance(error, RefusalError) else None
            if reason is Refusal.NO_SUCH_TABLE:
                outcomes.deleted.add(pairing.table)
            elif reason in (Refusal.DAMAGED, Refusal.NEWER_TABLE):
                outcomes.places[pairing.table] = None
            else:
                outcomes.failures.append(error)

    # All at once, so that they share their flushes, and none waits for one that is in trouble.
    await asyncio.gather(*map(attempt, event.in_play))
    return outcomes
