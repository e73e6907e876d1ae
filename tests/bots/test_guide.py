"""The guide's offers: whole, different and truly named, and who may have them."""

import asyncio
from itertools import accumulate

import pytest

from bench.guide import RandomPicker
from iceflow_client import RefusedError, connect
from iceflow_client.terminal.words import Words
from iceflow_protocol.guide import Idea
from iceflow_server import boards
from iceflow_server.bots.arena import Match
from iceflow_server.bots.arena.matches import game
from iceflow_server.bots.guide import DEEDS, IDEAS, suggestions
from iceflow_server.bots.guide.ideas import ideas_of
from iceflow_server.bots.guide.lines import Line
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import KEEN
from iceflow_server.engine import Variant, parse_step, play, start
from iceflow_server.workers import WorkerPool
from tests.support.cases import replayed
from tests.support.guide import ALL_BUT_WON, BEAR_HUNT, guided_table
from tests.support.positions import after, position
from tests.support.servers import ADA, BO, put_in_store, serve, started_table, wire

AT_BO = "move F3 E3,divert NW"


def steps_of(suggestion):
    return [choice.step for choice in suggestion.choices]


def named(before, steps):
    parsed = tuple(map(parse_step, steps.split(",")))
    line = Line(0, parsed, tuple(accumulate(parsed, play, initial=before)))
    return [idea.kind for idea in ideas_of(line, Judge(KEEN))]


def holds(idea, before, end):
    """Check, by the two positions alone, those ideas that they can show."""
    seat, positions = before.seat, (before, end)
    home = [sum(map(each.in_camp, each.explorers[seat])) for each in positions]
    carried = [each.rucksacks[seat].total for each in positions]
    return {
        "win": end.winner == seat,
        "home": home[1] > home[0],
        "stock": carried[1] > carried[0],
        "bear": end.to_act == idea.seat != seat,
        "draw": end.to_act == "chance",
        "pave": end.explorers[seat] == before.explorers[seat],
    }.get(idea.kind, True)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules", "floes"), [(4, 2, "free"), (2, 1, "own")])
def test_every_offer_of_a_game_is_legal_whole_and_unlike_the_others(
    players, rules, floes, monkeypatch
):
    def checked(before, seed):
        offered = suggestions(before, seed)
        assert 1 <= len(offered) <= 3
        assert len({each.idea for each in offered}) == len(offered)
        assert len({tuple(steps_of(each)) for each in offered}) == len(offered)
        for each in offered:
            *ours, end = accumulate(map(parse_step, steps_of(each)), play, initial=before)
            assert {position.to_act for position in ours} == {before.seat}
            assert end.to_act != before.seat or before.in_setup
            assert each.idea.kind in IDEAS
            assert holds(each.idea, before, end)
            assert len(each.deeds) == len(each.choices)
            assert {deed.kind for deed in each.deeds} <= {*DEEDS}
        return offered

    monkeypatch.setattr("bench.guide.suggestions", checked)
    pickers = tuple(RandomPicker() for _ in range(players))
    match = Match(pickers, 1, floes, rules=rules, board=boards.load("narrows"))
    *_, last = game(match, 0)
    assert last.header.result


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_every_idea_and_deed_has_words(language):
    t = Words(language)
    keys = [*(("idea", kind) for kind in IDEAS), *(("deed", kind) for kind in DEEDS)]
    assert [key for key in keys if t.word(*key) == key[1]] == []


@pytest.mark.parametrize(
    ("steps", "true", "false"),
    [
        ("move F3 E3,divert NW", {"bear"}, {"walk_west"}),
        ("move F3 E3,divert N", {"shoo", "walk_west", "lead"}, {"bear", "swim_west"}),
        ("fish", {"fish"}, {"stock", "walk_west"}),
        ("draw", {"draw"}, {"pave", "block"}),
    ],
)
def test_a_line_is_called_only_what_it_is(steps, true, false):
    ideas = {*named(replayed(BEAR_HUNT), steps)}
    assert (true - ideas, false & ideas) == (set(), set())


