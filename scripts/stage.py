"""A server whose tables show every state worth looking at, from one seeded game."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from attrs import evolve, frozen

from iceflow_client import WEB_FOLDER, connect
from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from iceflow_protocol.view import Choice
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import Step, parse_step
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store
from scripts.evening import evening
from scripts.season import season

TOKEN = "the player in the pictures"
MOVING, PLACING, BEAR, ENDED, VOTING, WAITING = "KRMTW", "PXLAC", "BHRDE", "FNSHD", "VTERS", "WTNGR"
_CLUB, _CLUBS_GAMES = ("Ingrid", "志明", "Noah", "Priya", "Tomás", "Yuki"), 40
SECRET = f"the secret of the club's {_CLUB[0]}"
GUESTS = {name: f"the token of the guest {name}" for name in ("美玲", "Omar", "Freya")}
_SEED = 4
_TURNS = 12
_CHAT = ("Mind the bears!", "小心北極熊！")  # noqa: RUF001


@frozen
class Stage:
    port: int
    move: Choice
    """A long move that the player can make at the table `MOVING`."""
    player: int
    """The number of the club's busiest player."""
    host_token: str
    events: dict[str, str]
    """Codes, by the state that each is in."""


@asynccontextmanager
async def stage(turns: int = 1) -> AsyncIterator[Stage]:
    """`turns` are played at each table of the event that is under way."""
    games = _games()
    with TemporaryDirectory() as folder:
        async with Store.open(Path(folder)) as store:
            for change in (*games.values(), *_chat(games[MOVING].table), *_open_tables()):
                await store.commit(change, None)
            secrets = {name: SECRET.replace(_CLUB[0], name) for name in _CLUB}
            first, *_ = await season(store, secrets, _CLUBS_GAMES)
        settings = Settings(
            data=Path(folder), web=WEB_FOLDER, host="127.0.0.1", port=0, name="Ada's laptop"
        )
        async with serving(settings) as server, AsyncExitStack() as guests:
            # Or they would all be shown as away.
            for code, token in (
                *product((MOVING, PLACING, BEAR), GUESTS.values()),
                (WAITING, GUESTS["美玲"]),
            ):
                await (await guests.enter_async_context(connect(server.url, token=token))).watch(
                    code
                )
            events = {
                "over": await evening(server.port, TOKEN, [2], over=True, planned=1),
                "open": await evening(server.port, TOKEN, []),
                "between": await evening(server.port, TOKEN, [2], over=True),
                "playing": await evening(server.port, TOKEN, [2, turns]),
            }
            move = _crossings(games[MOVING].table)[0]
            yield Stage(server.port, move, first, server.host_token, events)


@cache
def _games() -> dict[str, tables.Change]:
    """Finding these takes the bots some seconds, so a process does it once."""
    moments: dict[str, Callable[[tables.Table], object]] = {
        MOVING: lambda table: table.game.turns >= 2 * _TURNS and _crossings(table),
        PLACING: lambda table: table.game.turns >= _TURNS // 2 and _deciding(table, "draw"),
        BEAR: lambda table: table.game.turns >= _TURNS // 2 and _to_bears(table),
        ENDED: lambda table: table.header.result,
    }
    games = {code: _first(code, wanted) for code, wanted in moments.items()}
    games[BEAR] = _played(games[BEAR], parse_step(_to_bears(games[BEAR].table)[0].step), Random(0))
    games[PLACING] = _played(games[PLACING], parse_step("draw"), Random(0))
    return games


def _first(code: str, wanted: Callable[[tables.Table], object]) -> tables.Change:
    games = (change for seed in range(_SEED, _SEED + 50) for change in _game(code, Random(seed)))
    return next(change for change in games if wanted(change.table))


def _game(code: str, random: Random) -> Iterator[tables.Change]:
    """Yield a game from its start up to each later moment."""
    create = requests.Create("", TOKEN, 4, "Ada", start_when_full=True, clock=Clock(1200, 10))
    change, world = tables.create(create, code), tables.World(random.randrange)
    for name, token in GUESTS.items():
        # What follows a game has most to say about one against bots.
        seating = (
            requests.AddBot("", code, TOKEN)
            if code == ENDED
            else requests.Join("", code, token, name)
        )
        change = tables.decide(change.table, seating, world)
    while change.table.deciding is not None:
        step = LEVELS["normal"].choose(change.table.game.position, random)
        yield (change := _played(change, step, random))


def _played(so_far: tables.Change, step: Step, random: Random) -> tables.Change:
    later = tables.play_for_seat(so_far.table, step, random.randrange)
    return evolve(later, steps=so_far.steps + later.steps)


def _to_bears(table: tables.Table) -> list[Choice]:
    position = table.game.position
    moves = _deciding(table, "move")
    return [move for move in moves if position.items[position.board.cell(move.to or "")].bear]


def _deciding(table: tables.Table, kind: str) -> list[Choice]:
    choices = tables.choices_of(table.game.position) if table.deciding == 0 else ()
    return [choice for choice in choices if choice.kind == kind]


def _crossings(table: tables.Table) -> list[Choice]:
    """Return the player's safe moves that cost something and get three columns further west."""
    return [
        choice
        for choice in _deciding(table, "move")
        if not choice.exposed
        and choice.cost
        and choice.path
        and ord(choice.path[0][0]) - ord(choice.path[-1][0]) >= 3
    ]


def _chat(table: tables.Table) -> Iterator[tables.Change]:
    for token, text in zip((TOKEN, GUESTS["美玲"]), _CHAT, strict=True):
        say = requests.Say("", table.header.code, token, text)
        yield (change := tables.decide(table, say, tables.World(Random(0).randrange)))
        table = change.table


def _open_tables() -> Iterator[tables.Change]:
    world = tables.World(Random(0).randrange)
    gathering = requests.Create("", TOKEN, name="Ada", quick_start=True)
    for code, create in {
        WAITING: evolve(gathering, starter="random"),
        VOTING: evolve(gathering, starter="vote", seats=2),
    }.items():
        join = requests.Join("", code, GUESTS["美玲"], "美玲")
        yield tables.decide(tables.create(create, code).table, join, world)
