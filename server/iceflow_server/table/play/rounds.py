"""What an event does to its tables. Each change is `None` once it has been made."""

from collections.abc import Container, Sequence

from attrs import evolve

from iceflow_protocol.options import Options
from iceflow_protocol.view import News
from iceflow_server.engine import Variant
from iceflow_server.table.play import clocks
from iceflow_server.table.play.endings import as_it_stands, dropped_out, finished
from iceflow_server.table.play.match import carried_on, resume, showing
from iceflow_server.table.state import Change, Header, Pick, Seat, Table, changed, outfits_of


def for_event(
    code: str,
    event: str,
    *,
    owner: str,
    variant: Variant,
    options: Options,
    seats: Sequence[Seat],
    pick: Pick,
) -> Change:
    """Make a table whose game has begun, with the first of the seats to start."""
    header = Header(
        code=code,
        owner=owner,
        variant=variant,
        options=showing(variant, options),
        seats=tuple(seats),
        status="playing",
        revision=0,
        clocks=clocks.wound(options.clock, len(seats)),
        event=event,
        worn=outfits_of(seats),
    )
    return carried_on(resume(header, [])[0], [], pick)


def time_called(table: Table) -> Change | None:
    """Let the round of turns be finished, so that every seat has had as many."""
    header, players = table.header, len(table.header.seats)
    if header.result or header.last_turn is not None:
        return None
    last_turn = (table.game.turns // players + 1) * players
    return changed(table, evolve(header, last_turn=last_turn), News("time_called"))


def stopped(table: Table) -> Change | None:
    header, game = table.header, table.game
    if header.result:
        return None
    return changed(table, finished(header, as_it_stands(header, game), game))


def withdrawn(table: Table, number: int) -> Change | None:
    if table.header.result or table.header.taken[number].out:
        return None
    return dropped_out(table, number, "resigned")


def stood_in(table: Table, present: Container[str]) -> Change | None:
    """Lend the deciding seat to a bot, if its player is away."""
    seat, number = table.decider, table.game.position.seat
    if not seat or seat.played_at or seat.is_here(present):
        return None
    header = table.header.with_seat(number, evolve(seat, lent=True))
    return changed(table, header, header.news("lent", number))
