"""What a table's channel works out once, for all who are to be told it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from iceflow_protocol.replies import Role
from iceflow_server.engine import Position
from iceflow_server.hall import Room
from iceflow_server.net.transport.peer import frame_of
from iceflow_server.table import encoded_choices, role_of

# With more floes and islands than any built-in board has, listing the moves could hold the loop
# for over 5 ms. A thread does it, which the loop interrupts.
_CROWDED = 26
_LISTER = ThreadPoolExecutor(1, "choices")


class ChoicesCache:
    """The frame of the choices at the latest revision that was asked about."""

    def __init__(self, on_listed: Callable[[], None]) -> None:
        self._on_listed = on_listed
        self._revision: int | None = None
        self._frame: bytes | None = None
        self._listing: asyncio.Task[None] | None = None

    def frame(self, revision: int, position: Position) -> bytes | None:
        """Return the frame, or `None` if it is to come later, when `on_listed` is called."""
        if revision != self._revision:
            if self._listing:
                self._listing.cancel()
            if (position.ice.mask | position.board.islands).bit_count() <= _CROWDED:
                self._frame = frame_of(encoded_choices(revision, position))
            else:
                self._frame = None
                self._listing = asyncio.create_task(self._list_aside(revision, position))
            self._revision = revision
        return self._frame

    def close(self) -> None:
        if self._listing:
            self._listing.cancel()

    async def _list_aside(self, revision: int, position: Position) -> None:
        loop = asyncio.get_running_loop()
        encoded = await loop.run_in_executor(_LISTER, encoded_choices, revision, position)
        self._frame = frame_of(encoded)
        self._on_listed()


class RoleCache:
    """What each viewer may do, until the header changes or somebody in it comes or goes."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._roles: dict[object, Role] = {}
        self._settled: object = None
        self._known: set[str] = set()
        self._here: set[str] = set()

    def of(self, holder: str | None, host: bool) -> Role:
        # All whom the table does not know may do the same.
        key = holder if holder in self._known else bool(holder), host
        if key not in self._roles:
            room = self._room
            self._roles[key] = role_of(room.table.header, holder, room.world, host=host)
        return self._roles[key]

    def forget_stale(self) -> None:
        room = self._room
        header = room.table.header
        if (settled := header.apart_from_steps) != self._settled:
            self._known = header.holders | {room.world.host or ""}
        here = {holder for holder in self._known if holder in room.present}
        if (settled, here) != (self._settled, self._here):
            self._roles, self._settled, self._here = {}, settled, here
