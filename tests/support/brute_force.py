"""What a turn can do, found by trying every step, with no shortcut of the puzzles' own search."""

from attrs import evolve

from iceflow_server.engine import CHANCE, every_step, play, reach
from iceflow_server.engine.position import Encounter, Turn


def can_win(position, seat):
    """Whether any steps with no draw, by anybody, win for the seat within its turn."""
    if position.to_act in (None, CHANCE):
        return position.winner == seat
    may_move = position.turn.seat == seat and not position.turn.explorer_done
    return (may_move or isinstance(position.phase, Encounter)) and any(
        can_win(play(position, step), seat) for step in every_step(position)
    )


def next_seats_turn(position):
    return evolve(position, turn=Turn((position.turn.seat + 1) % position.players))


def homes(position, seat):
    return sum(map(position.in_camp, position.explorers[seat]))


def walks_home(position):
    stops = (position.board.cells[route.move.path[-1]] for route in reach(position))
    return any(map(position.in_camp, stops))
