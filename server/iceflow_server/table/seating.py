"""Making a table and filling its seats."""

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import options_in
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import checked_name
from iceflow_server.boards import Shelf
from iceflow_server.engine import Variant
from iceflow_server.engine.variant import PLAYERS
from iceflow_server.table import clocks, guards
from iceflow_server.table.match import engine_options, resume, showing
from iceflow_server.table.starting import begun_if_ready
from iceflow_server.table.state import Change, Header, Seat, Table, World, changed, holder_of

_BOT_NAMES = ("Walrus", "Narwhal", "Puffin", "Beluga")


def create(intent: requests.Create, code: str, shelf: Shelf | None = None) -> Change:
    if intent.seats not in PLAYERS:
        raise RefusalError(Refusal.BAD_SEAT_COUNT, seats=intent.seats)
    owner = holder_of(intent.token)
    first = None if intent.name is None else Seat(checked_name(intent.name), owner, intent.bot)
    rules, board = (shelf or Shelf()).chosen(intent.rules, intent.board)
    variant = Variant.of(rules, board, intent.seats, engine_options(intent))
    header = Header(
        code=code,
        owner=owner,
        variant=variant,
        options=showing(variant, options_in(intent)),
        seats=(first, *[None] * (intent.seats - 1)),
        status="open",
        revision=0,
        clocks=clocks.wound(intent.clock, intent.seats),
    )
    return Change(resume(header, [])[0])


def join(table: Table, intent: requests.Join, world: World) -> Change:
    """Give a token a seat. A further seat, or a bot's, is taken only by naming it."""
    header, holder = table.header, holder_of(intent.token)
    held = header.seats_held(holder)
    if held and intent.seat in (None, *held):
        return Change(table)
    if holder in header.removed:
        raise RefusalError(Refusal.REMOVED)
    seat = Seat(checked_name(intent.name), holder, intent.bot)
    if intent.seat is not None:
        sitting = guards.need_seat(header, intent.seat)
        if sitting and not (sitting.holder or sitting.out):
            header = header.with_seat(intent.seat, None)
    return _seated(table, header, intent.seat, seat, world)


def add_bot(table: Table, intent: requests.AddBot, world: World) -> Change:
    guards.need_owner(table.header, intent.token, world)
    return _seated(table, table.header, intent.seat, bot_for(table.header, intent.level), world)


def vacate(table: Table, intent: requests.Vacate, world: World) -> Change:
    """Empty a seat before the start: one's own, or any if one made the table."""
    header = table.header
    guards.need_open(header)
    guards.need_seat(header, intent.seat)
    if intent.seat not in header.seats_held(holder_of(intent.token)):
        guards.need_owner(header, intent.token, world)
    return changed(table, emptied(header, intent.seat))


def bot_for(header: Header, level: str) -> Seat:
    names = {seat.name for seat in header.taken.values()}
    return Seat(min(_BOT_NAMES, key=names.__contains__), bot=True, level=level)


def emptied(header: Header, number: int) -> Header:
    """Empty a seat, and hand back any votes for it."""
    return header.with_seat(number, None).with_each_seat(
        lambda seat: evolve(seat, vote=None) if seat.vote == number else seat
    )


def _seated(table: Table, header: Header, number: int | None, seat: Seat, world: World) -> Change:
    guards.need_unfinished(header)
    if all(header.seats):
        raise RefusalError(Refusal.TABLE_FULL)
    number = header.seats.index(None) if number is None else number
    if sitting := guards.need_seat(header, number):
        raise RefusalError(Refusal.SEAT_TAKEN, name=sitting.name)
    header = header.with_seat(number, evolve(seat, name=_told_apart(seat.name, header, number)))
    return begun_if_ready(evolve(table, header=header), world.pick)


def _told_apart(name: str, header: Header, number: int) -> str:
    if all(seat.name != name for seat in header.taken.values()):
        return name
    return f"{name[: limits.NAME_CHARACTERS - 2]} {number + 1}"
