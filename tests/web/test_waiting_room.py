"""What is set in the waiting room, and several people at one screen."""

import asyncio

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.servers import ADA, BO

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}


async def test_a_guest_sets_their_seat_from_its_figure_and_keeps_the_look(server, arrive):
    async with connect(server.url) as ada:
        bo = await arrive(server, f"?table={await ada.create(None, 'Ada')}", device=SMALL)
        await bo.press("Sit down", "Set Explorer's figure and help")
        await expect(bo.page.get_by_role("radio", name="orange")).to_be_disabled()
        for option in ("Crown", "red", "One", "On"):
            await bo.pick(option)
            await expect(bo.page.get_by_role("radio", name=option, exact=True)).to_be_checked()
            await ada.until(lambda: ada.view.figures[1] == 4)
        await expect(bo.button("Done")).to_be_in_viewport(ratio=1)
        await bo.press("Done")
        await expect(bo.page.locator(".aids > span")).to_have_count(2)
        await ada.until(lambda: ada.view.seats[1].guide)
        assert (ada.view.seats[1].head_start, ada.view.languages) == (1, ("en",))

        await ada.act(requests.SetOptions, {"board": "narrows"})
        await expect(bo.page.locator(".terms p")).to_contain_text("Just changed · The short game")
        await bo.follow(f"?table={await ada.create(None, 'Ada')}")
        await bo.press("Sit down")
        await ada.until(lambda: ada.view.seats[1].name)
        assert (ada.view.colours[1], ada.view.figures[1]) == (5, 4)


async def test_a_makers_next_table_is_as_long_as_their_last(server, arrive):
    ada = await arrive(server, device=SMALL)
    full, short = (ada.page.locator(".terms input").nth(n) for n in range(2))
    code = await lobby.gather(ada, "Ada")
    await expect(full).to_be_checked()
    await ada.use(short)
    await ada.press("Add a bot", "Start the game")
    await ada.page.wait_for_selector(".match")
    await ada.follow("./")
    assert await lobby.gather(ada) != code
    await expect(short).to_be_checked()


async def test_a_shared_screen_turns_to_whoever_decides_and_has_no_chat(server, arrive):
    async with connect(server.url, token=ADA) as ada:
        code = await ada.create(None, "Ada")
        both = await arrive(server, f"?table={code}", device=SMALL, tokens={code: ADA})
        page = both.page
        await page.wait_for_selector(".company .you")
        await lobby.share_screen(both, "Mei")
        await both.press("Set Mei's figure and help")
        await both.pick("繁體中文")
        await both.pick("Across")
        await ada.until(lambda: ada.view.languages == ("en", "zh-Hant"))
        await both.press("Done", "Start the game")
        # The last seat is the first to place an explorer.
        await page.wait_for_selector(".whose-screen.colour-1")
        await expect(both.prompt).to_contain_text("Mei，輪到你了。")  # noqa: RUF001
        await expect(page.locator(".to-chat, .chat")).to_have_count(0)

        async def controls_are_above_the_board():
            boxes = [await page.locator(each).bounding_box() for each in (".decision", ".board")]
            return boxes[0]["y"] < boxes[1]["y"]

        assert await controls_are_above_the_board()
        await ada.until(lambda: ada.choices)
        await asyncio.gather(
            page.wait_for_selector(".whose-screen:has-text('Over to Ada')"),
            ada.play(ada.choices[0].step),
        )
        assert not await controls_are_above_the_board()

        await ada.act(requests.Resign, 1)
        await expect(page.locator(".even")).to_contain_text("A head start for Mei?")
        await both.press("Yes, rematch")
        await expect(page.locator(".players li:has(.aids)")).to_contain_text("Mei")


async def test_three_play_on_when_the_fourth_has_gone_home(server, arrive):
    async with connect(server.url, token=ADA) as ada, connect(server.url, token=BO) as bo:
        code = await ada.create(4, "Ada", start_when_full=True, quick_start=True)
        await bo.join(code, "Bo")
        await ada.add_bot()
        await ada.add_bot()
        await ada.act(requests.Close)
    guest = await arrive(server, f"?table={code}", device=SMALL, tokens={code: ADA})
    await guest.press("Rematch", "Play without Bo", "Start the game")
    await expect(guest.page.locator(".players li")).to_have_count(3)
