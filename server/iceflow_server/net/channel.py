"""Fan-out: one diff of the view for everyone at a table, and choices for whoever decides."""

import asyncio
from typing import Any

from attrs import define, evolve

from iceflow_protocol import diffs
from iceflow_protocol.replies import Choices, Diff, Role, Snapshot
from iceflow_protocol.shapes import unstructure
from iceflow_server.hall import Room
from iceflow_server.net.peer import Peer, framed
from iceflow_server.table import Change, Header, board_view, choices_of, role_of, view_of

# Arrivals are told in batches, or a thousand spectators would cause a million messages.
_PRESENCE_SECONDS = 0.2


@define
class _Holder:
    """A peer with a token, and what it was last told that only it is told."""

    holder: str | None
    host: bool
    role: Role | None = None
    choices_revision: int | None = None


class Channel:
    def __init__(self, room: Room) -> None:
        self.code = room.table.header.code
        self._room = room
        self._peers: set[Peer] = set()
        self._holders: dict[Peer, _Holder] = {}
        self._seq = 0
        self._view = self._current_view()
        self._snapshot: bytes | None = None
        self._choices: tuple[int, bytes] | None = None
        self._roles: dict[object, Role] = {}
        self._roles_header: Header | None = None
        self._known: set[str] = set()
        self._here: set[str] = set()
        self._presence: asyncio.TimerHandle | None = None
        self._on_drained = self._bring_up_to_date
        """Bound once, or each peer would keep a method object of its own."""
        room.listener = self._publish

    @property
    def empty(self) -> bool:
        return not self._peers

    def add(self, peer: Peer, holder: str | None, host: str | None) -> None:
        self._peers.add(peer)
        if holder or host:
            self._holders[peer] = _Holder(holder, bool(host) and host == self._room.world.host)
        if holder:
            self._room.present[holder] += 1
        peer.on_drained = self._on_drained
        self._bring_up_to_date(peer)
        self._presence_changed()

    def remove(self, peer: Peer) -> None:
        self._peers.remove(peer)
        if (left := self._holders.pop(peer, None)) and left.holder:
            self._room.present[left.holder] -= 1
            if not self._room.present[left.holder]:
                del self._room.present[left.holder]
        peer.on_drained = None
        self._presence_changed()

    def holder_of(self, peer: Peer) -> str | None:
        return self._holders[peer].holder if peer in self._holders else None

    def close(self) -> None:
        self._room.listener = None
        if self._presence:
            self._presence.cancel()

    def _publish(self, change: Change | None = None) -> None:
        view = self._current_view()
        if patch := diffs.diff(self._view, view):
            self._seq += 1
            self._view, self._snapshot = view, None
            change = change or Change(self._room.table)
            said = change.said.line if change.said else None
            Peer.send_update(
                self._peers, framed(Diff(self._seq, patch, change.steps, said, change.news))
            )
        self._forget_old_roles()
        for peer, holder in self._holders.items():
            if not peer.behind:
                self._tell_privately(peer, holder)

    def _bring_up_to_date(self, peer: Peer) -> None:
        if self._snapshot is None:
            board = board_view(self._room.table.game.position.board)
            self._snapshot = framed(Snapshot(self._seq, board, self._view))
        peer.send_frame(self._snapshot)
        if holder := self._holders.get(peer):
            self._forget_old_roles()
            holder.role = holder.choices_revision = None
            self._tell_privately(peer, holder)

    def _tell_privately(self, peer: Peer, holder: _Holder) -> None:
        table = self._room.table
        role = self._role(holder)
        if role is not holder.role and role != holder.role:
            peer.send(role)
            if not holder.role or role.seats != holder.role.seats:
                holder.choices_revision = None
        holder.role = role
        revision = table.header.revision
        deciding = table.deciding in role.seats and table.decider and not table.decider.out
        if deciding and holder.choices_revision != revision:
            if self._choices is None or self._choices[0] != revision:
                choices = Choices(revision, choices_of(table.game.position))
                self._choices = revision, framed(choices)
            holder.choices_revision = revision
            peer.send_frame(self._choices[1])

    def _role(self, viewer: _Holder) -> Role:
        header = self._room.table.header
        # All whom the table does not know may do the same.
        key = viewer.holder if viewer.holder in self._known else bool(viewer.holder), viewer.host
        if key not in self._roles:
            self._roles[key] = role_of(header, viewer.holder, self._room.world, host=viewer.host)
        return self._roles[key]

    def _forget_old_roles(self) -> None:
        """Roles outlast a step, which changes only a header's revision and clocks."""
        room = self._room
        header = evolve(room.table.header, revision=0, clocks=(), chat_count=0)
        if header != self._roles_header:
            self._known = header.holders | {room.world.host or ""}
        here = {holder for holder in self._known if holder in room.present}
        if (header, here) != (self._roles_header, self._here):
            self._roles, self._roles_header, self._here = {}, header, here

    def _presence_changed(self) -> None:
        def publish() -> None:
            self._presence = None
            self._publish()

        if not self._presence:
            self._presence = asyncio.get_running_loop().call_later(_PRESENCE_SECONDS, publish)

    def _current_view(self) -> dict[str, Any]:
        table, present = self._room.table, self._room.present
        seats = table.header.taken
        online = tuple(n for n, seat in seats.items() if seat.level or seat.is_here(present))
        holders = {each for seat in seats.values() for each in (seat.holder, seat.player) if each}
        spectators = len(self._peers) - sum(present[holder] for holder in holders)
        return unstructure(view_of(table, online, spectators))


class Channels:
    """The channels of the tables that somebody is watching."""

    def __init__(self) -> None:
        self._by_code: dict[str, Channel] = {}
        self._by_peer: dict[Peer, Channel] = {}

    def watch(self, peer: Peer, room: Room, holder: str | None, host: str | None = None) -> None:
        self.unwatch(peer)
        code = room.table.header.code
        if code not in self._by_code:
            self._by_code[code] = Channel(room)
        self._by_peer[peer] = self._by_code[code]
        self._by_code[code].add(peer, holder, host)

    def table_of(self, peer: Peer) -> str | None:
        return self._by_peer[peer].code if peer in self._by_peer else None

    def holder_of(self, peer: Peer) -> str | None:
        channel = self._by_peer.get(peer)
        return channel.holder_of(peer) if channel else None

    def unwatch(self, peer: Peer) -> None:
        if channel := self._by_peer.pop(peer, None):
            channel.remove(peer)
            if channel.empty:
                self._by_code.pop(channel.code).close()
