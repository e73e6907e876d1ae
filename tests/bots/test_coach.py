"""Hints that say why, and what a player is offered after a game."""

import asyncio
import json
import re

import pytest
from attrs import evolve
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_protocol.study import Luck, Review
from iceflow_server import boards
from iceflow_server.hall import study
from iceflow_server.table.play import from_steps
from iceflow_server.table.state import Seat, holder_of
from scripts.browser import PHONE
from tests.bots.test_slow_study import held_back
from tests.support.boards import shelf
from tests.support.club import refusal
from tests.support.positions import record
from tests.support.servers import ADA, BO, put_in_store, serve
from tests.support.terminals import terminal

A_DRIFT_FROM_CAMP = record("B2:1", "A2 A7 B2 / J7 J8 J8", (0, 0))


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
    await expect(guest.page.locator(".advice")).to_contain_text("The coach would move")
    await guest.press("Undo")
    await expect(guest.button("Hint")).to_be_visible()
    await expect(guest.page.locator(".plan")).to_have_count(0)


@pytest.mark.slow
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
    teams = "A2 A7 B2 / A2 A4 B8 / J1 J1 J2 / J4 J4 J5"
    steps = "rotate H4 cw,end,move B8 A9"
    await put_in_store(tmp_path, _game(record("B2:1 B8:2 H4:3", teams, (0, 0)), steps, "3"))
    async with serve(tmp_path) as server, connect(server.url) as referee:
        await referee.watch("GAME")
        debrief = await referee.debrief(0)
        assert (debrief.worst.turn, debrief.worst.before, debrief.turns) == (1, 100, 1)
        assert (debrief.stand_ins, debrief.next_level) == (("3",) * 3, None)
        assert (debrief.missed, debrief.luck) == ("GAME-0", Luck(0))
        then = await referee.look_back(debrief.worst.step_count)

        ada = await arrive(server, "?table=GAME", device=PHONE, tokens={"GAME": ADA})
        await expect(ada.page.locator(".debrief")).to_contain_text("would have left 100%")
        await ada.double_tap(ada.button("Retry your worst turn"))
        await expect(ada.prompt).to_contain_text("Your turn")
        (retry,) = await referee.tables("playing")
        await referee.watch(retry.code)
        assert referee.view.game == then
        assert [seat.level or seat.name for seat in retry.seats] == ["Ada", *debrief.stand_ins]
        await ada.page.close()


async def test_a_debrief_tells_the_missed_win_while_it_looks_for_ones_own_worst_turn(
    tmp_path, arrive, monkeypatch
):
    # Ada could have won in her first turn, which was the game's second.
    start = record("B2:1 B8:2 H4:3", "A2 A7 B2 / A2 A4 B8", (0, 0), turn=1)
    await put_in_store(tmp_path, _game(start, "rotate H4 cw,end,rotate H4 cw,end,move B8 A9", "3"))
    mistakes_wanted = held_back(monkeypatch, study, "_worst_mistake")
    async with serve(tmp_path) as server:
        ada = await arrive(server, "?table=GAME", device=PHONE, tokens={"GAME": ADA})
        debrief = ada.page.locator(".debrief")
        await expect(debrief).to_contain_text(re.compile("could have won.*going over.*Luck"))
        mistakes_wanted.set()
        await expect(debrief).to_contain_text(re.compile("could have won.*Your turn 1 left.*Luck"))
        await expect(debrief).not_to_contain_text("going over")
        await ada.page.close()


@pytest.mark.slow
async def test_debriefs_are_finished_in_the_order_of_asking_however_long_each_is(server):
    start = record("B2:1 H4:3", "A2 A7 B2 / J7 J8 J8", (0, 0))
    answered = []
    async with connect(server.url) as ada:

        async def ask(code):
            answered.append((await ada.ask_club(Review, code, 0)).turns)

        games = (start | {"steps": ["rotate H4 cw", "end"] * 2 * turns} for turns in (3, 2, 1))
        codes = [await ada.import_record(json.dumps(game).encode()) for game in games]
        await asyncio.gather(*map(ask, codes))
    assert answered == [3, 2, 1]


async def test_a_good_game_is_told_so_and_leads_to_the_next_level_on_the_very_same_board(
    tmp_path, arrive
):
    changed = json.loads(boards.content("bering")) | {"setup_floes": 3}
    start = record("B4:3 B6:1 H4:2", "A2 B4 B6 / J7 J8 J8", (0, 0)) | {"board": changed}
    steps = "move B4 A4,rotate H4 cw,end,rotate H4 cw,end,move B6 A7"
    await put_in_store(tmp_path, _game(start, steps, "easy"))
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "mine.json").write_text(json.dumps(changed))
    offered = shelf(tmp_path / "boards")
    async with serve(tmp_path, shelf=offered) as server, connect(server.url) as referee:
        ada = await arrive(server, "?table=GAME", tokens={"GAME": ADA})
        await expect(ada.page.locator(".debrief")).to_contain_text("found no mistake")
        await ada.press("Now try the level 2 bot")
        await expect(ada.prompt).to_contain_text("station")
        (table,) = await referee.tables("playing")
        assert [seat.level for seat in table.seats] == [None, "2"]
        await referee.watch(table.code)
        assert referee.view.options.board == "bering*"
        assert json.loads(await referee.variant())["board"] == changed
        await ada.page.close()
    async with serve(tmp_path) as server, connect(server.url) as referee:
        await referee.watch("GAME")
        assert (await referee.ask_club(Review, "GAME", 0, brief=True)).next_level is None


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


def _game(start, steps, level):
    """Return a finished game of Ada's against bots of one level, from a set position."""
    played = json.dumps(start | {"steps": steps.split(",")}).encode()
    change = from_steps.imported(played, ADA, "GAME")
    header = change.table.header
    bots = [Seat(name, bot=True, level=level) for name in start["players"][1:]]
    seats = (Seat("Ada", holder_of(ADA)), *bots)
    header = evolve(header, seats=seats, imported=False)
    return evolve(change, table=evolve(change.table, header=header))
