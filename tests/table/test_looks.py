"""What anybody may find out about a position, in anybody's turn."""

import pytest

from iceflow_client import connect
from iceflow_protocol.errors import RefusalError
from iceflow_server.engine.position import Acting
from iceflow_server.table import choices_of, explain
from iceflow_server.table.views.looks import openings, ways_from
from tests.support.cases import CASES, replayed
from tests.support.positions import after, position
from tests.support.servers import started_table, wire


def refusal(now, origin, target):
    with pytest.raises(RefusalError) as raised:
        explain(now, origin, target)
    return raised.value.reason.code, raised.value.details


def test_a_look_at_the_deciders_pieces_shows_exactly_its_choices():
    def priced(choices):
        return {(each.step, each.to, str(each.cost), str(each.tolls)) for each in choices}

    starts = [replayed(case["record"]) for case in CASES[::6]]
    fresh = [
        now
        for now in starts
        if isinstance(now.phase, Acting) and not (now.turn.floe_done or now.turn.explorer_done)
    ]
    assert len(fresh) > 10
    for now in fresh:
        offered = choices_of(now)
        for at in {each.at for each in offered if each.kind == "rotate"}:
            here = [each for each in offered if each.at == at and each.kind in ("move", "drift")]
            assert priced(ways_from(now, at, now.seat)) == priced(here)


def test_a_rivals_explorer_is_priced_by_its_own_rucksack_and_its_floe_drifts():
    rucksacks = [{}, {"fish": 1}]
    now = position("H7:1", "J1 J1 J2 / H7 J8 J8", rucksacks=rucksacks)
    ways = ways_from(now, "H7", 1)
    assert {(each.kind, each.to) for each in ways} >= {("move", "J7"), ("drift", "H8")}
    assert {str(each.cost) for each in ways if each.kind == "move"} == {"{'fish': 1}"}
    assert [each.kind for each in ways_from(now, "H7", 0)] == ["drift"]
    assert openings(now, "H7") == {}


def test_an_explorer_in_camp_reaches_nothing():
    assert ways_from(position("B2:1", "A2 J1 J2 / J7 J8 J8"), "A2", 0) == ()


def test_each_way_of_steering_a_floe_says_what_it_opens_until_the_floe_action_is_done():
    now = position("I4:1", rucksack=(0, 0))
    opened = {step: [move.to for move in moves] for step, moves in openings(now, "I4").items()}
    assert opened == {"rotate I4 cw": [], "rotate I4 ccw": [], "drift I4 N": ["I2", "J2"]}
    assert openings(after(now, "rotate I4 cw"), "I4") == {}


def test_a_bear_is_blamed_where_a_swim_would_cost_the_same():
    now = position("I2:1 H2:2 G2:3", "I2 J1 J1 / J7 J8 J8", (3, 0), rules=2, items=BEAR)
    code, details = refusal(now, "I2", "G2")
    assert (code, details["at"]) == ("bear_bars_the_way", "H2")
    assert (details["way"], details["crossing"]) == ("I2 H2 G2", "H2 G2")


BEAR = {"H2": {"bear": 1}}


def test_where_ropes_and_fish_both_lack_both_are_named():
    code, details = refusal(position("H3:24", rucksack=(0, 0)), "J2", "H3")
    assert (code, details["ropes"], details["need"]) == ("too_few_of_both", 1, 1)
    assert (details["way"], details["crossing"]) == ("J2 I3 H3", "J2 I3")


def test_every_way_that_is_refused_for_its_price_names_all_that_it_lacks():
    seen = set()
    for now in (replayed(case["record"]) for case in CASES[::9]):
        if not isinstance(now.phase, Acting) or now.turn.explorer_done:
            continue
        held, names = now.rucksacks[now.seat], now.board.names
        origin = names[now.explorers[now.seat][-1]]
        for cell in (cell for cell in names if now.ice.floes[cell] and names[cell] != origin):
            try:
                explain(now, origin, names[cell])
            except RefusalError as error:
                code, details = error.reason.code, error.details
                if "way" in details:
                    fish = details["fish"] + now.items[cell].bear
                    lacks = details["ropes"] > held.rope, fish > held.fish
                    assert lacks == LACKS[code]
                    assert details["crossing"] in details["way"]
                    seen.add(code)
    assert seen == LACKS.keys()


LACKS = {
    "too_few_ropes": (True, False),
    "too_few_fish": (False, True),
    "bear_bars_the_way": (False, True),
    "no_fish_for_bears": (False, True),
    "too_few_of_both": (True, True),
    "bear_and_jagged": (True, True),
}


async def test_a_stranger_looks_now_and_earlier_and_nothing_changes(server):
    async with wire(server) as raw, connect(server.url) as watcher:
        table = await started_table(raw, quick_start=True)
        await watcher.watch(table)
        view, at = watcher.view, next(iter(watcher.view.game.floes))
        assert "rotate" in "".join((await raw.ask("look", table=table, at=at))["opens"])
        assert (await raw.ask("look", table=table, at=at, step_count=0))["ways"] == []
        for bad in ({"at": "Z9"}, {"at": at, "seat": 2}, {"at": at, "seat": -1}):
            assert (await raw.ask("look", table=table, **bad))["code"] == "malformed"
        await watcher.watch(table)
        assert watcher.view == view


def test_a_bears_victim_is_told_why_it_cannot_be_sent_back_and_nothing_of_swimming():
    start = position("D2:1 D3:2 D7:3 G5:4", "D2 J1 J1 / D7 J8 J8", items={"D3": {"bear": 1}})
    now = after(start, "move D2 D3,divert S")
    assert refusal(now, "D7", "D3")[0] == "bear_on_trail"
    assert [refusal(now, "D7", to)[0] for to in ("G5", "D5")] == ["out_of_line"] * 2
