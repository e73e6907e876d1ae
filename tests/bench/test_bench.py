import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


@pytest.mark.slow
def test_the_benchmark_still_drives_the_server_and_the_floor_with_frames_of_one_size():
    from bench import games, trials
    from bench.contenders import FLOOR, OURS

    entries = {name: (name, 3) for name in (OURS, FLOOR)}
    figures = trials.fan_out(entries, [games.endless(40)], moves=20, runs=1)
    assert figures[OURS]["bytes"] == figures[FLOOR]["bytes"] > 50


@pytest.mark.slow
def test_the_benchmark_plays_rated_games_at_many_tables_beside_a_durable_relay():
    from bench import games, trials
    from bench.contenders import DURABLE, OURS

    recorded = games.by_bots(trials.HALL_MOVES, 1)
    assert recorded[0].view["options"]["board"] == "chukchi"
    halls = trials.halls([OURS, DURABLE], recorded, tables=4, rate=12, seconds=1, saturate=True)
    for figures in halls[OURS], halls[DURABLE]:
        assert min(figures["cpu"], figures["rate"], figures["generator_busy"]) > 0
