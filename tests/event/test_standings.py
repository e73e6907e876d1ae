import csv
import io

import pytest
from attrs import evolve

from iceflow_client.terminal import event_words
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol.shapes import unstructure
from iceflow_server.event import view_of
from iceflow_server.event.standings import points_for, standings
from iceflow_server.net.http.standings import as_csv
from tests.support.events import played
from tests.support.node import evaluate


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1), (0, 12)),
        ((1, 1), (6, 6)),
        ((1, 2, 3), (12, 6, 0)),
        ((1, 2, 2), (12, 3, 3)),
        ((1, 2, 3, 4), (12, 8, 4, 0)),
        ((1, 1, 3, 3), (10, 10, 2, 2)),
    ],
)
def test_every_table_gives_the_same_points_on_average(places, points):
    assert points_for(places) == points


def test_ties_go_by_wins_and_then_by_the_opponents_points():
    event = played("ABCDEF", [(0, 1, 2), (3, 4, 5)], [(3, 1, 0), (2, 5, 4)])
    ranked = [(each.entrant, each.points, each.wins, each.opposition) for each in standings(event)]
    assert ranked == [
        (3, 24, 2, 18),
        (0, 12, 1, 30),
        (2, 12, 1, 18),
        (1, 12, 0, 30),
        (4, 6, 0, 24),
        (5, 6, 0, 24),
    ]
    assert [each.place for each in standings(event)] == [1, 2, 3, 4, 5, 5]


def test_a_final_orders_its_players_above_the_rest_and_adds_no_points():
    event = played("ABCD", [(0, 1, 2, 3)], final=(1, 0))
    assert [(each.entrant, each.points) for each in standings(event)] == [
        (1, 8),
        (0, 12),
        (2, 4),
        (3, 0),
    ]


def test_a_spreadsheet_gets_chinese_intact_and_no_formula():
    names = ["美玲", "=1+1", "+a", "-a", "@a", "\N{FULLWIDTH EQUALS SIGN}1", 'a";=1,b']
    content = as_csv(view_of(played(names)))
    assert content.startswith(b"\xef\xbb\xbf")
    for delimiter in ",;":
        rows = [*csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter)]
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == [names[0], *(f"'{n}" for n in names[1:6]), names[6]]


async def test_somebody_who_leaves_in_mid_round_is_not_said_to_be_playing():
    event = played("ABC", [(0, 1, 2)])
    event = event.with_pairings(evolve(event.pairings["T0"], over=False, places=None))
    view = view_of(event.with_entrant(evolve(event.entrants[2], presence="left")))
    lines = event_words.standings(Catalogue("en"), view)[1:]
    on_the_page = """async (view) => {
      const { doing } = await import("./screens/event/words.js");
      return view.order.map(doing(view));
    }"""
    assert [line.split()[-1] for line in lines] == ["playing", "playing", "gone"]
    assert await evaluate(on_the_page, unstructure(view)) == ["playing", "playing", "left"]
