"""Who a connection is, and which table it follows."""

import asyncio
from collections.abc import Collection
from contextlib import nullcontext

from attrs import evolve

from iceflow_protocol import club, limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club import Club, Visitor
from iceflow_server.hall import Room
from iceflow_server.net.fanout.channel import Channels
from iceflow_server.net.transport.peer import Peer
from iceflow_server.runtime import FairQueue
from iceflow_server.table import holder_of, stake_of


class Watcher:
    __slots__ = ("_again", "_channels", "_club", "_pacer", "_watch", "address", "peer", "visitor")

    def __init__(
        self, peer: Peer, address: str, club: Club, channels: Channels, pacer: FairQueue
    ) -> None:
        self.peer, self.address = peer, address
        self._club, self._channels, self._pacer = club, channels, pacer
        self.visitor = Visitor(club.identity)
        self._watch: requests.Watch | None = None
        self._again: asyncio.Task[None] | None = None

    async def follow(self, request: requests.Watch) -> replies.Answer:
        if len(request.others) > limits.TOKENS_OFFERED:
            problem = f"a watch has {limits.TOKENS_OFFERED} other tokens at most"
            raise RefusalError(Refusal.MALFORMED, problem=problem)
        hall = self._club.hall
        await hall.room(request.table)
        # A first watch never waits: it is how a player gets back to a running clock.
        async with self._pacer.turn() if self._watch else nullcontext():
            room = await hall.room(request.table)
            token = self._best_of(request, room)
            holder = self._show(room, token, request.host)
        self._watch = evolve(request, token=token, others=())
        if holder:
            await room.welcome_back()
        code = room.table.header.code
        if not request.others:
            return replies.Accepted(request.id, code)
        return club.Watching(request.id, code, (request.token, *request.others).index(token))

    def unwatch(self) -> None:
        if self._again:
            self._again.cancel()
        self._channels.unwatch(self.peer)

    def look_again(self, devices: Collection[str] = (), tables: Collection[str] = ()) -> None:
        """Take in that some devices' players have changed, or that some tables are gone."""
        if own := self.visitor.is_among(devices):
            self.peer.send(club.YouChanged())
        table, watch = self._channels.table_of(self.peer), self._watch
        if not (table and watch):
            return
        if own or table in tables or (watch.token and holder_of(watch.token) in devices):
            self._again = asyncio.create_task(self._watch_again(watch))

    def tell_of_claims(self) -> None:
        self.peer.send(club.ClaimsChanged())

    def whereabouts(self) -> tuple[str, str | None, str | None]:
        """Return its address, its player's name, and its table."""
        table = self._channels.table_of(self.peer)
        token = self._watch.token if table and self._watch else None
        return self.address, self.visitor.name(token), table

    def _best_of(self, request: requests.Watch, room: Room) -> str | None:
        """Return the first of the other tokens with the most at a table, if any has anything."""

        def stake(token: str | None) -> int:
            return stake_of(room.table.header, self._club.who(token).holder) if token else 0

        best = max((*request.others, request.token), key=stake) if request.others else None
        return best if stake(best) else request.token

    def _show(self, room: Room, token: str | None, host: str | None) -> str | None:
        holder = None if token is None else self.visitor.holder(token)
        self._channels.watch(self.peer, room, holder, host and self._club.who(host).device)
        if token and not (holder or host):
            # In the place of any role that it had before it was barred.
            self.peer.send(replies.Role((), owner=False))
        return holder

    async def _watch_again(self, watch: requests.Watch) -> None:
        try:
            await self._club.hall.room(watch.table)
            # It may have gone to another table meanwhile.
            if self._watch == watch:
                await self.follow(watch)
        except RefusalError as error:
            self._channels.unwatch(self.peer)
            self.peer.send(replies.Refused.because(error))
