import csv
import io

import pytest

from iceflow_protocol.view import Options
from iceflow_server.event import Event, Pairing, view_of
from iceflow_server.event.standings import points_for, standings
from iceflow_server.event.state import Entrant, Round
from iceflow_server.net.standings import as_csv


def played(names, *rounds, final=None):
    """Each table is given as its entrants, from the first place to the last."""

    def pairing(table):
        return Pairing(str(table), table, True, tuple(range(1, len(table) + 1)))

    all_rounds = [Round(tuple(map(pairing, tables))) for tables in rounds]
    all_rounds += [Round((pairing(final),), final=True)] if final else []
    entrants = tuple(Entrant(*each) for each in enumerate(names))
    return Event("", "", "", len(rounds), 4, Options(), entrants=entrants, played=tuple(all_rounds))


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
