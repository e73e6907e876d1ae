"""One event in memory. Its changes happen one at a time, and only once they are stored.

It holds its tables to what is stored, again and again, and reads their results from them. So
nothing depends on being told, and after a kill it simply goes on. Deciding is done in a thread,
since seating a large room takes a good part of a second.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from attrs import evolve

from iceflow_protocol import events as asks
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.events import EventView
from iceflow_protocol.refusals import Refusal
from iceflow_server import event as events
from iceflow_server import table as tables
from iceflow_server.director import rows
from iceflow_server.event import Event, Pairing, World
from iceflow_server.hall import Hall, Room, need_same_intent
from iceflow_server.store import Receipt, StoreError

log = logging.getLogger(__name__)

_TICK_SECONDS = 1.0
_SAVE_MILLISECONDS = 5_000
BREAK_SECONDS = 15.0
"""Between the rounds of an event that goes on by itself, if people play in it."""
GRACE_SECONDS = 30.0
"""After time is up, before bots play for those who are away."""
_LOST = (Refusal.NO_SUCH_TABLE, Refusal.DAMAGED, Refusal.NEWER_TABLE)


class RunningEvent:
    def __init__(self, hall: Hall, stored: rows.StoredEvent, world: World) -> None:
        self.event, self.world = stored.event, world
        self.listener: Callable[[], None] | None = None
        """Told whenever the view may have changed."""
        self.deleted = False
        self.changed_at = time.monotonic()
        self._hall, self._board = hall, stored.board
        self._left_as_stored = stored.milliseconds_left
        self._deadline = self._from_now(stored.milliseconds_left)
        """In the timekeeper's time, so that no outage is charged to the round."""
        self._one_at_a_time, self._woken = asyncio.Lock(), asyncio.Event()
        self._unattended: asyncio.Task[None] | None = None

    @property
    def view(self) -> EventView:
        return events.view_of(self.event, self.ends_at)

    @property
    def ends_at(self) -> int | None:
        timed = self._deadline is not None and self.event.in_play
        return (self._deadline or 0) + self._hall.timekeeper.lost if timed else None

    @property
    def busy(self) -> bool:
        return bool(self._unattended) or self._one_at_a_time.locked()

    async def submit(self, intent: asks.Intent, receipt: Receipt) -> None:
        """Carry out an intent or refuse it. A repeat of one that has acted does nothing."""
        async with self._one_at_a_time:
            if earlier := await self._hall.store.query(rows.earlier, receipt):
                need_same_intent(receipt, earlier[1])
                return
            world = self.world
            if isinstance(intent, asks.StartRound):
                events.need_organiser(self.event, intent, world.host)
                world = await self._with_codes()
            await self._keep(
                await asyncio.to_thread(events.decide, self.event, intent, world), receipt
            )

    async def follow_players(self) -> None:
        """Take in new names, mergers, erasures and bans. Reading it again would give the same."""
        async with self._one_at_a_time:
            found = await self._hall.store.query(rows.players_in, self.event)
            self.event = await asyncio.to_thread(
                events.followed, self.event, *found, self.world.pick
            )
        self._attend()

    async def delete(self) -> None:
        """Delete the event. Its tables stay, and any game in play goes on as one of its own."""
        async with self._one_at_a_time:
            await self._hall.store.change(rows.delete, self.event.code)
            self.deleted = True
        self._attend()
        self._hall.tell_lobby()

    async def close(self) -> None:
        if self._unattended:
            self._unattended.cancel()
            await asyncio.wait([self._unattended])

    async def _keep(self, event: Event, receipt: Receipt | None = None) -> None:
        hall, before, left = self._hall, self.event, self._left()
        if self.deleted:
            raise RefusalError(Refusal.NO_SUCH_EVENT, event=event.code)
        made = []
        if len(event.played) > len(before.played):
            made = await asyncio.to_thread(events.tables_of, event, self._board, self.world.pick)
            left = event.round_seconds and event.round_seconds * 1000
        now = datetime.now(UTC).isoformat("T", "seconds")
        event = evolve(event, ended=(event.ended or now) if event.status == "finished" else None)
        await hall.store.change(rows.save, event, left, made, receipt)
        self.event, self._left_as_stored, self.changed_at = event, left, time.monotonic()
        if made:
            self._deadline = self._from_now(left)
            log.info("Event %s: round %d has %d tables", event.code, len(event.played), len(made))
        self._attend()
        if made or (event.status, len(event.entrants)) != (before.status, len(before.entrants)):
            hall.tell_lobby()

    def _attend(self) -> None:
        self._woken.set()
        if not self._unattended and self._goes_on_by_itself:
            self._unattended = asyncio.create_task(self._go_on())
        if self.listener:
            self.listener()

    @property
    def _goes_on_by_itself(self) -> bool:
        event = self.event
        return not self.deleted and bool(event.in_play or self._starts_by_itself)

    @property
    def _starts_by_itself(self) -> bool:
        event = self.event
        if event.start_at is None or event.in_play or event.status == "finished":
            return False
        if not event.played:
            return sum(map(len, event.draft)) >= event.start_at
        # If there is nobody left to wait for, it finishes.
        return bool(event.draft) or sum(each.presence != "left" for each in event.entrants) < 2

    async def _go_on(self) -> None:
        while self._goes_on_by_itself:
            self._woken.clear()
            self._hall.lobby_listeners.add(self._woken.set)
            try:
                async with self._one_at_a_time:
                    await (self._gather() if self.event.in_play else self._start_if_due())
            except (RefusalError, StoreError) as error:
                log.warning(
                    "Event %s could not go on, and will try again: %s", self.event.code, error
                )
                await asyncio.sleep(_TICK_SECONDS)
            if self.listener:
                self.listener()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._woken.wait()
        self._unattended = None

    async def _start_if_due(self) -> None:
        event = self.event
        people = any(not each.bot and each.presence == "in" for each in event.entrants)
        resting = event.played and people and time.monotonic() < self.changed_at + BREAK_SECONDS
        if not self._starts_by_itself or resting:
            return
        if event.draft:
            await self._keep(events.started(event, len(event.played) + 1, await self._with_codes()))
        else:
            await self._keep(events.finished(event))

    async def _gather(self) -> None:
        outcomes: dict[str, tuple[int, ...] | None] = {}
        for pairing in self.event.in_play:
            try:
                room = await self._hall.room(pairing.table)
                await self._hold_to(pairing, room)
            except RefusalError as error:
                if error.reason not in _LOST:
                    raise
                outcomes[pairing.table] = None
            else:
                if (header := room.table.header).result:
                    outcomes[pairing.table] = header.places
        left, stored = self._left(), self._left_as_stored
        if outcomes:
            await self._keep(
                await asyncio.to_thread(events.with_outcomes, self.event, outcomes, self.world.pick)
            )
        elif stored and left is not None and (not left or stored - left > _SAVE_MILLISECONDS):
            await self._hall.store.change(rows.save_time, self.event.code, left)
            self._left_as_stored = left

    async def _hold_to(self, pairing: Pairing, room: Room) -> None:
        entrants = self.event.by_number
        for seat, number in enumerate(pairing.entrants):
            if entrants[number].presence == "left":
                await room.change(partial(tables.withdrawn, number=seat))
        if pairing.stopped:
            await room.change(tables.stopped)
        if (
            self._deadline is not None
            and (over := self._hall.timekeeper.now() - self._deadline) >= 0
        ):
            await room.change(tables.time_called)
            if over >= GRACE_SECONDS * 1000:
                await room.change(partial(tables.stood_in, present=room.present))

    async def _with_codes(self) -> World:
        codes = await self._hall.spare_codes(len(self.event.draft))
        return evolve(self.world, spare_codes=codes)

    def _left(self) -> int | None:
        if self._deadline is None:
            return None
        return max(self._deadline - self._hall.timekeeper.now(), 0)

    def _from_now(self, milliseconds: int | None) -> int | None:
        return None if milliseconds is None else self._hall.timekeeper.now() + milliseconds
