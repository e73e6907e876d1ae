"""What only a table's owner, or the server's host, may do."""

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import News, Result
from iceflow_server.table import guards
from iceflow_server.table.people.seating import bot_for, emptied
from iceflow_server.table.play.endings import as_it_stands, finished, judged
from iceflow_server.table.state import (
    STAND_IN_LEVEL,
    Change,
    Header,
    Table,
    World,
    changed,
    holder_of,
)


def moderate(table: Table, intent: requests.Moderating, world: World) -> Change:
    header = table.header
    guards.need_owner(header, intent.token, world)
    if isinstance(intent, requests.Mute):
        return changed(table, _muting(table, intent))
    guards.need_unfinished(header)
    match intent:
        case requests.Remove():
            news = News("removed", guards.need_held_seat(header, intent.seat)[0].face)
            header = _removing(header, intent.seat)
        case requests.HandOver():
            header = _handing_over(header, intent)
            news = header.news("moved", intent.seat)
        case requests.Pause() if not header.clocks:
            raise RefusalError(Refusal.NO_CLOCK)
        case requests.Pause():
            header = evolve(header, paused=intent.paused)
            news = News("paused" if intent.paused else "resumed")
        case requests.Close():
            result = as_it_stands(header, table.game) if header.event else Result("closed")
            return changed(table, finished(header, result, table.game))
    # Whoever was removed may have been the last to hold out against a draw.
    header = judged(header, table.game) if header.status == "playing" else header
    return changed(table, header, news)


def _removing(header: Header, number: int) -> Header:
    """Empty a seat, or in a game give it to a bot, from whom a latecomer may take it."""
    seat, holder = guards.need_held_seat(header, number)
    header = emptied(header, number)
    if header.status == "playing":
        bot = evolve(bot_for(header, STAND_IN_LEVEL), out=seat.out, out_at=seat.out_at, vacant=True)
        header = header.with_seat(number, bot)
    if holder == header.owner or header.seats_held(holder):
        return header
    return evolve(header, removed=(*header.removed, holder)).telling(holder, "removed")


def _handing_over(header: Header, intent: requests.HandOver) -> Header:
    seat, old = guards.need_held_seat(header, intent.seat)
    if seat.player:
        raise RefusalError(Refusal.PLAYERS_SEAT, name=seat.name)
    new = holder_of(intent.new_token)
    header = header.with_seat(intent.seat, evolve(seat, holder=new)).telling(old, "moved")
    if old in header.muted:
        header = evolve(header, muted=(*header.muted, new))
    # An owner whose device is lost would otherwise lose the table with it.
    if old == header.owner and not header.seats_held(old):
        header = evolve(header, owner=new)
    return header


def _muting(table: Table, intent: requests.Mute) -> Header:
    header = table.header
    if intent.seat is not None:
        _, holder = guards.need_held_seat(header, intent.seat)
    elif intent.line is not None:
        holder = _author(table, intent.line)
    else:
        return evolve(header, spectators_muted=intent.muted)
    others = tuple(each for each in header.muted if each != holder)
    return evolve(header, muted=(*others, holder) if intent.muted else others)


def _author(table: Table, line: int) -> str:
    for said in table.chat:
        if said.line.number == line:
            return said.holder
    raise RefusalError(Refusal.NO_SUCH_LINE)
