"""Getting to a server, asking the person for whatever is missing: which one, and its password."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable

import click

from iceflow.options import notify
from iceflow_client import Address, RefusedError, UnreachableError, connect
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_client.terminal.saved import Saved
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen

_VISITED, _CONFIRMED = "visited", "confirmed"
_ASK_AGAIN = (Refusal.PASSWORD_NEEDED.code, Refusal.WRONG_PASSWORD.code)


def find_server(
    text: str | None, t: Catalogue, *, with_a_secret: bool, as_a_player: bool = False
) -> Address:
    """Anybody can announce a server, so one that is new must be confirmed before it gets a secret.

    That is a password or a PIN that was given beforehand, or what this terminal has saved.
    """
    if text:
        return Address.parse(text)
    from iceflow_client.discovery import discover

    notify(t("terminal.looking"))
    if not (servers := asyncio.run(discover())):
        return asyncio.run(_this_machine(t))
    saved, labels = Saved(None, ""), [f"{each.name}  {each.address.page_url}" for each in servers]
    known = saved.acquaintance(labels[0])
    if len(servers) > 1:
        for number, label in enumerate(labels, 1):
            notify(f"  {number}) {label}")
        chosen = _ask_number(t("terminal.which_server"), len(servers)) - 1
        saved.note_acquaintance(labels[chosen], _CONFIRMED)
        return servers[chosen].address
    name, address = servers[0].name, servers[0].address
    notify(t("terminal.found", name=name, address=address.page_url))
    if known != _CONFIRMED and (with_a_secret or (as_a_player and saved.has_secrets and not known)):
        if as_seen(_ask(t("terminal.found.sure", name=name))) not in ("y", "yes", "是"):
            raise IceflowError(t("terminal.found.unsure", address=address.page_url))
        known = _CONFIRMED
    saved.note_acquaintance(labels[0], known or _VISITED)
    return address


def run_with_password(
    visit: Callable[[str | None], Awaitable[None]], password: str | None, t: Catalogue
) -> None:
    async def attempt() -> None:
        await visit(password)

    while True:
        try:
            return asyncio.run(attempt())
        except RefusedError as error:
            if error.code not in _ASK_AGAIN:
                raise IceflowError(t.refusal(error)) from error
            if not sys.stdin.isatty():
                raise IceflowError(f"{t.refusal(error)} (--password)") from error
            notify(t.refusal(error))
        password = click.prompt(t("door.password"), hide_input=True, err=True)


def has_a_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


async def _this_machine(t: Catalogue) -> Address:
    """A server that listens only on this machine, or keeps quiet, is announced nowhere."""
    address = Address.parse("localhost")
    try:
        async with connect(address):
            return address
    except RefusedError:
        return address
    except UnreachableError:
        raise IceflowError(t("terminal.none_found")) from None


def _ask_number(question: str, most: int) -> int:
    while line := _ask(question):
        if line.strip().isdecimal() and 1 <= int(line) <= most:
            return int(line)
    raise click.Abort


def _ask(question: str) -> str:
    """Return a line with its end, or nothing if there are no more."""
    notify(question)
    # Unbuffered, or the lines that a pipe has for the game would be swallowed with this one.
    with os.fdopen(0, "rb", buffering=0, closefd=False) as stream:
        return stream.readline(80).decode(errors="replace")
