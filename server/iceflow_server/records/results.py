"""A record's result is only a claim. This holds it against the steps."""

from itertools import takewhile

from iceflow_protocol.text import printable, result_in_words
from iceflow_protocol.view import Result
from iceflow_server.engine import Position
from iceflow_server.records.errors import RecordError
from iceflow_server.records.record import Record

ROUNDS_WITHOUT_MOVE = 20
ROUNDS_OF_BOTS_ALONE = 100
_WITHOUT_A_WINNER = ("agreed", "closed", "unfinished", "no_moves", "bots_alone", "too_long")


def check_result(record: Record, position: Position) -> None:
    """Name the conflict, if a game that ends in `position` cannot have had its result."""
    if not record.result or _fits(record, record.result, position):
        return
    claim = f'its result is "{result_in_words(record.result, record.players)}"'
    if position.winner is None:
        problem = f"{claim}, but its {len(record.steps)} steps do not end so"
        raise RecordError(problem, "cut_short", count=len(record.steps))
    name = printable(record.players[position.winner])
    raise RecordError(f"{claim}, but by its steps {name} wins", "other_winner", name=name)


def _fits(record: Record, result: Result, position: Position) -> bool:
    seats, players = record.seats or (), len(record.players)
    if any((seat.out_at or 0) > len(record.steps) for seat in seats):
        return False
    if result.reason == "forced_camp":
        return position.winner is not None and result.winner is None
    if result.reason == "camps" or position.winner is not None:
        return result.reason == "camps" and position.winner == result.winner is not None
    if result.reason == "last_seat":
        in_game = [number for number, seat in enumerate(seats) if not seat.out]
        # A record need not say who went out.
        told = len(in_game) < len(seats)
        return in_game == [result.winner] if told else result.winner is not None
    verbs = [step.lower().strip()[:4].strip() for step in record.steps]
    still = list(takewhile("move".__ne__, reversed(verbs)))
    long_enough = {
        "no_moves": still.count("end") >= ROUNDS_WITHOUT_MOVE * players,
        "bots_alone": verbs.count("end") >= ROUNDS_OF_BOTS_ALONE * players,
    }
    unclaimed = result.winner is None or result.reason not in _WITHOUT_A_WINNER
    return unclaimed and long_enough.get(result.reason, True)
