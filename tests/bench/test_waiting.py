import sys

import pytest

from iceflow_server.bots.arena import Match
from iceflow_server.bots.arena.matches import recorded
from iceflow_server.bots.play import LEVELS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


@pytest.mark.slow
async def test_the_benchmark_still_times_a_round_of_bots_and_a_debrief(server, monkeypatch):
    from bench import waiting

    monkeypatch.setattr(waiting, "_LEVEL", "easy")
    _, game = recorded(Match((LEVELS["normal"],) * 4, seed=1), 0)
    (wait,) = await waiting.rounds(server.port, [game], patience=100)
    ((_, whole),) = await waiting.debriefs(server.port, [game], patience=100)
    assert 0 < wait < 100
    assert 0 < whole < 100
