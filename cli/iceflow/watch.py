"""`iceflow watch`."""

import asyncio
import json

import click

from iceflow import options
from iceflow_client import Address, connect, plain


@click.command()
@click.argument("address", default="localhost")
@options.table
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each step.")
@click.option(
    "--plain", is_flag=True, expose_value=False, help="Print lines of text (the default)."
)
@options.patience
def watch(address: str, table: str | None, as_json: bool, patience: float) -> None:
    """Print a game's steps as they are played, from the first until it ends.

    ADDRESS is host, host:port or a link. With no table named, the newest one is watched.
    """
    asyncio.run(_watch(Address.parse(address), table, as_json, patience))


async def _watch(address: Address, table: str | None, as_json: bool, patience: float) -> None:
    async with connect(address, patience=patience, notify=options.notify) as connection:
        await connection.watch(table or address.table or await plain.table_to_watch(connection))
        async for number, played in connection.history():
            if as_json:
                what = {"step": played.step} if played else {"undo": True}
                click.echo(json.dumps({"n": number, **what}))
            else:
                click.echo(plain.step_line(connection.view, number, played))
        if not as_json:
            click.echo(plain.result_line(connection.view))
