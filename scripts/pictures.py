"""Takes the README's pictures: `python -m scripts.pictures`.

Given a folder, it fills that instead with every screen, at every size and in both languages.
"""

import asyncio
import re
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import quote

from playwright.async_api import Browser, Page

from iceflow_client import WEB_FOLDER, connect
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.screen import Terminal
from iceflow_client.terminal.screen.board import Board
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import requests
from iceflow_server.net import Settings, serving
from scripts.browser import DESKTOP, FULL_HD, HOST, PHONE, SIDEWAYS, ULTRA_HD, Device, chromium
from scripts.stage import MOVING, TOKEN, USUAL_CAST, Stage, stage
from scripts.tour import tour

_DOCS = Path(__file__).parents[1] / "docs"
_EVENT_TURNS = 24
# A game's analysis gives way to all else that the machine is doing.
_PATIENCE_MS = 180_000
_SIZES = (PHONE, SIDEWAYS, DESKTOP, FULL_HD, ULTRA_HD)


async def main(folder: Path | None) -> None:
    async with stage(_EVENT_TURNS) as scenery, chromium() as browser:
        if folder:
            for device in _SIZES:
                for language, look in (("en", "dark"), ("zh-Hant", "light")):
                    prefix = f"{device['viewport']['width']}-{language}"
                    await _take(browser, scenery, device, language, look, folder / prefix)
            return
        on_a_phone = {"bear": "bear", "solution": "puzzle"}
        phone = PHONE | {"device_scale_factor": 1.5}
        await _take_gathering(browser, phone)
        await _take_guide(browser, phone)
        await _take(browser, scenery, phone, "en", "dark", on_a_phone)
        await _take(browser, scenery, phone, "zh-Hant", "light", {"reach": "chinese"})
        await _take(
            browser, scenery, FULL_HD, "en", "dark", {"television": "tv", "tv-playing": "event"}
        )
        await _take_terminal(browser, scenery)
        # Last, as it stops with its claim to a name unanswered, which a later tour would meet.
        await _take(browser, scenery, DESKTOP, "en", "dark", {"table": "table", "player": "player"})


async def _take_gathering(browser: Browser, phone: Device) -> None:
    """These need a server on which nothing else is going on."""
    with TemporaryDirectory() as folder:
        settings = Settings(data=Path(folder), web=WEB_FOLDER, host="127.0.0.1", port=0)
        async with serving(settings) as server, AsyncExitStack() as stack:
            pages: list[Page] = []
            for name in USUAL_CAST.guests[:3]:
                page = await stack.enter_async_context(await _new_page(browser, phone, "dark"))
                await page.goto(f"http://{HOST}:{server.port}/")
                await page.get_by_label("Your name").fill(name)
                await page.get_by_label("Your name").blur()
                main = page.locator(".call:enabled" if pages else ".together:enabled")
                await main.wait_for()
                if not pages:
                    await page.screenshot(path=_DOCS / "lobby.png")
                await main.tap()
                await page.wait_for_selector(".company .you")
                pages.append(page)
            for page, picture in ((pages[0], "waiting"), (pages[1], "primer")):
                await page.wait_for_selector(".company:not(:has(.away)) .person >> nth=2")
                await page.screenshot(path=_DOCS / f"{picture}.png")


async def _take_guide(browser: Browser, phone: Device) -> None:
    with TemporaryDirectory() as folder:
        settings = Settings(
            data=Path(folder), web=WEB_FOLDER, host="127.0.0.1", port=0, pick=Random(1).randrange
        )
        async with serving(settings) as server, connect(server.url, token=TOKEN) as ada:
            code = await ada.create(2, "Ada", board="narrows", quick_start=True)
            await ada.act(requests.SetSeat, 0, guide=True)
            await ada.add_bot()
            await ada.start(0)
            async with await _new_page(browser, phone, "dark") as page:
                await page.goto(f"http://{HOST}:{server.port}/?table={code}#seat={quote(TOKEN)}")
                await page.locator(".idea").first.tap()
                await page.wait_for_selector(".plan")
                await page.screenshot(path=_DOCS / "guide.png")


async def _take_terminal(browser: Browser, scenery: Stage) -> None:
    with TemporaryDirectory() as folder:
        async with connect(f"127.0.0.1:{scenery.port}") as connection:
            visit = Visit(connection, Saved("Ada", "Ada", Path(folder)), Words("en"))
            await visit.open(MOVING, TOKEN)
            await asyncio.gather(connection.steps(), connection.chat())
            async with Terminal(visit, at_table=True).run_test(size=(132, 43)) as pilot:
                await pilot.pause()
                board = pilot.app.screen.query_one(Board)
                for name in (scenery.move.at, scenery.move.to):
                    await pilot.click(board, board.cell_of(name or ""))
                drawing = pilot.app.export_screenshot(title="iceflow play")
    # The export sizes text by its characters, which squeezes the wide ones.
    drawing = re.sub(r' textLength="[^"]*"(?=[^<]*[\u4e00-\u9fff])', "", drawing)
    async with await browser.new_page(viewport={"width": 1366, "height": 1000}) as page:
        await page.set_content(
            drawing.replace("Fira Code, monospace", "DejaVu Sans Mono, monospace")
        )
        await page.locator("svg").screenshot(path=_DOCS / "terminal.png", omit_background=True)


async def _take(
    browser: Browser,
    scenery: Stage,
    device: Device,
    language: str,
    look: str,
    wanted: Path | Mapping[str, str],
) -> None:
    """Save every screen in a folder, or some under the README's names, in the tour's order."""
    async with await _new_page(browser, device, look) as page:
        async for screen in tour(page, scenery, language):
            if isinstance(wanted, Path):
                await page.screenshot(path=wanted / f"{screen}.png", full_page=screen == "rules")
            elif screen in wanted:
                await page.screenshot(path=_DOCS / f"{wanted[screen]}.png")
                if screen == [*wanted][-1]:
                    return


async def _new_page(browser: Browser, device: Device, look: str) -> Page:
    options: Device = device | {"reduced_motion": "reduce", "color_scheme": look}
    page = await browser.new_page(**options)
    page.set_default_timeout(_PATIENCE_MS)
    return page


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
