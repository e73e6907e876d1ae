from itertools import islice

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.requests import Create, Play
from iceflow_protocol.view import Result
from iceflow_server import table as tables
from iceflow_server.engine import legal_steps, parse_step
from iceflow_server.engine.steps import End, Rotate
from tests.support.cases import case, replayed
from tests.support.games import merged, new_table, played_on, random_step
from tests.support.positions import position
from tests.support.servers import ADA, BO, CY
from tests.support.tables import WORLD, at, played


def dawdle(position, _random):
    return next(step for step in legal_steps(position) if isinstance(step, Rotate | End))


def test_a_draw_brings_its_floe_and_card_in_the_same_change():
    change = tables.play_for_seat(at(position()), parse_step("draw"), lambda _: 0)
    assert [(each.step, each.seat) for each in change.steps] == [
        ("draw", 0),
        ("floe 1", None),
        ("card 1", None),
    ]
    assert change.table.header.revision == 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_quick_start_makes_the_setup_as_ordinary_steps(players):
    change = new_table(players, quick_start=True)
    assert sum(each.seat is not None for each in change.steps) == 3 * players + 12
    assert tables.view_of(change.table).game.decision.kind == "turn"


def test_a_table_is_what_its_steps_replay_to():
    game = merged(list(islice(played_on(new_table(3), random_step), 200)))
    assert tables.resume(game.table.header, [each.step for each in game.steps]) == (
        game.table,
        list(game.steps),
    )


def test_twenty_rounds_without_a_move_are_a_draw():
    *_, last = played_on(new_table(3, quick_start=True), dawdle)
    assert (last.table.header.result, last.table.game.turns) == (Result("no_moves"), 60)


def test_a_move_starts_the_twenty_rounds_again():
    moved = played(at(position("D4:1"), turns_without_move=39), "move J1 I2 J2, rotate D4 cw, end")
    *_, last = played_on(tables.Change(moved), dawdle)
    assert last.table.game.turns == 1 + 40


@pytest.mark.parametrize(("bot", "result"), [(True, Result("bots_alone")), (False, None)])
def test_a_hundred_rounds_are_a_draw_only_for_bots_alone(bot, result):
    table = at(position("D4:1"), bot, turns=199)
    assert played(table, "rotate D4 cw, end").header.result == result


def test_a_game_is_drawn_before_it_outgrows_a_record():
    table = at(position("D4:1"), step_count=99_990)
    assert played(table, "rotate D4 cw").header.result == Result("too_long")


def test_the_third_explorer_in_camp_ends_the_table():
    won = played(at(position("B2:1", "A4 A7 B2 / J7 J8 J8")), "move B2 A2")
    assert (won.header.status, won.header.result) == ("finished", Result("camps", 0))
    with pytest.raises(RefusalError, match="is over"):
        tables.decide(won, Play("9", "TEST", ADA, 1, "end"), WORLD)


def test_a_rival_with_a_bear_decides_in_anothers_turn():
    chased = case("a rival decides out of turn, and cannot send the bear back")
    table = at(replayed(chased["record"]))
    step = chased["expect"]["steps"][0]
    assert tables.decide(table, Play("9", "TEST", BO, 0, step), WORLD).steps[0].seat == 1
    with pytest.raises(RefusalError, match="Bo's decision"):
        tables.decide(table, Play("9", "TEST", ADA, 0, step), WORLD)


@pytest.mark.parametrize(
    ("table", "token", "revision", "code"),
    [
        (tables.create(Create("1", ADA, 2, "Ada"), "TEST").table, ADA, 0, "not_started"),
        (new_table().table, CY, 0, "not_seated"),
        (new_table().table, ADA, 0, "not_your_decision"),
        (new_table().table, BO, 1, "stale"),
    ],
)
def test_a_legal_step_needs_the_deciding_seat_and_the_present_revision(
    table, token, revision, code
):
    with pytest.raises(RefusalError) as refusal:
        tables.decide(table, Play("9", "TEST", token, revision, "station J3"), WORLD)
    assert refusal.value.reason.code == code
