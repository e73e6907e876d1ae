"""What only a table's owner, or the server's host, may do."""

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import News, Result
from iceflow_server.table import guards
from iceflow_server.table.people.fate import ERASED_LINE, ERASED_NAME
from iceflow_server.table.people.seating import bot_for, emptied
from iceflow_server.table.play.endings import as_it_stands, finished, judged
from iceflow_server.table.play.standing import still_unrated
from iceflow_server.table.state import (
    STAND_IN_LEVEL,
    Change,
    Header,
    Said,
    Table,
    World,
    changed,
    holder_of,
)


def moderate(table: Table, intent: requests.Moderating, world: World) -> Change:
    header = table.header
    guards.need_owner(header, intent.token, world)
    if isinstance(intent, requests.Mute):
        return _muting(table, intent)
    guards.need_unfinished(header)
    if isinstance(intent, requests.Remove):
        # Nobody could take the seat at an event's table. There the entrant is made to leave.
        guards.need_no_event(header)
    if not (header.paused and isinstance(intent, requests.Pause)):
        guards.need_referee(header, intent.token, world)
    match intent:
        case requests.Remove():
            news = News("removed", guards.need_held_seat(header, intent.seat)[0].face)
            header = _removing(header, intent.seat)
        case requests.HandOver():
            header = _handing_over(header, intent, world)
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
    return changed(table, still_unrated(table.header, header), news)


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


def _handing_over(header: Header, intent: requests.HandOver, world: World) -> Header:
    """A player's seat stays theirs as well. Only the host can vouch for who then plays it."""
    seat, old = guards.need_held_seat(header, intent.seat)
    new, by_the_host = holder_of(intent.new_token), holder_of(intent.token) == world.host
    seat = evolve(seat, holder=new, unrated=seat.unrated or bool(seat.player and not by_the_host))
    header = header.with_seat(intent.seat, seat).telling(old, "moved")
    if old in header.muted:
        header = evolve(header, muted=(*header.muted, new))
    # An owner whose device is lost would otherwise lose the table with it.
    if old == header.owner and not header.seats_held(old):
        header = evolve(header, owner=new)
    return header


def _muting(table: Table, intent: requests.Mute) -> Change:
    header = table.header
    if intent.seat is not None:
        _, holder = guards.need_held_seat(header, intent.seat)
    elif intent.line is not None:
        holder = _author(table, intent.line)
    else:
        return changed(table, evolve(header, spectators_muted=intent.muted))
    # A seat on another's screen can speak from there, or from its player's own device.
    seats = (header.taken[number] for number in header.seats_held(holder))
    voices = {holder, *(each for seat in seats for each in (seat.holder, seat.player) if each)}
    others = tuple(each for each in header.muted if each not in voices)
    header = evolve(header, muted=(*others, *sorted(voices)) if intent.muted else others)
    if intent.muted and intent.seat is None:
        return _struck(evolve(table, header=header), holder)
    return changed(table, header)


def _struck(table: Table, holder: str) -> Change:
    """Take back all that somebody has said here. A spectator's name goes too."""

    def struck(said: Said) -> Said:
        name = ERASED_NAME if said.line.colour is None else said.line.name
        return evolve(said, line=evolve(said.line, name=name, text=ERASED_LINE))

    chat = tuple(struck(said) if said.holder == holder else said for said in table.chat)
    header = evolve(table.header, chat_edition=table.header.chat_edition + (chat != table.chat))
    retold = tuple(said for said in chat if said.holder == holder)
    return Change(evolve(table, header=header, chat=chat), retold=retold)


def _author(table: Table, line: int) -> str:
    for said in table.chat:
        if said.line.number == line:
            return said.holder
    raise RefusalError(Refusal.NO_SUCH_LINE)
