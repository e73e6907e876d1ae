"""A client's copy of one event, beside whichever table its connection follows."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

from iceflow_client.connection import Connection
from iceflow_client.errors import RefusedError
from iceflow_protocol import diffs, events, replies
from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.events import EventRole, EventView
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import structure

_Fields = ParamSpec("_Fields")


@asynccontextmanager
async def follow_event(connection: Connection, code: str) -> AsyncIterator["FollowedEvent"]:
    """Follow an event as the connection's present token, for as long as the block lasts."""
    event = FollowedEvent(connection, code.strip().upper())
    connection.listeners.add(event.hear)
    try:
        await event.subscribe()
        yield event
    finally:
        connection.listeners.remove(event.hear)
        event.close()


class FollowedEvent:
    def __init__(self, connection: Connection, code: str) -> None:
        self.connection, self.code, self.token = connection, code, connection.token
        self.role = EventRole(code)
        self._data: dict[str, Any] | None = None
        self._view: EventView | None = None
        self._again: asyncio.Task[None] | None = None

    @property
    def view(self) -> EventView:
        """Raises `RefusedError` once the event has been deleted."""
        if self._data is None:
            gone = RefusalError(Refusal.NO_SUCH_EVENT, event=self.code)
            raise RefusedError(replies.Refused.because(gone))
        self._view = self._view or structure(self._data, EventView, unknown_keys="ignore")
        return self._view

    @property
    def over(self) -> bool:
        return self.view.status == "finished"

    async def act(
        self,
        intent: Callable[Concatenate[str, str, str, _Fields], events.Question],
        *values: _Fields.args,
        **named: _Fields.kwargs,
    ) -> None:
        """Send any intent about this event, as in `act(events.CheckIn, "Ada")`."""
        await self.connection.ask_club(intent, self.code, self.token, *values, **named)

    async def tables(self) -> AsyncIterator[str]:
        """Yield the code of each table that this token is seated at, until the event is over."""
        had: set[str | None] = {None}
        while True:
            await self.connection.until(lambda: self.over or self.role.table not in had)
            if self.over or not (table := self.role.table):
                return
            had.add(table)
            yield table

    async def subscribe(self) -> None:
        await self.connection.ask_club(events.FollowEvent, self.code, self.token)

    def close(self) -> None:
        if self._again:
            self._again.cancel()

    def hear(self, reply: replies.Reply) -> None:
        match reply:
            case replies.Welcome():
                self.close()
                self._again = asyncio.create_task(self._subscribe_again())
            case events.EventSnapshot(event=self.code):
                self._data, self._view = reply.event_view, None
            case events.EventDiff(event=self.code) if self._data:
                self._data, self._view = diffs.patch(self._data, reply.patch), None
            case EventRole(event=self.code):
                self.role = reply
            case replies.Refused(code=Refusal.NO_SUCH_EVENT.code):
                if self.code in reply.args["event"]:
                    self._data = None
            case _:
                pass

    async def _subscribe_again(self) -> None:
        # Whatever keeps it from being followed is raised by the view, or by the connection.
        with suppress(IceflowError):
            await self.subscribe()
