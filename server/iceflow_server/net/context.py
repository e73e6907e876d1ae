"""What every connection to a server shares."""

from attrs import field, frozen

from iceflow_protocol.replies import Welcome
from iceflow_server.hall import Hall, Pacer
from iceflow_server.net.channel import Channels
from iceflow_server.net.downloads import Downloads
from iceflow_server.net.headcount import Headcount
from iceflow_server.net.password import Password
from iceflow_server.net.rate_limit import RateLimit
from iceflow_server.net.refusal_log import RefusalLog
from iceflow_server.net.sockets import Sockets
from iceflow_server.net.uploads import Uploads

_LOOP_SHARE = 0.25


@frozen
class ServerContext:
    hall: Hall
    sockets: Sockets
    headcount: Headcount
    password: Password
    welcome: Welcome
    channels: Channels = field(factory=Channels)
    refusals: RefusalLog = field(factory=RefusalLog)
    uploads: Uploads = field(factory=Uploads)
    downloads: Downloads = field(factory=Downloads)
    rate_limit: RateLimit = field(factory=RateLimit)
    pacer: Pacer = field(factory=lambda: Pacer(_LOOP_SHARE))
