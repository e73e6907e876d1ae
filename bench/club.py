"""How soon a club's past is answered for: `python -m bench.club`."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from iceflow_client import WEB_FOLDER, connect
from iceflow_protocol import club
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store
from scripts.season import season

_RUNS = 21
# Slower than the limit on requests, whose waits are not what is measured.
_PAUSE_SECONDS = 0.15


@click.command()
@click.option("--games", default=20_000, show_default=True)
@click.option("--players", default=500, show_default=True)
def main(games: int, players: int) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), games, players))


async def _measure(folder: Path, games: int, players: int) -> None:
    secrets = {f"Player {n}": f"the secret of player number {n}" for n in range(players)}
    async with Store.open(folder) as store:
        busiest, *_, rarest = await season(store, secrets, games)
    names = list(secrets)
    settings = Settings(data=folder, web=WEB_FOLDER, host="127.0.0.1", port=0)
    async with serving(settings) as server, connect(server.url) as guest:

        async def history(**filters: Any) -> None:
            await guest.ask_club(club.ListGames, **filters)

        async def page(player: int) -> None:
            games = guest.ask_club(club.ListGames, player=player)
            await asyncio.gather(guest.ask_club(club.ShowPlayer, player), games)

        questions: dict[str, Callable[[], Awaitable[object]]] = {
            "History": history,
            "History of a month on a board": partial(history, month="2026-03", board="chukchi"),
            "History of the busiest pair": partial(history, name=names[0], opponent=names[1]),
            "History of the rarest pair": partial(history, name=names[-1], opponent=names[-2]),
            "The busiest player's page": partial(page, busiest),
            "The rarest player's page": partial(page, rarest),
            "Leaderboard": lambda: guest.ask_club(club.ListPlayers),
        }
        most = (await guest.ask_club(club.ShowPlayer, busiest)).player.games
        click.echo(f"The busiest player has {most} games.\n")
        click.echo("| Question | Median, ms | Slowest, ms |\n|---|---|---|")
        for name, ask in questions.items():
            times = [await _milliseconds(ask) for _ in range(_RUNS)]
            click.echo(f"| {name} | {statistics.median(times):.0f} | {max(times):.0f} |")


async def _milliseconds(ask: Callable[[], Awaitable[object]]) -> float:
    await asyncio.sleep(_PAUSE_SECONDS)
    start = time.perf_counter()
    await ask()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    main()
