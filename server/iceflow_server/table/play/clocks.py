"""Clocks. Times are whole milliseconds, on whatever steady count the caller keeps."""

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Clock
from iceflow_protocol.refusals import Refusal
from iceflow_server.engine import evolve
from iceflow_server.table.play.endings import dropped_out
from iceflow_server.table.state import Change, Header, Table


def wound(clock: Clock | None, seats: int) -> tuple[int, ...]:
    """Return what each seat starts with."""
    if clock is None:
        return ()
    seconds, increments = limits.CLOCK_SECONDS, limits.INCREMENT_SECONDS
    if clock.seconds not in seconds or clock.increment not in increments:
        raise RefusalError(Refusal.BAD_CLOCK, seconds=seconds[-1], increment=increments[-1])
    return (clock.seconds * 1000,) * seats


def running(table: Table) -> int | None:
    """Return the seat whose clock runs. Bots are off the clock, as is a player yet to come."""
    if not table.header.clocks or table.header.paused:
        return None
    seat = table.decider
    return table.deciding if seat and not (seat.played_at or seat.awaited) else None


def charged(table: Table, now: int) -> Table:
    """Bring the clocks up to `now`. Every change to a table starts from this."""
    if not table.header.clocks:
        return table
    seat = running(table)
    header = table.header if seat is None else _adding(table.header, seat, table.since - now)
    return evolve(table, header=header, since=now)


def deadline(table: Table) -> int | None:
    seat = running(table)
    return None if seat is None else table.since + table.header.clocks[seat]


def time_out(table: Table) -> Change | None:
    """Put a seat out of the game if its clock, once charged, has nothing left."""
    seat = running(table)
    if seat is None or table.header.clocks[seat]:
        return None
    return dropped_out(table, seat, "time")


def with_increment(header: Header, seat: int) -> Header:
    clock = header.options.clock
    if clock is None or header.paused or header.taken[seat].played_at:
        return header
    return _adding(header, seat, clock.increment * 1000)


def _adding(header: Header, seat: int, milliseconds: int) -> Header:
    clocks = list(header.clocks)
    clocks[seat] = max(clocks[seat] + milliseconds, 0)
    return evolve(header, clocks=tuple(clocks))
