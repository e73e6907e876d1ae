import json
import math
from random import Random

import pytest
from playwright.async_api import expect
from rich.cells import cell_len

from iceflow_client import connect
from iceflow_client.terminal.screen.board import Board
from iceflow_protocol import requests
from iceflow_server import engine
from iceflow_server.bots.play import LEVELS
from tests.support.boards import first_position, shelf
from tests.support.relay import relay_to
from tests.support.scenes import SHORT_BOARD, late_table
from tests.support.servers import ADA, BO, put_in_store, serve, started_table, wire
from tests.support.terminals import terminal


async def table_link(server, token=BO, **options):
    async with wire(server) as raw:
        return f"{server.url}?table={await started_table(raw, **options)}#seat={token}"


async def test_a_game_against_a_bot_is_two_keys_from_the_lobby(server):
    async with terminal(server.url) as ada:
        await ada.sees("Play against a bot: level 1")
        await ada.press("down", "enter")
        await ada.sees("Bag")
        options = ada.connection.view.options
        assert (options.rules, options.board) == (2, "narrows")


async def test_a_whole_game_is_played_by_keys_from_the_lobby(server):
    async with terminal(server.url) as ada:
        await ada.sees("Play against a bot")
        await ada.press("shift+tab", *f"new 2 normal on {SHORT_BOARD}", "enter")
        await play_by_keys(ada)
        await ada.sees("wins!")
        first = ada.connection.view
        await ada.press("1")
        await ada.sees("Your turn")
        assert ada.connection.view.previous == first.code


async def test_a_board_that_is_larger_than_the_terminal_is_picked_and_scrolled(tmp_path):
    async with serve(tmp_path, shelf=shelf()) as server, terminal(server.url) as ada:
        await to_the_options(ada)
        await ada.press("enter", "end", "enter")
        await ada.until(lambda: sum("⌂" in line and "●" in line for line in ada.lines) == 1)
        await ada.pilot.click("Button")
        await ada.sees("The board is Long Strait.")
        await ada.press("1")
        await ada.sees("Start the game")
        await ada.press("1")
        await ada.ready()
        board = ada.app.screen.query_one(Board)
        await ada.repeat(*["left"] * 12, *["up"] * 10)
        await ada.until(lambda: "A" in ada.lines[0][:58] and "M" not in ada.lines[0][:58])
        await ada.repeat(*["right"] * 12, *["down"] * 10)
        await ada.until(lambda: "M" in ada.lines[0][:58] and "A" not in ada.lines[0][:58])
        await ada.pilot.hover(board, board.cell_of("L10"))
        await ada.sees("L10: ")
        await play_by_keys(ada, decisions=6)


async def test_a_game_is_finished_on_a_board_that_is_larger_than_the_terminal(tmp_path):
    await put_in_store(tmp_path, late_table(["Ada"], bots=1, board="Long Strait"))
    async with serve(tmp_path) as server, terminal(f"{server.url}?table=TEST#seat={ADA}") as ada:
        await play_by_keys(ada)
        await ada.sees("wins!")


async def to_the_options(ada):
    await ada.sees("Play together")
    await ada.press("enter")
    await ada.sees("2 Options")
    await ada.press("2")
    await ada.sees("Start player")


async def play_by_keys(ada, decisions=math.inf):
    """Play a bot's choices until the game ends, or for so many decisions."""
    await ada.sees("Bag")
    connection, random = ada.connection, Random(1)
    position, known = await first_position(connection), 0
    async for choices in connection.decisions():
        revision = connection.view.revision
        if [choice.step for choice in choices] != ["end"] or connection.view.may_undo == 0:
            for played in await connection.steps(known):
                position = engine.play(position, engine.parse_step(played.step))
                known += 1
            step = str(LEVELS["normal"].choose(position, random))
            await ada.ready()
            await ada.play(next(choice for choice in choices if choice.step == step))
            decisions -= 1
        await connection.until(lambda: connection.view.revision > revision)  # noqa: B023
        if not decisions:
            return


async def test_a_terminal_and_a_browser_share_a_table_and_pass_a_seat(server, arrive):
    async with terminal(server.url) as ada:
        await to_the_options(ada)
        await ada.press(*["tab"] * 2, "enter", "down", "enter", "tab", "enter", "down", "enter")
        await ada.pilot.click("Button")
        await ada.until(lambda: ada.connection.view.options.starter == "chosen")
        assert not ada.connection.view.options.quick_start
        bo = await arrive(server, f"?table={ada.connection.view.code}")
        await bo.press("Sit down")
        await ada.sees("Start, Ada first")
        await ada.press("1")
        await expect(bo.prompt).to_contain_text("Your turn. Pick")
        await bo.tap("J2")
        await ada.ready()
        board = ada.app.screen.query_one(Board)
        await ada.pilot.click(board, board.cell_of("J8"))
        await expect(bo.page.locator(".announcer")).to_have_text("Ada put an explorer on J8")

        await ada.type("link")
        await ada.sees("Private")
        secret = "".join(line.strip(" │") for line in ada.lines).partition("#seat=")[2][:32]
        laptop = await arrive(server, f"?table={ada.connection.view.code}#seat={secret}")
        await expect(laptop.page.locator(".name:has(.you) bdi")).to_have_text("Ada")


