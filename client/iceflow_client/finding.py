"""Which table is meant, when a command names none."""

from iceflow_client.connection import Connection
from iceflow_protocol.errors import IceflowError


async def table_to_watch(connection: Connection) -> str | None:
    """Return the newest table that is being played, or else the newest that is open."""
    # Asked in this order, a table that starts in between is in both answers, and not in neither.
    waiting = await connection.tables("open", 1)
    tables = await connection.tables("playing", 1) or waiting
    return tables[0].code if tables else None


async def table_to_join(connection: Connection) -> str:
    """Return the newest table with an empty seat."""
    for table in await connection.tables("open"):
        if any(seat.kind == "empty" for seat in table.seats):
            return table.code
    raise IceflowError("No table at this server has an empty seat. Make one with --new 2.")
