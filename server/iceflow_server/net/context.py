"""What every connection to a server shares."""

from collections.abc import Callable

from attrs import field, frozen
from websockets.asyncio.server import ServerConnection

from iceflow_protocol import limits
from iceflow_protocol.replies import Welcome
from iceflow_server.club import BoardKeeper, Club
from iceflow_server.director import Director
from iceflow_server.hall import Hall
from iceflow_server.net.admission.gate import check_gate
from iceflow_server.net.admission.headcount import Headcount
from iceflow_server.net.admission.password import Password
from iceflow_server.net.admission.refusal_log import RefusalLog
from iceflow_server.net.fanout.channel import Channels
from iceflow_server.net.fanout.event_channel import EventChannels
from iceflow_server.net.fanout.watcher import Watcher
from iceflow_server.net.lan.guest_address import Reach
from iceflow_server.net.transfers.downloads import Downloads
from iceflow_server.net.transfers.uploads import Uploads
from iceflow_server.net.transport.sockets import Sockets
from iceflow_server.runtime import FairQueue, TokenBucket, per_address

_LOOP_SHARE = 0.25


def _rate_limit() -> TokenBucket:
    return TokenBucket(limits.COSTLY_BURST, limits.COSTLY_PER_SECOND)


@frozen
class ServerContext:
    hall: Hall
    club: Club
    director: Director
    boards: BoardKeeper
    sockets: Sockets
    headcount: Headcount
    welcome: Welcome
    reach: Reach
    password: Password = field(factory=Password)
    watchers: set[Watcher] = field(factory=set)
    channels: Channels = field(factory=Channels)
    event_channels: EventChannels = field(factory=EventChannels)
    refusals: RefusalLog = field(factory=RefusalLog)
    uploads: Uploads = field(factory=Uploads)
    downloads: Downloads = field(factory=Downloads)
    rate_limit: Callable[[str], TokenBucket] = field(factory=lambda: per_address(_rate_limit))
    """How often an address may ask for what takes time to answer, or adds to the store."""
    pacer: FairQueue = field(factory=lambda: FairQueue(_LOOP_SHARE, overlap=True))

    def __attrs_post_init__(self) -> None:
        self.club.listeners.append(self._tell_of)
        self.club.listeners.append(self.director.follow_devices)
        self.club.listeners.append(self.event_channels.follow_devices)
        self.club.followers.append(self.director.follow_players)

    def is_host(self, token: str) -> bool:
        return self.club.who(token).host

    async def check_gate(self, socket: ServerConnection) -> None:
        assert socket.request
        if not self.club.settings.password:
            await check_gate(self.reach, self.sockets.peer_of(socket), socket.request.headers)
        self.reach.note_request(self.sockets.address_of(socket))

    def check_password(self, given: str | None, address: str) -> None:
        self.password.check(self.club.settings.password, given, address, self.club.server_id)

    def _tell_of(self, devices: frozenset[str]) -> None:
        for watcher in self.watchers:
            watcher.look_again(devices)
