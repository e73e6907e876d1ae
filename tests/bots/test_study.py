"""Replays, analysis and hints, through a real server."""

import asyncio
import json
import os
import re
import sys

import pytest
from playwright.async_api import expect

from iceflow_client import RefusedError, connect
from iceflow_protocol import limits
from iceflow_server.bots.study.foresight import chances
from tests.support import lobby
from tests.support.calls import call
from tests.support.cases import CASES, replayed
from tests.support.commands import ICEFLOW
from tests.support.positions import position, record
from tests.support.servers import ADA, fetch, serve, started_table, wire
from tests.support.terminals import terminal

GAME = min(
    (
        case
        for case in CASES
        if case["expect"]["winner"] is not None and "position" not in case["record"]
    ),
    key=lambda case: len(case["record"]["steps"]),
)
STEPS, CONTENT = GAME["record"]["steps"], json.dumps(GAME["record"]).encode()
ALMOST_HOME = record("B2:2:5", "A4 A7 B2 / J7 J8 J8", (0, 0))


def test_the_chances_add_up_and_favour_whoever_is_about_to_win():
    assert chances(replayed(ALMOST_HOME))[0] > 0.9
    even = chances(position("D4:2", "J1 J2 J4 / J1 J2 J4 / J5 J7 J8"))
    assert (sum(even), max(even) < 0.6) == (pytest.approx(1), True)


async def test_a_record_comes_in_pieces_goes_out_the_same_and_outlives_a_restart(tmp_path):
    padded = json.dumps(GAME["record"] | {"notes": "x" * 3 * limits.FRAME_BYTES}).encode("utf-16")
    async with serve(tmp_path) as server, connect(server.url) as ada:
        code = await ada.import_record(padded)
    async with serve(tmp_path) as server, connect(server.url) as bo:
        await bo.watch(code)
        assert bo.view.result.winner == GAME["expect"]["winner"]
        assert json.loads((await fetch(server, f"/tables/{code}/record.json"))[1])["steps"] == STEPS


async def test_a_bad_broken_or_huge_upload_is_refused_with_the_cause(server, monkeypatch):
    async with connect(server.url) as ada, wire(server) as raw:
        with pytest.raises(RefusedError, match='step 1, "end"'):
            await ada.import_record(json.dumps(GAME["record"] | {"steps": ["end"]}).encode())
        assert (await raw.ask("upload", offset=5, content=b"x"))["code"] == "upload_broken"
        assert (await raw.ask("import", token=ADA, size=5))["code"] == "upload_broken"
        monkeypatch.setattr(limits, "RECORD_BYTES", 2**20)
        with pytest.raises(RefusedError, match="1 MiB at most"):
            await ada.import_record(bytes(2**20 + 1))
        assert await ada.tables("finished") == []


async def test_the_analysis_has_every_turn_and_ends_with_the_winner(server):
    async with connect(server.url) as ada:
        await ada.import_record(CONTENT)
        analysis = await ada.analysis()
    counts = [standing.step_count for standing in analysis.standings]
    assert counts[1:-1] == [n for n, step in enumerate(STEPS, 1) if step == "end"]
    assert analysis.standings[-1].chances[GAME["expect"]["winner"]] == 1
    assert analysis.turning_points
    assert set(analysis.turning_points) <= set(counts[1:])


async def test_the_advice_wins_a_won_position_and_a_bot_plays_on_from_it(server, tmp_path):
    async with connect(server.url) as ada:
        await ada.import_record(json.dumps(ALMOST_HOME).encode())
        assert ada.view.result.reason == "unfinished"
        steps = [played.step for played in await ada.advice()]
        assert replayed(ALMOST_HOME | {"steps": steps}).winner == 0
        code = await ada.branch(0, "Ada")
        await ada.vacate(0)
        await ada.add_bot("easy", 1)
        bot = await call(
            "bot", server.url, "--table", code, "--delay", 0, "--record", tmp_path / "r"
        )
    assert (bot[0], bot[2]) == (0, "Bot wins.\n")
    assert (await call("replay", tmp_path / "r"))[0] == 0


