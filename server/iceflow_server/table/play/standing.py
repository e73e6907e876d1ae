"""What a game comes to: each seat's place, and whose rating it counts for."""

from iceflow_server.engine import Position
from iceflow_server.engine.variant import EXPLORERS
from iceflow_server.table.state import Header, Seat


def places_of(header: Header, position: Position) -> tuple[int, ...]:
    """Rank every seat, from 1. Ties share a place, and the next is left empty."""
    grid, winner = position.board.grid, header.result and header.result.winner

    def merit(number: int) -> tuple[bool, bool, int, int]:
        seat, team = header.seats[number], position.explorers[number]
        unplaced = (EXPLORERS - len(team)) * (grid.columns - 1)
        to_cross = sum(grid.locate(cell)[0] for cell in team) + unplaced
        in_game = not (seat and seat.out)
        return number == winner, in_game, sum(map(position.in_camp, team)), -to_cross

    merits = list(map(merit, range(len(header.seats))))
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def rating_of(header: Header, turns: int) -> tuple[tuple[int, ...], str | None]:
    """Return the seats that are rated, as things stand after so many turns; or none, and why."""
    seats, rounds = header.taken, turns // len(header.seats)
    holders = [seat.holder for seat in seats.values() if seat.holder]
    players = [seat.player for seat in seats.values() if seat.player]

    def known(seat: Seat) -> bool:
        return bool(seat.player or (seat.level and not seat.vacant))

    rated = [n for n, seat in seats.items() if known(seat) and seat.bot_turns * 2 <= rounds]
    # An empty seat may yet be anybody's.
    empty = len(header.seats) - len(seats)

    def too_few(numbers: list[int]) -> bool:
        return len(numbers) + empty < 2 or not (empty or any(seats[n].player for n in numbers))

    reasons = {
        "import": header.imported,
        "branch": header.origin is not None,
        "hints": header.options.hints,
        "closed": bool(header.result and header.result.reason == "closed"),
        "shared": len({*holders}) < len(holders) or len({*players}) < len(players),
        "guests": too_few([number for number, seat in seats.items() if known(seat)]),
        "stand_in": too_few(rated),
    }
    why = next((reason for reason, holds in reasons.items() if holds), None)
    return () if why else tuple(rated), why
