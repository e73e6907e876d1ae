"""The page opens at once, on an old phone too, and keeps up with its server."""

import asyncio
import shutil
from pathlib import Path

import msgpack
import pytest
from playwright.async_api import expect

from iceflow_client import WEB_FOLDER, connect
from iceflow_server.net import Settings, serving
from tests.support.commands import run
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, serve, started_table, wire

ROOT = Path(__file__).parents[2]


async def test_a_table_takes_few_connections_cold_and_three_on_a_return(server, arrive, table):
    async with relay_to(server) as relay:
        guest = await arrive(relay, f"?table={table}")
        await guest.sees(0)
        cold = relay.requests
        await guest.page.reload()
        await guest.sees(0)
        assert (cold <= 7, relay.requests - cold) == (True, 3)
        await guest.page.close()


async def test_a_newcomer_is_sent_a_table_once_whichever_file_comes_last(server, arrive, table):
    guest = await arrive(server)
    await guest.button("Play together").wait_for()
    page, heard, welcomed, drawn = guest.page, [], asyncio.Event(), asyncio.Event()

    def hear(frame):
        heard.append(msgpack.unpackb(frame)["type"])
        welcomed.set()

    def after(event):
        async def hold(route):
            await event.wait()
            await route.continue_()

        return hold

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    await page.route("**/en.json*", after(welcomed))
    await page.route("**/secrets", after(drawn))
    await page.goto(f"{guest.origin}?table={table}")
    await page.wait_for_selector("main")
    drawn.set()
    await guest.sees(0)
    async with connect(server.url, token=BO) as bo:
        await bo.watch(table)
        await bo.play("station J3")
    await guest.sees(1)
    assert heard.count("snapshot") == 1


async def test_after_an_upgrade_a_page_reloads_itself_once_its_turn_is_over(tmp_path, arrive):
    async with serve(tmp_path / "data") as server, wire(server) as raw:
        table = await started_table(raw)
        bo = await arrive(server, f"?table={table}", tokens={table: BO})
        await bo.page.wait_for_selector(".decision.ours")
    newer = shutil.copytree(WEB_FOLDER, tmp_path / "web")
    with (newer / "bundle" / "page.js").open("a") as script:
        script.write("window.upgraded = true;")
    settings = Settings(data=tmp_path / "data", web=newer, host="127.0.0.1", port=server.port)
    async with serving(settings), connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        await ada.until(lambda: ada.view.online == (0, 1))
        assert not await bo.page.evaluate("window.upgraded")
        async with bo.page.expect_event("load"):
            await bo.tap("J3")
        await bo.sees(1)
        assert await bo.page.evaluate("window.upgraded")
        await bo.page.close()
    bo.forgive_lost_links()


@pytest.mark.parametrize(("locale", "sentence"), [("en", "too old"), ("zh-TW", "太舊了")])
async def test_a_browser_below_the_floor_gets_one_sentence(server, arrive, locale, sentence):
    page = (await arrive(server, locale=locale)).page
    await page.add_init_script("delete window.BigInt")
    await page.reload()
    await expect(page.locator("#too-old")).to_contain_text(sentence)
    await expect(page.locator("main")).to_have_count(0)


@pytest.mark.skipif(not (ROOT / "node_modules" / "postcss").exists(), reason="needs `npm ci`")
async def test_the_check_of_the_floor_finds_what_is_too_new(tmp_path):
    (tmp_path / "a.js").write_text("a.findLast(b);structuredClone(c);Object.hasOwn(d);e.map(f)")
    (tmp_path / "a.css").write_text("a:has(b){height:1dvh;aspect-ratio:1;color:red}")
    files = tmp_path / "a.js", tmp_path / "a.css"
    status, _, errors = await run("node", ROOT / "scripts" / "check-floor.js", *files)
    found = [line.partition(" is not")[0] for line in errors.splitlines()]
    new = ["findLast()", "structuredClone()", "hasOwn()", ":has", "1dvh", "aspect-ratio"]
    assert (status, found) == (1, new)
