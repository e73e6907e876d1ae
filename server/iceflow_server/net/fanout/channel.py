"""Fan-out: one diff of the view for everyone at a table, and choices for whoever decides."""

import asyncio
from collections.abc import Iterable
from functools import lru_cache

from attrs import define

from iceflow_protocol import codec, diffs
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.replies import Diff, Role, Snapshot
from iceflow_protocol.shapes import unstructure
from iceflow_protocol.show import ShowRefusal
from iceflow_protocol.view import News
from iceflow_server.engine import Board
from iceflow_server.hall import Room
from iceflow_server.net.fanout.audience import Audience
from iceflow_server.net.fanout.caches import ChoicesCache, RoleCache
from iceflow_server.net.fanout.commentary import CommentaryFeed
from iceflow_server.net.transport.peer import Peer, frame_of, framed
from iceflow_server.table import (
    Change,
    Header,
    LiveView,
    Table,
    Turnout,
    board_view,
)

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
        self._audience = Audience(self._bring_up_to_date)
        self._holders: dict[Peer, _Holder] = {}
        self._players: list[tuple[Peer, _Holder]] = []
        """Those of the holders who have seats."""
        self._seq = 0
        self._settled: object = None
        """The header's, as of the last update, unless somebody has come or gone since."""
        self._turnout = self._count(room.table.header)
        self._view = LiveView(room.table, self._turnout)
        self._snapshot: bytes | None = None
        self._choices = ChoicesCache(lambda: self._offer_choices(room.table, self._holders.items()))
        self._roles = RoleCache(room)
        self._presence: asyncio.TimerHandle | None = None
        self._feed: CommentaryFeed | None = None
        self._board = room.table.game.position.board
        room.listener = self._publish

    @property
    def empty(self) -> bool:
        return not self._audience

    @property
    def feed(self) -> CommentaryFeed:
        """It is made when it is first asked for, so that other tables pay nothing for it."""
        self._feed = self._feed or CommentaryFeed(self._room)
        return self._feed

    def add(self, peer: Peer, holder: str | None, host: str | None) -> None:
        if holder or host:
            self._holders[peer] = _Holder(holder, bool(host) and host == self._room.world.host)
        if holder:
            self._room.present[holder] += 1
        self._audience.add(peer)
        self._presence_changed()

    def remove(self, peer: Peer) -> None:
        self._audience.remove(peer)
        if (left := self._holders.pop(peer, None)) and left.holder:
            self._room.present[left.holder] -= 1
            if not self._room.present[left.holder]:
                del self._room.present[left.holder]
        if self._feed:
            self._feed.drop(peer)
        self._presence_changed()

    def holder_of(self, peer: Peer) -> str | None:
        return self._holders[peer].holder if peer in self._holders else None

    def close(self) -> None:
        self._room.listener = None
        if self._feed:
            self._feed.close()
        self._choices.close()
        if self._presence:
            self._presence.cancel()

    def _publish(self, change: Change | None = None) -> None:
        table, before = self._room.table, self._view.data
        settled = table.header.apart_from_steps
        # A step leaves who is here, and what each may do, as it was.
        only_a_step, self._settled = settled == self._settled, settled
        if not only_a_step:
            self._turnout = self._count(table.header)
        self._view.update(table, self._turnout)
        if not only_a_step and table.game.position.board != self._board:
            self._lay_new_board(change.news if change else ())
        elif (patch := diffs.diff(before, self._view.data)) or (change and change.news):
            self._send_diff(_diff_frame(self._seq + 1, patch, change))
        if not only_a_step:
            self._tell_roles()
        self._offer_choices(table, self._players)
        if self._feed:
            self._feed.keep_up()

    def _send_diff(self, frame: bytes) -> None:
        self._seq += 1
        self._snapshot = None
        self._audience.send(frame)

    def _lay_new_board(self, news: tuple[News, ...]) -> None:
        """The board may change until the start. Only a snapshot has it, and only a diff news."""
        self._board, self._snapshot = self._room.table.game.position.board, None
        self._seq += 1
        for peer in self._audience.peers:
            if not peer.behind:
                self._bring_up_to_date(peer)
        if news:
            self._send_diff(framed(Diff(self._seq + 1, {}, (), news=news)))

    def _bring_up_to_date(self, peer: Peer) -> None:
        table = self._room.table
        if self._snapshot is None:
            board, view = _plain_board(table.game.position.board), self._view.data
            self._snapshot = frame_of(
                codec.encode_plain(Snapshot, seq=self._seq, board=board, view=view)
            )
        peer.send_frame(self._snapshot)
        if self._feed:
            self._feed.drop(peer)
        if holder := self._holders.get(peer):
            self._roles.forget_stale()
            holder.role = self._settled = None
            self._tell_role(peer, holder)
            self._offer_choices(table, [(peer, holder)])

    def _tell_roles(self) -> None:
        self._roles.forget_stale()
        self._players = [
            (peer, holder)
            for peer, holder in self._holders.items()
            if not peer.behind and self._tell_role(peer, holder).seats
        ]

    def _tell_role(self, peer: Peer, holder: _Holder) -> Role:
        role = self._roles.of(holder.holder, holder.host)
        if role is not holder.role and role != holder.role:
            peer.send(role)
            if not holder.role or role.seats != holder.role.seats:
                holder.choices_revision = None
        holder.role = role
        return role

    def _offer_choices(self, table: Table, among: Iterable[tuple[Peer, _Holder]]) -> None:
        seat, revision = _choosing(table), table.header.revision
        for peer, holder in among:
            due = holder.role and seat in holder.role.seats and holder.choices_revision != revision
            if not due or peer.behind:
                continue
            if frame := self._choices.frame(revision, table.game.position):
                holder.choices_revision = revision
                peer.send_frame(frame)

    def _presence_changed(self) -> None:
        def publish() -> None:
            self._presence = None
            self._publish()

        self._settled = None
        if not self._presence:
            self._presence = asyncio.get_running_loop().call_later(_PRESENCE_SECONDS, publish)

    def _count(self, header: Header) -> Turnout:
        seats, present = header.taken, self._room.present
        online = tuple(n for n, seat in seats.items() if seat.level or seat.is_here(present))
        holders = {each for seat in seats.values() for each in (seat.holder, seat.player) if each}
        spectators = len(self._audience) - sum(present[holder] for holder in holders)
        return online, spectators


@lru_cache(maxsize=64)
def _plain_board(board: Board) -> diffs.Data:
    return unstructure(board_view(board))


def _diff_frame(seq: int, patch: diffs.Data, change: Change | None) -> bytes:
    if change and (change.said or change.news):
        said = change.said.line if change.said else None
        return framed(Diff(seq, patch, change.steps, said, change.news))
    steps = [unstructure(played) for played in change.steps] if change else []
    return frame_of(codec.encode_plain(Diff, seq=seq, patch=patch, steps=steps))


def _choosing(table: Table) -> int | None:
    """Return the seat that is due choices."""
    seat = table.deciding
    return (
        None
        if seat is None or (sitting := table.header.seats[seat]) is None or sitting.out
        else seat
    )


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

    def feed_for(self, peer: Peer, code: str) -> CommentaryFeed:
        channel = self._by_peer.get(peer)
        if not channel or channel.code != code.strip().upper():
            raise RefusalError(ShowRefusal.NOT_WATCHING)
        return channel.feed

    def unwatch(self, peer: Peer) -> None:
        if channel := self._by_peer.pop(peer, None):
            channel.remove(peer)
            if channel.empty:
                self._by_code.pop(channel.code).close()
