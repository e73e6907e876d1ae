"""Making a table and filling its seats."""

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import options_in
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen
from iceflow_protocol.view import News
from iceflow_server.boards import Shelf
from iceflow_server.engine import PLAYERS, Variant, most_players
from iceflow_server.table import guards
from iceflow_server.table.people.starting import begun_if_ready
from iceflow_server.table.play import clocks
from iceflow_server.table.play.match import engine_options, resume, showing
from iceflow_server.table.play.standing import at_stake, places_of
from iceflow_server.table.state import (
    REMEMBERED,
    Asker,
    Change,
    Header,
    Notice,
    Seat,
    Table,
    World,
    changed,
    holder_of,
    seat_for,
)

CHARACTERS = {
    "easy": "Puffin",
    "2": "Otter",
    "3": "Hare",
    "normal": "Walrus",
    "5": "Fox",
    "6": "Beluga",
    "hard": "Narwhal",
    "8": "Orca",
}
"""The name under which each level of bot sits."""


def create(intent: requests.Create, code: str, shelf: Shelf | None = None) -> Change:
    if intent.seats is not None and intent.seats not in PLAYERS:
        raise RefusalError(Refusal.BAD_SEAT_COUNT, seats=intent.seats)
    owner = holder_of(intent.token)
    first = None if intent.name is None else seat_for(intent, bot=intent.bot)
    board = (shelf or Shelf()).find(intent.board)
    seats = intent.seats or most_players(board)
    variant = Variant.of(intent.rules, board, seats, engine_options(intent))
    header = Header(
        code=code,
        owner=owner,
        variant=variant,
        options=showing(variant, options_in(intent)),
        seats=(first, *[None] * (seats - 1)),
        status="open",
        revision=0,
        clocks=clocks.wound(intent.clock, seats),
        gathers=intent.seats is None,
    )
    return Change(resume(header, [])[0])


def join(table: Table, intent: requests.Join, world: World) -> Change:
    """Give a token a seat. A further seat, or a bot's, is taken only by naming it."""
    header, holder = table.header, holder_of(intent.token)
    held = header.seats_held(holder)
    if held and intent.seat in (None, *held):
        return Change(table)
    guards.need_no_event(header)
    if held and at_stake(header):
        raise RefusalError(Refusal.RATED_GAME)
    seat = seat_for(intent, bot=intent.bot)
    if holder in header.removed or seat.player in header.removed:
        raise RefusalError(Refusal.REMOVED)
    if _has_a_seat(header, seat.player):
        raise RefusalError(Refusal.SEAT_TAKEN, name=seat.name)
    if intent.seat is not None:
        sitting = guards.need_seat(header, intent.seat)
        if sitting and gives_way(sitting):
            if must_ask(header, sitting, holder, world):
                return _asking(table, intent.seat, Asker(seat.name, holder, seat.bot, seat.player))
            header = header.with_seat(intent.seat, None)
    return _seated(table, header, intent.seat, seat, world)


def gives_way(seat: Seat) -> bool:
    return not (seat.holder or seat.out)


def must_ask(header: Header, bot: Seat, holder: str | None, world: World) -> bool:
    """Tell whether a bot's seat is for the table's people to give, who chose to play it."""
    people = {seat.holder for seat in header.taken.values() if not (seat.bot or seat.out)}
    free = not people or holder in (*people, header.owner, world.host)
    return not bot.vacant and (bool(at_stake(header)) or not free)


def admit(table: Table, intent: requests.Admit, world: World) -> Change:
    header, holder = table.header, holder_of(intent.token)
    bot = guards.need_seat(header, intent.seat)
    if not (bot and (asker := bot.asker)):
        raise RefusalError(Refusal.NOBODY_ASKS)
    header = header.with_seat(intent.seat, evolve(bot, asker=None))
    if holder == asker.holder and not intent.agree:
        return changed(table, header)
    if not guards.is_owner(header, holder, world.host):
        guards.need_seated(header, intent.token)
    seat = Seat(asker.name, asker.holder, asker.bot, player=asker.player)
    if not intent.agree:
        return changed(table, header.telling(asker.holder, "denied"), News("denied", seat.face))
    if holder != world.host and _spares_a_loss(table, intent.seat, holder):
        raise RefusalError(Refusal.BOT_AHEAD, name=bot.name)
    seat = evolve(seat, awaited=asker.holder not in world.present)
    return _seated(table, header.with_seat(intent.seat, None), intent.seat, seat, world)


def rename(table: Table, intent: requests.Rename) -> Change:
    seat = guards.need_own_seat(table.header, intent.token, intent.seat)
    guards.need_unfinished(table.header)
    if seat.player:
        raise RefusalError(Refusal.PLAYERS_SEAT, name=seat.name)
    named = seat_for(intent)
    # Once the game is on, it is too late to choose whether it counts.
    adopts = table.header.status == "open" and not _has_a_seat(table.header, named.player)
    name = _told_apart(named.name, table.header, intent.seat)
    seat = evolve(seat, name=name, player=named.player if adopts else None)
    header = table.header.with_seat(intent.seat, seat)
    return changed(table, header, header.news("renamed", intent.seat))


