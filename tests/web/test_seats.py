"""A seat and a table stay their owner's, in the page."""

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.servers import ADA, BO


async def test_a_seat_that_is_handed_to_its_own_browser_outlives_the_tab(server, table, sit):
    bo = await sit(BO, device=PHONE)
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        await ada.act(requests.HandOver, 1, new := "the token of Bo's new device")
    await expect(bo.page.locator(".offer")).to_contain_text("moved to another device")
    for link in (f"?table={table}#seat={new}", ""):
        await bo.page.close()
        bo.page = await bo.page.context.new_page()
        await bo.page.goto(bo.origin + link)
        if not link:
            await bo.use(bo.page.get_by_role("button", name="Back to your game"))
        await expect(bo.prompt).to_contain_text("Your turn")


async def test_a_series_keeps_a_seat_for_whoever_skipped_a_game(server, table, sit):
    bo = await sit(BO, device=PHONE)
    await bo.page.goto(f"{bo.origin}?rules")
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        for seat in (0, 1):
            await ada.act(requests.Resign, seat)
            await ada.act(requests.Rematch)
            await ada.watch(ada.view.rematch)
            await ada.start()
        assert ada.view.clocks.running is None
        await bo.page.goto(f"{bo.origin}?table={ada.view.code}")
        await expect(bo.prompt).to_contain_text("Your turn")
        await ada.until(lambda: ada.view.clocks.running == 1)


async def test_a_rivals_rematch_is_announced_and_is_among_my_games(server, table, sit):
    bo = await sit(BO, device=PHONE)
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        await ada.act(requests.Resign, 0)
        await expect(bo.prompt).to_contain_text("Bo wins! Ada resigned.")
        await ada.act(requests.Rematch)
        await expect(bo.page.locator(".news-flash")).to_contain_text("Ada asks for a rematch.")
        await bo.use(bo.page.get_by_role("link", name="To the lobby"))
        await lobby.further(bo)
        await expect(bo.page.locator(f'a[href$="{ada.view.rematch}"]')).to_contain_text("Return")


async def test_a_visitor_gives_a_name_and_the_player_decides_on_a_bots_seat(server, arrive):
    ada = await arrive(server, device=PHONE)
    await ada.press("Play against a bot")
    await ada.page.wait_for_selector(".match")
    visitor = await arrive(server, ada.page.url.removeprefix(ada.origin), device=PHONE)
    await visitor.press("Ask for its seat")
    await visitor.page.get_by_label("Your name").fill("Cy")
    await visitor.press("Ask for its seat")
    await expect(ada.page.locator(".offer")).to_contain_text("Cy asks to play in place of the bot")
    await ada.press("Let them", "Yes")
    await expect(visitor.page.locator(".name:has(.you) bdi")).to_have_text("Cy")

    await ada.press("Menu", "Rename")
    await ada.page.get_by_role("dialog").get_by_label("Your name").fill("Ada")
    await ada.press("Save")
    await expect(visitor.page.locator(".players bdi")).to_have_text(["Ada", "Cy"])


async def test_back_and_forward_while_offline_still_follows_the_table(relayed):
    relay, bo, _ = relayed
    await bo.use(bo.page.get_by_role("link", name="To the lobby"))
    await bo.use(bo.page.get_by_role("button", name="Back to your game"))
    await bo.sees(0)
    relay.refusing = True
    relay.cut()
    await expect(bo.page.get_by_role("alert")).to_have_text("Reconnecting…")
    await bo.page.go_back()
    await bo.page.wait_for_selector(".lobby")
    await bo.page.go_forward()
    await bo.page.wait_for_selector(".anteroom")
    relay.refusing = False
    await bo.page.wait_for_selector(".decision.ours")
    await bo.tap("J3")
    await bo.sees(1)
    bo.forgive_lost_links()


async def test_an_old_hosts_link_says_so_and_offers_nothing(server, arrive, table):
    guest = await arrive(server, f"?table={table}#host=the-token-of-another-server")
    await expect(guest.page.get_by_role("alert")).to_contain_text("out of date")
    await guest.press("Menu")
    await expect(guest.page.get_by_role("dialog")).to_contain_text("Share")
    await expect(guest.button("Close the table")).to_have_count(0)


async def test_whoever_is_removed_before_the_start_is_told(server, arrive):
    async with connect(server.url) as ada:
        bo = await arrive(server, f"?table={await ada.create(3, 'Ada')}", device=PHONE)
        await bo.press("Sit down")
        await bo.page.wait_for_selector(".you")
        await ada.vacate(1)
        await bo.page.reload()
        await expect(bo.page.locator(".offer")).to_have_text("You were removed from your seat.")
