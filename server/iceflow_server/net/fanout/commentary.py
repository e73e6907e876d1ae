"""A table's commentary and reactions, for those who have tuned in to them."""

import asyncio
import logging
from collections import defaultdict
from itertools import takewhile
from operator import eq

from attrs import evolve

from iceflow_protocol import show
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.show import Commentary, Reaction, ShowRefusal
from iceflow_server import moments
from iceflow_server.hall import Commentator, Room
from iceflow_server.moments import Audience
from iceflow_server.net.transport.peer import Peer, framed
from iceflow_server.runtime import TokenBucket
from iceflow_server.table import may_speak

log = logging.getLogger(__name__)


class CommentaryFeed:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._commentator = Commentator(room)
        self._holders: dict[Peer, str | None] = {}
        self._audiences: dict[Audience, set[Peer]] = {}
        """Those who have had the commentary so far, by what they may hear."""
        self._sorted_by: object = None
        """The header by which they were sorted, unless somebody has tuned in since."""
        self._told: dict[Audience, Commentary] = {}
        self._task: asyncio.Task[None] | None = None
        self._due = False
        self._reacting: dict[Peer, TokenBucket] = {}
        self._all_reacting = TokenBucket(
            show.TABLE_REACTIONS_PER_SECOND, show.TABLE_REACTIONS_PER_SECOND
        )

    def tune_in(self, peer: Peer, holder: str | None) -> None:
        self._untell(peer)
        self._holders[peer], self._sorted_by = holder, None
        self.keep_up()

    def drop(self, peer: Peer) -> None:
        self._untell(peer)
        self._holders.pop(peer, None)
        self._reacting.pop(peer, None)

    def keep_up(self) -> None:
        """Take in that the table has changed."""
        self._due = bool(self._holders) and self._room.table.started
        if self._due and not self._task:
            self._task = asyncio.create_task(self._follow())

    def react(self, peer: Peer, holder: str | None, kind: str) -> None:
        header = self._room.table.header
        if not may_speak(header, holder or "", self._room.world.host):
            raise RefusalError(Refusal.MUTED)
        fresh = TokenBucket(show.REACTION_BURST, show.REACTIONS_PER_SECOND)
        if not self._reacting.setdefault(peer, fresh).spend():
            raise RefusalError(ShowRefusal.TOO_MANY_REACTIONS)
        if self._all_reacting.spend():
            seats = header.seats_held(holder)
            reaction = Reaction(header.code, kind, seats[0] if len(seats) == 1 else None)
            Peer.send_update(self._holders, framed(reaction))

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def _untell(self, peer: Peer) -> None:
        for peers in self._audiences.values():
            peers.discard(peer)

    async def _follow(self) -> None:
        try:
            while self._due:
                self._due = False
                if commentary := await self._commentator.commentary():
                    self._tell(commentary)
        except Exception:
            log.exception("Table %s has no commentary for now", self._room.table.header.code)
        finally:
            self._task = None

    def _tell(self, whole: Commentary) -> None:
        known, told, self._told = self._audiences, self._told, {}
        self._sort()
        for audience, peers in self._audiences.items():
            now = self._told[audience] = moments.told_to(audience, whole)
            regulars = peers if known is self._audiences else peers & known.get(audience, set())
            before = told.get(audience)
            if regulars and before and evolve(before, step_count=now.step_count) != now:
                kept = sum(takewhile(bool, map(eq, before.moments, now.moments)))
                news = evolve(now, kept=kept, moments=now.moments[kept:])
                Peer.send_update(regulars, framed(news))
            if len(regulars) < len(peers):
                Peer.send_update(peers - regulars, framed(now))

    def _sort(self) -> None:
        header = self._room.table.header
        if (settled := header.apart_from_steps) != self._sorted_by:
            audiences: dict[Audience, set[Peer]] = defaultdict(set)
            for peer, holder in self._holders.items():
                seated = bool(header.seats_held(holder))
                audiences[moments.audience_of(header, seated=seated)].add(peer)
            self._audiences, self._sorted_by = audiences, settled