def add_bot(table: Table, intent: requests.AddBot, world: World) -> Change:
    guards.need_to_arrange(table.header, intent.token, world)
    return _seated(table, table.header, intent.seat, bot_for(table.header, intent.level), world)


def vacate(table: Table, intent: requests.Vacate, world: World) -> Change:
    """Empty a seat before the start: one's own, or any if one made the table."""
    header, holder = table.header, holder_of(intent.token)
    guards.need_open(header)
    seat = guards.need_seat(header, intent.seat)
    own = intent.seat in header.seats_held(holder)
    if not (own or (seat and went_home(seat, world) and guards.may_arrange(header, holder, world))):
        guards.need_owner(header, intent.token, world)
    if not seat:
        return Change(table)
    header = evolve(emptied(header, intent.seat), left=(*header.left, seat)[-REMEMBERED:])
    if seat.holder and not own:
        header = header.telling(seat.holder, "removed")
    return changed(table, header, News("left" if own else "removed", seat.face))


def went_home(seat: Seat, world: World) -> bool:
    """Tell whether a seat was kept in a rematch for somebody who has not come."""
    return seat.awaited and not seat.is_here(world.present)


def bot_for(header: Header, level: str) -> Seat:
    names = {seat.name for seat in header.taken.values()}
    character = CHARACTERS[level]
    numbered = (character, *(f"{character} {number}" for number in PLAYERS))
    return Seat(min(numbered, key=names.__contains__), bot=True, level=level)


def emptied(header: Header, number: int) -> Header:
    """Empty a seat, and hand back any votes for it."""
    return header.with_seat(number, None).with_each_seat(
        lambda seat: evolve(seat, vote=None) if seat.vote == number else seat
    )


def _spares_a_loss(table: Table, bot: int, holder: str) -> bool:
    """Tell whether a rated bot's seat is given away by any but a rival who keeps up with it."""
    rated, places = at_stake(table.header), places_of(table.header, table.game.position)
    own = (number for number in table.header.seats_held(holder) if number in rated)
    return bot in rated and all(places[number] > places[bot] for number in own)


def _has_a_seat(header: Header, player: str | None) -> bool:
    return bool(player) and any(seat.player == player for seat in header.taken.values())


def _asking(table: Table, number: int, asker: Asker) -> Change:
    header, bot = _without_wish(table.header, asker.holder), table.header.taken[number]
    guards.need_unfinished(header)
    if Notice(asker.holder, "denied") in header.notices:
        raise RefusalError(Refusal.SEAT_DENIED)
    if bot.asker and bot.asker.holder != asker.holder:
        raise RefusalError(Refusal.SEAT_ASKED_FOR, name=bot.asker.name)
    news = News("asked", Seat(asker.name, bot=asker.bot).face)
    return changed(table, header.with_seat(number, evolve(bot, asker=asker)), news)


def _without_wish(header: Header, holder: str | None) -> Header:
    return header.with_each_seat(
        lambda seat: (
            evolve(seat, asker=None) if seat.asker and seat.asker.holder == holder else seat
        )
    )


def _seated(table: Table, header: Header, number: int | None, seat: Seat, world: World) -> Change:
    guards.need_unfinished(header)
    if all(header.seats):
        raise RefusalError(Refusal.TABLE_FULL)
    number = header.seats.index(None) if number is None else number
    if sitting := guards.need_seat(header, number):
        raise RefusalError(Refusal.SEAT_TAKEN, name=sitting.name)
    was = [each for each in header.left if each.holder == seat.holder]
    same = [each for each in was if each.name == seat.name] or (was if seat.holder else [])
    header = evolve(
        _without_wish(header, seat.holder),
        left=tuple(each for each in header.left if each not in same[:1]),
        notices=tuple(each for each in header.notices if each.holder != seat.holder),
    )
    name, wins = _told_apart(seat.name, header, number), same[0].wins if same else 0
    header = header.with_seat(
        number, evolve(seat, name=name, wins=wins, unrated=header.status == "playing")
    )
    # Nobody's vote was cast for a table that has only now filled.
    ready = header.options.start_when_full
    change = begun_if_ready(evolve(table, header=header), world.pick) if ready else None
    return (change or changed(table, header)).after(News("joined", header.taken[number].face))


def _told_apart(name: str, header: Header, number: int) -> str:
    taken = {as_seen(seat.name) for other, seat in header.taken.items() if other != number}
    numbered = (f"{name[: limits.NAME_CHARACTERS - 2]} {n}" for n in range(number + 1, 10))
    return next(each for each in (name, *numbered) if as_seen(each) not in taken)
