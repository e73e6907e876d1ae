"""Club night, as its organiser, its guests and its TV see it."""

import asyncio

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol import events
from scripts.browser import FULL_HD, PHONE
from tests.support.browser import Typist, play_out
from tests.support.events import checked_in, end_round, organised, ranking, start_round, until

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "美玲", "志明")


async def check_in(guest, name, t):
    await guest.page.get_by_label(t("name.label")).fill(name)
    await guest.press(t("event.check_in"))
    await expect(guest.page.get_by_text(t("event.you.in"))).to_be_visible()


async def test_eleven_phones_and_a_tv_play_three_rounds_and_tap_nothing_but_their_games(
    server, arrive
):
    # With a second to a round, each game is one round of turns.
    async with organised(server.url, rounds=3, round_seconds=1) as event:
        television = (await arrive(server, "?tv", device=FULL_HD)).page
        await expect(television.locator(".check-in .code")).to_have_text(event.code)
        phones = {}
        for name in NAMES:
            language = "en" if name.isascii() else "zh-Hant"
            phones[name] = await arrive(
                server, f"?event={event.code}&lang={language}", device=PHONE
            )
            await check_in(phones[name], name, Catalogue(language))
        await expect(television.locator(".check-in li")).to_have_text(list(NAMES))
        for _ in range(3):
            await until(event, lambda view: view.draft)
            tables = await start_round(event)
            await expect(television.locator(".tile")).to_have_count(3)
            for code in tables:
                for number in event.view.pairings[code].entrants:
                    page = phones[event.view.entrants[str(number)].name].page
                    await page.wait_for_url(f"**/?table={code}")
                    await page.wait_for_selector(".players .you")
            await asyncio.gather(*(play_out(server, code, phones) for code in tables))
        await until(event, lambda view: view.status == "finished")
    assert sum(points for _, points in ranking(event)) == 11 * 3 * 6
    for page in (television, *(phone.page for phone in phones.values())):
        await expect(page.locator(".podium .step-1")).to_contain_text(ranking(event)[0][0])


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
async def test_an_organiser_runs_it_by_keyboard(server, arrive, language):
    t = Catalogue(language)
    organiser = await arrive(server, f"?events&lang={language}", kind=Typist)
    page = organiser.page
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
        await expect(page.locator(".podium .step-1")).to_contain_text("Bo")
        await organiser.press(t("event.add_final"), t("event.start.final"))
        await until(event, lambda view: view.played[-1].final)
        await organiser.press(t("event.delete"), t("common.yes"))
        await expect(page.locator(".standings")).to_have_count(0)
        await expect(page.locator(".card")).to_contain_text(event.code)


async def test_a_guest_is_called_from_any_screen_once_and_after_a_reload(server, arrive):
    async with organised(server.url) as event, checked_in(server.url, event, "Bo"):
        ada = await arrive(server, device=PHONE)
        await ada.use(ada.page.get_by_role("link", name="Tuesday"))
        await check_in(ada, "Ada", Catalogue("en"))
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


async def test_a_large_room_takes_turns_on_the_tv_and_no_board_covers_another(server, arrive):
    async with organised(server.url, seats=2) as event:
        for number in range(28):
            await event.connection.ask_club(events.CheckIn, event.code, f"{number:016}", "Guest")
        await start_round(event)
        page = (await arrive(server, f"?tv&event={event.code}", device=FULL_HD)).page
        await expect(page.locator(".tile")).to_have_count(7)
        await expect(page.get_by_role("region", name="Table 14")).to_be_visible()
    tiled = "async (all) => (await import('./src/tv/tiling.js')).tiled(...all)"
    for count in range(1, 13):
        for large in (-1, count - 1):
            boxes = await page.evaluate(tiled, [count, large, {"width": 1400, "height": 1000}, 0.8])
            spans = [(b["x"], b["x"] + b["width"], b["y"], b["y"] + b["height"]) for b in boxes]
            assert all(0 <= w < e <= 1400 and 0 <= n < s <= 1000 for w, e, n, s in spans)
            for index, (w, e, n, s) in enumerate(spans):
                assert all(
                    e <= w2 or e2 <= w or s <= n2 or s2 <= n for w2, e2, n2, s2 in spans[:index]
                )
            assert large < 1 or boxes[large]["width"] > boxes[0]["width"]
