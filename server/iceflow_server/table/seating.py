"""Making a table and filling its seats."""

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import checked_name
from iceflow_protocol.view import Options
from iceflow_server import boards
from iceflow_server.engine.position import PLAYERS
from iceflow_server.table.match import begin, need_open, need_owner, resume
from iceflow_server.table.state import Change, Header, Pick, Seat, Table, holder_of

_RULES = 1
_BOT_NAMES = ("Walrus", "Narwhal", "Puffin", "Beluga")


def create(intent: requests.Create, code: str) -> Change:
    if intent.seats not in PLAYERS:
        raise RefusalError(Refusal.BAD_SEAT_COUNT, seats=intent.seats)
    owner = holder_of(intent.token)
    first = None if intent.name is None else Seat(checked_name(intent.name), owner, intent.bot)
    header = Header(
        code=code,
        owner=owner,
        rules=_RULES,
        board=boards.DEFAULT,
        options=Options(intent.floes, intent.quick_start, intent.start_when_full),
        seats=(first, *[None] * (intent.seats - 1)),
        status="open",
        revision=0,
    )
    return Change(resume(header, []))


def join(table: Table, intent: requests.Join, pick: Pick) -> Change:
    """Give a token a seat. One that has a seat gets another only by naming it."""
    holder = holder_of(intent.token)
    held = table.header.seats_held(holder)
    if held and intent.seat in (None, *held):
        return Change(table)
    return _seated(table, intent.seat, Seat(checked_name(intent.name), holder, intent.bot), pick)


def add_bot(table: Table, intent: requests.AddBot, pick: Pick) -> Change:
    need_owner(table, intent.token)
    taken = {seat.name for seat in table.header.seats if seat}
    name = min(_BOT_NAMES, key=taken.__contains__)
    return _seated(table, intent.seat, Seat(name, bot=True, level=intent.level), pick)


def vacate(table: Table, intent: requests.Vacate) -> Change:
    """Empty a seat before the start: one's own, or any if one made the table."""
    need_open(table)
    _need_seat(table, intent.seat)
    if intent.seat not in table.header.seats_held(holder_of(intent.token)):
        need_owner(table, intent.token)
    return Change(_with_seat(table, intent.seat, None))


def _seated(table: Table, number: int | None, seat: Seat, pick: Pick) -> Change:
    seats = table.header.seats
    if all(seats):
        raise RefusalError(Refusal.TABLE_FULL)
    number = seats.index(None) if number is None else number
    _need_seat(table, number)
    if sitting := seats[number]:
        raise RefusalError(Refusal.SEAT_TAKEN, name=sitting.name)
    table = _with_seat(table, number, evolve(seat, name=_told_apart(seat.name, table, number)))
    if table.header.options.start_when_full and all(table.header.seats):
        return begin(table, pick)
    return Change(table)


def _told_apart(name: str, table: Table, number: int) -> str:
    if all(seat is None or seat.name != name for seat in table.header.seats):
        return name
    return f"{name[: limits.NAME_CHARACTERS - 2]} {number + 1}"


def _need_seat(table: Table, number: int) -> None:
    count = len(table.header.seats)
    if number not in range(count):
        raise RefusalError(Refusal.NO_SUCH_SEAT, last=count - 1)


def _with_seat(table: Table, number: int, seat: Seat | None) -> Table:
    seats = table.header.seats
    header = evolve(table.header, seats=(*seats[:number], seat, *seats[number + 1 :]))
    return evolve(table, header=header)
