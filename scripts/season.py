"""A club's past, for the pictures and the benchmark: seeded games that all but one seat resign."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

from attrs import evolve

from iceflow_protocol import requests
from iceflow_server import table as tables
from iceflow_server.bots.play import LADDER
from iceflow_server.store import Store
from iceflow_server.store.club import members

_START, _LENGTH = datetime(2026, 1, 8, 19, tzinfo=UTC), timedelta(days=340)
_GAMES_TO_A_COMMIT = 200


async def season(store: Store, secrets: dict[str, str], games: int) -> list[int]:
    """Store players, by name and secret, and their games. The first named play most and best."""
    await store.change(members.load, tuple(LADDER))
    names = {
        await store.change(members.enrol, name, tables.holder_of(secret)): name
        for name, secret in secrets.items()
    }
    random = Random(0)
    for start in range(0, games, _GAMES_TO_A_COMMIT):
        numbers = range(start, min(start + _GAMES_TO_A_COMMIT, games))
        changes = [_game(n, _START + _LENGTH * n / games, names, random) for n in numbers]
        await asyncio.gather(*(store.commit(change, None) for change in changes))
    return list(names)


def _game(number: int, ended: datetime, names: dict[int, str], random: Random) -> tables.Change:
    weights = [1 / rank for rank in range(1, len(names) + 1)]
    sitting = list(dict.fromkeys(random.choices(list(names), weights, k=random.randint(2, 4))))
    tokens = list(map(tables.token_of, sitting))
    code, world = f"S{number:04X}", tables.World(random.randrange)
    create = requests.Create("", tokens[0], max(len(sitting), 2), start_when_full=True)
    intents: list[requests.TableIntent] = [
        requests.Join("", code, token, names[player], player=token)
        for player, token in zip(sitting, tokens, strict=True)
    ]
    if len(sitting) == 1:
        intents.append(requests.AddBot("", code, tokens[0], random.choice(list(LADDER))))
    winner = min(sitting, key=lambda player: player + random.gauss(0, 3))
    intents += [
        requests.Resign("", code, tokens[seat], seat)
        for seat, player in enumerate(sitting)
        if player != winner or len(sitting) == 1
    ]
    table = tables.create(create, code).table
    for intent in intents:
        table = tables.decide(table, intent, world).table
    header = evolve(table.header, ended=ended.isoformat("T", "seconds"))
    return tables.Change(evolve(table, header=header))
