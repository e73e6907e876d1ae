import asyncio
import re

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.terminal.words import Words
from iceflow_protocol import club, requests
from iceflow_server.bots.play import LADDER
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.browser import Typist
from tests.support.club import ask, players, ratings, seated, won_by
from tests.support.node import evaluate
from tests.support.relay import relay_to
from tests.support.servers import serve

both_languages = pytest.mark.parametrize("language", ["en", "zh-Hant"])


async def link(guest, name):
    await guest.use(guest.page.get_by_role("link", name=name).first)


async def own_page(guest, t, name):
    await guest.page.goto(guest.origin)
    # By key, since a call to a table may move it from under a finger.
    await guest.page.locator(".me").press("Enter")
    await link(guest, t("who.page", name=name))


async def host_at(server, arrive, language="en", **options):
    return await arrive(server, f"?host&lang={language}#host={server.host_token}", **options)


@both_languages
async def test_a_newcomer_is_rated_and_comes_back_at_a_new_address_by_a_pin(
    server, arrive, language
):
    t = Words(language)
    async with players(server.url, "Bo") as (bo,), relay_to(server) as new_address:
        await bo.create(2, "Bo", start_when_full=True)
        ada = await arrive(server, f"?table={bo.view.code}&lang={language}", device=PHONE)
        await ada.page.get_by_label(t("name.label")).fill("Ada")
        await ada.press(t("seating.sit"))
        await bo.until(lambda: bo.view.status == "playing")
        await bo.act(requests.Resign, 0)
        await ada.press(t("pin.set"))
        await ada.page.get_by_label(t("account.pin"), exact=True).fill("2468")
        await ada.press(t("common.save"))
        await expect(ada.page.get_by_text(t("account.pin_saved"))).to_be_visible()
        await ada.use(ada.page.get_by_role("link", name=t("ending.lobby")).first)
        rating = f"{(await ratings(bo))['Ada'][0]}"
        await expect(ada.page.locator(".me")).not_to_contain_text(rating)
        await ada.use(ada.page.locator(".me"))
        await expect(ada.page.locator(".who")).to_contain_text(rating)

        code = await bo.create(2, "Bo", start_when_full=True)
        await ada.page.goto(f"{ada.origin}?table={code}")
        await ada.press(t("seating.sit_as", name="Ada"))
        await ada.page.wait_for_selector(".players .you")

        again = await arrive(new_address, f"?lang={language}", device=PHONE)
        await lobby.give_name(again, "ada")
        await again.press(t("lobby.together"))
        for pin in ("1111", "2468"):
            await again.page.get_by_label(t("account.pin"), exact=True).fill(pin)
            await again.press(t("door.enter"))
            await again.page.wait_for_selector("dialog .caution" if pin == "1111" else ".company")
        await again.page.goto(f"{again.origin}?table={code}")
        await expect(again.page.locator(".players li:has(.you)")).to_contain_text("Ada")
        await again.page.close()


async def test_a_host_who_is_playing_lets_a_player_back_in_across_a_restart(tmp_path, arrive):
    async with relay_to(None) as relay:
        async with serve(tmp_path) as server, players(server.url, "Ada", "Bo") as (ada, bo):
            code, relay.target = await seated(ada, bo), server.port
            phone = await arrive(relay, f"?table={code}", device=PHONE)
            host = await arrive(relay, f"?table={code}#host={server.host_token}", kind=Typist)
            await host.page.wait_for_selector(".match")
            await phone.press("Is a seat here yours?", "Ada", "Ask the host")
            number = await phone.page.locator(".claim").inner_text()
            await expect(host.page.locator(".claims")).to_contain_text(number)
        await expect(phone.page.get_by_role("alert")).to_have_text("Reconnecting…")
        async with serve(tmp_path) as server:
            relay.target = server.port
            await expect(phone.page.get_by_role("alert")).to_have_text("")
            await host.press("Let them in", "Yes")
            await phone.page.wait_for_selector(".decision.ours")
            await expect(host.page.locator(".claims")).to_have_text("")
            for guest in (phone, host):
                await guest.page.close()
                guest.forgive_lost_links()


