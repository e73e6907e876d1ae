"""Positions in which a few steps make each kind of moment, and tables at which to play them."""

import json
from contextlib import asynccontextmanager
from pathlib import Path

from iceflow_client import connect
from tests.support.servers import ADA

_LINES = (Path(__file__).parents[1] / "moments" / "scenes.jsonl").read_text(encoding="utf-8")
SCENES = {scene["name"]: scene for scene in map(json.loads, _LINES.splitlines())}
"""Each has a `record` with no steps, the `steps` to play, and the last one's `captions`."""


@asynccontextmanager
async def staged(server, scene):
    """Yield a connection that holds every seat of a table at a scene's position."""
    record = SCENES[scene]["record"]
    async with connect(server.url, token=ADA) as players:
        await players.import_record(json.dumps(record).encode())
        first, *others = record["players"]
        code = await players.branch(0, first, 0)
        for seat, name in enumerate(others, 1):
            await players.join(code, name, seat)
        yield players


async def played(players, steps):
    for step in steps:
        await players.play(step)
