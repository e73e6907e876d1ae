"""`iceflow puzzles`: on a screen, line by line and as JSON, with a server and without."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from iceflow.puzzles import own_desk
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.screen import PuzzleTerminal
from iceflow_client.terminal.solving import Solving
from iceflow_client.terminal.words import Words
from iceflow_server import puzzles
from iceflow_server.puzzles.goals import Search
from tests.support.brute_force import homes
from tests.support.calls import call
from tests.support.cases import replayed
from tests.support.puzzles import day_of, own_choices, set_day, solution, wrong_line
from tests.support.terminals import Keyboard, terminal

pytestmark = pytest.mark.slow


@asynccontextmanager
async def alone(t):
    saved = Saved(None, t("name.default"))
    async with own_desk(saved, t) as ask:
        await (solving := Solving(ask, t, saved.name)).open()
        app, drawn = PuzzleTerminal(solving), asyncio.Event()
        app.post_display_hook = drawn.set
        async with app.run_test(size=(80, 24)) as pilot:
            yield Keyboard(pilot, SimpleNamespace(connection=None), drawn)


async def play(keys, puzzle, line):
    screen = keys.app.screen
    for choice, _ in own_choices(puzzle, line):
        before = screen.solving.attempt
        if choice.kind in ("move", "drift", "rotate"):
            await keys.pick(choice.at)
        if choice.to:
            await keys.pick(choice.to)
        if not screen.pending and screen.solving.attempt is before:
            await keys.press(str(screen.selection.listed.index(choice) + 1))
        await keys.until(lambda old=before: screen.solving.attempt is not old)


async def converse(*arguments, lines):
    status, out, errors = await call("puzzles", *arguments, typed="\n".join(lines))
    assert (status, errors) == (0, "")
    return out


@pytest.mark.parametrize(("language", "goal"), [("en", "stop"), ("zh", "win")])
async def test_the_days_puzzle_is_failed_and_solved_by_keys_with_no_server(
    monkeypatch, language, goal
):
    t, puzzle = Words(language), set_day(monkeypatch, day_of(goal))
    async with alone(t) as keys:
        await keys.sees(t(f"puzzle.goal.{goal}"))
        await play(keys, puzzle, wrong_line(puzzle))
        await keys.sees(t("puzzle.failed"))
        await keys.press("1")
        await keys.sees(t(f"puzzle.goal.{goal}"))
        await play(keys, puzzle, solution(puzzle))
        await keys.sees(t("puzzle.solved"))
    async with alone(t) as keys:
        await keys.sees(t(f"puzzle.goal.{goal}"))
        await keys.press("q")
        await keys.sees(t("puzzle.streak", count=1, best=1))
        await keys.press("2", "enter")
        await keys.sees(t("puzzle.reveal"))
        assert keys.app.screen.solving.attempt.problem.grade == 2


async def test_the_lobby_leads_to_the_days_puzzle_and_back(server, monkeypatch):
    puzzle = set_day(monkeypatch, day_of("home"))
    async with terminal(server.url) as keys:
        await keys.sees("Today's puzzle")
        await keys.press("down", "down", "enter")
        await keys.sees("Get an explorer into a camp")
        await play(keys, puzzle, solution(puzzle))
        await keys.sees("Solved!")
        await keys.press("q")
        await keys.sees("1-3 grade")
        await keys.press("q")
        await keys.sees("Play against a bot")


async def test_line_by_line_the_streak_is_the_players_on_the_server(server, monkeypatch):
    puzzle = set_day(monkeypatch, day_of("stop"))
    lines = ["dance", "999", *wrong_line(puzzle), "end", "again", *solution(puzzle), "puzzle 0"]
    told = await converse(server.url, "--name", "Ada", lines=lines)
    order = ["is not a step", "has that number", "Rival would still", "attempt is over"]
    order += ["Solved! The idea was", "Streak: 1 day", "numbered 1 to"]
    assert sorted(order, key=told.index) == order
    assert "Streak: 1 day" in await converse(server.url, lines=["list"])


async def test_line_by_line_with_no_server_a_grade_goes_on_where_it_was_left():
    first, second = puzzles.shipped()[:2]
    told = await converse("--grade", "1", "--lang", "zh", lines=solution(first))
    assert "解開了！" in told  # noqa: RUF001
    assert "Solved!" in await converse("--grade", "1", lines=solution(second))


async def test_a_second_terminal_plays_too_and_says_that_it_keeps_no_streak(capsys):
    t = Words("en")
    async with own_desk(Saved(None, ""), t), own_desk(Saved(None, ""), t) as ask:
        assert (await Solving(ask, t, "").listed()).streak.days == 0
    assert "cannot be kept this time" in capsys.readouterr().err


async def test_json_lists_every_puzzle_with_a_record_and_a_solution_that_replay():
    status, out, _ = await call("puzzles", "--json")
    listed = json.loads(out)
    assert (status, len(listed)) == (0, len(puzzles.shipped()))
    assert {each["goal"] for each in listed} == {"win", "home", "stop"}
    for each in listed:
        start = each["record"]
        end = replayed(start | {"steps": start["steps"] + each["solution"]})
        match each["goal"]:
            case "win":
                assert end.winner == 0
            case "home":
                assert (homes(end, 0), end.turn.seat) == (homes(replayed(start), 0) + 1, 1)
            case _:
                assert (end.turn.seat, Search("stop", end).threat(end)) == (1, None)
    assert await call("puzzles", "--number", 9999) == (
        1,
        "",
        f"iceflow: The puzzles are numbered 1 to {len(listed)}.\n",
    )
