"""Life at a table, through the page."""

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from tests.support import lobby
from tests.support.servers import ADA, BO


async def test_a_draw_is_offered_declined_offered_again_and_accepted(sit):
    ada, bo = await sit(ADA), await sit(BO)
    await ada.press("Menu", "Offer a draw", "Yes")
    await bo.press("Decline")
    await expect(ada.page.locator(".news-flash")).to_contain_text("Bo declined the draw.")
    await expect(ada.page.locator(".offer")).to_have_count(0)
    await ada.press("Menu", "Offer a draw", "Yes")
    await bo.press("Accept", "Yes")
    await expect(bo.prompt).to_contain_text("The game is drawn. The players agreed")


async def test_after_a_resignation_both_go_to_the_rematch_in_their_seats(sit):
    ada, bo = await sit(ADA), await sit(BO)
    await ada.press("Menu", "Resign", "Yes")
    await expect(bo.prompt).to_contain_text("Bo wins!")
    await ada.press("Rematch")
    await bo.page.get_by_role("link", name="To the rematch").click()
    await expect(bo.page.locator(".company .name")).to_have_text(["Bo1you", "Ada0"])
    await ada.press("Start the game")
    await expect(ada.prompt).to_contain_text("Your turn")


async def test_an_absent_seat_is_lent_to_a_bot_and_is_its_owners_again_on_return(sit):
    ada = await sit(ADA)
    await ada.press("Let a bot stand in")
    await expect(ada.prompt).to_contain_text("Your turn")
    await expect(ada.page.locator(".players .lent")).to_have_count(1)
    await sit(BO)
    await expect(ada.page.locator(".players .lent")).to_have_count(0)


async def test_the_hosts_link_pauses_removes_and_closes_and_leaves_the_address_bar(
    server, arrive, table, sit
):
    host = await arrive(server, f"?table={table}#host={server.host_token}")
    await expect(host.page.locator(".clock.running")).to_have_count(1)
    assert server.host_token not in host.page.url
    await host.press("Menu", "Pause the clocks")
    await expect(host.page.locator(".clock.running")).to_have_count(0)
    await host.press("Remove", "Yes")
    latecomer = await sit()
    await latecomer.press("Take its seat")
    await latecomer.page.get_by_label("Your name").fill("Cy")
    await latecomer.press("Take its seat")
    await expect(latecomer.page.locator(".players .you")).to_have_count(1)
    await host.press("Close the table", "Yes")
    await expect(latecomer.page.get_by_text("The table was closed.")).to_be_visible()


@pytest.mark.parametrize(
    ("token", "buttons"), [(BO, ["Play on another device"]), (ADA, ["New device", "Yes"])]
)
async def test_a_private_link_carries_a_seat_to_another_device(server, arrive, sit, token, buttons):
    giver = await sit(token)
    await giver.press("Menu", *buttons)
    link = await giver.page.get_by_label("Private").input_value()
    bo = await arrive(server, link.removeprefix(giver.origin))
    await expect(bo.prompt).to_contain_text("Your turn")
    assert "#" not in bo.page.url


async def test_chat_stays_text_waits_for_an_input_method_and_can_be_muted(sit):
    ada, watcher = await sit(ADA), await sit()
    await watcher.press("Chat")
    line = watcher.page.get_by_label("Say something")
    await line.focus()
    keys = await watcher.page.context.new_cdp_session(watcher.page)
    await keys.send(
        "Input.imeSetComposition", {"text": "熊", "selectionStart": 1, "selectionEnd": 1}
    )
    await line.press("Enter")
    await keys.send("Input.insertText", {"text": "熊"})
    await line.press_sequentially("<b>x</b>")
    await line.press("Enter")
    await ada.press("Chat 1")
    await expect(ada.page.get_by_role("log").locator("p")).to_have_text(["Explorer 熊<b>x</b>"])

    await ada.press("Mute Explorer")
    await ada.page.get_by_label("Say something").fill("[bold")
    await ada.press("Send")
    await expect(watcher.page.get_by_role("log")).to_contain_text("Ada [bold")
    await line.fill("again")
    await line.press("Enter")
    await expect(watcher.page.get_by_role("alert")).to_contain_text("You are muted")
    await expect(line).to_have_value("again")


async def test_a_spectator_steps_back_while_the_game_goes_on_and_returns_to_live(sit):
    ada, bo, watcher = await sit(ADA), await sit(BO), await sit()
    for revision, (player, station) in enumerate([(bo, "J3"), (ada, "J2"), (bo, "J4")]):
        if revision == 2:
            await watcher.sees(2)
            await watcher.press("A step back")
            await expect(watcher.prompt).to_contain_text("Step 1 of 2. Bo put an explorer on J3")
        await expect(player.prompt).to_contain_text("Your turn. Pick")
        await player.tap(station)
    await expect(watcher.prompt).to_contain_text("Step 1 of 3")
    assert await watcher.explorers() == ["J3"]
    await watcher.press("Back to live")
    await expect(watcher.page.locator(".explorer")).to_have_count(3)
    await expect(ada.page.locator(".move-list .news")).to_have_text(["Bo put an explorer on J4"])


async def test_the_best_polar_bear_starts(server, arrive):
    ada = await arrive(server)
    code = await lobby.gather(ada, None, "Best bear")
    await expect(ada.page.locator(".terms")).to_contain_text("Best bear")
    async with connect(server.url) as bo:
        await bo.join(code, "Bo")
        await bo.act(requests.Vote, 1, 1)
        await ada.use(ada.page.locator(".ballot").get_by_role("button", name="Bo"))
        await ada.press("Start with the votes so far")
        await expect(ada.prompt).to_contain_text("Bo is taking a turn")
        await expect(ada.page.locator(".offer")).to_contain_text("best bear: Bo 2, Explorer 0.")


async def test_the_television_shows_the_next_table_and_then_its_game(server, arrive):
    television = (await arrive(server, "?tv")).page
    await expect(television.get_by_text("The next game will appear here")).to_be_visible()
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await expect(television.locator(".gathering .code")).to_have_text(code)
        await ada.add_bot()
        await expect(television.locator(".explorer")).to_have_count(6)


async def test_my_games_and_the_chosen_language_are_remembered(sit, table):
    ada = await sit(ADA)
    await ada.page.wait_for_selector(".players .you")
    await ada.page.get_by_role("link", name="To the lobby").click()
    await ada.press("繁體中文")
    await lobby.further(ada)
    await expect(ada.page.get_by_text("我的遊戲")).to_be_visible()
    await ada.page.reload()
    await expect(ada.page.get_by_role("link", name="Ada")).to_contain_text("返回")
