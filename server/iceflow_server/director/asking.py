"""Intents that wait for an event are decided together, so that a whole hall shares one commit."""

import asyncio
from collections.abc import Sequence

from attrs import field, frozen

from iceflow_protocol import events as asks
from iceflow_server import event as events
from iceflow_server.event import Event, EventAsker, EventWorld
from iceflow_server.runtime import Attempt


@frozen(eq=False)
class Ask:
    intent: asks.Intent
    asker: EventAsker
    attempt: Attempt
    answered: asyncio.Future[None] = field(factory=asyncio.Future)

    def answer(self, failure: Exception | None) -> None:
        if self.answered.done():
            return
        if failure:
            self.answered.set_exception(failure)
        else:
            self.answered.set_result(None)


@frozen
class Decided:
    event: Event
    acted: list[Ask]
    refused: dict[Ask, Exception]


def next_group(waiting: Sequence[Ask]) -> list[Ask]:
    """A round's start needs codes for the draft that it finds, and so goes by itself."""
    starts = (n for n, each in enumerate(waiting) if isinstance(each.intent, asks.StartRound))
    return list(waiting[: max(next(starts, len(waiting)), 1)])


def decided(
    event: Event, group: Sequence[Ask], digests: dict[bytes, bytes], world: EventWorld
) -> Decided:
    """Carry out each intent or refuse it. A repeat of one that has acted does nothing."""
    acted: list[Ask] = []
    refused: dict[Ask, Exception] = {}
    for ask in group:
        try:
            if not ask.attempt.repeats(digests):
                event = events.decide(event, ask.intent, ask.asker, world)
                digests[ask.attempt.receipt.key] = ask.attempt.receipt.digest
                acted.append(ask)
        except Exception as error:
            refused[ask] = error
    if acted and events.quick_to_seat(event):
        event = events.seated(event, world.pick)
    return Decided(event, acted, refused)
