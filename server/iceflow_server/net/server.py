"""Starting and stopping a server."""

import errno
import logging
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path

from attrs import field, frozen

from iceflow_protocol import DEFAULT_PORT, VERSION, limits
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import OFFERS
from iceflow_protocol.replies import Welcome
from iceflow_server.boards import Shelf
from iceflow_server.bots import LEVELS
from iceflow_server.club import Club
from iceflow_server.director import Director
from iceflow_server.hall import Hall
from iceflow_server.net.addresses import listen, reachable_at, url_of
from iceflow_server.net.announcement import announced
from iceflow_server.net.context import ServerContext
from iceflow_server.net.headcount import Headcount
from iceflow_server.net.pages import load_pages
from iceflow_server.net.routes import Routes
from iceflow_server.net.session import Session
from iceflow_server.net.sockets import PENDING_SOCKETS, Sockets
from iceflow_server.store import Store, host_token
from iceflow_server.table import Pick, holder_of

log = logging.getLogger(__name__)

_SPARE_FILES = PENDING_SOCKETS + 64


class ServeError(IceflowError):
    """The server cannot start."""


@frozen(kw_only=True)
class Settings:
    data: Path
    web: Path
    host: str | None = None
    port: int = DEFAULT_PORT
    name: str = "Ice Flow"
    public_url: str | None = None
    password: str | None = None
    announce: bool = False
    bot_delay: float = 0.8
    max_connections: int = limits.CONNECTIONS
    max_tables: int = limits.OPEN_TABLES
    pick: Pick = secrets.randbelow
    shelf: Shelf = field(factory=Shelf)


@frozen
class Running:
    url: str
    """The address to share."""
    port: int
    host_token: str
    shared: bool
    """Whether the address works on other machines."""

    @property
    def host_url(self) -> str:
        """The host's private link. A browser sends what follows the # to no server or proxy."""
        return f"{self.url}#host={self.host_token}"


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Running]:
    """Run a server for as long as the block lasts."""
    with _listen(settings) as listener:
        port = listener.getsockname()[1]
        addresses = reachable_at(listener)
        url = settings.public_url or url_of(addresses[0], port)
        on_a_lan = not ip_address(addresses[0]).is_loopback
        async with (
            Store.open(settings.data) as store,
            Hall.open(
                store,
                bot_delay=settings.bot_delay,
                max_tables=settings.max_tables,
                pick=settings.pick,
                host_token=(token := host_token(settings.data)),
                shelf=settings.shelf,
            ) as hall,
            Club.open(
                hall, settings.name, settings.password, (*settings.shelf.offers(), *OFFERS)
            ) as club,
            Director.open(hall, holder_of(token)) as director,
        ):
            pages = load_pages(settings.web)
            welcome = Welcome(VERSION, "", url, tuple(LEVELS), time=0, edition=pages.edition)
            capacity = _connections_that_fit(settings.max_connections)
            context = ServerContext(
                hall,
                club,
                director,
                holder_of(token),
                Sockets(capacity),
                Headcount(capacity),
                welcome,
            )
            routes = Routes(context, pages, settings.public_url)
            async with AsyncExitStack() as stack:
                stack.callback(context.refusals.flush)
                await stack.enter_async_context(
                    context.sockets.accepting(
                        listener, routes.respond, lambda socket: Session(context, socket).run()
                    )
                )
                # Nobody can move while the goodbyes are said.
                stack.push_async_callback(hall.timekeeper.close)
                if settings.announce and on_a_lan:
                    await stack.enter_async_context(
                        announced(club.settings.name, url, addresses, port)
                    )
                yield Running(url, port, token, on_a_lan or bool(settings.public_url))


def _listen(settings: Settings) -> socket.socket:
    try:
        return listen(settings.host, settings.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {settings.port} is taken. Stop what uses it, or choose another --port."
        else:
            place = f"{settings.host or 'this machine'}, port {settings.port}"
            problem = f"Cannot listen on {place}: {error.strerror}. Check --host and --port."
        raise ServeError(problem) from error


def _connections_that_fit(wanted: int) -> int:
    """Raise the limit on open files as far as is needed and allowed."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + _SPARE_FILES
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    with suppress(ValueError, OSError):
        allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        soft = allowed
    if (fit := max(soft - _SPARE_FILES, soft // 4)) < wanted:
        log.warning("The limit on open files allows only %d connections", fit)
    return min(fit, wanted)
