"""Players on connections of their own, and games that end at once."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import club, requests


@asynccontextmanager
async def players(address, *names, **options):
    """Yield a connection for each name, whose token is the secret of that player's device."""
    async with AsyncExitStack() as stack:
        each = [await stack.enter_async_context(connect(address, **options)) for _ in names]
        for player, name in zip(each, names, strict=True):
            player.name = name
            player.number = (await ask(player, club.Enrol, name)).player.number
        yield each


async def ask(connection, question, *values, **named):
    return await connection.ask_club(question, connection.token, *values, **named)


async def refusal(doing):
    with pytest.raises(RefusedError) as refused:
        await doing
    return refused.value.code


async def seated(first, *others, **options):
    code = await first.create(
        1 + len(others), first.name, start_when_full=True, quick_start=True, **options
    )
    for other in others:
        await other.join(code, other.name)
    await first.until(lambda: first.view.status == "playing")
    return code


async def won_by(winner, *losers, **options):
    code = await seated(winner, *losers, **options)
    for loser in losers:
        await loser.act(requests.Resign, loser.seats[0])
    await winner.until(lambda: winner.view.result)
    return code


async def ratings(connection):
    """Return the rating and the count of games of everyone who has any, by name."""
    listed = (await connection.ask_club(club.ListPlayers)).players
    return {player.name: (player.rating, player.games) for player in listed if player.games}


async def history(connection, **filters):
    return [game.code for game in (await connection.ask_club(club.ListGames, **filters)).games]


async def jobs_done(host):
    """Wait until every long change is whole. The host's page, too, learns of it by asking."""
    while (await ask(host, club.Oversee)).jobs:
        await host.ask_club(club.ListPlayers)
