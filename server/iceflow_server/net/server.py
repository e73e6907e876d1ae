"""Starting and stopping a server."""

import asyncio
import errno
import logging
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from attrs import field, frozen

from iceflow_protocol import DEFAULT_PORT, RELEASE, VERSION, limits
from iceflow_protocol.club import ServerChanged
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import OFFERS, Offer
from iceflow_protocol.reach import AddressChanged
from iceflow_protocol.replies import Reply, Welcome
from iceflow_server.boards import Shelf
from iceflow_server.bots.play import LADDER
from iceflow_server.club import BoardKeeper, Club
from iceflow_server.director import Director
from iceflow_server.hall import Hall, follow_boards
from iceflow_server.net.admission.gate import invites_all
from iceflow_server.net.admission.headcount import Headcount
from iceflow_server.net.context import ServerContext
from iceflow_server.net.http.pages import Pages, load_pages
from iceflow_server.net.http.routes import Routes
from iceflow_server.net.lan.addresses import interfaces_of, listen, own_url
from iceflow_server.net.lan.guest_address import Reach
from iceflow_server.net.socket.session import Session
from iceflow_server.net.transport.sockets import PENDING_SOCKETS, Sockets
from iceflow_server.store import Store, host_token
from iceflow_server.store.recovery import keeping_copies, safeguard
from iceflow_server.table import Pick, holder_of

log = logging.getLogger(__name__)

_SPARE_FILES = PENDING_SOCKETS + 64
_LAST_PORT = 65_535


class ServeError(IceflowError):
    """The server cannot start."""


@frozen(kw_only=True)
class Settings:
    data: Path
    web: Path
    host: str | None = None
    port: int = DEFAULT_PORT
    spare_ports: int = 0
    """How many of the next ports to try, if that one is in use."""
    name: str | None = "Ice Flow"
    """`None` keeps the one that is stored."""
    public_url: str | None = None
    password: str | None = None
    """`None` keeps the one that is stored, and an empty one removes it."""
    announce: bool = False
    keep_copies: bool = False
    bot_delay: float = 0.8
    max_connections: int = limits.CONNECTIONS
    max_tables: int = limits.OPEN_TABLES
    pick: Pick = secrets.randbelow
    shelf: Shelf = field(factory=Shelf)


@frozen
class Running:
    reach: Reach
    host_token: str
    own_url: str
    """The address for a browser on this machine."""
    has_password: bool

    @property
    def url(self) -> str:
        """The address to share, as it is now."""
        return self.reach.url

    @property
    def port(self) -> int:
        return self.reach.port

    @property
    def invites_all(self) -> bool:
        return invites_all(self.reach)

    @property
    def host_url(self) -> str:
        """The host's private link. A browser sends what follows the # to no server or proxy."""
        return f"{self.url}#host={self.host_token}"


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Running]:
    """Run a server for as long as the block lasts."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        here = own_url(listener)
        reach = Reach(interfaces_of(listener), listener.getsockname()[1], settings.public_url)
        await asyncio.to_thread(safeguard, settings.data)
        store = await stack.enter_async_context(Store.open(settings.data))
        if settings.keep_copies:
            await stack.enter_async_context(keeping_copies(store))
        token, pages = host_token(settings.data), load_pages(settings.web)
        context = await stack.enter_async_context(_opened(settings, store, token, reach, pages))
        stack.callback(context.refusals.flush)
        routes = Routes(context, pages)
        await stack.enter_async_context(
            context.sockets.accepting(
                listener, routes.respond, lambda socket: Session(context, socket).run()
            )
        )
        # Nobody can move while the goodbyes are said.
        stack.push_async_callback(context.hall.timekeeper.close)
        reach.listeners.append(
            lambda: _tell_all(context, AddressChanged(reach.url, reach.named_url))
        )
        context.boards.listeners.append(partial(_offer, context))
        chores = [reach.follow(), follow_boards(settings.shelf, context.boards.follow)]
        if settings.announce:
            chores.append(_announce(context))
        for chore in chores:
            stack.push_async_callback(_end, asyncio.create_task(chore))
        yield Running(reach, token, here, bool(context.club.settings.password))


@asynccontextmanager
async def _opened(
    settings: Settings, store: Store, token: str, reach: Reach, pages: Pages
) -> AsyncIterator[ServerContext]:
    boards = await BoardKeeper.open(store, settings.shelf)
    async with (
        Hall.open(
            store,
            bot_delay=settings.bot_delay,
            max_tables=settings.max_tables,
            pick=settings.pick,
            host_token=token,
            shelf=boards.shelf,
        ) as hall,
        Club.open(
            hall, settings.name, settings.password, _offers(boards.shelf), holder_of(token)
        ) as club,
        Director.open(hall) as director,
    ):
        welcome = Welcome(
            VERSION,
            "",
            reach.url,
            tuple(LADDER),
            time=0,
            edition=pages.edition,
            server_id=club.server_id,
            release=RELEASE,
            offers=(),
        )
        capacity = _connections_that_fit(settings.max_connections)
        yield ServerContext(
            hall,
            club,
            director,
            boards,
            Sockets(capacity),
            Headcount(capacity),
            welcome,
            reach,
        )


async def _announce(context: ServerContext) -> None:
    # Its library takes a tenth of a second to import, which the banner should not wait for.
    from iceflow_server.net.lan.announcement import announce

    await announce(lambda: context.club.settings.name, context.reach)


async def _end(chore: asyncio.Task[None]) -> None:
    chore.cancel()
    await asyncio.wait([chore])


def _offers(shelf: Shelf) -> tuple[Offer, ...]:
    return (*shelf.offers(), *OFFERS)


def _offer(context: ServerContext, shelf: Shelf) -> None:
    context.hall.shelf, club = shelf, context.club
    club.offer(_offers(shelf))
    _tell_all(context, ServerChanged(club.settings.name, club.offers))


def _tell_all(context: ServerContext, news: Reply) -> None:
    for watcher in context.watchers:
        watcher.peer.send(news)


def _listen(settings: Settings) -> socket.socket:
    for port in range(settings.port, min(settings.port + settings.spare_ports, _LAST_PORT)):
        with suppress(OSError):
            return listen(settings.host, port)
    port = min(settings.port + settings.spare_ports, _LAST_PORT)
    try:
        return listen(settings.host, port)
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
