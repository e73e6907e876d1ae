"""What a long change costs those who play meanwhile: `python -m bench.jobs`."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial
from pathlib import Path
from sqlite3 import Connection as Database
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from iceflow_client import WEB_FOLDER, Connection, connect
from iceflow_protocol import club
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store
from iceflow_server.store.commits import transaction
from scripts.season import season

_PAUSE_SECONDS = 0.05


@click.command()
@click.option("--games", default=20_000, show_default=True)
@click.option("--flush", default=30, show_default=True, help="Milliseconds added to each commit.")
def main(games: int, flush: int) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), games, flush / 1000))


async def _measure(folder: Path, games: int, flush: float) -> None:
    secrets = {f"Player {n}": f"the secret of player number {n}" for n in range(500)}
    async with Store.open(folder) as store:
        numbers = await season(store, secrets, games)
    write = transaction.write

    def slowly(database: Database, group: transaction.Group) -> list[object]:
        time.sleep(flush)
        return write(database, group)

    settings = Settings(data=folder, web=WEB_FOLDER, host="127.0.0.1", port=0)
    async with (
        serving(settings) as server,
        connect(server.url, token=server.host_token) as host,
        connect(server.url, token=secrets["Player 39"]) as player,
    ):
        code = await player.create(2, "Player 39", start_when_full=True, quick_start=True)
        await player.join(code, "Guest", 1)
        oldest = (await host.ask_club(club.ListGames, before=2)).games[0].code
        own = (await host.ask_club(club.ShowPlayer, numbers[39])).player.games
        click.echo(f"The player who moves has {own} games of {games}.\n")
        click.echo("| Change | Answered, s | Whole, s | Slowest step meanwhile, ms |\n|-|-|-|-|")
        with patch.object(transaction, "write", slowly):
            rename = player.ask_club(club.RenamePlayer, player.token, "Renamed")
            await _report("Their rename", rename, host, player)
            both = asyncio.gather(
                host.ask_club(club.DeleteTables, host.token, (oldest,)),
                player.ask_club(club.RenamePlayer, player.token, "Renamed again"),
            )
            await _report("That, and deleting the oldest game", both, host, player)
            merger = host.ask_club(club.Merge, host.token, numbers[40], numbers[39])
            await _report("Merging another into them", merger, host, player)


async def _report(
    name: str, change: Awaitable[object], host: Connection, player: Connection
) -> None:
    start, waits = time.perf_counter(), [0.0]
    playing = asyncio.create_task(_play(player, waits, whole := asyncio.Event()))
    await change
    answered = time.perf_counter() - start
    while (await host.ask_club(club.Oversee, host.token)).jobs:  # noqa: ASYNC110
        await asyncio.sleep(10 * _PAUSE_SECONDS)
    done = time.perf_counter() - start
    whole.set()
    await playing
    click.echo(f"| {name} | {answered:.1f} | {done:.1f} | {max(waits) * 1000:.0f} |")


async def _play(player: Connection, waits: list[float], whole: asyncio.Event) -> None:
    """Move a floe and take that back, again and again."""
    while not whole.is_set():
        await player.until(lambda: player.choices)
        step = next(choice.step for choice in player.choices if choice.kind == "rotate")
        for decide in (partial(player.play, step), player.undo):
            start = time.perf_counter()
            await decide()
            waits.append(time.perf_counter() - start)
            await asyncio.sleep(_PAUSE_SECONDS)


if __name__ == "__main__":
    main()