def test_a_swim_a_ride_and_a_wait_are_told_apart():
    before = position("D4:1 B4:2", "D4 J1 J2 / J7 J8 J8", (1, 2))
    assert named(before, "move D4 C4 B4")[0] == "swim_west"
    assert named(before, "drift D4 S")[0] == "ride_south"
    assert named(replayed(ALL_BUT_WON), "rotate H6 cw,end") == ["wait"]


def test_a_win_is_the_only_offer():
    assert [each.idea for each in suggestions(replayed(ALL_BUT_WON), 0)] == [Idea("win")]


def test_a_bear_is_offered_by_its_victims_seat_and_stops_at_their_answer():
    (bear,) = (each for each in suggestions(replayed(BEAR_HUNT), 0) if each.idea.kind == "bear")
    assert bear.idea.seat == 1
    assert steps_of(bear)[-1] == "divert NW"


def test_a_bear_in_anothers_turn_is_answered_and_no_more():
    offered = suggestions(after(replayed(BEAR_HUNT), AT_BO), 0)
    assert {each.idea.kind for each in offered} & {"shoo", "flee", "home"}
    assert {len(each.choices) for each in offered} == {1}


def test_a_turn_begun_by_hand_is_offered_its_rest():
    for each in suggestions(after(replayed(BEAR_HUNT), "fish"), 0):
        assert each.choices[0].kind in ("drift", "rotate", "draw")
        assert steps_of(each)[1:] in ([], ["end"])


def test_stations_are_offered_by_where_they_lie():
    offered = suggestions(start(Variant.of(2, boards.load("chukchi"), 2)), 0)
    rows = {each.idea.kind: int(each.choices[0].to[1:]) for each in offered}
    assert rows["start_north"] < rows["start_middle"] < rows["start_south"]


def test_the_best_offer_has_no_place_of_its_own():
    before = replayed(BEAR_HUNT)
    assert len({suggestions(before, seed)[0].idea for seed in range(6)}) > 1


@pytest.mark.slow
async def test_offers_are_the_same_after_an_undo_and_a_restart(tmp_path):
    await put_in_store(tmp_path, guided_table(BEAR_HUNT))
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch("TEST")
        first = await ada.suggestions()
        await ada.play("fish")
        assert await ada.suggestions() != first
        await ada.undo()
        assert await ada.suggestions() == first
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch("TEST")
        assert await ada.suggestions() == first


async def test_only_a_guided_seats_present_decision_has_offers(tmp_path):
    await put_in_store(tmp_path, guided_table(BEAR_HUNT, seats=[1]))
    async with serve(tmp_path) as server, wire(server) as raw, connect(server.url, token=BO) as bo:
        waiting = (await raw.ask("create", token=ADA, seats=2, name="Ada"))["table"]
        asked = [("TEST", 0), ("TEST", 5), (waiting, 0)]
        answers = [await raw.ask("suggest", table=code, revision=seen) for code, seen in asked]
        assert [each["code"] for each in answers] == ["not_guided", "stale", "not_started"]
        await bo.watch("TEST")
        await raw.ask("resign", table="TEST", token=BO, seat=1)
        with pytest.raises(RefusedError, match="over"):
            await bo.suggestions()


async def test_offers_do_not_wait_for_the_coach(tmp_path, monkeypatch):
    stuck = WorkerPool()
    monkeypatch.setattr(stuck, "run", lambda *_: asyncio.Future())
    monkeypatch.setattr(WorkerPool, "in_background", lambda: stuck)
    async with serve(tmp_path) as server, wire(server) as raw:
        code = await started_table(raw, hints=True)
        await raw.ask("set_seat", table=code, token=BO, seat=1, guide=True)
        await raw.send({"type": "advise", "id": "never answered", "table": code, "step_count": 0})
        assert len((await raw.ask("suggest", table=code, revision=0))["suggestions"]) == 3
