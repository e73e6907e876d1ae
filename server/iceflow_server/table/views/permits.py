"""What a viewer may do at a table, so that no client has to work it out."""

from collections.abc import Iterator

from iceflow_protocol.replies import Role
from iceflow_protocol.view import Permit
from iceflow_server.table import guards
from iceflow_server.table.people import seating, settings
from iceflow_server.table.play.standing import at_stake
from iceflow_server.table.state import Header, Notice, World


def role_of(header: Header, holder: str | None, world: World, *, host: bool = False) -> Role:
    """`host` is whether the viewer has the host's token besides its own, if it has one."""
    own = list(_granted(header, holder, world)) if holder else []
    more = _keeping_order(header, holder, world, as_host=True) if host else ()
    may = [Permit(*each) for each in dict.fromkeys([*_study(header, holder), *own])]
    may += [Permit(*each, as_host=True) for each in more if each not in own]
    asking = any(seat.asker and seat.asker.holder == holder for seat in header.taken.values())
    told = (each.kind for each in header.notices if each.holder == holder)
    return Role(
        seats=header.seats_held(holder),
        owner=bool(holder) and holder in (header.owner, world.host),
        may=tuple(may),
        host=host or (bool(holder) and holder == world.host),
        notice="asking" if asking else next(told, None),
    )


_Grants = Iterator[tuple[str, int | None]]


def _study(header: Header, holder: str | None) -> _Grants:
    if guards.may_see_chances(header, holder):
        yield "analyse", None
    if guards.open_to_study(header):
        yield from (("advise", None), ("branch", None))


def _granted(header: Header, holder: str, world: World) -> _Grants:
    held = header.seats_held(holder)
    if guards.may_speak(header, holder, world.host):
        yield "say", None
    if guards.is_owner(header, holder, world.host):
        yield from _keeping_order(header, holder, world)
    elif guards.may_arrange(header, holder, world):
        yield from _arranging(header, world)
    if header.status == "finished":
        if held and not header.event:
            yield "rematch", None
        return
    if not (holder in header.removed or header.event or (held and at_stake(header))):
        yield from _seats_to_take(header, holder, world)
    for number in header.taken:
        yield from ((name, number) for name in settings.settable(header, number, holder, world))
    if held:
        yield from _at_the_table(header, holder, world)
    for number in held:
        if not header.taken[number].player:
            yield "rename", number
        if header.status == "open":
            yield "vacate", number
            if header.options.starter == "vote":
                yield "vote", number
        elif not header.taken[number].out:
            yield from (("resign", number), ("offer_draw", None))


def _seats_to_take(header: Header, holder: str, world: World) -> _Grants:
    denied = Notice(holder, "denied") in header.notices
    for number, seat in enumerate(header.seats):
        if seat is None or (
            seating.gives_way(seat) and not seating.must_ask(header, seat, holder, world)
        ):
            yield "join", number
        elif seating.gives_way(seat) and not (seat.asker or denied):
            yield "ask", number
        elif seat.asker and seat.asker.holder == holder:
            yield "withdraw", number


def _at_the_table(header: Header, holder: str | None, world: World) -> _Grants:
    """Yield what any player may do about the other seats, and the owner too."""
    for number, seat in header.taken.items():
        if seat.asker:
            yield "admit", number
        away = (
            seat.holder
            and not seat.is_here(world.present)
            and number not in header.seats_held(holder)
        )
        if header.status == "playing" and away and not (seat.out or seat.lent):
            yield "lend", number


def _arranging(header: Header, world: World) -> _Grants:
    if header.status == "open":
        yield from (("add_bot", n) for n, seat in enumerate(header.seats) if seat is None)
        gone = (n for n, seat in header.taken.items() if seating.went_home(seat, world))
        yield from (("vacate", number) for number in gone)
        if not (header.event or header.origin):
            yield "set_options", None
        if guards.has_players(header):
            yield "start", None


def _keeping_order(
    header: Header, holder: str | None, world: World, *, as_host: bool = False
) -> _Grants:
    others = [
        n for n, seat in header.taken.items() if seat.holder and n not in header.seats_held(holder)
    ]
    yield from (("mute", number) for number in (None, *others))
    if header.status == "finished":
        return
    if header.paused:
        yield "pause", None
    if not guards.may_referee(header, holder, host=as_host or holder == world.host):
        return
    yield "close", None
    yield from _arranging(header, world)
    yield from _at_the_table(header, holder, world)
    if not header.event:
        yield from (("remove", number) for number in others)
    yield from (("hand_over", number) for number in others)
    if header.status == "open":
        yield from (("vacate", number) for number in header.taken)
    elif header.clocks and not header.paused:
        yield "pause", None
