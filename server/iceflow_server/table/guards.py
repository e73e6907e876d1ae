"""Who may ask, and when. Each guard returns what it has checked, or raises the refusal."""

from collections.abc import Sized

from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.engine import PLAYERS
from iceflow_server.table.play.standing import at_stake
from iceflow_server.table.state import Header, Seat, World, holder_of


def is_owner(header: Header, holder: str, host: str | None) -> bool:
    return holder in (header.owner, host)


def need_owner(header: Header, token: str, world: World) -> None:
    if not is_owner(header, holder_of(token), world.host):
        raise RefusalError(Refusal.NOT_OWNER)


def may_referee(header: Header, holder: str | None, *, host: bool) -> bool:
    """Tell whether an owner or the host may stop a game, or say who plays its seats.

    Where the result counts, that takes a host or an organiser who does not play. A table's maker
    will not do, even with no seat: any player could have made it with a second token.
    """
    if not (header.event or at_stake(header)):
        return True
    return bool(host or header.event) and not header.seats_held(holder)


def need_referee(header: Header, token: str, world: World) -> None:
    need_owner(header, token, world)
    if not may_referee(header, holder := holder_of(token), host=holder == world.host):
        raise RefusalError(ClubRefusal.PLAYS_HERE if header.event else Refusal.RATED_GAME)


def may_arrange(header: Header, holder: str | None, world: World) -> bool:
    """Tell who may fill a table with bots and start it: if its owner has gone, those who sit."""
    if holder and is_owner(header, holder, world.host):
        return True
    got_up = any(seat.holder == header.owner for seat in header.left)
    away = holder in world.present and header.owner not in world.present
    return (got_up or away) and bool(header.seats_held(holder))


def need_to_arrange(header: Header, token: str, world: World) -> None:
    if not may_arrange(header, holder_of(token), world):
        raise RefusalError(Refusal.NOT_OWNER)


def need_open(header: Header) -> None:
    need_unfinished(header)
    if header.status != "open":
        raise RefusalError(Refusal.ALREADY_STARTED)


def has_players(header: Header) -> bool:
    return len(header.taken) in PLAYERS if header.gathers else all(header.seats)


def need_players(header: Header) -> None:
    if not has_players(header):
        raise RefusalError(Refusal.TOO_FEW_PLAYERS if header.gathers else Refusal.SEATS_EMPTY)


def need_playing(header: Header) -> None:
    need_unfinished(header)
    if header.status != "playing":
        raise RefusalError(Refusal.NOT_STARTED)


def need_unfinished(header: Header) -> None:
    if header.status == "finished":
        raise RefusalError(Refusal.FINISHED)


def need_no_event(header: Header) -> None:
    if header.event:
        raise RefusalError(Refusal.EVENT_TABLE)


def open_to_study(header: Header) -> bool:
    return bool(header.result or header.options.hints)


def need_open_to_study(header: Header) -> None:
    if not open_to_study(header):
        raise RefusalError(Refusal.NO_HINTS)


def need_to_review(header: Header, number: int) -> None:
    if not header.result:
        raise RefusalError(Refusal.NOT_OVER)
    if not need_seat(header, number):
        raise RefusalError(Refusal.NOT_A_PERSON)


def may_see_chances(header: Header, holder: str | None) -> bool:
    """Spectators always may. For a player they are a hint, until the game is over."""
    return open_to_study(header) or not header.seats_held(holder)


def may_speak(header: Header, holder: str, host: str | None) -> bool:
    heard = (
        not header.spectators_muted or header.seats_held(holder) or is_owner(header, holder, host)
    )
    return bool(heard) and holder not in header.muted and holder not in header.removed


def need_step_count(steps: Sized, step_count: int) -> None:
    if step_count not in range(len(steps) + 1):
        raise RefusalError(Refusal.NO_SUCH_STEP, count=len(steps))


def need_seated(header: Header, token: str) -> tuple[int, ...]:
    if not (held := header.seats_held(holder_of(token))):
        raise RefusalError(Refusal.NOT_SEATED)
    return held


def need_seat(header: Header, number: int) -> Seat | None:
    if number not in range(len(header.seats)):
        raise RefusalError(Refusal.NO_SUCH_SEAT, last=len(header.seats) - 1)
    return header.seats[number]


def need_held_seat(header: Header, number: int) -> tuple[Seat, str]:
    """Return a seat that a client holds, with its holder."""
    seat = need_seat(header, number)
    if not (seat and seat.holder):
        raise RefusalError(Refusal.NOT_A_PERSON)
    return seat, seat.holder


def need_own_seat(header: Header, token: str, number: int) -> Seat:
    if number not in need_seated(header, token):
        raise RefusalError(Refusal.NOT_YOUR_SEAT)
    return header.taken[number]


def need_in_game(seat: Seat) -> None:
    if seat.out:
        raise RefusalError(Refusal.SEAT_OUT, name=seat.name)
