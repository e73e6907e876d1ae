"""The TV shows what the room cares about, untouched."""

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import club, events, requests
from scripts.browser import FULL_HD
from tests.support.club import ask, players, seated
from tests.support.events import crowd_in, end_round, organised, start_round

QUICK = {"quick_start": True, "start_when_full": True}


async def test_it_shows_a_tables_code_then_its_game_and_drops_the_code_at_the_end(server, arrive):
    page = (await arrive(server, "?tv")).page
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", **QUICK)
        await expect(page.locator(".gathering .code")).to_have_text(code)
        await expect(page.locator(".sample .explorer")).to_have_count(6)
        await ada.act(requests.SetSeat, 0, language="zh-Hant")
        await expect(page.locator(".sample p [lang=zh-Hant]")).to_be_visible()
        await ada.add_bot()
        await expect(page.locator(".on-air bdi")).to_have_count(2)
        await expect(page.locator(".race")).not_to_contain_text("%")
        await page.get_by_role("button", name="Chances").click()
        await expect(page.locator(".race")).to_contain_text("%")
        await ada.act(requests.Resign, ada.seats[0])
        await expect(page.locator(".rostrum .top")).to_contain_text("Walrus")
        await expect(page.locator(".awards li")).to_have_count(2)
        await expect(page.locator(".join-code .code")).to_be_empty()


async def test_a_stray_bot_game_gives_way_to_people_and_their_games_share_the_screen(
    server, arrive
):
    async with players(server.url, "Stray", "Ada", "Bo", "Cy", "Di") as (stray, *four):
        await stray.create(2, "Stray", **QUICK)
        await stray.add_bot()
        page = (await arrive(server, "?tv", device=FULL_HD)).page
        await expect(page.locator(".broadcast")).to_contain_text("Stray")
        first = await seated(*four[:2])
        await expect(page.locator(".broadcast")).to_contain_text("Ada")
        second = await seated(*four[2:])
        await expect(page.locator(".tile .label")).to_have_text([first, second])
        await four[2].act(requests.Resign, four[2].seats[0])
        await expect(page.locator(".tile.over .active")).to_contain_text("Di")
        await expect(page.locator(".spoken-of")).to_contain_text("Di wins!")
        size = "(caption) => parseFloat(getComputedStyle(caption).fontSize)"
        assert await page.locator(".spoken-of .told").evaluate(size) >= 48


async def test_a_tv_that_was_sent_to_a_table_keeps_its_result_and_follows_its_rematches(
    server, arrive
):
    async with (
        players(server.url, "Ada", "Bo", "Cy", "Di") as (ada, bo, cy, di),
        connect(server.url, token=server.host_token) as host,
    ):
        first = await seated(ada, bo)
        await bo.act(requests.Resign, bo.seats[0])
        await seated(cy, di)
        page = (await arrive(server, f"?table={first}&tv")).page
        await expect(page.locator(".rostrum .top")).to_contain_text("Ada")
        for each in (ada, bo):
            await each.act(requests.Rematch)
        await ada.until(lambda: ada.view.rematch)
        second = ada.view.rematch
        for each in (ada, bo):
            await each.watch(second)
        await ada.start()
        await ada.act(requests.Resign, ada.seats[0])
        await expect(page.locator(".rostrum .top")).to_contain_text("Bo")
        await ask(host, club.DeleteTables, (first, second))
        await expect(page.locator(".broadcast")).to_contain_text("Cy")


async def test_a_podium_outlasts_a_trial_event_and_a_reload_and_a_deletion_strands_nobody(
    server, arrive
):
    async with organised(server.url, rounds=1) as event:
        await crowd_in(event, 2)
        async with organised(server.url, name="Trial"):
            page = (await arrive(server, "?tv")).page
            await expect(page.locator(".check-in .code")).to_have_text(event.code)
            await start_round(event)
            await expect(page.locator(".broadcast .round-of")).to_contain_text("Tuesday")
            await end_round(event)
            await page.reload()
            await expect(page.locator(".studio .rostrum")).to_contain_text("Guest")
            pinned = (await arrive(server, f"?event={event.code}&tv")).page
            await expect(pinned.locator("h1")).to_have_text("Tuesday")
            await event.act(events.DeleteEvent)
            for each in (page, pinned):
                await expect(each.locator("h1")).to_have_text("Trial")
