"""Who would agree to a draw. People say so, and a bot answers by how it stands."""

from attrs import evolve

from iceflow_server.engine import EXPLORERS, Acting, Position, Turn, reach
from iceflow_server.table.game import Game
from iceflow_server.table.play.standing import progress
from iceflow_server.table.state import Header

OPENING_ROUNDS = 10


def holding_out(header: Header, game: Game) -> list[int] | None:
    """Return the bots that stand in the way of a draw, or `None` until all the people want one."""
    in_game = {number: seat for number, seat in header.taken.items() if not seat.out}
    silent = [number for number, seat in in_game.items() if not seat.offers_draw]
    if len(silent) == len(in_game) or not all(in_game[number].bot for number in silent):
        return None
    if _in_opening(game):
        return silent
    return [n for n in silent if _stands_better(game.position, n, [*in_game.keys() - {n}])]


def _in_opening(game: Game) -> bool:
    position = game.position
    in_camps = sum(position.in_camp(cell) for team in position.explorers for cell in team)
    arrived = in_camps > sum(position.variant.head_starts)
    return not arrived and game.turns < OPENING_ROUNDS * position.players


def _stands_better(position: Position, seat: int, rivals: list[int]) -> bool:
    """Tell whether a seat is above its rivals' average on either count, or a move from winning."""
    own, others = progress(position, seat), [progress(position, rival) for rival in rivals]
    counts = zip(own, *others, strict=True)
    ahead = any(mine * len(theirs) > sum(theirs) for mine, *theirs in counts)
    return ahead or (own[0] == EXPLORERS - 1 and _camp_in_reach(position, seat))


def _camp_in_reach(position: Position, seat: int) -> bool:
    routes = reach(evolve(position, turn=Turn(seat), phase=Acting()))
    return any(position.in_camp(position.board.cells[route.move.path[-1]]) for route in routes)
