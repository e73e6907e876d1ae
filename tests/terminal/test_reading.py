"""What a terminal of 80x24 lets one read of a game."""

import json

import pytest

from iceflow_client import connect
from iceflow_client.terminal.screen.picture import Picture, Scene
from iceflow_server.table import board_view, game_view
from iceflow_server.workers import WorkerPool
from tests.bots.test_slow_study import held_back
from tests.bots.test_study import CONTENT
from tests.support.club import refusal
from tests.support.positions import position, record
from tests.support.servers import ADA, BO
from tests.support.terminals import converse, terminal

# Ada can swim from D4 to the island on E5, and go on to F5.
CROSSING = record("B2:1 D3:2:3", "A2 B2 D3 / J7 J8 J8", (1, 1))


@pytest.fixture
async def pair(server):
    async with connect(server.url, token=ADA) as ada, connect(server.url, token=BO) as bo:
        await ada.import_record(json.dumps(CROSSING).encode())
        await bo.join(await ada.branch(0, "Ada"), "Bo")
        await ada.until(lambda: ada.choices)
        yield ada, bo


def cells(picture, name):
    """Return each line of a hex as text, and the colours that its cells have."""
    spots = [spot for spot, each in picture.hex_at.items() if each == name]
    lines = {
        y: [(sign, run.style) for run in picture.line(y) for sign in run.text]
        for y in sorted({y for _, y in spots})
    }
    texts = ["".join(line[x][0] for x, row in spots if row == y) for y, line in lines.items()]
    x, y = spots[1]
    return texts, lines[y][x][1].bgcolor


@pytest.mark.parametrize("size", [(58, 20), (100, 39)])
def test_floes_in_a_column_differ_and_each_shows_its_current(size):
    shown = position("D4:1 D5:2:1 G7:3:1", items={"D5": {"rope": 2, "fish": 1}})
    picture = Picture(Scene(board_view(shown.board), game_view(shown), ((0, 0), (1, 1))), *size)
    (upper, one), (lower, other), (fork, _) = (cells(picture, n) for n in ("D4", "D5", "G7"))
    assert one != other
    assert ("↓3" in "".join(upper), "↓3" in "".join(lower)) == (True, True)
    assert "↑3↖" in "".join(fork)


def test_lanes_of_one_speed_share_a_colour_and_a_fork_has_its_lanes():
    shown = position(board="chukchi", explorers="J2 J2 J3 / J7 J8 J8")
    picture = Picture(Scene(board_view(shown.board), game_view(shown), ((0, 0), (1, 1))), 100, 39)
    slow, brisk, fast, also_fast, fork = (
        cells(picture, n)[1] for n in ["C4", "B4", "D4", "G4", "G7"]
    )
    assert len({slow, brisk, fast}) == 3
    assert fast == also_fast == fork


async def test_the_log_has_a_route_and_its_price_and_the_board_numbers_it(server, pair):
    ada, _ = pair
    move = next(choice for choice in ada.choices if choice.to == "F5")
    async with terminal(f"{server.url}?table={ada.view.code}#seat={BO}") as bo:
        await ada.play(move.step)
        await bo.sees(f"{'→'.join(move.path)} -")
        await bo.pilot.pause()
        picture = bo.app.screen.query_one("Board")._picture
        for number, name in enumerate(move.path, 1):
            assert str(number) in "".join(cells(picture, name)[0])


async def test_line_by_line_a_route_is_told_in_words(server):
    async with connect(server.url) as ada:
        await ada.import_record(json.dumps(CROSSING).encode())
        code = await ada.branch(0, "Ada")
        await ada.add_bot("easy")
        move = next(choice for choice in ada.choices if choice.to == "F5")
        link = f"{server.url}?table={code}#seat={ada.token}"
    told = await converse(link, lines=f"{move.step}\nboard\n".encode())
    assert f"moved from D3 to F5 via {', '.join(move.path[1:-1])} for " in told


async def test_a_drift_shows_what_it_would_put_in_reach_before_it_is_played(server, pair):
    ada, _ = pair
    async with terminal(f"{server.url}?table={ada.view.code}#seat={ADA}") as keys:
        await keys.ready()
        await keys.pick("B2")
        await keys.press("down", "down")
        await keys.sees("The drift would open: A4")
        assert keys.app.screen.query_one("Board")._scene.marks["A4"].fill == "+"
    assert ada.view.step_count == 0
    promised = {move.to: move.cost for move in await ada.outlook("drift B2 S")}
    assert await refusal(ada.outlook("draw")) == "malformed"
    assert await refusal(ada.outlook("drift C5 N")) == "no_floe"
    await ada.play("drift B2 S")
    offered = [(choice.to, choice.cost) for choice in ada.choices if choice.kind == "move"]
    assert all(each in offered for each in promised.items())


async def test_the_end_screen_has_the_places_and_leads_to_the_turning_points(server):
    async with connect(server.url) as ada:
        code = await ada.import_record(CONTENT)
        analysis = await ada.analysis()
    counts = [standing.step_count for standing in analysis.standings]
    start = counts[counts.index(analysis.turning_points[0]) - 1]
    async with terminal(f"{server.url}?table={code}&watch") as watcher:
        await watcher.sees("Turning points")
        assert [line[58:61] for line in watcher.lines[1:3]] == ["1st", "2nd"]
        await watcher.press("1")
        await watcher.sees(f"Step {start} of")


async def test_a_spectators_moves_come_while_the_analysis_is_held_up(server, pair, monkeypatch):
    ada, _ = pair
    bots_free = held_back(monkeypatch, WorkerPool, "run")
    await ada.play("rotate B2 cw")
    await ada.play("end")
    async with terminal(f"{server.url}?table={ada.view.code}&watch") as watcher:
        await watcher.sees("Ada rotated B2")
        await pair[1].until(lambda: pair[1].choices)
        await pair[1].play("draw")
        await pair[1].play(pair[1].choices[0].step)
        await watcher.sees("Bo placed a floe")
        assert not any("%" in line for line in watcher.lines)
    bots_free.set()
