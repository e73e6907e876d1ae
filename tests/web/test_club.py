import asyncio
import re

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.terminal.words import Words
from iceflow_protocol import club, requests
from scripts.browser import PHONE
from tests.support.browser import Typist
from tests.support.club import ask, players, ratings, seated, won_by
from tests.support.relay import relay_to

both_languages = pytest.mark.parametrize("language", ["en", "zh-Hant"])


async def link(guest, name):
    await guest.use(guest.page.get_by_role("link", name=name).first)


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
        await expect(ada.page.get_by_text(t("rated.all"))).to_be_visible()
        await ada.press(t("seating.sit"))
        await bo.until(lambda: bo.view.status == "playing")
        await bo.act(requests.Resign, 0)
        places = ada.page.get_by_role("list", name=t("ending.places")).get_by_role("listitem")
        await expect(places).to_contain_text([f"{t('place.1')}", f"{t('place.2')}"])
        await expect(places).to_contain_text(["Ada", "Bo"])

        code = await bo.create(2, "Bo", start_when_full=True)
        await ada.page.goto(f"{ada.origin}?table={code}")
        await ada.press(t("seating.sit_as", name="Ada"))
        await ada.page.wait_for_selector(".players .you")
        await ada.page.goto(ada.origin)
        await link(ada, t("lobby.you"))
        await ada.page.get_by_label(t("account.pin"), exact=True).fill("2468")
        await ada.press(t("common.save"))
        await expect(ada.page.get_by_text(t("account.pin_saved"))).to_be_visible()

        again = await arrive(new_address, f"?lang={language}", device=PHONE)
        await again.press(t("return.before"), "Ada")
        for pin in ("1111", "2468"):
            await again.page.get_by_label(t("account.pin"), exact=True).fill(pin)
            await again.press(t("door.enter"))
            await again.page.wait_for_selector("dialog .caution" if pin == "1111" else ".me")
        await expect(again.page.locator(".me")).to_contain_text(f"{(await ratings(bo))['Ada'][0]}")
        await again.use(again.page.locator(f'.tables a[href="?table={code}"]').first)
        await expect(again.page.locator(".players li:has(.you)")).to_contain_text("Ada")
        await again.page.close()


@both_languages
async def test_the_hosts_tap_lets_a_player_back_into_a_running_game(server, arrive, language):
    t = Words(language)
    async with players(server.url, "Ada", "Bo") as (ada, bo):
        code = await seated(ada, bo)
    phone = await arrive(server, f"?table={code}&lang={language}", device=PHONE)
    host = await host_at(server, arrive, language, kind=Typist)
    await phone.press(t("return.seat"), "Ada", t("return.ask_host"))
    number = await phone.page.locator(".claim").inner_text()
    await expect(host.page.locator(".claims")).to_contain_text(number)
    await host.press(t("host.let_in"), t("common.yes"))
    await phone.page.wait_for_selector(".decision.ours")


async def test_a_qr_codes_link_adds_a_device_and_erasing_signs_both_out(server, arrive):
    laptop = await arrive(server)
    await laptop.page.get_by_label("Your name").fill("Adda")
    await laptop.press("Make a table", "Rename")
    await laptop.page.get_by_label("Your name").fill("<b>Ada</b>")
    await laptop.page.keyboard.press("Enter")
    await expect(laptop.page.locator(".seats .name").first).to_contain_text("<b>Ada</b>")
    await laptop.page.goto(laptop.origin)
    await link(laptop, "You are")
    await laptop.press("Add a device")
    await laptop.page.wait_for_selector(".qr")
    private = await laptop.page.get_by_label("Private").input_value()
    phone = await arrive(server, f"#{private.partition('#')[2]}", device=PHONE)
    await expect(phone.page.locator(".me")).to_contain_text("<b>Ada</b>")
    assert "#" not in phone.page.url
    await laptop.press("Erase me", "Yes")
    for guest in (laptop, phone):
        await expect(guest.page.get_by_label("Your name")).to_have_value("")


@both_languages
async def test_the_ratings_lead_to_a_player_a_rivalry_and_a_game(server, arrive, language):
    t = Words(language)
    async with players(server.url, "Ada", "Bo", "Cy") as (ada, bo, cy):
        wanted, _ = await won_by(ada, cy), await won_by(ada, bo)
    guest = await arrive(server, f"?lang={language}", kind=Typist)
    await link(guest, t("lobby.ratings"))
    first = guest.page.locator(".leaderboard tbody tr").first
    await expect(first).to_contain_text("Ada")
    await expect(first.get_by_role("img", name=t("club.provisional"))).to_be_visible()
    await expect(guest.page.locator(".yardstick")).to_have_count(3)
    await link(guest, "Ada")
    await expect(guest.page.locator(".games li")).to_have_count(2)
    await guest.use(guest.page.locator("tr", has_text="Cy").get_by_role("link", name="1"))
    await expect(guest.page.get_by_label(t("club.opponent"))).to_have_value("Cy")
    await expect(guest.page.locator(".games li")).to_have_count(1)
    await link(guest, wanted)
    await guest.page.wait_for_selector(".match")


@both_languages
async def test_the_host_tidies_up_and_is_asked_before_anything_goes(server, arrive, language):
    t = Words(language)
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
        await host.press(t("host.erase"), t("common.yes"))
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
