"""One event in memory. Its changes happen one at a time, and only once they are stored.

It holds its tables to what is stored, again and again, and reads their results from them. So
nothing depends on being told, and after a kill it simply goes on. Deciding is done in a thread,
since seating a large room takes a good part of a second.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from attrs import evolve

from iceflow_protocol import events as asks
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.events import EventRefusal, EventView
from iceflow_protocol.refusals import Refusal
from iceflow_server import event as events
from iceflow_server.director import asking
from iceflow_server.director.asking import Ask
from iceflow_server.director.holding import held_to
from iceflow_server.event import Event, EventAsker, EventWorld
from iceflow_server.hall import Hall
from iceflow_server.runtime import Attempt, BackgroundLoop, saving
from iceflow_server.store import Receipt
from iceflow_server.store import events as rows

log = logging.getLogger(__name__)

_TICK_SECONDS = 1.0
_SAVE_MILLISECONDS = 5_000
BREAK_SECONDS = 15.0
"""Between the rounds of an event that goes on by itself, if people play in it."""
SETTLE_SECONDS = 2.0
"""A large room is seated afresh once nobody has come or gone for so long."""


class RunningEvent:
    def __init__(self, hall: Hall, stored: rows.StoredEvent) -> None:
        self.event = stored.event
        self.listener: Callable[[], None] | None = None
        """Told whenever the view may have changed."""
        self.deleted = False
        self.changed_at = time.monotonic()
        self._hall, self._board, self._world = hall, stored.board, EventWorld(hall.pick)
        self._label = f"Event {self.event.code}"
        self._left_as_stored = stored.milliseconds_left
        self._deadline = self._from_now(stored.milliseconds_left)
        """In the timekeeper's time, so that no outage is charged to the round."""
        self._one_at_a_time = asyncio.Lock()
        self._waiting: list[Ask] = []
        self._behind = False
        """Whether something has become of its people that it has yet to take in."""
        self._unsaved = False
        """Whether it has taken in something that reading it again would, but not stored that."""
        self._start_not_before = 0.0
        self._answering = BackgroundLoop(self._label, lambda: bool(self._waiting), self._answer)
        self._background = BackgroundLoop(self._label, self._goes_on_by_itself, self._go_on)

    @property
    def view(self) -> EventView:
        return events.view_of(self.event, self.ends_at)

    @property
    def ends_at(self) -> int | None:
        timed = self._deadline is not None and self.event.in_play
        return (self._deadline or 0) + self._hall.timekeeper.lost if timed else None

    @property
    def busy(self) -> bool:
        return self._background.busy or self._answering.busy or self._one_at_a_time.locked()

    async def submit(self, intent: asks.Intent, attempt: Attempt, asker: EventAsker) -> None:
        """Carry out an intent or refuse it. A repeat of one that has acted does nothing."""
        self._waiting.append(ask := Ask(intent, asker, attempt))
        self._answering.attend()
        await ask.answered

    async def catch_up(self) -> None:
        """Take in new names, mergers, erasures, bans and deleted tables, even on a full disk."""
        async with self._one_at_a_time:
            await self._catch_up()

    def catch_up_soon(self) -> None:
        self._behind = True
        self._background.attend()

    async def delete(self, intent: asks.DeleteEvent, asker: EventAsker, receipt: Receipt) -> None:
        """Delete the event. Its tables stay, and any game in play goes on as one of its own."""
        async with self._one_at_a_time:
            events.need_permit(self.event, asker, intent)
            if not self.deleted:
                with saving(self._label):
                    await self._hall.store.change(rows.delete, self.event.code, receipt)
                self.deleted = True
        self._attend()
        self._hall.tell_lobby()

    async def close(self) -> None:
        # Whoever waits is answered first.
        while self._waiting:
            await asyncio.wait([self._waiting[-1].answered])
            await asyncio.sleep(0)
        await asyncio.gather(self._answering.close(), self._background.close())

    async def _answer(self) -> None:
        async with self._one_at_a_time:
            group = asking.next_group(self._waiting)
            try:
                failures = await self._carry_out(group)
            except Exception as error:
                failures = dict.fromkeys(group, error)
            del self._waiting[: len(group)]
            for ask in group:
                ask.answer(failures.get(ask))

    async def _carry_out(self, group: list[Ask]) -> dict[Ask, Exception]:
        if self._behind:
            await self._catch_up()
        first, world = group[0], self._world
        keys = [key for each in group for key in each.attempt.keys]
        known = await self._hall.store.query(rows.digests, keys)
        if isinstance(first.intent, asks.StartRound) and not first.attempt.repeats(known):
            events.need_permit(self.event, first.asker, first.intent)
            world = await self._world_for(first.intent.round)
        elif any(self._brings_back(each.intent) for each in group):
            found = await self._hall.store.query(rows.elsewhere, self.event)
            world = evolve(world, gone=events.gone_for_good(found.fates, found.barred))
        after = await asyncio.to_thread(asking.decided, self.event, group, known, world)
        if after.acted:
            await self._keep(after.event, [each.attempt.receipt for each in after.acted])
        return after.refused

    def _brings_back(self, intent: asks.Intent) -> bool:
        entrant = isinstance(intent, asks.SetPresence) and self.event.by_number.get(intent.entrant)
        return bool(entrant and entrant.presence == "left")

    async def _catch_up(self) -> None:
        def caught_up(event: Event, found: rows.Elsewhere) -> tuple[Event, bool]:
            after = events.followed(event, found.fates, found.barred, found.effort)
            after = self._seated_if_quick(events.with_outcomes(after, {}, found.deleted))
            return after, after != event and rows.columns(after) != rows.columns(event)

        found = await self._hall.store.query(rows.elsewhere, self.event)
        self._behind = False
        self.event, unsaved = await asyncio.to_thread(caught_up, self.event, found)
        self._unsaved |= unsaved
        self._attend()

    def _seated_if_quick(self, event: Event) -> Event:
        return events.seated(event, self._world.pick) if events.quick_to_seat(event) else event

    async def _keep(
        self, event: Event, receipts: Sequence[Receipt] = (), *, lively: bool = True
    ) -> None:
        if self.deleted:
            raise RefusalError(Refusal.NO_SUCH_EVENT, event=event.code)
        before, starts = self.event, len(event.played) > len(self.event.played)
        left = event.round_seconds and event.round_seconds * 1000 if starts else self._left()
        if event.status == "finished" and not event.ended:
            event = evolve(event, ended=datetime.now(UTC).isoformat("T", "seconds"))

        def to_save() -> rows.Saved:
            made = events.tables_of(event, self._board, self._world.pick) if starts else []
            return rows.Saved(event.code, rows.columns(event), left, made, receipts)

        with saving(self._label):
            await self._hall.store.change(rows.save, await asyncio.to_thread(to_save), lively)
        listed = self._unsaved or _listing(event) != _listing(before)
        self.event, self._left_as_stored, self._unsaved = event, left, False
        if lively:
            self.changed_at = time.monotonic()
        if starts:
            self._deadline = self._from_now(left)
            log.info(
                "%s: round %d has %d tables", self._label, len(event.played), len(event.in_play)
            )
        self._attend()
        if listed:
            self._hall.tell_lobby()

    def _attend(self) -> None:
        self._background.attend()
        if self.listener:
            self.listener()

    def _goes_on_by_itself(self) -> bool:
        event = self.event
        due = event.in_play or event.provisional or self._behind or self._unsaved
        return not self.deleted and bool(due or self._starts_by_itself)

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
        if self.event.in_play:
            self._hall.lobby_listeners.add(self._background.attend)
        async with self._one_at_a_time:
            if self._behind:
                await self._catch_up()
            if self._unsaved:
                await self._keep(self.event, lively=False)
            await (self._gather() if self.event.in_play else self._between_rounds())
        if self.listener:
            self.listener()
        await self._background.woken(_TICK_SECONDS)

    async def _between_rounds(self) -> None:
        event, now = self.event, time.monotonic()
        people = any(not each.bot and each.presence == "in" for each in event.entrants)
        resting = event.played and people and now < self.changed_at + BREAK_SECONDS
        if self._starts_by_itself and not resting and now >= self._start_not_before:
            await self._keep(await self._next_round() if event.draft else events.finished(event))
        elif event.provisional and now >= self.changed_at + SETTLE_SECONDS:
            seated = await asyncio.to_thread(events.seated, event, self._world.pick)
            await self._keep(seated, lively=False)

    async def _next_round(self) -> Event:
        number = len(self.event.played) + 1
        try:
            world = await self._world_for(number)
        except RefusalError:
            self._start_not_before = time.monotonic() + BREAK_SECONDS
            raise
        return await asyncio.to_thread(events.started, self.event, number, world)

    async def _gather(self) -> None:
        event, pick, stored = self.event, self._world.pick, self._left_as_stored
        over = -1 if self._deadline is None else self._hall.timekeeper.now() - self._deadline
        outcomes = await held_to(self._hall, event, over if over >= 0 else None)
        left = self._left()
        if outcomes.places or outcomes.deleted:
            after = events.with_outcomes(event, outcomes.places, outcomes.deleted)
            await self._keep(await asyncio.to_thread(events.seated, after, pick))
        elif stored and left is not None and (not left or stored - left > _SAVE_MILLISECONDS):
            await self._hall.store.change(rows.save_time, event.code, left)
            self._left_as_stored = left
        if outcomes.failures:
            raise outcomes.failures[0]

    async def _world_for(self, number: int) -> EventWorld:
        """Find codes for the tables of a round, if it can start and the hall has room for it."""
        events.need_next_round(self.event, number)
        count = len(self.event.draft)
        try:
            return evolve(self._world, spare_codes=await self._hall.spare_codes(count))
        except RefusalError as error:
            raise RefusalError(EventRefusal.ROUND_TOO_LARGE, count=count) from error

    def _left(self) -> int | None:
        if self._deadline is None:
            return None
        return max(self._deadline - self._hall.timekeeper.now(), 0)

    def _from_now(self, milliseconds: int | None) -> int | None:
        return None if milliseconds is None else self._hall.timekeeper.now() + milliseconds


def _listing(event: Event) -> object:
    return event.name, event.status, len(event.entrants), len(event.played), event.links
