"""The real server, but for its chance, which is fixed so that recorded games can be played."""

import asyncio
import sys
from pathlib import Path

from bench.games import fixed_chance
from iceflow_client import WEB_FOLDER
from iceflow_server.net import Settings, run, serving


async def main(games: Path) -> None:
    settings = Settings(
        data=games.with_name("data"), web=WEB_FOLDER, host="127.0.0.1", port=0, pick=fixed_chance
    )
    async with serving(settings) as server:
        print(server.port, flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    run(main(Path(sys.argv[1])))
