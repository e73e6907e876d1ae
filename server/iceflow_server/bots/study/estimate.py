"""Each seat's chances with no look ahead, by a model that `python -m scripts.fit` fits.

Each version of the rules has its own, fitted on the board that people get with it.
"""

import math
from collections.abc import Sequence
from functools import cache

from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import KEEN, tuned
from iceflow_server.bots.study.prospects import turn_of
from iceflow_server.engine import EXPLORERS, RUCKSACK_SIZE, Position, reach

Features = dict[str, float]


def at_a_glance(position: Position) -> list[float]:
    """Return each seat's chance at the start of a turn, given that somebody wins."""
    if position.winner is not None:
        return [float(seat == position.winner) for seat in range(position.players)]
    return shares(features(position), _model(position.variant.rules))


def shares(seats: Sequence[Features], model: Features) -> list[float]:
    strengths = [sum(model[name] * value for name, value in seat.items()) for seat in seats]
    odds = [math.exp(strength - max(strengths)) for strength in strengths]
    return [each / sum(odds) for each in odds]


def features(position: Position) -> list[Features]:
    judge, cells = Judge(KEEN), position.board.cells
    homes = [sum(map(position.in_camp, team)) for team in position.explorers]
    lateness = max(homes)
    seats = []
    for seat, rucksack in enumerate(position.rucksacks):
        moves = [route.move.path for route in reach(turn_of(position, seat))]
        arrivals = len({path[0] for path in moves if position.in_camp(cells[path[-1]])})
        ways, last = judge.ways_home(position, seat), homes[seat] == EXPLORERS - 1
        wait = (seat - position.turn.seat) % position.players
        out = [cell for cell in position.explorers[seat] if not position.in_camp(cell)]
        lying = sum(position.items[cell].rope + position.items[cell].fish for cell in out)
        underfoot = min(lying, RUCKSACK_SIZE)
        seats.append(
            {
                "one_in_camp": homes[seat] == 1,
                "two_in_camp": last,
                "way": sum(ways) / 10,
                "way_late": sum(ways) / 10 * lateness,
                "longest_way": ways[-1] / 10,
                "last_way": last * math.sqrt(ways[-1]),
                "ropes": rucksack.rope,
                "fish": rucksack.fish,
                "items_late": rucksack.total * lateness,
                "empty_handed": not rucksack.total,
                "wait": wait / position.players,
                "wait_late": wait / position.players * lateness,
                "camp_in_reach": arrivals,
                "win_in_reach": last and arrivals > 0,
                "wins_now": last and arrivals > 0 and not wait,
                "underfoot": underfoot,
                "at_sea": sum(not position.board.shore >> cell & 1 for cell in out),
                "last_items": last * rucksack.total,
                "last_wait": last * wait / position.players,
                "last_underfoot": last * underfoot,
                "last_fish": last * rucksack.fish,
            }
        )
    return seats


@cache
def _model(rules: int) -> Features:
    model: Features = tuned("estimate", __package__)[str(rules)]
    return model
