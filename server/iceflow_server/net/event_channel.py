"""Fan-out for events: one diff for all who follow one, and a role for each of them."""

import asyncio
from typing import Any

from attrs import define

from iceflow_protocol import diffs, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.events import EventDiff, EventRole, EventSnapshot
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_server.director import RunningEvent
from iceflow_server.event import role_of
from iceflow_server.net.peer import Peer, framed

_RETRY_SECONDS = 0.5


@define
class _Follower:
    holder: str | None
    key: str | None
    role: EventRole | None = None
    """As it was last told. One with none needs a snapshot."""


class EventChannel:
    def __init__(self, running: RunningEvent) -> None:
        self.running = running
        self.followers: dict[Peer, _Follower] = {}
        self._shown: object = None
        self._view: dict[str, Any] = {}
        self._retry: asyncio.TimerHandle | None = None
        running.listener = self.publish

    def close(self) -> None:
        self.running.listener = None
        if self._retry:
            self._retry.cancel()

    def publish(self) -> None:
        running, code = self.running, self.running.event.code
        if running.deleted:
            for peer in self.followers:
                peer.send(EventSnapshot(code))
            self.followers.clear()
            return
        diff, changed = None, self._shown != (running.event, running.ends_at)
        if changed:
            self._shown, view = (running.event, running.ends_at), unstructure(running.view)
            patch, self._view = diffs.diff(self._view, view), view
            diff = framed(EventDiff(code, patch)) if patch else None
        for peer, follower in self.followers.items():
            if peer.behind:
                follower.role = None
                self._try_again_soon()
            elif changed or not follower.role:
                self._tell(peer, follower, diff)

    def _tell(self, peer: Peer, follower: _Follower, diff: bytes | None) -> None:
        event, host = self.running.event, self.running.world.host
        if not follower.role:
            peer.send(EventSnapshot(event.code, self._view))
        elif diff:
            peer.send_frame(diff)
        if (role := role_of(event, follower.holder, follower.key, host)) != follower.role:
            peer.send(role)
        follower.role = role

    def _try_again_soon(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self.publish)


class EventChannels:
    """The channels of the events that somebody is following."""

    def __init__(self) -> None:
        self._by_code: dict[str, EventChannel] = {}
        self._by_peer: dict[Peer, set[str]] = {}

    def follow(
        self, peer: Peer, running: RunningEvent, holder: str | None, key: str | None
    ) -> None:
        code, codes = running.event.code, self._by_peer.setdefault(peer, set())
        if len(codes | {code}) > limits.EVENTS_FOLLOWED:
            raise RefusalError(Refusal.TOO_MANY_FOLLOWED, limit=limits.EVENTS_FOLLOWED)
        codes.add(code)
        if code not in self._by_code:
            self._by_code[code] = EventChannel(running)
        self._by_code[code].followers[peer] = _Follower(holder, key)
        self._by_code[code].publish()

    def unfollow(self, peer: Peer, code: str) -> None:
        self._by_peer.get(peer, set()).discard(code)
        if channel := self._by_code.get(code):
            channel.followers.pop(peer, None)
            if not channel.followers:
                self._by_code.pop(code).close()

    def unfollow_all(self, peer: Peer) -> None:
        for code in self._by_peer.pop(peer, ()):
            self.unfollow(peer, code)
