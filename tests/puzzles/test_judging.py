import json
from random import Random

import pytest
from attrs import evolve

from iceflow_server import puzzles
from iceflow_server.engine import IllegalStepError, UnreadableStepError, every_step
from iceflow_server.engine.items import Items
from iceflow_server.engine.steps import Draw, Recycle
from iceflow_server.puzzles import Drew, FellShort, Puzzle, PuzzleError, RivalWins, judge
from iceflow_server.puzzles.goals import Search
from iceflow_server.puzzles.making import puzzle_of
from iceflow_server.records import RecordError, read_record, replay
from tests.support import positions
from tests.support.brute_force import can_win, homes

# On `bering`, whose camps are A2, A4, A7 and A9. Floe 1 is smooth, and 2 to 4 are jagged to the N.
ONE_OUT = "A7 A9 C4 / J7 J8 J8"
JAGGED_TO_CAMP = "C4:1 B4:2:5"


def record(*args, steps="", **keys):
    data = positions.record(*args, rules=2, **keys) | {"steps": line(steps)}
    return read_record(json.dumps(data).encode())


def puzzle(goal, *args, **keys):
    return Puzzle("test", goal, record(*args, **keys), (), 1, ())


def line(text):
    return [step.strip() for step in text.split(",") if step]


@pytest.mark.parametrize("goal", ["win", "home"])
@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ("", "unfinished"),
        ("rotate C4 cw", "unfinished"),
        ("rotate B4 cw, move C4 B4 A4", "solved"),
        ("ROTATE b4 ccw, move C4 B4 A4", "solved"),
        ("rotate B4 cw, move C4 B4", "failed"),
        ("rotate B4 cw, end", "failed"),
        ("move C4 B4", "failed"),
    ],
)
def test_any_line_that_reaches_the_goal_counts(goal, steps, status):
    verdict = judge(puzzle(goal, JAGGED_TO_CAMP, ONE_OUT, (0, 0)), line(steps))
    assert (verdict.status, verdict.refutation is None) == (status, status != "failed")


@pytest.mark.parametrize(
    ("steps", "cost", "lacking"),
    [("move C4 B4", Items(rope=1), Items(rope=1)), ("rotate B4 cw, end", Items(), Items())],
)
def test_a_line_that_falls_short_is_shown_the_way_and_what_it_lacked(steps, cost, lacking):
    miss = judge(puzzle("win", JAGGED_TO_CAMP, ONE_OUT, (0, 0)), line(steps)).refutation
    assert (miss, miss.lacking) == (FellShort(("C4", "B4", "A4"), cost, Items()), lacking)


def test_with_no_way_at_any_price_the_refutation_has_none():
    miss = judge(puzzle("home", "H4:1", "H4 J1 J1 / J7 J8 J8"), ["fish"]).refutation
    assert miss == FellShort((), Items(), Items(1, 1))


def test_a_draw_fails_and_is_not_made():
    given = puzzle("win", JAGGED_TO_CAMP, ONE_OUT)
    verdict = judge(given, ["draw", "floe 3"])
    assert (verdict.status, verdict.refutation) == ("failed", Drew())
    assert (verdict.line, verdict.position) == (("draw",), given.position)


def test_a_line_that_cannot_be_played_is_refused_with_its_cause():
    given = puzzle("win", JAGGED_TO_CAMP, ONE_OUT, (0, 0))
    with pytest.raises(IllegalStepError, match="costs a rope"):
        judge(given, ["move C4 B4 A4"])
    with pytest.raises(UnreadableStepError):
        judge(given, ["fly"])
    with pytest.raises(PuzzleError, match="100 steps at most"):
        judge(given, ["end"] * 101)


def test_a_stop_fails_if_the_rival_can_undo_it_and_is_shown_how():
    given = puzzle("stop", "C4:1 B4:2", "J7 J8 J8 / A7 A9 C4", (0, 0))
    assert judge(given, ["drift B4 S"]).status == "unfinished"
    assert judge(given, ["drift B4 S", "end"]).status == "solved"
    verdict = judge(given, ["rotate B4 ccw", "end"])
    assert (verdict.status, verdict.refutation.seat) == ("failed", 1)
    assert positions.after(verdict.position, ",".join(verdict.refutation.steps)).winner == 1


def test_a_rival_flees_from_a_driven_bear_into_its_last_camp_and_may_not_do_worse():
    ice, teams = "B4:1 C4:2 C6:3:1 C7:4:3", "C7 J8 J8 / A7 A9 C4"
    given = puzzle("stop", ice, teams, items={"C6": {"bear": 1}})
    verdict = judge(given, ["move C7 C6", "divert N"])
    assert (verdict.status, verdict.refutation) == ("failed", RivalWins(1, ()))
    assert (verdict.line[2:], verdict.position.winner) == (("move C4 B4 A4",), 1)
    with pytest.raises(PuzzleError, match="better answer than divert N: move C4 B4 A4"):
        judge(given, ["move C7 C6", "divert N", "divert N", "drift B4 S", "end"])


