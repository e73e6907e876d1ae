"""One person's evening at an event: checking in, going to each seat, and what they may ask."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from attrs import define

from iceflow_client.connection import new_token
from iceflow_client.event import FollowedEvent, follow_event
from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import events

_PRESENCES: dict[str, events.Presence] = {"back": "in", "rest": "resting", "leave": "left"}


@asynccontextmanager
async def attending(visit: Visit, code: str) -> AsyncIterator["Attendance"]:
    """Check in, unless that has been done or the event is over."""
    code, connection = code.strip().upper(), visit.connection
    connection.token = await visit.player() or visit.saved.token(code) or new_token()
    if not visit.as_player:
        visit.saved.keep(code, connection.token)
    async with follow_event(connection, code) as event:
        if not (event.over or visit.watching) and event.role.entrant is None:
            await event.act(events.CheckIn, visit.saved.name)
        yield Attendance(visit, event)


@define
class Attendance:
    visit: Visit
    event: FollowedEvent
    _visited: str | None = None

    @property
    def called(self) -> bool:
        """Whether a game waits that this person has yet to be taken to."""
        return self.event.role.table not in (None, self._visited)

    async def take_seat(self) -> bool:
        """Go to this person's game in play, and tell whether there is one."""
        if table := self.event.role.table:
            self._visited = table
            await self.visit.open(table, self.event.token, sit=False)
        return bool(table)

    def offers(self) -> list[Action]:
        t, role = self.visit.words, self.event.role
        offers = [Action(t("event.to_table"), "table")] if role.table else []
        # A role follows the diff that it goes with, so for a moment it may name nobody.
        if "set_presence" in role.may and (own := self.event.view.entrants.get(str(role.entrant))):
            offers += (
                Action(t(f"event.be.{to}"), verb, t("event.be.left.sure") if to == "left" else None)
                for verb, to in _PRESENCES.items()
                if to != own.presence
            )
        elif "check_in" in role.may and not self.visit.watching:
            offers.append(Action(t("event.check_in"), "back"))
        return offers

    async def obey(self, verb: str) -> None:
        if verb == "table":
            self._visited = None
        elif (entrant := self.event.role.entrant) is None:
            await self.event.act(events.CheckIn, self.visit.saved.name)
        else:
            await self.event.act(events.SetPresence, entrant, _PRESENCES[verb])
