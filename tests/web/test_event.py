"""Club night, as its organiser, its guests and its TV see it."""

import asyncio

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol import club
from scripts.browser import FULL_HD, PHONE
from tests.support.browser import Typist, play_out
from tests.support.club import ask
from tests.support.events import (
    checked_in,
    crowd_in,
    end_round,
    organised,
    play_turns,
    ranking,
    start_round,
    until,
)

ON_PHONES, OTHERS = ("Ada", "美玲"), ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "志明")


async def check_in(guest, name, t):
    await guest.page.get_by_label(t("name.label")).fill(name)
    await guest.press(t("event.check_in"))
    await expect(guest.page.get_by_text(t("event.you.in"))).to_be_visible()


async def attend(guest, seen):
    """Play each game, once the screens have been seen to show it."""
    async for table in guest.tables():
        await guest.connection.watch(table)
        await seen.acquire()
        await play_turns(guest.connection)


async def test_among_eleven_phones_and_a_tv_play_three_rounds_and_tap_nothing_but_their_games(
    server, arrive
):
    seen = asyncio.Semaphore(0)
    # With a second to a round, each game is one round of turns.
    async with (
        organised(server.url, rounds=3, round_seconds=1) as event,
        checked_in(server.url, event, *OTHERS) as others,
        asyncio.TaskGroup() as group,
    ):
        for each in others:
            group.create_task(attend(each, seen))
        television = (await arrive(server, "?tv", device=FULL_HD)).page
        await expect(television.locator(".check-in .code")).to_have_text(event.code)
        phones = {}
        for name in ON_PHONES:
            language = "en" if name.isascii() else "zh-Hant"
            phones[name] = await arrive(
                server, f"?event={event.code}&lang={language}", device=PHONE
            )
            await check_in(phones[name], name, Catalogue(language))
        await expect(television.locator(".checked-in li")).to_have_text([*OTHERS, *ON_PHONES])
        for _ in range(3):
            await until(event, lambda view: view.draft)
            tables = await start_round(event)
            await expect(television.locator(".tile .board")).to_have_count(3)
            for code in tables:
                for number in event.view.pairings[code].entrants:
                    if phone := phones.get(event.view.entrants[str(number)].name):
                        await phone.page.wait_for_url(f"**/?table={code}")
                        await phone.page.wait_for_selector(".players .you")
            for _ in others:
                seen.release()
            await asyncio.gather(*(play_out(server, code, phones) for code in tables))
        await until(event, lambda view: view.status == "finished")
    assert sum(points for _, points in ranking(event)) == 11 * 3 * 6
    for page in (television, *(phone.page for phone in phones.values())):
        podium = page.locator(".event .rostrum .top, .studio .rostrum .top")
        await expect(podium).to_contain_text(ranking(event)[0][0])


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
async def test_an_organiser_runs_it_by_keyboard(server, arrive, language):
    t = Catalogue(language)
    organiser = await arrive(server, f"?events&lang={language}", kind=Typist)
    page = organiser.page
    await page.get_by_label(t("name.label")).fill("Olga")
    await page.get_by_label(t("event.new.name")).fill("<b>Tuesday")
    await organiser.press(t("event.new.create"))
    await expect(page.locator("h1")).to_have_text("<b>Tuesday")
    async with (
        connect(server.url) as connection,
        follow_event(connection, page.url.rpartition("=")[2]) as event,
        checked_in(server.url, event, "Ada", "Bo", "Cy"),
    ):
        await page.reload()
        await organiser.press(t("event.set", name="Cy"), t("event.set.resting"))
        await until(event, lambda view: [*map(len, view.draft)] == [2])
        (before,) = event.view.draft
        await expect(page.locator(".draft button")).to_have_count(2)
        await organiser.press("Ada", "Bo")
        await until(event, lambda view: view.draft == (before[::-1],))
        await organiser.press(t("event.start", round=1), t("event.end_table"), t("common.yes"))
        await organiser.use(page.locator("summary", has_text=t("event.round", round=1)))
        await organiser.press(t("event.correct"))
        for name, place in (("Ada", 2), ("Bo", 1)):
            await page.get_by_role("group", name=name).get_by_label(t(f"place.{place}")).press(" ")
        await organiser.press(t("event.correct.save"))
        await organiser.use(page.locator("summary", has_text=t("event.more")))
        await organiser.press(t("event.finish"), t("common.yes"))
        await expect(page.locator(".rostrum .top")).to_contain_text("Bo")
        await organiser.press(t("event.add_final"), t("event.start.final"))
        await until(event, lambda view: view.played[-1].final)
        await organiser.press(t("event.delete"), t("common.yes"))
        await expect(page.locator(".standings")).to_have_count(0)
        await expect(page.locator(".card")).to_contain_text(event.code)


