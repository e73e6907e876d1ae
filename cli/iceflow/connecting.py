"""Getting to a server, asking the person for whatever is missing: which one, and its password."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable

import click

from iceflow.options import notify
from iceflow_client import Address, RefusedError, UnreachableError, connect
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.refusals import Refusal

_ASK_AGAIN = (Refusal.PASSWORD_NEEDED.code, Refusal.WRONG_PASSWORD.code)


def find_server(text: str | None, t: Catalogue) -> Address:
    if text:
        return Address.parse(text)
    from iceflow_client.discovery import discover

    notify(t("terminal.looking"))
    match asyncio.run(discover()):
        case []:
            return asyncio.run(_this_machine(t))
        case [only]:
            return only.address
        case several:
            for number, found in enumerate(several, 1):
                notify(f"  {number}) {found.name}  {found.address.page_url}")
            return several[_ask_number(t("terminal.which_server"), len(several)) - 1].address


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
    # Unbuffered, or the lines that a pipe has for the game would be swallowed with this one.
    with os.fdopen(0, "rb", buffering=0, closefd=False) as stream:
        while True:
            notify(question)
            if not (line := stream.readline(80)):
                raise click.Abort
            if line.strip().isdigit() and 1 <= int(line) <= most:
                return int(line)
