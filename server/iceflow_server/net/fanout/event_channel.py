"""Fan-out for events: one diff for all who see the same part of one, and a role for each.

An excerpt is made for one follower. A hall's worth of those would hold the loop for a twentieth of
a second, so they are made a few at a time, and each tells of all that has changed since the last.
"""

import asyncio
from collections.abc import Callable, Collection
from itertools import islice

from attrs import define

from iceflow_protocol import diffs, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.events import EventDiff, EventRole, EventSnapshot
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_server.director import RunningEvent
from iceflow_server.event import EventAsker, Roles, excerpt
from iceflow_server.net.fanout.audience import Audience
from iceflow_server.net.transport.peer import Peer, framed

_EXCERPTS_AT_ONCE = 10


@define
class Follower:
    top: int | None
    devices: set[str]
    identify: Callable[[], EventAsker]
    """Says who it is just now, which may change when any of the devices does."""
    asker: EventAsker
    role: EventRole | None = None
    part: diffs.Data | None = None
    """Like the role, as it was last told."""


class EventChannel:
    def __init__(self, running: RunningEvent) -> None:
        self._running, self._code = running, running.event.code
        self.followers: dict[Peer, Follower] = {}
        self._audience = Audience(self._bring_up_to_date)
        self._shown = running.event, running.ends_at
        self._view, self._roles = unstructure(running.view), Roles(running.event)
        self._parts: dict[tuple[int, int | None], diffs.Data] = {}
        self._owed: dict[Peer, None] = {}
        """Those who have yet to be told of their excerpts, from the longest waiting."""
        self._next_few: asyncio.Handle | None = None
        running.listener = self._publish

    def add(self, peer: Peer, follower: Follower) -> None:
        self._publish()
        self.followers[peer] = follower
        self._audience.add(peer)

    def remove(self, peer: Peer) -> None:
        self.followers.pop(peer, None)
        self._owed.pop(peer, None)
        self._audience.remove(peer)

    def close(self) -> None:
        self._running.listener = None

    def tell(self, peers: Collection[Peer]) -> None:
        """Send what has changed for them. Those who see the same part share a frame."""
        alike: dict[tuple[int, int], tuple[diffs.Data, diffs.Data, list[Peer]]] = {}
        roles = []
        for peer in peers:
            self._owed.pop(peer, None)
            if (follower := self.followers[peer]).part and not peer.behind:
                role = self._roles.of(follower.asker)
                before, now = follower.part, self._part(follower, role)
                alike.setdefault((id(before), id(now)), (before, now, []))[2].append(peer)
                if role != follower.role:
                    roles.append((peer, role))
                follower.part, follower.role = now, role
        for before, now, some in alike.values():
            if patch := diffs.diff(before, now):
                self._audience.send(framed(EventDiff(self._code, patch)), some)
        for peer, role in roles:
            peer.send(role)

    def _publish(self) -> None:
        running = self._running
        if running.deleted:
            for peer in list(self.followers):
                peer.send(EventSnapshot(self._code))
                self.remove(peer)
        elif self._shown[0] is not running.event or self._shown[1] != running.ends_at:
            self._shown, self._parts = (running.event, running.ends_at), {}
            self._view, self._roles = unstructure(running.view), Roles(running.event)
            own = {peer: None for peer, each in self.followers.items() if self._is_own(each)}
            self.tell([peer for peer in self.followers if peer not in own])
            self._owed |= own
            if not self._next_few:
                self._tell_a_few()

    def _tell_a_few(self) -> None:
        self.tell(list(islice(self._owed, _EXCERPTS_AT_ONCE)))
        loop = asyncio.get_running_loop()
        self._next_few = loop.call_soon(self._tell_a_few) if self._owed else None

    def _is_own(self, follower: Follower) -> bool:
        return 0 < (follower.top or 0) < len(self._view["order"])

    def _bring_up_to_date(self, peer: Peer) -> None:
        follower = self.followers[peer]
        follower.role = self._roles.of(follower.asker)
        follower.part = self._part(follower, follower.role)
        peer.send(EventSnapshot(self._code, follower.part))
        peer.send(follower.role)

    def _part(self, follower: Follower, role: EventRole) -> diffs.Data:
        if (top := follower.top) is None or (top and not self._is_own(follower)):
            return self._view
        if (key := (top, role.entrant if top else None)) not in self._parts:
            self._parts[key] = excerpt(self._view, *key)
        return self._parts[key]


class EventChannels:
    """The channels of the events that somebody is following."""

    def __init__(self) -> None:
        self._by_code: dict[str, EventChannel] = {}
        self._by_peer: dict[Peer, set[str]] = {}
        self._turnstile = asyncio.Lock()

    async def turn(self) -> None:
        """Let one through at each turn of the loop: a whole hall asks at the same moment."""
        async with self._turnstile:
            await asyncio.sleep(0)

    def tell(self, peer: Peer, code: str) -> None:
        """Send at once whatever one follower is owed."""
        if (channel := self._by_code.get(code)) and peer in channel.followers:
            channel.tell([peer])

    def follow(self, peer: Peer, running: RunningEvent, follower: Follower) -> None:
        code, codes = running.event.code, self._by_peer.setdefault(peer, set())
        if len(codes | {code}) > limits.EVENTS_FOLLOWED:
            raise RefusalError(Refusal.TOO_MANY_FOLLOWED, limit=limits.EVENTS_FOLLOWED)
        codes.add(code)
        if code not in self._by_code:
            self._by_code[code] = EventChannel(running)
        self._by_code[code].add(peer, follower)

    def follow_devices(self, devices: Collection[str]) -> None:
        """Take in that some devices are somebody else's now."""
        for channel in self._by_code.values():
            changed = {
                peer: each
                for peer, each in channel.followers.items()
                if not each.devices.isdisjoint(devices)
            }
            for each in changed.values():
                each.asker = each.identify()
            channel.tell(changed)

    def unfollow(self, peer: Peer, code: str) -> None:
        self._by_peer.get(peer, set()).discard(code)
        if channel := self._by_code.get(code):
            channel.remove(peer)
            if not channel.followers:
                self._by_code.pop(code).close()

    def unfollow_all(self, peer: Peer) -> None:
        for code in self._by_peer.pop(peer, ()):
            self.unfollow(peer, code)
