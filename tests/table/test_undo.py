from itertools import islice

import pytest

from iceflow_protocol.requests import Undo
from iceflow_server import table as tables
from tests.support.games import merged, new_table, played_on, random_step
from tests.support.positions import position
from tests.support.servers import ADA, BO
from tests.support.tables import asked, at, played, refusal

ICE = at(position("I2:1 D4:2"))
# Ada can walk onto a bear on I2, and drive it south onto Bo.
CHASE = at(position("I2:1 I5:2", "J1 J1 J2 / I5 J8 J8", items={"I2": {"bear": 1}}))


def undone(table, token=ADA):
    return asked(table, token, Undo, table.header.revision)


def test_a_turn_is_taken_back_step_by_step_and_each_undo_raises_the_revision():
    back = undone(undone(played(ICE, "move J2 I2, drift I2 N")))
    view = tables.view_of(back)
    assert (back.game, view.revision, view.undos, view.may_undo) == (ICE.game, 4, 2, None)


def test_a_placed_floe_is_taken_back_but_never_its_draw():
    drawn = played(ICE, "draw")
    back = undone(played(drawn, "place B1 0"))
    assert back.game == drawn.game
    assert refusal(back, ADA, Undo, back.header.revision) == "nothing_to_undo"


def test_a_bear_is_called_back_until_the_rival_has_dealt_with_it():
    sent = played(CHASE, "move J2 I2, divert S")
    assert (sent.deciding, undone(sent).deciding) == (1, 0)
    answered = played(sent, "divert S")
    for token in (ADA, BO):
        assert refusal(answered, token, Undo, answered.header.revision) == "nothing_to_undo"


@pytest.mark.parametrize(
    ("table", "token"),
    [
        (played(ICE, "rotate D4 cw"), BO),
        (played(ICE, "rotate D4 cw, end"), ADA),
        (played(ICE, "rotate D4 cw, end"), BO),
        (played(new_table().table, "station J3, station J2"), ADA),
    ],
)
def test_nobody_undoes_anothers_step_an_ended_turn_or_setup(table, token):
    assert refusal(table, token, Undo, table.header.revision) == "nothing_to_undo"


def test_an_undo_meant_for_an_earlier_view_is_stale():
    assert refusal(played(ICE, "move J2 I2, drift I2 N"), ADA, Undo, 1) == "stale"


def test_every_earlier_position_can_be_looked_back_at():
    changes = list(islice(played_on(new_table(3), random_step), 150))
    game = merged(changes)
    for earlier in (each.table.game for each in changes):
        assert tables.position_after(game.table.game, game.steps, earlier.step_count) == (
            earlier.position
        )