async def test_a_link_adds_a_device_which_can_be_removed_and_erasing_signs_all_out(server, arrive):
    t, laptop = Words("en"), await arrive(server)
    await lobby.gather(laptop, "Adda")
    await own_page(laptop, t, "Adda")
    await laptop.press("Change my name")
    await expect(laptop.page.get_by_role("dialog")).to_contain_text("All of Adda's games")
    await laptop.page.get_by_label("New name").fill("<b>Ada</b>")
    await laptop.page.keyboard.press("Enter")
    await expect(laptop.page.locator("h1")).to_have_text("<b>Ada</b>")
    await laptop.press("Add a device")
    private = await laptop.page.get_by_label("Private").input_value()
    phone = await arrive(server, f"#{private.partition('#')[2]}", device=PHONE)
    await expect(phone.page.locator(".me")).to_contain_text("<b>Ada</b>")
    assert "#" not in phone.page.url
    await expect(laptop.page.locator(".devices li")).to_contain_text(["This device", "Last seen"])
    await laptop.press("Remove", "Yes")
    await expect(phone.page.get_by_label("Your name")).to_have_value("")
    await laptop.page.get_by_label("PIN", exact=True).fill("2468")
    await laptop.page.keyboard.press("Enter")
    await expect(laptop.page.get_by_text("Your PIN is saved.")).to_be_visible()
    await laptop.press("Erase me", "Yes")
    for pin in ("1111", "2468"):
        await laptop.page.get_by_label("Your current PIN").fill(pin)
        await laptop.page.keyboard.press("Enter")
        if pin == "1111":
            await expect(laptop.page.get_by_role("dialog")).to_contain_text("That is not")
    await expect(laptop.page.get_by_label("Your name")).to_have_value("")


@both_languages
async def test_a_shared_tablet_asks_who_is_playing_and_gives_nobody_anothers_seat(
    server, arrive, language
):
    t = Words(language)
    async with players(server.url, "Cy") as (cy,):
        code = await cy.create(2, "Cy", start_when_full=True)
        tablet = await arrive(server, f"?table={code}&lang={language}", device=PHONE)
        page = tablet.page
        await page.get_by_label(t("name.label")).fill("Ada")
        await tablet.press(t("seating.sit"))
        await page.wait_for_selector(".players .you")
        await page.goto(tablet.origin)
        await page.wait_for_selector(".call")
        await tablet.use(page.locator(".me"))
        await tablet.press(t("who.else"))
        await page.get_by_label(t("name.label")).fill("Bo")
        await tablet.press(t("who.play"))
        await expect(page.locator(".me")).to_contain_text("Bo")
        await page.goto(f"{tablet.origin}?table={code}")
        await expect(page.locator(".doorstep")).to_contain_text(t("who.seat", name="Ada"))
        assert (await page.locator(".players .you").count(), cy.view.seats[1].name) == (0, "Ada")
        await tablet.press(t("who.i_am", name="Ada"))
        await page.wait_for_selector(".decision.ours")


async def test_a_double_tap_on_a_slow_link_seats_a_new_guest_and_asks_for_no_pin(server, arrive):
    async with players(server.url, "Bo") as (bo,), relay_to(server) as relay:
        ada = await arrive(relay, f"?table={await bo.create(3, 'Bo')}", device=PHONE)
        await ada.page.get_by_label("Your name").fill("Ada")
        relay.delay = (passing := asyncio.Event()).wait
        await ada.button("Sit down").evaluate("button => (button.click(), button.click())")
        passing.set()
        await ada.page.wait_for_selector(".company .you")
        await bo.act(requests.AddBot)
        await expect(ada.page.locator(".company .empty")).to_have_count(0)
        assert await ada.page.get_by_role("dialog").count() == 0
        await ada.page.close()


async def test_a_player_is_still_known_after_the_browser_erases_its_storage(server, arrive):
    ada = await arrive(server, device=PHONE)
    await ada.page.wait_for_selector(".together:enabled")
    async with ada.page.expect_response("**/secrets"):
        await lobby.gather(ada, "Ada")
    await ada.page.evaluate("() => (localStorage.clear(), sessionStorage.clear())")
    await ada.page.reload()
    await expect(ada.page.locator(".company li:has(.you)")).to_contain_text("Ada")
    assert await ada.page.evaluate("document.cookie") == ""


@both_languages
async def test_the_ratings_lead_to_a_player_a_rivalry_and_a_game(server, arrive, language):
    t = Words(language)
    async with players(server.url, "Ada", "Bo", "Cy") as (ada, bo, cy):
        wanted, _ = await won_by(ada, cy), await won_by(ada, bo)
    guest = await arrive(server, f"?lang={language}", kind=Typist)
    await lobby.further(guest, "ratings")
    first = guest.page.locator(".leaderboard tbody tr").first
    await expect(first).to_contain_text("Ada")
    await expect(first.get_by_role("img", name=t("club.provisional"))).to_be_visible()
    await expect(guest.page.locator(".yardstick")).to_have_count(len(LADDER))
    await link(guest, "Ada")
    await expect(guest.page.locator(".games li")).to_have_count(2)
    await guest.use(guest.page.locator("tr", has_text="Cy").get_by_role("link", name="1"))
    await expect(guest.page.get_by_label(t("club.opponent"))).to_have_value("Cy")
    await expect(guest.page.locator(".games li")).to_have_count(1)
    await link(guest, wanted)
    await guest.page.wait_for_selector(".match")


