"""Trying a board out: a few games of two `normal` bots, and what they say of its pace."""

import math
import statistics
import time
from collections.abc import Sequence

from iceflow_protocol.editor import Pace, TrialGame
from iceflow_server.bots.arena.matches import Match, game
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import Board

GOOD_ROUNDS = range(8, 23)
_PLAYERS = 2


def trial_game(board: Board, number: int, seconds: float = math.inf) -> TrialGame:
    """Play a board's game of that number, but stop after so many seconds of computing."""
    until = time.process_time() + seconds
    for table in game(Match((LEVELS["normal"],) * _PLAYERS, seed=0, board=board), number):
        result, rounds = table.header.result, table.game.turns // _PLAYERS
        if time.process_time() > until:
            break
    if result and result.winner is not None:
        return TrialGame(rounds + 1, "won")
    return TrialGame(rounds, "drawn" if result else "stopped")


def median_rounds(games: Sequence[TrialGame]) -> int:
    return statistics.median_high(each.rounds for each in games)


def pace_of(games: Sequence[TrialGame]) -> Pace:
    """A board is good if every game ends in a win, and the median is within `GOOD_ROUNDS`."""
    median = median_rounds(games)
    if any(each.ending != "won" for each in games):
        return "stuck"
    return "good" if median in GOOD_ROUNDS else "short" if median < GOOD_ROUNDS[0] else "long"
