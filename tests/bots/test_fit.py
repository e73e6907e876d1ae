"""The margins that `scripts.fit` gives with its figures."""

import pytest

from scripts.fit import mean_by_game


def test_more_positions_of_the_same_games_narrow_no_margin_but_more_games_do():
    games = [[1], [0], [1], [0]]
    assert mean_by_game(games) == pytest.approx((0.5, 0.49))
    assert mean_by_game([game * 30 for game in games]) == pytest.approx((0.5, 0.49))
    assert mean_by_game(games * 4) == pytest.approx((0.5, 0.245))
