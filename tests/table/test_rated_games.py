"""Nobody gains a rating, or escapes one, by a table's controls."""

import pytest
from attrs import evolve

from iceflow_protocol.options import Clock
from iceflow_protocol.requests import (
    Admit,
    Close,
    HandOver,
    Join,
    Lend,
    Pause,
    Rematch,
    Remove,
    Resign,
)
from iceflow_server import engine
from iceflow_server import table as tables
from iceflow_server.table import Seat, token_of
from tests.support.games import new_table
from tests.support.tables import HOST, WORLD, asked, refusal

ADA, BO, CY = map(token_of, (1, 2, 3))
SECOND = "a second token of Ada's"
BOT, GUEST = Seat("Walrus", bot=True, level="easy"), Seat("Guest", "a guest's holder")
CONTROLS = [(Close,), (Remove, 1), (HandOver, 1, SECOND), (Pause,)]


def player(token):
    return Seat(f"Name of {token}", str(token), player=str(token))


def game(*seats, owner=ADA, turns=0):
    """Return a table at which each seat has taken its first choice, for so many turns."""
    table = new_table(len(seats), clock=Clock(60)).table
    table = evolve(table, header=evolve(table.header, seats=seats, owner=tables.holder_of(owner)))
    return played_to(table, turns)


def played_to(table, turns):
    while table.game.turns < turns or table.game.position.in_setup:
        steps = engine.legal_steps(table.game.position)
        step = engine.End() if engine.End() in steps else steps[0]
        table = tables.play_for_seat(table, step, WORLD.pick).table
    return table


def rated(table):
    return tables.view_of(table).rated


def may(table, token, **more):
    role = tables.role_of(table.header, tables.holder_of(token), WORLD, **more)
    return {permit.intent for permit in role.may}


@pytest.mark.parametrize("maker", [ADA, SECOND])
@pytest.mark.parametrize("intent", CONTROLS, ids=lambda intent: intent[0].__name__)
def test_the_maker_of_a_rated_game_cannot_overrule_it_and_the_host_can(intent, maker):
    table = game(player(ADA), player(BO), owner=maker)
    assert refusal(table, maker, *intent) == "rated_game"
    assert asked(table, HOST, *intent) != table


def test_the_controls_are_offered_to_a_host_who_does_not_play():
    table, controls = game(player(ADA), player(BO)), {"close", "remove", "hand_over", "pause"}
    assert may(table, ADA) & controls == may(table, ADA, host=True) & controls == set()
    assert may(table, CY, host=True) >= controls
    assert not asked(asked(table, HOST, Pause), ADA, Pause, False).header.paused


def test_nobody_lends_their_own_seat():
    assert refusal(game(player(ADA), BOT), ADA, Lend, 0) == "not_away"
    assert refusal(game(player(ADA), BOT, owner=SECOND), SECOND, Lend, 0) == "rated_game"


@pytest.mark.parametrize(("turns", "seats"), [(0, ()), (2, (0, 1))])
def test_a_stand_in_plays_for_its_player_unless_they_never_played(turns, seats):
    lent = asked(game(player(ADA), player(BO), turns=turns), ADA, Lend, 1)
    assert rated(asked(played_to(lent, 10), ADA, Resign, 0)) == seats


def test_a_rated_bot_gives_its_seat_only_by_leave_of_a_player_who_keeps_up_with_it():
    table = game(player(ADA), player(BO), BOT, owner=SECOND)
    assert refusal(table, ADA, Join, "Ada again", 2) == "rated_game"
    assert "join" not in may(table, ADA) | may(table, SECOND)
    table = asked(table, SECOND, Join, "Cy", 2, player=CY)
    position = table.game.position
    teams = (*position.explorers[:2], tuple(map(position.board.cell, ["C2", "C3", "C4"])))
    behind = evolve(table, game=evolve(table.game, position=evolve(position, explorers=teams)))
    assert refusal(behind, ADA, Admit, 2) == refusal(table, SECOND, Admit, 2) == "bot_ahead"
    assert rated(asked(table, ADA, Admit, 2)) == (0, 1)


def test_a_latecomer_is_rated_from_the_rematch_on():
    table = asked(game(player(ADA), BOT), CY, Join, "Cy", 1, player=CY)
    table = asked(asked(table, ADA, Admit, 1), CY, Resign, 1)
    assert tables.view_of(table).unrated == "stand_in"
    rematch = tables.decide(table, Rematch("id", "TEST", ADA), WORLD).rematch
    assert rated(rematch.table) == (0, 1)


@pytest.mark.parametrize("intent", [(Remove, 1), (HandOver, 1, SECOND)], ids=["remove", "hand"])
def test_a_game_that_began_unrated_stays_so(intent):
    shared = game(player(ADA), evolve(GUEST, holder=str(ADA)), BOT)
    assert rated(shared) == rated(asked(shared, ADA, *intent)) == ()


def test_a_merger_keeps_the_seat_that_counts():
    table = game(evolve(player(ADA), unrated=True), player(BO), player(CY))
    header = tables.with_fate(table.header, tables.PlayerFate(str(BO), str(ADA), "Ada"))
    assert rated(evolve(table, header=header)) == (1, 2)
