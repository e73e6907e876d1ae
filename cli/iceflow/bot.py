"""`iceflow bot`: a connection joined to a bot, which replays the steps to know the position."""

import asyncio
import os
from pathlib import Path
from random import Random
from typing import Any

import click
from attrs import evolve, frozen

from iceflow import connecting, options, variants
from iceflow.own_bots import naming
from iceflow_client import Address, Connection, RefusedError, connect, finding
from iceflow_client.event import follow_event
from iceflow_client.terminal import event_words
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol import events, requests
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import Floes
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.seats import Outfit
from iceflow_protocol.shapes import structure, unstructure
from iceflow_protocol.text import printable, result_in_words
from iceflow_server import records
from iceflow_server.bots.arena import Chooser, ForfeitError, seated
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import Variant
from iceflow_server.records import Diagram

# While the bot thought, a step was undone, its time ran out, or the table was closed.
_OVERTAKEN = {
    refusal.code
    for refusal in (
        Refusal.STALE,
        Refusal.NOT_YOUR_DECISION,
        Refusal.NOT_SEATED,
        Refusal.SEAT_OUT,
        Refusal.FINISHED,
    )
}


@frozen
class _Orders:
    table: str | None
    event: str | None
    new: int | None
    floes: Floes
    rules: int
    board: str
    level: str
    name: str
    delay: float
    against: str | None
    password: str | None
    patience: float


@click.command(context_settings={"show_default": True})
@click.argument("address", required=False)
@options.table
@options.event
@click.option(
    "--new",
    type=click.IntRange(2, 4),
    metavar="PLAYERS",
    help="Make a table that starts once it is full, and print its code.",
)
@variants.rules
@variants.servers_board
@variants.floes
@click.option(
    "--against",
    type=click.Choice(list(LEVELS)),
    help="With --new: fill the table with the server's bots of this level.",
)
@click.option(
    "--level",
    type=naming.level,
    default="normal",
    help=f"{', '.join(LEVELS)}, or a bot of your own: FILE.py:NAME or MODULE:NAME.",
)
@naming.time_limit
@click.option("--name", default="Bot")
@click.option("--delay", type=options.SECONDS, default=0.8, help="The least time for each step.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the game's record here when it ends.",
)
@options.password
@options.patience
def bot(address: str | None, record: Path | None, time_limit: float, **settings: Any) -> None:
    """Take a seat as a bot, over the network, and play until the game ends.

    ADDRESS is host, host:port or a link. Without one, servers are looked for on the LAN. With no
    table named, the bot joins one that has room. With --event, it checks in and plays every round.
    """
    orders = _Orders(**settings)
    if orders.table and orders.new:
        raise click.UsageError("Give --table or --new, not both.")
    if orders.event and (orders.table or orders.new or record):
        raise click.UsageError("--event goes with none of --table, --new and --record.")
    if record and not record.exists() and not os.access(record.parent, os.W_OK):
        raise IceflowError(f"Cannot write a record in {record.parent}. Choose another --record.")
    with seated(naming.bot_meant(orders.level, time_limit)) as chooser:
        played = asyncio.run(
            _play(
                connecting.find_server(
                    address, Catalogue("en"), with_a_secret=bool(orders.password)
                ),
                orders,
                chooser,
            )
        )
    if record and played:
        try:
            record.write_bytes(records.write_record(played))
        except OSError as error:
            raise IceflowError(
                f"Cannot write {record}: {error.strerror}. The server still has the record."
            ) from error


async def _play(address: Address, orders: _Orders, chooser: Chooser) -> records.Record | None:
    async with connect(
        address, password=orders.password, patience=orders.patience, notify=options.notify
    ) as connection:
        linked = None if orders.new or orders.table or address.table else address.event
        if event := orders.event or linked:
            await _attend(connection, event, orders, chooser)
            return None
        if orders.new:
            code = await connection.create(
                orders.new,
                orders.name,
                bot=True,
                floes=orders.floes,
                start_when_full=True,
                rules=orders.rules,
                board=orders.board,
            )
            click.echo(code)
            while orders.against and connection.view.status == "open":
                await connection.add_bot(orders.against)
        else:
            code = orders.table or address.table or await finding.table_to_join(connection)
            await connection.join(code, orders.name, bot=True)
        # A table that cannot be read is found out now, while the seat can still be filled.
        await _variant(connection)
        await connection.until(lambda: connection.view.status != "open" or not connection.seats)
        # Head starts, and which seat has them, are settled only when the game begins.
        variant = await _variant(connection)
        try:
            await _decide_until_the_end(connection, variant, orders, chooser)
        except ForfeitError as error:
            await _resign(connection)
            raise IceflowError(f"{printable(orders.level)} forfeits: {error}") from None
        record = await _record(connection, variant)
        assert record.result
        options.notify(result_in_words(record.result, record.players))
        return record


async def _attend(connection: Connection, code: str, orders: _Orders, chooser: Chooser) -> None:
    """Play each of an event's games. A forfeit costs only the one."""
    async with follow_event(connection, code) as event:
        await event.act(events.CheckIn, orders.name, bot=True)
        async for table in event.tables():
            await connection.watch(table)
            try:
                await _decide_until_the_end(connection, await _variant(connection), orders, chooser)
            except ForfeitError as error:
                await _resign(connection)
                options.notify(f"{printable(orders.level)} forfeits at table {table}: {error}")
        options.notify("\n".join(event_words.standings(Catalogue("en"), event.view)))


async def _variant(connection: Connection) -> Variant:
    try:
        return records.read_record(await connection.variant()).variant
    except records.RecordError as error:
        code = connection.view.code
        raise IceflowError(f"Update Ice Flow to play at table {code}: {error}") from error


async def _decide_until_the_end(
    connection: Connection, variant: Variant, orders: _Orders, chooser: Chooser
) -> None:
    while True:
        await connection.until(
            lambda: connection.choices or connection.view.result or not connection.seats
        )
        if connection.view.result:
            return
        if not connection.seats:
            raise IceflowError(f"This bot no longer has a seat at table {connection.view.code}.")
        record = await _record(connection, variant)
        if not connection.choices:
            continue
        position, revision = records.replay(record), connection.view.revision
        # In a thread, so that the connection keeps up its heartbeat.
        thinking = asyncio.to_thread(chooser.choose, position, Random())
        step, _ = await asyncio.gather(thinking, asyncio.sleep(orders.delay))
        try:
            await connection.play(str(step), revision)
        except RefusedError as error:
            if error.code not in _OVERTAKEN:
                raise


async def _resign(connection: Connection) -> None:
    try:
        for seat in connection.seats:
            await connection.act(requests.Resign, seat)
    except RefusedError as error:
        if error.code not in _OVERTAKEN:
            raise


async def _record(connection: Connection, variant: Variant) -> records.Record:
    steps = await connection.steps()
    view = connection.view
    players = (seat.name or "" for seat in view.seats)
    shown = [
        {"colour": colour, "figure": figure, "bot": seat.kind == "bot"} | unstructure(seat)
        for colour, figure, seat in zip(view.colours, view.figures, view.seats, strict=True)
    ]
    return evolve(
        records.Record.of(variant, players, (played.step for played in steps)),
        position=structure(view.position, Diagram, unknown_keys="ignore")
        if view.position
        else None,
        result=view.result,
        places=view.places,
        ended=view.ended,
    ).shown_as(
        [structure(each, records.Marks, unknown_keys="ignore") for each in shown],
        [structure(each, Outfit, unknown_keys="ignore") for each in shown],
    )
