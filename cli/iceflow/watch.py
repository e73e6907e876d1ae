"""`iceflow watch`."""

import json

import click

from iceflow import connecting, options
from iceflow.play import on_screen
from iceflow_client import connect, finding
from iceflow_client.terminal.narration import Narration
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol.errors import IceflowError


@click.command()
@click.argument("address", required=False)
@options.table
@options.language
@options.plain
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each step.")
@options.password
@options.patience
def watch(
    address: str | None,
    table: str | None,
    lang: str | None,
    plain: bool,
    as_json: bool,
    password: str | None,
    patience: float,
) -> None:
    """Watch a game. With --plain or --json, print its steps from the first until it ends.

    ADDRESS is host, host:port or a link. Without one, servers are looked for on the LAN. With no
    table named, the newest one is watched.
    """
    words = Words(lang)
    server = connecting.find_server(address, words, with_a_secret=bool(password))
    notify = options.notify if as_json else None

    async def visit_with(password: str | None) -> None:
        async with connect(
            server, password=password, patience=patience, notify=notify
        ) as connection:
            visit = Visit(connection, Saved(None, words("name.default")), words, watching=True)
            code = table or server.table or await finding.table_to_watch(connection)
            if not (as_json or plain) and connecting.has_a_screen():
                await on_screen(visit, code)
                return
            if not code:
                raise IceflowError(words("terminal.no_game"))
            await visit.open(code)
            if not as_json:
                await Narration(visit, click.echo).follow()
                return
            async for number, played in connection.history():
                what = {"step": played.step} if played else {"undo": True}
                click.echo(json.dumps({"n": number, **what}))

    connecting.run_with_password(visit_with, password, words)
