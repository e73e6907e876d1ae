"""What a table, its record and its analysis say is so."""

import json
from itertools import islice

import pytest

from iceflow_client import RefusedError, connect
from iceflow_protocol import requests
from iceflow_protocol.view import Standing
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from iceflow_server.bots.study.analysis import as_it_went, turning_points
from iceflow_server.engine import parse_step
from tests.support.cases import CASES
from tests.support.games import TOKENS, merged, new_table, played_on
from tests.support.positions import record
from tests.support.servers import ADA, BO, fetch, put_in_store, serve
from tests.support.tables import asked

WON = next(c for c in CASES if c["expect"]["winner"] is not None and len(c["record"]["steps"]) > 99)
WINNER = WON["expect"]["winner"]


def encoded(data):
    return json.dumps(data).encode()


@pytest.mark.parametrize("ending", ["resigned", "agreed"])
@pytest.mark.slow
async def test_the_chances_know_who_is_out_and_how_the_game_ended(tmp_path, ending):
    game = played_on(new_table(3, quick_start=True), LEVELS["easy"].choose)
    await put_in_store(tmp_path, merged(list(islice(game, 25))))
    async with serve(tmp_path, bot_delay=600) as server, connect(server.url) as fan:
        await fan.watch("TEST")
        before = (await fan.analysis()).standings
        for seat, intent in [(0, "resigned"), (1, ending), (2, ending)][: 2 + (ending == "agreed")]:
            async with connect(server.url, token=TOKENS[seat]) as player:
                await player.watch("TEST")
                await player.act(
                    *([requests.OfferDraw], [requests.Resign, seat])[intent == "resigned"]
                )
            standings = (await fan.analysis()).standings
            assert standings[-1].percents[0] == 0
        assert standings[-1].percents == ((0, 0, 100) if ending == "resigned" else (0, 50, 50))
        assert standings[: len(before)] == before
        assert {sum(each.percents) for each in standings} == {100}


def test_a_turning_point_is_about_whoever_it_moved_and_a_resignation_is_none():
    story = [
        Standing(0, (0.01, 0.7, 0.145, 0.145)),
        Standing(0, (0.0, 0.99, 0.005, 0.005), seat=0),
    ]
    told = as_it_went(story, asked(new_table(4).table, BO, requests.Resign, 1))
    assert [(each.seat, each.percents[1]) for each in told] == [(None, 70), (0, 99), (None, 0)]
    assert (told[1].swung, turning_points(told)) == (1, (0,))


async def test_an_opened_record_has_the_colours_and_marks_that_its_table_had(server):
    async with connect(server.url, token=ADA) as ada:
        await ada.create(2, "Ada", quick_start=True)
        await ada.add_bot("easy")
        await ada.start(1)
        await ada.until(lambda: ada.choices)
        await ada.act(requests.Resign, 1)
        was = ada.view
        await ada.import_record((await fetch(server, f"/tables/{was.code}/record.json"))[1])
        assert (ada.view.colours, ada.view.seats, ada.view.result) == (
            (1, 0),
            was.seats,
            was.result,
        )


@pytest.mark.parametrize(
    ("steps", "result", "cause"),
    [
        (-1, {"reason": "camps", "winner": WINNER}, "cut_short"),
        (-1, {"reason": "no_moves"}, "cut_short"),
        (-1, {"reason": "agreed", "winner": WINNER}, "cut_short"),
        (None, {"reason": "camps", "winner": 1 - bool(WINNER)}, "other_winner"),
        (None, {"reason": "last_seat", "winner": WINNER}, "other_winner"),
        (None, {"reason": "agreed"}, "other_winner"),
    ],
)
async def test_a_result_that_the_steps_do_not_bear_out_is_named(server, steps, result, cause):
    forged = WON["record"] | {"steps": WON["record"]["steps"][:steps], "result": result}
    async with connect(server.url) as guest:
        with pytest.raises(RefusedError, match=r"its result is .*, but") as refused:
            await guest.import_record(encoded(forged))
    assert refused.value.details["cause"] == cause


def test_playing_on_from_just_before_a_draw_has_all_its_rounds_and_remembers_who_played():
    idle = record("D4:1") | {
        "steps": ["rotate D4 cw", "end"] * 40,
        "result": {"reason": "no_moves"},
    }
    drawn = tables.imported(encoded(idle), ADA, "OLD")
    branch = requests.Branch("", "OLD", ADA, 79, "Cy", seat=0)
    table = tables.branched(drawn.table.header, drawn.steps, branch, "NEW").table
    table = asked(table, BO, requests.Join, "Di")
    table = tables.play_for_seat(table, parse_step("end"), int).table
    view = tables.view_of(table)
    assert (view.result, [seat.name for seat in view.seats]) == (None, ["Cy", "Di"])
    assert [seat.name for seat in view.origin.seats] == ["Ada", "Bo"]
