"""What a game comes to: each seat's place, and whose rating it counts for."""

from attrs import evolve

from iceflow_protocol import limits
from iceflow_protocol.view import Result
from iceflow_server.engine import EXPLORERS, Position
from iceflow_server.table.state import Header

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


def at_stake(header: Header) -> tuple[int, ...]:
    """Return the seats whose ratings hang on a game that is being played."""
    return rating_of(header, limits.RECORD_STEPS)[0] if header.status == "playing" else ()


def still_unrated(before: Header, after: Header) -> Header:
    """Keep a game from coming to count once it can be seen who will win it."""
    if at_stake(before) or not at_stake(after):
        return after
    return after.with_each_seat(lambda seat: evolve(seat, unrated=True))


def rating_of(header: Header, turns: int) -> tuple[tuple[int, ...], str | None]:
    """Return the seats that are rated, as things stand after so many turns; or none, and why."""
    seats, rounds = header.taken, turns // len(header.seats)
    counted = [seat for seat in seats.values() if not seat.unrated]
    holders = [seat.holder for seat in counted if seat.holder]
    players = [seat.player for seat in counted if seat.player]

    known = [n for n, seat in seats.items() if seat.player or (seat.level and not seat.vacant)]
    rated = [n for n in known if not seats[n].unrated and seats[n].bot_turns * 2 <= rounds]
    # An empty seat may yet be anybody's.
    empty = len(header.seats) - len(seats)

    def too_few(numbers: list[int]) -> bool:
        return len(numbers) + empty < 2 or not (empty or any(seats[n].player for n in numbers))

    reasons = {
        "import": header.imported,
        "branch": header.origin is not None,
        "hints": header.options.hints,
        "head_start": any(header.head_starts),
        "guide": header.guided or any(seat.guide for seat in seats.values()),
        "closed": bool(header.result and header.result.reason == "closed"),
        "shared": len({*holders}) < len(holders) or len({*players}) < len(players),
        "guests": too_few(known),
        "stand_in": too_few(rated),
    }
    why = next((reason for reason, holds in reasons.items() if holds), None)
    return () if why else tuple(rated), why
