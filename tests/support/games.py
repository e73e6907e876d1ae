"""Seeded games, played without a server."""

from collections import defaultdict
from random import Random

from iceflow_protocol import requests
from iceflow_server import table as tables
from iceflow_server.engine import CHANCE, every_step, play
from iceflow_server.engine.steps import Move
from tests.support.servers import ADA, BO, CY

TOKENS = (ADA, BO, CY, "Di's secret token, long enough")
NAMES = ("Ada", "Bo", "Cy", "Di")


def random_step(position, random):
    """Pick a kind of step first, and seek out bears, so that the rare steps come up too."""
    kinds = defaultdict(list)
    for step in every_step(position):
        kinds[type(step)].append(step)
        if isinstance(step, Move) and position.items[position.board.cells[step.path[-1]]].bear:
            kinds["to a bear"].append(step)
    return random.choice(random.choice(list(kinds.values())))


def random_positions(position, seed, steps):
    random = Random(seed)
    for _ in range(steps):
        yield position
        if position.winner is not None:
            return
        position = play(position, random_step(position, random))


def new_table(players=2, seed=0, code="TEST", bot=False, **options):
    """Return the change that starts a game between Ada, Bo and so on."""
    create = requests.Create("1", ADA, players, start_when_full=True, **options)
    change, world = tables.create(create, code), tables.World(Random(seed).randrange)
    for token, name in zip(TOKENS[:players], NAMES, strict=False):
        change = tables.decide(change.table, requests.Join("2", code, token, name, bot=bot), world)
    return change


def played_on(change, choose, seed=0):
    """Yield a change, and each later one that `choose(position, random)` leads to."""
    random = Random(seed)
    yield change
    while change.table.deciding is not None:
        position = change.table.game.position
        assert position.to_act != CHANCE
        change = tables.play_for_seat(change.table, choose(position, random), random.randrange)
        yield change


def merged(changes):
    """Return several changes as one, to be stored at once."""
    return tables.Change(changes[-1].table, tuple(step for each in changes for step in each.steps))