@pytest.mark.parametrize("hints", [False, True])
async def test_players_get_hints_only_where_they_are_allowed_but_spectators_the_chances(
    server, hints
):
    async with wire(server) as ada, wire(server) as spectator:
        table = await started_table(ada, quick_start=True, hints=hints)
        await ada.ask("watch", table=table, token=ADA)
        count = ada.all("snapshot")[0]["view"]["step_count"]
        answers = [
            await ada.ask("analyse", table=table),
            await ada.ask("advise", table=table, step_count=count),
            await spectator.ask("advise", table=table, step_count=count),
            await ada.ask("branch", table=table, token=ADA, step_count=count, name="Ada"),
        ]
        assert [each.get("code") for each in answers] == [None if hints else "no_hints"] * 4
        assert len((await spectator.ask("analyse", table=table))["standings"]) == 1


async def test_a_turn_that_was_undone_leaves_no_trace_in_the_analysis(server, monkeypatch):
    monkeypatch.setattr("iceflow_server.hall.study.chances", chances)
    async with wire(server) as raw, connect(server.url, token=ADA) as ada:
        await ada.watch(await started_table(raw, quick_start=True, hints=True))
        first, *_, other = (choice.step for choice in ada.choices if choice.kind == "drift")
        await ada.play(first)
        await ada.analysis()
        await ada.undo()
        await ada.play(other)
        await ada.play("end")
        steps = [played.step for played in await ada.steps()]
        latest = (await ada.analysis()).standings[-1]
        variant = json.loads(await ada.variant())
    now = replayed(variant | {"steps": steps})
    assert latest.chances == pytest.approx(chances(now), abs=0.001)


async def test_the_page_imports_autoplays_analyses_and_plays_on(server, arrive):
    guest = await arrive(server, "?more")
    page, saved = (
        guest.page,
        {"name": "game.json", "mimeType": "application/json", "buffer": CONTENT},
    )
    await page.locator("[type=file]").set_input_files(saved)
    await expect(guest.prompt).to_contain_text("wins!")
    await page.get_by_role("slider").fill("0")
    await guest.press("Replay what happened")
    await expect(guest.prompt).to_contain_text(re.compile("Step [1-9]"))
    await guest.press("Analysis")
    await page.locator(".analysis button").first.click()
    await expect(page.locator(".advice")).to_contain_text("The coach would")
    explorers = await guest.explorers()
    await guest.press("Play on from here")
    deciding = await page.locator(".players .active bdi").text_content()
    await guest.use(page.locator(".asking").get_by_role("button", name=deciding))
    await expect(page.locator(".seating .explorer")).to_have_count(len(explorers))
    for _ in GAME["record"]["players"][1:]:
        await lobby.add_bot(guest, "easy")
    await expect(guest.prompt).to_contain_text("Your turn")
    assert await guest.explorers() == explorers
    await guest.press("Hint")
    await expect(page.locator(".advice")).to_contain_text("The coach would")


@pytest.mark.slow
async def test_the_terminal_shows_a_spectator_the_chances_and_plays_a_game_back(server):
    async with connect(server.url) as ada:
        code = await ada.import_record(CONTENT)
        # No process can be spawned once Textual has taken over the standard streams.
        await ada.analysis()
    async with terminal(f"{server.url}?table={code}&watch") as watcher:
        await watcher.sees("wins!")
        await watcher.press("[", "[")
        await watcher.sees(f"of {len(STEPS)}")
        await watcher.sees("%")
        await watcher.press("a")
        await watcher.sees("wins!")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_replay_shows_a_record_in_a_real_terminal_with_chances_and_advice(tmp_path):
    short = record("B2:1 H4:2", "A2 A7 B2 / J7 J8 J8", (0, 0))
    short["steps"] = ["rotate H4 cw", "end"] * 2 + ["drift B2 S", "move B4 A4"]
    (tmp_path / "game.json").write_text(json.dumps(short))
    ours, theirs = os.openpty()
    process = await asyncio.create_subprocess_exec(
        *ICEFLOW,
        "replay",
        tmp_path / "game.json",
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100", "LINES": "30"},
    )
    os.close(theirs)
    try:
        for awaited, keys in (
            (b"Step 0 of", b"l"),
            (b"wins!", b"["),
            (b"%", b"h"),
            (b"The coach would", b"\x11"),
            (b"all legal", b""),
        ):
            shown = b""
            while awaited not in shown:
                shown += await asyncio.to_thread(os.read, ours, 65_536)
            os.write(ours, keys)
        assert await process.wait() == 0
    finally:
        if process.returncode is None:
            process.kill()
        os.close(ours)
