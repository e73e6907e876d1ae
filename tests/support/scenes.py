"""Tables that are under way, from a set position or late in a game, ready to be stored."""

from random import Random

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.options import DEFAULT_BOARD
from iceflow_protocol.shapes import structure
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from iceflow_server.records.diagram import Diagram
from iceflow_server.table.play.match import resume
from tests.support.boards import shelf
from tests.support.games import merged, new_table, played_on
from tests.support.servers import ADA

# Each client's one whole game is played on this board, so it should be the shortest to play.
SHORT_BOARD = "narrows"


def set_table(record, steps="", code="TEST", **options):
    """Seat Ada, Bo and so on at a `positions.record`, and play some steps, with commas between."""
    played_by = {"rules": record["rules"], "board": record["board"]}
    blank = new_table(len(record["players"]), code=code, **played_by | options)
    texts = [text for text in steps.split(",") if text]
    position = structure(record["position"], Diagram, unknown_keys="refuse")
    header = evolve(blank.table.header, position=position, revision=len(texts))
    table, history = resume(header, texts)
    return tables.Change(table, tuple(history))


def late_table(names, bots, seed=0, board=DEFAULT_BOARD):
    """Return a bot-played game two rounds from its end. The people in it share Ada's screen."""
    seats, world = len(names) + bots, tables.World(Random(seed).randrange)
    making = requests.Create("", ADA, seats, start_when_full=True, quick_start=True, board=board)
    change = tables.create(making, "TEST", shelf())
    joining = [requests.Join("", "TEST", ADA, name, seat=seat) for seat, name in enumerate(names)]
    for intent in (*joining, *[requests.AddBot("", "TEST", ADA)] * bots):
        change = tables.decide(change.table, intent, world)
    changes = list(played_on(change, LEVELS["normal"].choose, seed))
    turns = changes[-1].table.game.turns - 2 * seats
    return merged([each for each in changes if each.table.game.turns <= turns])
