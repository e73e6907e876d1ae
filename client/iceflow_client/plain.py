"""A table for the commands that print lines: which one is meant, and what happens at it."""

from iceflow_client.connection import Connection
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable, result_in_words
from iceflow_protocol.view import PlayedStep, View


async def table_to_watch(connection: Connection) -> str:
    """Return the newest table that is being played, or else the newest that is open."""
    if tables := await connection.tables("playing") or await connection.tables("open"):
        return tables[0].code
    raise IceflowError("No game is on at this server. Make a table, or name one with --table.")


async def table_to_join(connection: Connection) -> str:
    """Return the newest table with an empty seat."""
    for table in await connection.tables("open"):
        if any(seat.kind == "empty" for seat in table.seats):
            return table.code
    raise IceflowError("No table at this server has an empty seat. Make one with --new 2.")


def step_line(view: View, number: int, played: PlayedStep | None) -> str:
    if played is None:
        return f"{number + 1:4}  is taken back"
    who = "chance" if played.seat is None else view.seats[played.seat].name
    return printable(f"{number:4}  {who}: {played.step}")


def result_line(view: View) -> str:
    assert view.result
    return result_in_words(view.result, [seat.name or "" for seat in view.seats])
