"""What goes wrong on game night, as the page meets it."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_server.store.database import FILE_NAME
from tests.support import lobby
from tests.support.commands import ended, hosting
from tests.support.games import new_table
from tests.support.servers import ADA, BO, put_in_store, serve, started_table, wire


@pytest.fixture
async def bad_link(relayed):
    """`relayed`, for tests in which attempts to reconnect may fail."""
    _, bo, _ = relayed
    yield relayed
    await bo.page.close()
    bo.forgive_lost_links()


async def test_after_a_kill_all_are_back_with_no_reload_and_no_second_draw(tmp_path, arrive):
    async with hosting(tmp_path) as (first, address):
        server = SimpleNamespace(port=urlsplit(address).port)
        async with wire(server) as raw:
            table = await started_table(raw, quick_start=True)
        ada = await arrive(server, f"?table={table}", tokens={table: ADA})
        watcher = await arrive(server, f"?table={table}")
        await ada.press("Draw a floe")
        drawn = await ada.page.locator(".in-hand").get_attribute("aria-label")
        await expect(ada.button("Undo")).to_have_count(0)
        first.kill()
        await ended(first)
    await expect(ada.page.get_by_role("alert")).to_have_text("Reconnecting…")
    async with hosting(tmp_path, "--port", server.port):
        await ada.use(ada.page.locator(".hex.marked").first)
        await expect(ada.page.locator(".in-hand")).to_have_attribute("aria-label", drawn)
        await ada.use(ada.page.locator("[data-step]"))
        await expect(watcher.page.locator(".floes .adrift")).to_have_count(13)
        for guest in (ada, watcher):
            await guest.page.close()
            guest.forgive_lost_links()


async def test_swallowed_traffic_is_noticed_within_the_limit_and_play_resumes(bad_link):
    relay, bo, ada = bad_link
    await bo.page.clock.install()
    await bo.page.reload()
    await bo.page.wait_for_selector(".decision.ours")
    relay.swallowing = True
    await bo.page.clock.fast_forward(10_000)
    await expect(bo.page.get_by_role("alert")).to_have_text("Reconnecting…")
    relay.cut()
    await bo.tap("J3")
    await ada.until(lambda: ada.choices)


async def test_a_page_that_was_frozen_wakes_in_its_seat_with_the_current_board(bad_link):
    relay, bo, ada = bad_link
    await bo.tap("J3")
    await bo.sees(1)
    phone = await bo.page.context.new_cdp_session(bo.page)
    await phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    relay.refusing = True
    relay.cut()
    await ada.until(lambda: ada.choices and ada.view.online == (0,))
    await ada.play("station J2")
    relay.refusing = False
    await phone.send("Page.setWebLifecycleState", {"state": "active"})
    await bo.sees(2)
    await expect(bo.prompt).to_contain_text("Your turn")
    assert await bo.explorers() == ["J2", "J3"]


async def test_a_step_that_was_overtaken_on_a_cut_link_is_visibly_dropped(bad_link, server):
    relay, bo, ada = bad_link
    relay.refusing = True
    relay.cut()
    await bo.tap("J3")
    await expect(bo.page.locator(".match")).to_have_attribute("aria-busy", "true")
    async with connect(server.url, token=BO) as other_tab:
        await other_tab.watch(ada.view.code)
        await other_tab.play("station J8")
    relay.refusing = False
    await bo.sees(1)
    await expect(bo.page.get_by_role("alert")).to_contain_text("It is Ada's decision")
    assert await bo.explorers() == ["J8"]


async def test_a_double_click_over_a_slow_link_is_one_step(bad_link):
    relay, bo, ada = bad_link
    slow = asyncio.Event()
    relay.delay = slow.wait
    await bo.page.locator('[data-hex="J3"]').dblclick()
    slow.set()
    await bo.sees(1)
    await ada.until(lambda: ada.choices)
    await ada.play("station J2")
    await bo.sees(2)
    await expect(bo.page.get_by_role("alert")).to_be_empty()
    assert await bo.explorers() == ["J2", "J3"]


@pytest.mark.parametrize("death", ["closed", "silent"])
async def test_a_seat_in_two_tabs_outlives_either(bad_link, server, arrive, death):
    relay, dying, ada = bad_link
    bo = await arrive(server, f"?table={ada.view.code}", tokens={ada.view.code: BO})
    await bo.page.wait_for_selector(".decision.ours")
    await expect(dying.page.locator(".decision.ours")).to_be_visible()
    relay.swallowing = True
    if death == "closed":
        await dying.page.close()
    await bo.tap("J3")
    await ada.until(lambda: ada.choices)
    assert ada.view.online == (0, 1)


async def test_on_the_hosts_own_screen_the_link_is_the_lans_and_is_copied(tmp_path, arrive):
    async with serve(tmp_path, public_url="http://192.168.1.5:8765/") as server:
        host = await arrive(server, origin=f"http://localhost:{server.port}/")
        await lobby.further(host)
        await host.press("Copy")
        selected = await host.page.evaluate("getSelection().toString()")
        assert selected == "http://192.168.1.5:8765/"
        await host.page.close()


async def test_a_damaged_game_says_so_offers_its_record_and_leaves_the_lobby(tmp_path, arrive):
    await put_in_store(tmp_path, new_table(quick_start=True))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE steps SET step = 'station A1' WHERE n = 2")
    async with serve(tmp_path) as server, connect(server.url) as other:
        guest = await arrive(server, "?table=TEST")
        await expect(guest.page.get_by_text("Table TEST is damaged")).to_be_visible()
        async with guest.page.expect_download():
            await guest.page.get_by_role("link", name="Save the record").click()
        assert await other.tables("playing") == []
        await guest.page.close()
