"""Who plays a final, and what it is said to have decided."""

import csv
import io
import json
from collections import Counter

from attrs import evolve

from iceflow_client.terminal import event_words
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol.events import EventRole, Tie
from iceflow_protocol.shapes import unstructure
from iceflow_server.event import view_of
from iceflow_server.event.rounds import redrafted
from iceflow_server.net.http.standings import as_csv, as_json
from tests.support.events import played
from tests.support.node import evaluate

# Everyone wins once and loses once. A beat B, B beat C, C beat D, and D beat A.
CIRCLE = [(0, 1), (2, 3)], [(1, 2), (3, 0)]


def before_a_final(names, *rounds, code="CODE"):
    return redrafted(evolve(played(names, *rounds), seats=2, final=True, code=code))


def test_four_who_tie_in_everything_go_by_a_lot_that_favours_nobody():
    chosen = Counter()
    for code in range(200):
        event = before_a_final("ABCD", *CIRCLE, code=str(code))
        assert event.tie == Tie(event.tie.entrants, event.draft[0], by_lot=True)
        assert sorted(event.tie.entrants) == [0, 1, 2, 3]
        chosen.update(event.draft[0])
    assert all(75 <= count <= 125 for count in chosen.values())


def test_a_lot_is_not_drawn_again_when_somebody_sits_out_and_comes_back():
    event = before_a_final("ABCD", *CIRCLE)
    loser = event.by_number[event.tie.entrants[-1]]
    without = redrafted(event.with_entrant(evolve(loser, presence="resting")))
    assert redrafted(without.with_entrant(loser)) == event


def test_their_games_against_each_other_come_before_the_lot():
    # E and F tie for the second seat, and F has beaten E.
    met = ["04 25 31", "40 23 51", "23 10 54", "03 42 15"]
    # A, B and F tie for it. B has beaten A, and A has beaten F twice.
    three = ["21 34 05", "05 34 21", "10 43 52", "14 20 53"]

    def ties(rounds):
        tables = [[tuple(map(int, pair)) for pair in each.split()] for each in rounds]
        found = (before_a_final("ABCDEF", *tables, code=code).tie for code in "ABCDEFGH")
        return {(*tie.through, tie.by_games, tie.by_lot) for tie in found}

    assert ties(met) == {(5, True, False)}
    assert ties(three) == {(0, True, True), (1, True, True)}


def test_a_final_is_named_in_the_view_and_both_exports_and_its_win_counts():
    event = played("ABCD", [(0, 1, 2, 3)], final=(1, 0))
    view = view_of(evolve(event, tie=Tie((1, 2), (1,), by_lot=True)))
    filed = json.loads(as_json(view))
    rows = [(r["name"], r["points"], r["wins"], r["final_place"]) for r in filed["standings"]]
    assert rows == [("B", 8, 1, 1), ("A", 12, 1, 2), ("C", 4, 0, None), ("D", 0, 0, None)]
    tie = {"entrants": ["B", "C"], "through": ["B"], "by_games": False, "by_lot": True}
    assert filed["final"] == {"table": "T1", "tie": tie}
    sheet = csv.DictReader(io.StringIO(as_csv(view).decode("utf-8-sig")))
    assert [row["final_place"] for row in sheet] == ["1", "2", "", ""]
    assert event_words.standings(Catalogue("en"), view)[1].endswith("1st in the final")


def test_a_final_of_the_first_release_keeps_the_wins_that_it_had():
    event = played("ABCD", [(0, 1, 2, 3)], final=(1, 0))
    old = evolve(event, played=(event.played[0], evolve(event.played[1], win_counts=False)))
    assert view_of(old).entrants["1"].wins == 0


OUTLOOKS = """async (cases) => {
  const { outlook, tieBreak } = await import("./screens/event/words.js");
  return cases.map(([view, role]) => `${outlook(view, role)} ${tieBreak(view)}`.trim());
}"""


async def test_the_page_and_the_terminal_tell_each_entrant_the_same_truth_about_a_final():
    waiting = before_a_final("ABCD", [(0, 1, 2, 3)])
    over = played("ABCD", [(0, 1, 2, 3)], final=(1, 0))
    (final,) = over.played[-1].pairings
    tied = evolve(waiting, tie=Tie((1, 2), (1,), by_games=True))
    cases = {
        "You are in the final, as things stand, with B.": (waiting, 0),
        "Your games are over. In the final: A, B.": (waiting, 2),
        "In the final: A, B.": (waiting, None),
        "Your games are over. In the final: B, A.": (
            over.with_pairings(evolve(final, over=False, places=None)),
            3,
        ),
        "The final decided it. First place: B!": (over, 3),
        "The final was tied, so points decided. First place: A!": (
            over.with_pairings(evolve(final, places=(1, 1))),
            3,
        ),
        "In the final: A, B. Tied for the final: B, C. Their games against each other put B "
        "through.": (tied, None),
    }
    seen = [(view_of(event), EventRole("", entrant)) for event, entrant in cases.values()]
    assert [event_words.outlook(Catalogue("en"), *each) for each in seen] == [*cases]
    assert await evaluate(OUTLOOKS, [[*map(unstructure, each)] for each in seen]) == [*cases]
