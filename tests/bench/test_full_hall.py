import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


async def test_the_benchmark_still_drives_a_hall_through_a_round(server, monkeypatch):
    from bench import full_hall

    monkeypatch.setattr(full_hall, "_CALM_SECONDS", 0)
    monkeypatch.setattr(full_hall, "_APART_SECONDS", 0)
    monkeypatch.setattr(full_hall, "_TELEVISIONS", 0)
    figures = await full_hall.measure(server.port, entrants=8)
    assert figures["A round's standings, KB to a phone"] > 0
    assert figures["A step apart as its games end, slowest, ms"] > 0