async def test_a_guest_is_called_from_any_screen_once_and_after_a_reload(server, arrive):
    async with organised(server.url) as event, checked_in(server.url, event, "Bo"):
        ada = await arrive(server, device=PHONE)
        await ada.page.get_by_label("Your name").fill("Ada")
        await ada.use(ada.page.get_by_role("button", name="Join Tuesday"))
        await expect(ada.page.get_by_text("You are in.")).to_be_visible()
        await ada.page.goto(f"{ada.origin}?rules")
        (code,) = await start_round(event)
        await ada.page.wait_for_url(f"**/?table={code}")
        await ada.use(ada.page.locator(".event-badge"))
        await ada.page.reload()
        await expect(ada.page.locator(".event .primary")).to_have_text("To your table")
        await end_round(event)
        await expect(ada.page.locator(".event")).to_contain_text("table 1, with Bo")
        await ada.press("Leave the event", "Yes")
        await until(event, lambda view: not view.draft)


async def test_a_large_room_takes_turns_on_the_tv(server, arrive):
    async with organised(server.url, seats=2) as event:
        await crowd_in(event, 28)
        await start_round(event)
        page = (await arrive(server, "?rules", device=FULL_HD)).page
        await page.clock.install()
        await page.goto(page.url.replace("?rules", f"?tv&event={event.code}"))
        await expect(page.locator(".tile .board")).to_have_count(7)
        await page.clock.run_for(20_000)
        await expect(page.get_by_role("region", name="Table 14")).to_be_visible()


async def test_a_phone_in_a_large_room_shows_the_leaders_and_itself_until_asked(server, arrive):
    async with organised(server.url, seats=2) as event:
        await crowd_in(event, 28)
        tokens = {event.code: f"{27:016}"}
        guest = await arrive(server, f"?event={event.code}", device=PHONE, tokens=tokens)
        rows = guest.page.locator(".standings tbody tr")
        await expect(rows).to_have_count(21)
        await expect(rows.last).to_have_class("own")
        await guest.press("Show all 28, and their tables")
        await expect(rows).to_have_count(28)


async def test_an_organiser_can_mend_a_slip_hand_over_and_use_another_device(server, arrive):
    t = Catalogue("en")
    organiser = await arrive(server, "?events", device=PHONE)
    page = organiser.page
    await page.get_by_label(t("name.label")).fill("Ada")
    button = await organiser.button(t("event.new.create")).bounding_box()
    assert button["y"] + button["height"] <= 640
    await organiser.press(t("event.new.create"), t("event.check_in.as", name="Ada"))
    async with (
        connect(server.url, token=server.host_token) as host,
        follow_event(host, page.url.rpartition("=")[2]) as event,
        checked_in(server.url, event, "Bo") as (bo,),
    ):
        # At another port a browser has nothing but its cookie.
        await page.evaluate("localStorage.clear(), sessionStorage.clear()")
        await page.reload()
        await organiser.use(page.locator("summary", has_text=t("event.more")))
        await page.get_by_label(t("event.new.name")).fill("Tuesday")
        await page.keyboard.press("Enter")
        await expect(page.locator("h1")).to_have_text("Tuesday")
        await page.get_by_role("button", name=t("event.add_round")).dblclick(delay=60)
        await expect(page.locator(".event")).to_contain_text("Rounds: 4")
        await page.get_by_role("button", name=t("event.drop_round")).press("Enter")
        await expect(page.locator(".event")).to_contain_text("Rounds: 3")
        await page.get_by_role("button", name=t("event.share")).press("Enter")
        link = await page.get_by_label(t("event.private_link")).input_value()
        await page.close()

        heir = await arrive(server, link[link.index("?") :], device=PHONE)
        await heir.press(t("event.start", round=1))
        await bo.connection.until(lambda: bo.role.table)
        await ask(host, club.DeleteTables, (bo.role.table,))
        await until(event, lambda view: view.draft)
        await heir.use(heir.page.locator("summary", has_text=t("event.round", round=1)))
        await expect(heir.page.locator("details .pairings")).to_contain_text(t("event.void"))
        await expect(heir.page.get_by_role("link", name=t("event.replay"))).to_have_count(0)
        await expect(heir.page.get_by_role("link", name=t("event.json"))).to_be_visible()
