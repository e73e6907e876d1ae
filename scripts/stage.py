"""A server whose tables show every state worth looking at, from one seeded game."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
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
from scripts.evening import GUESTS, evening
from scripts.season import season

TOKEN = "the player in the pictures"
MOVING, PLACING, BEAR, ENDED, VOTING, WAITING = "KRMTW", "PXLAC", "BHRDE", "FNSHD", "VTERS", "WTNGR"
SECRET = "the secret of the club's busiest player"
_CLUBS_GAMES = 40
_GUESTS_TOKENS = tuple(f"the token of the guest in seat {seat}" for seat in (1, 2, 3))
_SEED = 4
_TURNS = 12
_CHAT = ("Mind the bears!", "小心北極熊！")  # noqa: RUF001


@frozen
class Cast:
    """Who is on stage. The first four `guests` sit at the tables, and all come to the events."""

    guests: tuple[str, ...] = GUESTS
    club: tuple[str, ...] = ("Ingrid", "志明", "Noah", "Priya", "Tomás", "Yuki")
    in_a_series: bool = False
    """Whether the table `MOVING` shows a score, which takes room from the names."""


USUAL_CAST = Cast()


@frozen
class Stage:
    port: int
    cast: Cast
    move: Choice
    """A long move that the player can make at the table `MOVING`."""
    player: int
    """The number of the club's busiest player."""
    host_token: str
    events: dict[str, str]
    """Codes, by the state that each is in."""


@asynccontextmanager
async def stage(turns: int = 1, cast: Cast = USUAL_CAST) -> AsyncIterator[Stage]:
    """`turns` are played at each table of the event that is under way."""
    games = _games(cast)
    with TemporaryDirectory() as folder:
        async with Store.open(Path(folder)) as store:
            for change in (*games.values(), *_chat(games[MOVING].table), *_open_tables(cast)):
                await store.commit(change, None)
            secrets = {name: f"the secret of {name}" for name in cast.club} | {cast.club[0]: SECRET}
            first, *_ = await season(store, secrets, _CLUBS_GAMES)
        settings = Settings(
            data=Path(folder),
            web=WEB_FOLDER,
            host="127.0.0.1",
            port=0,
            name="Ada's laptop",
            pick=Random(_SEED).randrange,
        )
        async with serving(settings) as server, AsyncExitStack() as guests:
            # Or they would all be shown as away.
            for code, token in (
                *product((MOVING, PLACING, BEAR), _GUESTS_TOKENS),
                (WAITING, _GUESTS_TOKENS[0]),
            ):
                await (await guests.enter_async_context(connect(server.url, token=token))).watch(
                    code
                )
            event = partial(evening, server.port, TOKEN, guests=cast.guests)
            events = {
                "over": await event([2], over=True, planned=1),
                "open": await event([]),
                "between": await event([2], over=True),
                "playing": await event([2, turns]),
            }
            move = _crossings(games[MOVING].table)[0]
            yield Stage(server.port, cast, move, first, server.host_token, events)


@cache
def _games(cast: Cast) -> dict[str, tables.Change]:
    """Finding these takes the bots some seconds, so a process does it once."""
    moments: dict[str, Callable[[tables.Table], object]] = {
        MOVING: lambda table: table.game.turns >= 2 * _TURNS and _crossings(table),
        PLACING: lambda table: table.game.turns >= _TURNS // 2 and _deciding(table, "draw"),
        BEAR: lambda table: table.game.turns >= _TURNS // 2 and _to_bears(table),
        ENDED: lambda table: table.header.result,
    }
    games = {code: _first(code, cast, wanted) for code, wanted in moments.items()}
    games[BEAR] = _played(games[BEAR], parse_step(_to_bears(games[BEAR].table)[0].step), Random(0))
    games[PLACING] = _played(games[PLACING], parse_step("draw"), Random(0))
    if cast.in_a_series:
        table = games[MOVING].table
        games[MOVING] = evolve(
            games[MOVING], table=evolve(table, header=evolve(table.header, previous=ENDED))
        )
    return games


def _first(code: str, cast: Cast, wanted: Callable[[tables.Table], object]) -> tables.Change:
    games = (
        change for seed in range(_SEED, _SEED + 50) for change in _game(code, cast, Random(seed))
    )
    return next(change for change in games if wanted(change.table))


def _game(code: str, cast: Cast, random: Random) -> Iterator[tables.Change]:
    """Yield a game from its start up to each later moment."""
    create = requests.Create(
        "", TOKEN, 4, cast.guests[0], start_when_full=True, clock=Clock(1200, 10)
    )
    change, world = tables.create(create, code), tables.World(random.randrange)
    for name, token in zip(cast.guests[1:4], _GUESTS_TOKENS, strict=True):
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
    for token, text in zip((TOKEN, _GUESTS_TOKENS[0]), _CHAT, strict=True):
        say = requests.Say("", table.header.code, token, text)
        yield (change := tables.decide(table, say, tables.World(Random(0).randrange)))
        table = change.table


def _open_tables(cast: Cast) -> Iterator[tables.Change]:
    world = tables.World(Random(0).randrange)
    gathering = requests.Create("", TOKEN, name=cast.guests[0], quick_start=True)
    for code, create in {
        WAITING: evolve(gathering, starter="random"),
        VOTING: evolve(gathering, starter="vote", seats=2),
    }.items():
        join = requests.Join("", code, _GUESTS_TOKENS[0], cast.guests[1])
        yield tables.decide(tables.create(create, code).table, join, world)
