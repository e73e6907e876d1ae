"""Ratings from places, by openskill's Plackett-Luce model. Pure: the same results give the same."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_TO_A_MU = 1500, 40
_SETTLED_GAMES = 10


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.games < _SETTLED_GAMES


Places = Sequence[tuple[int, int]]
"""Each rated seat's player and place. A level of bot may have several seats."""


def shown(mu: float) -> int:
    return round(_NEWCOMER + _POINTS_TO_A_MU * (mu - _MODEL.mu))


def after_game(skills: Mapping[int, Skill], places: Places) -> dict[int, Skill]:
    """Return the new skills of a game's players."""
    before = [skills.get(player, Skill()) for player, _ in places]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    outcomes = defaultdict(list)
    for (player, _), (rating,) in zip(
        places, _MODEL.rate(teams, ranks=[place for _, place in places]), strict=True
    ):
        outcomes[player].append(rating)
    return {
        player: Skill(
            fmean(each.mu for each in ratings),
            fmean(each.sigma for each in ratings),
            skills.get(player, Skill()).games + 1,
        )
        for player, ratings in outcomes.items()
    }


def after_games(skills: dict[int, Skill], games: Iterable[Places]) -> list[dict[int, Skill]]:
    """Bring `skills` up to date, and return what each game left its players with."""
    trail = []
    for places in games:
        trail.append(after_game(skills, places))
        skills |= trail[-1]
    return trail
