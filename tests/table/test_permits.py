"""What a viewer is told that it may do is what the table then grants."""

from contextlib import suppress
from random import Random

import pytest
from attrs import evolve

from iceflow_protocol import requests as r
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Clock
from iceflow_protocol.seats import Outfit
from iceflow_server import table as tables
from tests.support.games import TOKENS
from tests.support.tables import HOST, WORLD, change

SEATS = range(4)
INTENTS = {
    **{(name, None): ask for name, ask in {
        "start": (r.Start,), "offer_draw": (r.OfferDraw,), "rematch": (r.Rematch,),
        "say": (r.Say, "Hi", "Di"), "mute": (r.Mute,), "pause": (r.Pause,), "close": (r.Close,),
        "set_options": (r.SetOptions, {"floes": "own"}),
    }.items()},
    **{(name, seat): ask for seat in SEATS for name, ask in {
        "join": (r.Join, "Ed", seat), "ask": (r.Join, "Ed", seat), "admit": (r.Admit, seat),
        "withdraw": (r.Admit, seat, False), "rename": (r.Rename, seat, "Flo"),
        "add_bot": (r.AddBot, "easy", seat), "vacate": (r.Vacate, seat),
        "vote": (r.Vote, seat, seat), "resign": (r.Resign, seat), "lend": (r.Lend, seat),
        "remove": (r.Remove, seat), "mute": (r.Mute, seat),
        "head_start": (r.SetSeat, seat, 1), "guide": (r.SetSeat, seat, None, True),
        "outfit": (r.SetSeat, seat, None, None, Outfit(5, 7)),
        "hand_over": (r.HandOver, seat, TOKENS[3]),
    }.items()},
}  # fmt: skip
ONLY_IF_PERMITTED = {
    "start",
    "rematch",
    "say",
    "close",
    "resign",
    "admit",
    "add_bot",
    "set_options",
}
STUDY = {"analyse", "advise", "branch"}


def wandering(seed):
    """Yield the tables that random intents lead to, each with who is there."""
    random = Random(seed)
    seats = None if seed % 2 else 3
    create = r.Create("", TOKENS[0], seats, "Ada", starter=random.choice(["vote", "chosen"]))
    table = tables.create(evolve(create, clock=Clock(60)), "T").table
    for _ in range(150):
        here = {tables.holder_of(token) for token in TOKENS if random.random() < 0.6}
        yield table, (world := evolve(WORLD, present=here))
        (name, _), ask = random.choice(list(INTENTS.items()))
        if name not in ("close", "remove", "vacate") or random.random() < 0.2:
            with suppress(RefusalError):
                table = change(table, random.choice(TOKENS), *ask, world=world).table
    with suppress(RefusalError):
        yield change(table, HOST, r.Close).table, WORLD


def test_every_permit_is_honoured_and_all_that_matters_is_permitted():
    seen = set()
    for table, world in (each for seed in range(10) for each in wandering(seed)):
        for token in TOKENS:
            role = tables.role_of(
                table.header, tables.holder_of(token), world, host=token == TOKENS[2]
            )
            permits = {
                (each.intent, each.seat): each for each in role.may if each.intent not in STUDY
            }
            for key, permit in permits.items():
                own = (r.SetSeat, key[1], None, None, table.header.outfits[key[1] or 0])
                ask = own if key[0] == "outfit" else INTENTS[key]
                made = change(table, HOST if permit.as_host else token, *ask, world=world)
                sits = key[1] in made.table.header.seats_held(tables.holder_of(token))
                assert key[0] != "ask" or not sits
                seen.add(key[0])
            for key in INTENTS.keys() - permits.keys():
                if key[0] in ONLY_IF_PERMITTED:
                    with pytest.raises(RefusalError):
                        change(table, token, *INTENTS[key], world=world)
    assert seen == {name for name, _ in INTENTS}
