"""Hints that say why, and what a player is offered after a game."""

import json
from functools import cache
from itertools import pairwise

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_protocol.view import Merit
from iceflow_server import table as tables
from iceflow_server.bots import LEVELS
from iceflow_server.bots.coach import merits
from scripts.browser import PHONE
from tests.support.club import refusal
from tests.support.games import merged, played_on
from tests.support.positions import position, record
from tests.support.servers import ADA, BO, put_in_store, serve
from tests.support.terminals import terminal

A_DRIFT_FROM_CAMP = record("B2:1", "A2 A7 B2 / J7 J8 J8", (0, 0))


@pytest.mark.parametrize(
    ("floes", "explorers", "steps", "told"),
    [
        ("B4:1", "A2 A7 B4 / J7 J8 J8", "move B4 A4", [Merit("wins")]),
        ("B4:1", "J2 J2 B4 / J7 J8 J8", "move B4 A4", [Merit("home", "A4")]),
        ("B4:1 C4:2", "J1 J2 J2 / A2 A9 C4", "drift B4 S", [Merit("stops_win", seat=1)]),
        ("B4:1 C4:2", "J1 J2 J2 / A2 J8 C4", "drift B4 S", [Merit("bars", seat=1)]),
        ("B2:1", "A2 J2 B2 / J7 J8 J8", "drift B2 S,move B4 A4", [Merit("opens", "A4")]),
        ("H4:1", "J1 J2 J2 / J7 J8 J8", "draw", [Merit("new_ice")]),
        ("H4:1", "J1 J2 J2 / J7 J8 J8", "rotate H4 cw", []),
    ],
)
def test_a_merit_is_a_fact_of_the_position(floes, explorers, steps, told):
    found = merits(position(floes, explorers, (0, 0)), steps.split(","))
    assert list(found[:1]) == told


async def test_a_hint_is_drawn_whole_says_why_and_stands_while_it_is_followed(server, arrive):
    async with connect(server.url, token=ADA) as ada:
        code = await _playing_on(ada, A_DRIFT_FROM_CAMP)
        drift, move, *_ = (await ada.hint()).choices
    assert (drift.kind, move.to) == ("drift", "A4")
    guest = await arrive(server, f"?table={code}", device=PHONE, tokens={code: ADA})
    await guest.press("Hint")
    await expect(guest.page.locator(".advice")).to_contain_text("That wins the game.")
    await expect(guest.page.locator(".plan .course")).to_have_count(2)
    await expect(guest.page.locator(".plan .order")).to_have_text(["1", "2"])
    await guest.play(drift)
    await expect(guest.page.locator(".plan .course")).to_have_count(1)
    await expect(guest.page.locator(".advice")).to_contain_text("The hard bot would move")
    await guest.press("Undo")
    await expect(guest.button("Hint")).to_be_visible()
    await expect(guest.page.locator(".plan")).to_have_count(0)


@pytest.mark.parametrize(("language", "why"), [("en", "That wins"), ("zh", "贏得這一局")])
async def test_the_terminal_says_why_too(server, language, why):
    async with connect(server.url, token=ADA) as ada:
        code = await _playing_on(ada, A_DRIFT_FROM_CAMP)
        # No process can be spawned once Textual has taken over the standard streams.
        await ada.hint()
    async with terminal(f"{server.url}?table={code}#seat={ADA}", language=language) as keys:
        await keys.ready()
        await keys.press("h")
        await keys.sees(why)


async def test_the_worst_turn_is_retried_in_ones_own_seat_against_the_same_bots(tmp_path, arrive):
    await put_in_store(tmp_path, _game("easy", "normal", "normal", "normal"))
    async with serve(tmp_path) as server, connect(server.url) as referee:
        await referee.watch("GAME")
        debrief, story = await referee.debrief(0), (await referee.analysis()).standings
        drops = [
            before.percents[0] - now.percents[0] for before, now in pairwise(story) if now.seat == 0
        ]
        assert debrief.worst.before - debrief.worst.after == max(drops)
        assert (debrief.stand_ins, debrief.next_level) == (("normal",) * 3, None)
        then = await referee.look_back(debrief.worst.step_count)

        ada = await arrive(server, "?table=GAME", device=PHONE, tokens={"GAME": ADA})
        await ada.double_tap(ada.button("Retry your worst turn"))
        await expect(ada.prompt).to_contain_text("Your turn")
        (retry,) = await referee.tables("playing")
        await referee.watch(retry.code)
        assert referee.view.game == then
        assert [seat.level or seat.name for seat in retry.seats] == ["Ada", *debrief.stand_ins]
        await ada.page.close()


async def test_whoever_beats_a_level_is_offered_the_next(tmp_path, arrive):
    await put_in_store(tmp_path, _game("normal", "easy"))
    async with serve(tmp_path) as server, connect(server.url) as referee:
        ada = await arrive(server, "?table=GAME", tokens={"GAME": ADA})
        await ada.press("Now try the normal bot")
        await expect(ada.prompt).to_contain_text("Your turn")
        (table,) = await referee.tables("playing")
        assert [seat.level for seat in table.seats] == [None, "normal"]
        await ada.page.close()


async def test_a_game_is_reviewed_only_once_it_is_over_and_beating_a_person_earns_no_level(server):
    async with connect(server.url, token=ADA) as ada, connect(server.url, token=BO) as bo:
        await bo.join(await ada.create(2, "Ada", start_when_full=True, hints=True), "Bo")
        assert await refusal(ada.debrief(0)) == "not_over"
        await bo.act(requests.Resign, 1)
        assert await refusal(ada.debrief(2)) == "no_such_seat"
        debrief = await ada.debrief(0)
    assert (debrief.worst, debrief.next_level, debrief.stand_ins) == (None, None, ("normal",))


async def _playing_on(ada, start):
    await ada.import_record(json.dumps(start).encode())
    code = await ada.branch(0, "Ada")
    await ada.add_bot("easy")
    return code


@cache
def _game(*levels):
    """Return a finished game of Ada's, who plays as well as the first level, against the rest."""
    create = requests.Create("", ADA, len(levels), "Ada", start_when_full=True, rules=2)
    change = tables.create(create, "GAME")
    for level in levels[1:]:
        add = requests.AddBot("", "GAME", ADA, level)
        change = tables.decide(change.table, add, tables.World(lambda _: 0))

    def choose(position, random):
        return LEVELS[levels[position.seat]].choose(position, random)

    return merged(list(played_on(change, choose)))
