"""A seat whose player is away may be lent to a bot, and is theirs again when they return."""

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.table import guards
from iceflow_server.table.state import Change, Table, World, changed, holder_of


def lend(table: Table, intent: requests.Lend, world: World) -> Change:
    header = table.header
    if not guards.is_owner(header, holder_of(intent.token), world.host):
        guards.need_seated(header, intent.token)
    guards.need_playing(header)
    seat, holder = guards.need_held_seat(header, intent.seat)
    guards.need_in_game(seat)
    if holder in world.present:
        raise RefusalError(Refusal.NOT_AWAY, name=seat.name)
    return changed(table, header.with_seat(intent.seat, evolve(seat, lent=True)))


def reclaim(table: Table, world: World) -> Change | None:
    """Give back the lent seats of all who are present, if there are any."""
    header = table.header.with_each_seat(
        lambda seat: evolve(seat, lent=False) if seat.holder in world.present else seat
    )
    return changed(table, header) if header != table.header else None
