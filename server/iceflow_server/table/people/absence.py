"""A seat whose player is away may be lent to a bot, and is theirs again when they return."""

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.table import guards
from iceflow_server.table.state import Change, Table, World, changed, holder_of


def lend(table: Table, intent: requests.Lend, world: World) -> Change:
    header = table.header
    holder = holder_of(intent.token)
    if guards.is_owner(header, holder, world.host) and not header.seats_held(holder):
        guards.need_referee(header, intent.token, world)
    else:
        guards.need_seated(header, intent.token)
    guards.need_playing(header)
    seat, _ = guards.need_held_seat(header, intent.seat)
    guards.need_in_game(seat)
    # Whoever asks is not away, and cannot have a bot play for them.
    if seat.is_here(world.present) or seat.is_here({holder}):
        raise RefusalError(Refusal.NOT_AWAY, name=seat.name)
    return changed(
        table,
        header.with_seat(intent.seat, evolve(seat, lent=True)),
        header.news("lent", intent.seat),
    )


def reclaim(table: Table, world: World) -> Change | None:
    """Give their seats and their clocks to all who are present, if any is without."""
    header, news = table.header, []
    for number, seat in header.taken.items():
        if seat.is_here(world.present) and (seat.lent or seat.awaited):
            header = header.with_seat(number, evolve(seat, lent=False, awaited=False))
            news.append(header.news("arrived", number))
    return changed(table, header, *news) if news else None