def test_a_line_played_step_by_step_ends_as_the_brute_force_says():
    random = Random(1)
    for given in puzzles.shipped()[::5]:
        verdict = judge(given, [])
        while verdict.status == "unfinished":
            assert verdict.position.to_act == given.seat
            steps = [s for s in every_step(verdict.position) if not isinstance(s, Draw | Recycle)]
            verdict = judge(given, [*verdict.line, str(random.choice(steps))])
        end = positions.after(given.position, ",".join(verdict.line))
        reached = {
            "win": end.winner == 0,
            "home": homes(end, 0) > homes(given.position, 0),
            "stop": given.goal == "stop" and not can_win(end, 1),
        }
        assert (verdict.position, verdict.status == "solved") == (end, reached[given.goal])


def crowded(random):
    """A few floes by the camps, with bears on some and explorers of both seats on others."""
    hexes = random.sample([f"{column}{row}" for column in "BC" for row in range(2, 6)], 6)
    ids = random.sample(range(1, 14), 6)
    floes = " ".join(f"{at}:{id}:{random.randrange(6)}" for at, id in zip(hexes, ids, strict=True))
    mine = ["A9", random.choice(["A7", hexes[0]]), hexes[1]]
    teams = f"{' '.join(mine)} / J1 J1 {hexes[2]}"
    bears = {hexes[3]: {"bear": 2}, hexes[4]: {"bear": random.randint(1, 2)}}
    fish = random.randint(0, 3 if hexes[0] not in mine else 2) or 2 * (hexes[0] in mine)
    return replay(record(floes, teams, (0, fish), "own", items=bears))


def win_in(game):
    """Make a puzzle of where a game stands, if whoever is to decide can force a win."""
    end = replay(game)
    solution = Search("win", end).solution(end)
    return solution and puzzle_of("win", game, solution)


def test_the_searchs_shortcuts_miss_no_win():
    random, answers = Random(1), set()
    for _ in range(40):
        position = crowded(random)
        threat = Search("stop", position).threat(position)
        assert (threat is not None) == can_win(position, 0)
        answers.add((homes(position, 0), threat is not None))
    assert answers == {(1, False), (1, True), (2, False), (2, True)}


def test_a_win_by_two_flights_from_two_bears_is_found():
    two_out = record("B2:3 B4:1 C4:2", "A9 B2 C4 / J7 J8 J8", (0, 2), items={"B4": {"bear": 2}})
    made = win_in(two_out)
    assert made.solution[:2] == ("move C4 B4", "divert N")
    assert (made.themes, judge(made, made.solution).position.winner) == (("toll", "bear"), 0)


@pytest.mark.parametrize("rivals", ["J7 J8 J8", "J7 J8 J8 / J1 J1 J2 / J4 J4 J5"])
def test_a_win_that_was_missed_becomes_a_puzzle(rivals):
    others = ", rotate H4 cw, end" * (rivals.count("/") + 1)
    steps = f"rotate C4 cw, end{others}, rotate B4 cw, move C4 B4 A4"
    game = record(f"{JAGGED_TO_CAMP} H4:3", f"A7 A9 C4 / {rivals}", (0, 0), steps=steps)
    (missed,) = puzzles.missed_wins(game)
    assert (missed.steps, missed.seat, missed.puzzle.goal) == (0, 0, "win")
    assert missed.puzzle.position == replay(evolve(game, steps=()))
    assert judge(missed.puzzle, missed.puzzle.solution).position.winner == 0


@pytest.mark.parametrize(
    ("steps", "solution"),
    [("rotate B4 cw", ("move C4 B4 A4",)), ("rotate C4 cw", None), ("draw", None)],
)
def test_a_puzzle_is_made_in_the_middle_of_a_turn_only_if_the_win_is_still_there(steps, solution):
    game = record(JAGGED_TO_CAMP, ONE_OUT, (0, 0), steps=steps)
    made = win_in(game)
    assert (made and (made.solution, made.position)) == (solution and (solution, replay(game)))


def test_a_winning_flight_in_anothers_turn_is_a_puzzle_for_the_one_who_flees():
    ice, teams = "B4:1 B6:2 B7:3:3", "B7 J8 J8 / A7 A9 B4"
    game = record(ice, teams, items={"B6": {"bear": 1}}, steps="move B7 B6, divert N")
    made = win_in(game)
    assert (made.seat, made.solution) == (1, ("move B4 A4",))
    assert judge(made, ["divert N"]).refutation.path == ("B4", "A4")


def test_a_game_in_setup_has_no_puzzle_and_a_broken_record_is_named():
    game = evolve(record(), position=None)
    assert puzzles.missed_wins(game) == []
    with pytest.raises(RecordError, match="step 1"):
        puzzles.missed_wins(evolve(game, steps=("end",)))