async def test_the_host_tidies_up_and_is_asked_before_anything_goes(server, arrive):
    t = Words(language := "zh-Hant")
    async with players(server.url, "Ada", "Bo", "Ada phone", "Rude") as (ada, bo, twin, rude):
        await won_by(twin, bo)
        doomed = [await won_by(rude, bo), await seated(rude, ada)]
        host = await host_at(server, arrive, language, device=PHONE)
        page = host.page
        await expect(page.locator("tr", has_text="Rude")).to_contain_text(doomed[1])
        await asyncio.gather(ada.unwatch(), bo.unwatch(), rude.unwatch())

        await host.press(t("host.tables"))
        for code in doomed:
            await host.use(page.get_by_role("checkbox", name=code))
        await host.press(t("host.delete", count=2))
        assert "Rude" in await ratings(bo)
        await host.press(t("common.yes"))
        await expect(page.locator(".games li")).to_have_count(1)

        await host.press(t("host.players"), t("host.manage.named", name="Ada phone"))
        await page.get_by_label(t("host.same_as")).select_option(label="Ada")
        await host.press(t("host.merge"), t("common.yes"))
        await expect(page.locator("dialog")).to_have_count(0)
        assert (await ratings(bo)).keys() == {"Ada", "Bo"}
        await host.press(t("host.manage.named", name="Rude"))
        await page.get_by_label(t("host.name"), exact=True).fill("Kind")
        await host.press(t("menu.rename"), t("host.ban"), t("common.yes"))
        await expect(host.button(t("host.unban"))).to_be_visible()
        player = (await ask(rude, club.Identify)).player
        assert (player.name, player.banned) == ("Kind", True)
        await host.press(t("host.unban"), t("host.expel"), t("common.yes"))
        await expect(page.locator("dialog")).to_have_count(0)
        you = await ask(rude, club.Identify)
        assert (you.player, you.barred) == (None, True)
        await host.press(t("host.unban"))
        await expect(page.locator(".seats li")).to_have_count(2)

    await host.press(t("host.server"))
    await page.get_by_label(t("host.password")).fill("walrus")
    await host.press(t("common.save"))
    await expect(page.get_by_label(t("host.new_password"))).to_be_visible()
    await page.reload()
    await host.press(t("host.server"))
    await host.pick(t("new.starter.vote"))
    await expect(page.get_by_text(t("host.saved"))).to_be_visible()
    async with connect(server.url, password="walrus") as guest:
        assert "vote" in [offer.values[0] for offer in guest.server.offers]
    async with page.expect_download() as download:
        await host.press(t("host.backup"))
    assert (await (await download.value).path()).read_bytes().startswith(b"PK")


async def test_an_erased_players_lines_leave_the_pages_that_show_them(server, arrive):
    async with players(server.url, "Rude", "Bo") as (rude, bo):
        watcher = await arrive(server, f"?table={await seated(rude, bo)}")
        await watcher.press("Chat")
        await rude.act(requests.Say, "Rude words")
        await expect(watcher.page.get_by_role("log").last).to_contain_text("Rude words")
        await ask(rude, club.Erase)
        await expect(watcher.page.get_by_role("log").last).to_have_text(re.compile(r"^\?\W+$"))


async def test_the_hosts_page_shows_a_guest_nothing(server, arrive):
    guest = await arrive(server, "?host#host=a-guess")
    await expect(guest.page.locator("main")).to_contain_text("Only the server's host")


async def test_a_device_is_called_by_its_system_and_its_browser():
    safari = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/605.1.15"
    chrome = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36"
    cases = {
        (f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) {safari}", 5): "iPhone, Safari",
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {safari}", 5): "iPad, Safari",
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {safari}", 0): "Mac, Safari",
        (f"Mozilla/5.0 (Linux; Android 10; K) {chrome}", 5): "Android, Chrome",
        (f"Mozilla/5.0 (Windows NT 10.0; Win64; x64) {chrome} Edg/120.0", 0): "Windows, Edge",
        ("Lynx/2.9", 0): None,
    }
    script = """async (cases) => {
      const { deviceLabel } = await import("./net/device.js");
      return cases.map((each) => deviceLabel(...each));
    }"""
    assert await evaluate(script, list(cases)) == list(cases.values())
