"""`iceflow serve`."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import segno

from iceflow.options import SECONDS, boards, data, shelf
from iceflow_client import WEB_FOLDER, Address, AddressError
from iceflow_protocol import DEFAULT_PORT, limits
from iceflow_protocol.text import printable
from iceflow_server.net import Settings, run, serving

_Command = Callable[..., None]
_FIREWALL = (
    "If guests cannot connect, let TCP port {port} through this machine's firewall, and check\n"
    "that all are on one network: guest Wi-Fi often keeps devices apart."
)
_ALONE = "Only this machine can open that address. For guests, join a network and leave out --host."


def _public_url(_context: object, _parameter: object, text: str | None) -> str | None:
    try:
        return Address.parse(text).page_url if text else None
    except AddressError as error:
        raise click.BadParameter(str(error)) from error


def _option(name: str, **settings: Any) -> Callable[[_Command], _Command]:
    variable = "ICEFLOW_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, show_envvar=True, **settings)


@click.command(context_settings={"show_default": True})
@_option("--host", help="The address to listen on, if not all of this machine's.")
@_option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="0 picks a free one.")
@data
@boards
@_option("--name", default=socket.gethostname(), help="What guests see this server called.")
@_option("--public-url", callback=_public_url, help="The address to share, if not the LAN one.")
@_option("--password", help="Keep out whoever does not know it.")
@_option("--no-announce", is_flag=True, help="Do not announce the server on the LAN by mDNS.")
@_option("--bot-delay", type=SECONDS, default=0.8, help="The least time a bot takes over a step.")
@_option("--max-connections", type=click.IntRange(min=1), default=limits.CONNECTIONS)
@_option("--max-tables", type=click.IntRange(min=1), default=limits.OPEN_TABLES)
def serve(name: str, no_announce: bool, boards_folder: Path | None, **options: Any) -> None:
    """Host games. Guests open the address that this prints."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%X")
    # Or it would report every request for a file of the page.
    logging.getLogger("websockets").setLevel(logging.WARNING)
    settings = Settings(
        web=WEB_FOLDER,
        name=printable(name),
        announce=not no_announce,
        shelf=shelf(boards_folder),
        **options,
    )
    with suppress(KeyboardInterrupt):
        run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform == "win32":
        for request in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(request, lambda *_: loop.call_soon_threadsafe(stop.set))
    else:
        for request in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(request, stop.set)
    async with serving(settings) as server:
        click.echo(f"Ice Flow is ready. Open and share: {server.url}\n")
        segno.make_qr(server.url).terminal(sys.stdout, compact=True, border=2)
        click.echo(f"\n{_FIREWALL.format(port=server.port) if server.shared else _ALONE}")
        click.echo(f"Your private link, to keep order at any table: {server.host_url}")
        click.echo(f"Games are kept in {settings.data}. Ctrl+C stops the server and loses none.")
        await stop.wait()
