"""`iceflow serve`."""

import asyncio
import io
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from iceflow.console import Console, console
from iceflow.opening import noted_address, noting_address, open_in_browser
from iceflow.options import SECONDS, boards, data, shelf
from iceflow_client import WEB_FOLDER, Address, AddressError
from iceflow_protocol import DEFAULT_PORT, limits
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable
from iceflow_server.net import Running, Settings, run, serving
from iceflow_server.store import host_token
from iceflow_server.store.recovery import copies_in

_Command = Callable[..., None]
_FIREWALL = (
    "If guests cannot connect, let TCP port {port} through this machine's firewall, and check\n"
    "that all are on one network: guest Wi-Fi often keeps devices apart."
)
_ALONE = "Only this machine can open that address. For guests, join a network and leave out --host."
_LOCKED = "Guests need the password. --password sets another, and --no-password removes it."
_OPEN = "There is no password: anybody {where} can come in. --password sets one."
_SPARE_PORTS = 20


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
@_option("--name", help="What guests see this server called, from now on.")
@_option("--public-url", callback=_public_url, help="The address to share, if not the LAN one.")
@_option("--password", help="Keep out whoever does not know it, from now on.")
# It has no variable, which would go on removing each password that the host sets.
@click.option("--no-password", is_flag=True, help="Remove the password.")
@_option("--no-announce", is_flag=True, help="Do not announce the server on the LAN by mDNS.")
@_option("--bot-delay", type=SECONDS, default=0.8, help="The least time a bot takes over a step.")
@_option("--max-connections", type=click.IntRange(min=1), default=limits.CONNECTIONS)
@_option("--max-tables", type=click.IntRange(min=1), default=limits.OPEN_TABLES)
@_option(
    "--open",
    is_flag=True,
    help="Open your private link in a browser: this server's, or that of one already running.",
)
def serve(name: str | None, no_announce: bool, boards_folder: Path | None, **options: Any) -> None:
    """Host games. Guests open the address that this prints."""
    opening = options.pop("open")
    password = _password(options.pop("password"), remove=options.pop("no_password"))
    any_port = click.get_current_context().get_parameter_source("port") is ParameterSource.DEFAULT
    settings = Settings(
        web=WEB_FOLDER,
        name=printable(name or "").strip() or None,
        password=password,
        announce=not no_announce,
        keep_copies=True,
        spare_ports=_SPARE_PORTS if opening and any_port else 0,
        shelf=shelf(boards_folder),
        **options,
    )
    if opening and _opened_the_running_one(settings):
        return
    if opening and sys.stdin and sys.stdin.isatty():
        _offer_to_restore(settings.data)
    try:
        with suppress(KeyboardInterrupt), console() as output:
            run(_serve(settings, output, opening))
    except IceflowError:
        # Of two double clicks at once, one finds the folder taken only now.
        if not (opening and _opened_the_running_one(settings)):
            raise


def _password(given: str | None, *, remove: bool) -> str | None:
    if given is not None and remove:
        raise click.UsageError("--no-password cannot go with --password or ICEFLOW_PASSWORD.")
    # It may be a shell's variable that was never set, and must not open the door.
    if given is not None and not given.strip():
        raise click.UsageError("The password is empty. To remove it, give --no-password.")
    return "" if remove else given


async def _serve(settings: Settings, output: Console, opening: bool) -> None:
    stop = _on_a_request_to_stop()
    async with serving(settings) as server:
        with noting_address(settings.data, server.own_url):
            _show_banner("Ice Flow is ready", server, settings, output)
            shown = server.url

            def follow() -> None:
                nonlocal shown
                if server.url != shown:
                    shown = server.url
                    _show_banner("\nThe address has changed", server, settings, output)

            server.reach.listeners.append(follow)
            if opening:
                link = f"{server.own_url}#host={server.host_token}"
                threading.Thread(target=_open, args=(link, output.say), daemon=True).start()
            await stop.wait()


def _on_a_request_to_stop() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform == "win32":
        for request in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(request, lambda *_: loop.call_soon_threadsafe(stop.set))
        # A loop whose socket for waking is busy is being woken already.
        signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    else:
        for request in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(request, stop.set)
        # The terminal was closed, which under nohup is no reason to stop.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


def _show_banner(news: str, server: Running, settings: Settings, output: Console) -> None:
    if server.reach.shared:
        output.say(f"{news}. Open and share: {server.url}\n")
        # Only now, so that the address need not wait for it.
        import segno

        segno.make_qr(server.url).terminal(code := io.StringIO(), compact=True, border=2)
        output.say(code.getvalue())
        output.say(_FIREWALL.format(port=server.port))
    else:
        output.say(f"{news}. Open it here: {server.url}\n\n{_ALONE}")
    where = "who can reach it" if server.invites_all else "on this network"
    output.say(_LOCKED if server.has_password else _OPEN.format(where=where))
    output.say(f"Your private link, to keep order at any table: {server.host_url}")
    output.say(f"Games are kept in {settings.data}. Ctrl+C stops the server and loses none.")


def _open(link: str, say: Callable[[str], None]) -> None:
    if not open_in_browser(link):
        say(f"No browser could be started. Open this yourself: {link}")


def _opened_the_running_one(settings: Settings) -> bool:
    from iceflow_server.store.recovery import in_use

    folder = settings.data
    if not (in_use(folder) and (url := noted_address(folder))):
        return False
    click.echo(f"Ice Flow is already running, at {url}")
    if settings.password is not None:
        click.echo("Its password has not been changed. Do that on the host's page.")
    _open(f"{url}#host={host_token(folder)}", click.echo)
    return True


def _offer_to_restore(folder: Path) -> None:
    """Whoever started it by a double click has no shell to type a command in."""
    from iceflow.restore import put_back
    from iceflow_server.store.recovery import is_spoiled

    if (copies := copies_in(folder)) and is_spoiled(folder):
        click.echo(f"The games in {folder} are damaged or missing.")
        day = copies[0].name[:10]
        if click.confirm(f"Set them aside, and go back to the copy of {day}?", default=True):
            put_back(None, folder)
