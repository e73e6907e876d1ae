"""Those who follow one view, a table's or an event's."""

from collections.abc import Callable, Iterable

from iceflow_server.net.transport.peer import Peer


class Audience:
    """Each gets a snapshot, and then every diff. One who falls behind gets a snapshot again."""

    __slots__ = ("_bring_up_to_date", "peers")

    def __init__(self, bring_up_to_date: Callable[[Peer], None]) -> None:
        self.peers: set[Peer] = set()
        self._bring_up_to_date = bring_up_to_date

    def __len__(self) -> int:
        return len(self.peers)

    def add(self, peer: Peer) -> None:
        if peer not in self.peers:
            self.peers.add(peer)
            peer.followed += (self._bring_up_to_date,)
        self._bring_up_to_date(peer)

    def remove(self, peer: Peer) -> None:
        self.peers.discard(peer)
        mine = self._bring_up_to_date
        peer.followed = tuple(each for each in peer.followed if each is not mine)

    def send(self, frame: bytes, among: Iterable[Peer] | None = None) -> None:
        """Send a diff to all who are not behind."""
        Peer.send_update(self.peers if among is None else among, frame)
