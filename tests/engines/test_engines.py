"""The page's main paths in three browser engines. `scripts/platforms engines` runs them."""

import json
import os
from pathlib import Path

import pytest

from iceflow_client import connect
from tests.support.positions import record
from tests.support.servers import ADA, BO, serve

if not (HOST := os.environ.get("ICEFLOW_ENGINES_HOST")):
    pytest.skip("Firefox and WebKit: run `scripts/platforms engines`", allow_module_level=True)

from tests.support.webdriver import ENGINES, Window, launched

PICTURES = Path(__file__).parents[2] / ".tools" / "screenshots"
# No engine's window goes as narrow as a phone.
NARROW, TELEVISION = (500, 950), (1920, 1160)


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    with launched(request.param) as driver:
        yield request.param, driver


@pytest.fixture
async def server(tmp_path):
    """Each has a port, and so a storage in the browser, of its own."""
    async with serve(tmp_path, host=HOST) as running:
        yield running


@pytest.fixture
async def window(engine, server):
    name, driver = engine
    window = Window(driver, PICTURES / name)
    yield window
    assert await window.problems() == []
    await window.open("about:blank")


def hexes(*names):
    return [f'.hex[data-hex="{name}"]' for name in names]


async def sit_down(window, name):
    await window.type(".seating form input", name)
    await window.click(".seating form button.primary")


async def test_a_table_is_made_in_the_lobby_and_its_qr_code_leads_to_it(server, window):
    await window.open(server.url, NARROW)
    await window.sees(".together:enabled")
    assert not await window.evaluate("isSecureContext")
    await window.picture("lobby")
    await window.click(".together")
    await window.sees(".seating")
    await window.picture("seating")
    async with connect(server.url) as bo:
        (table,) = await bo.tables("open")
        assert await window.scan() == f"{server.url}?table={table.code}"
        await bo.join(table.code, "Bo")
    await window.click(".seating footer > .primary")
    await window.sees(".match .explorer")


async def test_a_guest_scans_the_television_joins_meets_a_bear_and_reloads(server, window):
    scene = record("H3:1 H2:2 H6:3", "H3 J1 J2 / J7 J8 J8", items={"H2": {"bear": 1}})
    async with connect(server.url, token=BO) as bo:
        await bo.import_record(json.dumps(scene).encode())
        code = await bo.branch(0, "Bo", 1)
        await window.open(f"{server.url}?table={code}&tv", TELEVISION)
        await window.sees(".gathering .code", code)
        await window.picture("poster")
        await window.open(await window.scan(), NARROW)
        await sit_down(window, "Ada")

        await window.sees(".decision.ours")
        await window.click(*hexes("H6"), 'button[data-step="rotate H6 cw"]')
        await window.sees('.match[data-revision="1"][aria-busy="false"]')
        await window.click(*hexes("H3"))
        await window.picture("move")
        await window.click(*hexes("H2"))
        await window.sees(".prompt", "bear")
        await window.picture("bear")

        await window.open()
        await window.sees(".players .you")
        await window.click('button[data-step="divert S"]')
        await window.sees('.match[data-revision="3"][aria-busy="false"]')
        await window.click('button[data-step="end"]')
        await bo.until(lambda: bo.choices)
        played = [each.step for each in await bo.steps()]
    assert played == ["rotate H6 cw", "move H3 H2", "divert S", "end"]


async def test_the_television_follows_a_game(server, window):
    async with connect(server.url, token=ADA) as ada:
        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await ada.join(code, "美玲", 1)
        await window.open(f"{server.url}?tv", TELEVISION)
        await window.sees(".television .race", "美玲")
        await ada.play(next(each.step for each in ada.choices if each.kind == "drift"))
        await window.sees(f'[data-revision="{ada.view.revision}"]')
        await window.picture("television")
    board = await window.evaluate("document.querySelector('.board').getBoundingClientRect().height")
    assert board > await window.evaluate("innerHeight") / 2


async def test_a_game_against_a_bot_is_in_chinese_even_after_a_reload(server, window):
    await window.open(f"{server.url}?lang=zh-Hant", NARROW)
    await window.sees(".together:enabled")
    await window.picture("chinese-lobby")
    await window.click(".ways .wide")
    await window.sees(".decision.ours")
    await window.open()
    await window.sees('button[data-step="draw"]', "浮冰")
    await window.picture("chinese-game")
    assert await window.evaluate("document.documentElement.lang") == "zh-Hant"
