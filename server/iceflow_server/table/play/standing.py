"""What a game comes to: each seat's place, and whose rating it counts for."""

from iceflow_protocol.view import Result
from iceflow_server.engine import EXPLORERS, Position
from iceflow_server.table.state import Header, Seat

UNFINISHED = Result("unfinished")


def final_places(header: Header, position: Position) -> tuple[int, ...] | None:
    """Return the places that a game's result gives. One that was broken off gives none."""
    if header.result is None or header.result.reason in ("closed", UNFINISHED.reason):
        return None
    if header.result.reason != "agreed":
        return places_of(header, position)
    ranked = zip(header.seats, places_of(header, position), strict=True)
    return tuple(place if seat and seat.out else 1 for seat, place in ranked)


def places_of(header: Header, position: Position) -> tuple[int, ...]:
    """Rank every seat by the position, from 1. Ties share a place, and the next is left empty."""
    winner = header.result and header.result.winner

    def merit(number: int) -> tuple[bool, bool, int, int]:
        seat = header.seats[number]
        return number == winner, not (seat and seat.out), *progress(position, number)

    merits = list(map(merit, range(len(header.seats))))
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def progress(position: Position, seat: int) -> tuple[int, int]:
    """Return a seat's explorers in camp, and, below zero, the columns that the rest must cross."""
    grid, team = position.board.grid, position.explorers[seat]
    unplaced = (EXPLORERS - len(team)) * (grid.columns - 1)
    to_cross = sum(grid.locate(cell)[0] for cell in team) + unplaced
    return sum(map(position.in_camp, team)), -to_cross


def rating_of(header: Header, turns: int) -> tuple[tuple[int, ...], str | None]:
    """Return the seats that are rated, as things stand after so many turns; or none, and why."""
    seats, rounds = header.taken, turns // len(header.seats)
    counted = [seat for seat in seats.values() if not seat.unrated]
    holders = [seat.holder for seat in counted if seat.holder]
    players = [seat.player for seat in counted if seat.player]

    def known(seat: Seat) -> bool:
        return bool(seat.player or (seat.level and not seat.vacant))

    own = [n for n, seat in seats.items() if known(seat) and not seat.unrated]
    rated = [n for n in own if seats[n].bot_turns * 2 <= rounds]
    # An empty seat may yet be anybody's.
    empty = len(header.seats) - len(seats)

    def too_few(numbers: list[int]) -> bool:
        return len(numbers) + empty < 2 or not (empty or any(seats[n].player for n in numbers))

    reasons = {
        "import": header.imported,
        "branch": header.origin is not None,
        "hints": header.options.hints,
        "closed": bool(header.result and header.result.reason == "closed"),
        "shared": len({*holders}) < len(holders)
        or len({*players}) < len(players)
        or (len(counted) < len(seats) and too_few(own)),
        "guests": too_few(own),
        "stand_in": too_few(rated),
    }
    why = next((reason for reason, holds in reasons.items() if holds), None)
    return () if why else tuple(rated), why
