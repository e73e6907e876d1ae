"""Tables at set positions, and intents put to them without a server."""

from random import Random

import pytest
from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_server import table as tables
from iceflow_server.engine import parse_step
from tests.support.games import new_table

HOST = "the host's secret token, long enough"
WORLD = tables.World(Random(0).randrange, tables.holder_of(HOST), spare_code="NEXT")


def at(position, bot=False, clock=None, **game):
    played_by = {"rules": position.variant.rules, "board": position.board.name}
    table = new_table(position.players, bot=bot, clock=clock, **played_by).table
    return evolve(table, game=evolve(table.game, position=position, **game))


def played(table, steps):
    for text in steps.split(", "):
        table = tables.play_for_seat(table, parse_step(text), WORLD.pick).table
    return table


def present(*tokens):
    return evolve(WORLD, present=set(map(tables.holder_of, tokens)))


def change(table, token, intent, *values, world=WORLD, **named):
    return tables.decide(table, intent("id", table.header.code, token, *values, **named), world)


def asked(*arguments, **named):
    """Return the table after an intent."""
    return change(*arguments, **named).table


def refusal(*arguments, **named):
    """Return the code that an intent is refused with."""
    with pytest.raises(RefusalError) as refused:
        change(*arguments, **named)
    return refused.value.reason.code


def seats(table, field="name"):
    return [getattr(seat, field) for seat in tables.view_of(table).seats]