async def test_quit_and_start_again_and_you_are_in_your_seat_but_another_name_is_not(server):
    async with terminal(await table_link(server)) as before:
        await before.sees("Your turn")
    async with terminal(server.url) as after, terminal(server.url, "Cy") as other:
        await after.sees("Your turn")
        await other.sees("Play against a bot")


async def test_steps_are_typed_with_completion_and_refused_in_the_chosen_language(server):
    async with terminal(await table_link(server), language="zh") as bo:
        await bo.ready()
        await bo.type("station A1")
        await bo.sees("A1 不是駐地")
        await bo.press(":", "s", "t")
        await bo.sees("station J2")
        await bo.press("tab", "enter")
        await bo.sees("Ada 正在放置探險員")
        assert [played.step for played in await bo.connection.steps()] == ["station J2"]


async def test_a_pick_out_of_reach_says_why_and_a_step_is_undone(server):
    async with terminal(await table_link(server, ADA, quick_start=True)) as ada:
        await ada.ready()
        await ada.pick("A1")
        await ada.sees("There is no floe, and no explorer of yours, on A1")
        floes = ada.connection.view.game.floes
        await ada.play(next(each for each in ada.connection.choices if each.kind == "rotate"))
        await ada.sees("Undo")
        await ada.press("e")
        await ada.sees("End without an explorer action?")
        await ada.press("n", "u")
        await ada.connection.until(lambda: ada.connection.view.undos)
        assert ada.connection.view.game.floes == floes


@pytest.mark.parametrize("text", ["[/", "[bold", "<b>x</b>", "[red]x[/]", "北極熊北極熊"])
async def test_names_and_chat_stay_text_and_leave_the_board_where_it_was(server, text):
    async with connect(server.url) as other:
        code = await other.create(2, text, quick_start=True, start_when_full=True)
        async with terminal(server.url) as lobby:
            await lobby.sees(text)
        async with terminal(f"{server.url}?table={code}") as ada:
            await ada.sees(f"{text} is taking a turn")
            await ada.sees("Quick start")
            board = [line[:58] for line in ada.lines[:20]]
            await other.act(requests.Say, f"!{text}")
            await ada.sees(f"!{text}")
            assert [line[:58] for line in ada.lines[:20]] == board
            assert {cell_len(line) for line in ada.lines} == {80}
            await ada.press("m")
            await ada.sees("Resign")


async def test_a_spectator_rewinds_and_sees_clocks_and_a_player_hears_a_bell(server):
    link = await table_link(server, ADA, clock={"seconds": 600})
    code = link.partition("=")[2][:5]
    async with (
        terminal(link) as ada,
        terminal(f"{server.url}?table={code}&watch", size=(160, 50)) as watcher,
        connect(server.url, token=BO) as bo,
    ):
        bells = []
        ada.app.bell = lambda: bells.append("bell")
        await watcher.sees("10:00")
        await bo.watch(code)
        await bo.play("station J3")
        await ada.ready()
        assert bells == ["bell"]
        await watcher.sees("Bo put an explorer on J3")
        await watcher.press("[")
        await watcher.sees("Step 0 of 1")
        await watcher.press("l")
        await watcher.sees("Ada is placing an explorer")
        await ada.type("offer")
        await watcher.sees("A draw is offered by Ada")
        await ada.type("resign")
        await watcher.sees("Bo wins!")


async def test_a_replay_starts_at_the_first_step_and_has_keys_of_its_own(server):
    record = {"format": "iceflow-record/1", "players": ["Ada", "Bo"], "steps": ["station J1"]}
    async with connect(server.url) as importer:
        code = await importer.import_record(json.dumps(record).encode())
    async with terminal(f"{server.url}?table={code}&watch", replaying=True) as viewer:
        await viewer.sees("Step 0 of 1")
        assert viewer.lines[-1].strip().endswith("q quit")
        await viewer.press("]")
        await viewer.until(lambda: not any("Step 0" in line for line in viewer.lines))


async def test_without_colour_every_mark_is_still_a_sign(server, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal(await table_link(server)) as bo:
        await bo.sees("****")
        marked = {bo.app.screen.query_one(Board).cell_of(name)[1] for name in ("J3", "J4", "J8")}
        assert all("*" in bo.lines[y][54:58] for y in marked)


async def test_a_lost_link_is_shown_and_a_step_made_meanwhile_happens_once(server):
    link = await table_link(server)
    async with (
        relay_to(server) as relay,
        terminal(link.replace(str(server.port), str(relay.port))) as bo,
    ):
        await bo.ready()
        relay.refusing = True
        relay.cut()
        await bo.sees("Reconnecting")
        await bo.press("enter", "enter")
        relay.refusing = False
        await bo.sees("Ada is placing")
        assert bo.connection.view.step_count == 1
