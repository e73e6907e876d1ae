"""A bot of one's own. `python examples/westward.py ADDRESS` plays it against the easy bot."""

import asyncio
import random
import sys

from iceflow_client import connect


async def main(address: str) -> None:
    async with connect(address) as table:
        await table.create(2, "Westward", bot=True, quick_start=True, start_when_full=True)
        await table.add_bot("easy")
        async for choices in table.decisions():
            west = [c for c in choices if c.path and c.cost is not None and c.path[-1] < c.path[0]]
            best = min(west, key=lambda c: c.to or "") if west else random.choice(choices)
            await table.play(best.step)
        print(table.view.result)


asyncio.run(main(sys.argv[1]))
