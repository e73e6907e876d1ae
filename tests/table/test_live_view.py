from itertools import islice

import pytest
from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from iceflow_protocol.shapes import unstructure
from iceflow_server import table as tables
from iceflow_server.table.views.live import LiveView
from tests.support.games import TOKENS, new_table, played_on, random_step
from tests.support.tables import asked

HERE = (0,), 1


def fresh(table, attendance=HERE):
    return unstructure(tables.view_of(table, *attendance))


@pytest.mark.parametrize(("players", "clock"), [(2, None), (3, Clock(60, 5)), (4, None)])
def test_a_view_that_is_kept_up_equals_a_fresh_one_and_leaves_the_last_alone(players, clock):
    start = new_table(players, seed=players, clock=clock)
    live, last = LiveView(start.table, HERE), fresh(start.table)
    for change in islice(played_on(start, random_step, seed=players), 400):
        table, before = change.table, live.data
        live.update(table, HERE)
        assert before == last
        last = fresh(table)
        assert live.data == last
        if (seat := last.get("may_undo")) is not None and table.game.step_count % 5 == 0:
            undone = asked(table, TOKENS[seat], requests.Undo, table.header.revision)
            live.update(undone, ((), 2))
            last = fresh(undone, ((), 2))
            assert live.data == last


def test_a_seat_is_shown_as_rated_again_once_its_player_has_played_half_of_the_rounds():
    table = new_table(2, quick_start=True).table
    seats = [evolve(seat, player=f"player {n + 1}") for n, seat in table.header.taken.items()]
    header = evolve(table.header, seats=(seats[0], evolve(seats[1], bot_turns=1)))
    start = tables.Change(evolve(table, header=header))
    live, shown = LiveView(start.table, HERE), []
    for change in islice(played_on(start, random_step), 60):
        live.update(change.table, HERE)
        assert live.data == fresh(change.table)
        shown.append(live.data.get("rated"))
    assert (shown[0], shown[-1]) == (None, [0, 1])
