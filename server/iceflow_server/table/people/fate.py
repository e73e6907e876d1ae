"""A table follows what becomes of its players: a new name, a merger, or erasure."""

from attrs import evolve, frozen

from iceflow_protocol.view import SeatView
from iceflow_server.table.people.seating import bot_for, emptied
from iceflow_server.table.play.standing import still_unrated
from iceflow_server.table.state import STAND_IN_LEVEL, Header, Said, Seat, player_of

ERASED_NAME = "?"
ERASED_LINE = "..."


@frozen
class PlayerFate:
    holder: str
    heir: str
    """The same, unless the player was merged into another."""
    name: str | None
    """None, for one who was erased."""


def with_fate(header: Header, fate: PlayerFate) -> Header:
    def heir(holder: str) -> str:
        return fate.heir if holder == fate.holder else holder

    def second(seat: Seat) -> bool:
        """Tell whether a merger gives its heir this seat besides one that counts for them."""
        seats = header.taken.values()
        shared = sum(each.holder == seat.holder for each in seats) > 1
        merged = fate.heir != fate.holder
        counts = any(each.player == fate.heir and not each.unrated for each in seats)
        return merged and counts and not shared

    def followed(seat: Seat) -> Seat:
        if seat.asker and fate.holder in (seat.asker.holder, seat.asker.player):
            seat = evolve(seat, asker=None)
        if seat.player == fate.holder:
            name, unrated = fate.name or ERASED_NAME, seat.unrated or second(seat)
            seat = evolve(seat, player=fate.heir, name=name, unrated=unrated)
        return evolve(seat, holder=seat.holder and heir(seat.holder))

    def remembered(face: SeatView) -> SeatView:
        if face.player != player_of(fate.holder):
            return face
        player = player_of(fate.heir) if fate.name else None
        return evolve(face, name=fate.name or ERASED_NAME, player=player)

    if origin := header.origin:
        header = evolve(header, origin=evolve(origin, seats=tuple(map(remembered, origin.seats))))
    # The others play on, with a bot in the seat.
    for number, seat in header.taken.items():
        gone = fate.name is None and fate.holder == (seat.player or seat.holder)
        if gone and header.status != "finished":
            was, header = header, emptied(header, number)
        if gone and header.status == "playing":
            bot = bot_for(header, STAND_IN_LEVEL)
            bot = evolve(bot, out=seat.out, out_at=seat.out_at, vacant=True)
            header = still_unrated(was, header.with_seat(number, bot))
    return evolve(
        header.with_each_seat(followed),
        owner=heir(header.owner),
        left=tuple(map(followed, header.left)),
        muted=tuple(map(heir, header.muted)),
        removed=tuple(map(heir, header.removed)),
        notices=tuple(evolve(each, holder=heir(each.holder)) for each in header.notices),
    )


def retold(said: Said, fate: PlayerFate) -> Said:
    if said.holder != fate.holder:
        return said
    text = said.line.text if fate.name else ERASED_LINE
    return Said(evolve(said.line, name=fate.name or ERASED_NAME, text=text), fate.heir)
