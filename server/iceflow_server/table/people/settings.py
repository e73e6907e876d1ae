"""What is set for one seat: its head start, its guide, its outfit and its language."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import OptionRefusal
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.seats import Outfit, SeatRefusal
from iceflow_protocol.view import News
from iceflow_server.table import guards
from iceflow_server.table.play.standing import at_stake
from iceflow_server.table.state import Change, Header, Table, World, changed, holder_of

_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")


def set_seat(table: Table, intent: requests.SetSeat, world: World) -> Change:
    header, number = table.header, intent.seat
    if not (was := guards.need_seat(header, number)):
        raise RefusalError(Refusal.NOT_A_PERSON)
    if not _may_set(header, number, holder_of(intent.token), world):
        raise RefusalError(Refusal.NOT_YOUR_SEAT)
    guards.need_unfinished(header)
    seat, news = was, []
    if intent.head_start not in (None, was.head_start):
        _need_head_start(header, number)
        seat = evolve(seat, head_start=intent.head_start or 0, head_start_offer=None)
        news.append(News("head_start", evolve(seat.face, head_start=seat.head_start), number))
    if intent.guide not in (None, was.guide):
        _need_guide(header, number)
        seat = evolve(seat, guide=bool(intent.guide))
        header = evolve(header, guided=header.guided or header.status == "playing")
        news.append(header.news("guide_on" if intent.guide else "guide_off", number))
    if intent.outfit:
        _need_outfit(header, number)
        _need_unworn(header, number, intent.outfit)
        seat = evolve(seat, outfit=intent.outfit)
    if intent.language is not None:
        guards.need_own_seat(header, intent.token, number)
        seat = evolve(seat, language=_checked_language(intent.language))
    return Change(table) if seat == was else changed(table, header.with_seat(number, seat), *news)


def _may_set(header: Header, number: int, holder: str, world: World) -> bool:
    """A seat is set by its player, or by whoever arranges the table."""
    arranges = guards.may_arrange(header, holder, world) and header.status == "open"
    owns = guards.is_owner(header, holder, world.host)
    return owns or arranges or number in header.seats_held(holder)


def settable(header: Header, number: int, holder: str, world: World) -> Iterator[str]:
    """Name what may be set for a seat just now, as its permits do."""
    if not _may_set(header, number, holder, world):
        return
    for name, guard in _GUARDS.items():
        with suppress(RefusalError):
            guard(header, number)
            yield name


def _need_outfit(header: Header, _: int) -> None:
    guards.need_open(header)
    if header.origin:
        raise RefusalError(Refusal.ALREADY_STARTED)


def _need_head_start(header: Header, number: int) -> None:
    _need_outfit(header, number)
    programs = [seat.name for seat in header.taken.values() if seat.bot and seat.holder]
    if programs and not header.gathers:
        raise RefusalError(OptionRefusal.PROGRAM_SEATED, name=programs[0])


def _need_guide(header: Header, number: int) -> None:
    """A guide leaves a game unrated, so it would be a way out of one that is being lost."""
    guards.need_unfinished(header)
    if header.taken[number].bot:
        raise RefusalError(Refusal.NOT_A_PERSON)
    if not header.options.hints:
        guards.need_no_event(header)
    if at_stake(header):
        raise RefusalError(Refusal.RATED_GAME)


_GUARDS: dict[str, Callable[[Header, int], None]] = {
    "head_start": _need_head_start,
    "guide": _need_guide,
    "outfit": _need_outfit,
}


def _need_unworn(header: Header, number: int, wish: Outfit) -> None:
    """A bot gives up what it wears. A person keeps it."""
    for other, seat in header.taken.items():
        worn = header.outfits[other]
        clashes = worn.colour == wish.colour or worn.figure == wish.figure
        if clashes and other != number and not seat.bot:
            raise RefusalError(SeatRefusal.OUTFIT_TAKEN, name=seat.name)


def _checked_language(tag: str) -> str:
    if len(tag) > limits.LANGUAGE_CHARACTERS or not _LANGUAGE_TAG.fullmatch(tag):
        most = limits.LANGUAGE_CHARACTERS
        problem = f'language must be a tag such as "en" or "zh-Hant", of up to {most} characters'
        raise RefusalError(Refusal.MALFORMED, problem=problem)
    return tag
