"""Playing by the guide's cards, on the smallest phone."""

from contextlib import asynccontextmanager

from attrs import evolve
from playwright.async_api import expect

from iceflow_client import connect
from scripts.browser import PHONE
from tests.support.guide import ALL_BUT_WON, BEAR_HUNT, guided_table
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, put_in_store, serve

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".decision button")].filter((each) => {
  const { bottom, right } = each.getBoundingClientRect();
  return bottom > innerHeight || right > innerWidth;
}).length"""
BEAR = "Send the bear at Bo"


@asynccontextmanager
async def seated(folder, arrive, table, **options):
    """Yield Ada's page behind a relay, Bo's connection, and the relay."""
    await put_in_store(folder, table)
    async with (
        serve(folder) as server,
        relay_to(server) as relay,
        connect(server.url, token=BO) as bo,
    ):
        await bo.watch("TEST")
        ada = await arrive(relay, "?table=TEST", device=SMALL, tokens={"TEST": ADA}, **options)
        await ada.page.wait_for_selector(".idea")
        yield ada, bo, relay
        await ada.page.close()


async def test_one_tap_shows_a_turn_a_second_plays_it_and_a_double_tap_does_not(tmp_path, arrive):
    async with seated(tmp_path, arrive, guided_table(BEAR_HUNT)) as (ada, bo, _):
        cards, plan = ada.page.locator(".idea"), ada.page.locator(".plan")
        await expect(cards).to_have_count(3)
        await expect(ada.button("Draw a floe")).to_be_visible()
        assert await ada.page.evaluate(OUT_OF_SIGHT) == 0
        await ada.double_tap(ada.button(BEAR))
        await expect(plan).to_have_count(1)
        await expect(ada.prompt).to_contain_text("send the bear at Bo. It costs")
        assert await ada.page.evaluate(OUT_OF_SIGHT) == 0
        await ada.page.reload()
        assert bo.view.step_count == 0
        await ada.press(BEAR, f"Play it: {BEAR}")
        await bo.until(lambda: bo.choices)
        assert bo.view.game.decision.kind == "bear"
        await expect(cards).to_have_count(0)


async def test_a_hand_on_the_board_puts_a_card_back_and_the_rest_is_offered(tmp_path, arrive):
    async with seated(tmp_path, arrive, guided_table(BEAR_HUNT)) as (ada, bo, _):
        titles = ada.page.locator(".idea-title")
        before = await titles.all_inner_texts()
        await ada.press(BEAR)
        await ada.tap("H5")
        await expect(ada.page.locator(".plan")).to_have_count(0)
        await expect(titles).to_have_count(0)
        await ada.press("Cancel")
        await ada.use(ada.page.locator('[data-step="fish"]'))
        await ada.sees(1)
        await expect(titles.first).to_be_visible()
        await ada.press("Undo")
        await ada.sees(2)
        await expect(titles).to_have_text(before)
        await ada.use(ada.page.locator('[data-step="fish"]'))
        await ada.sees(3)
        await ada.use(titles.first)
        await ada.press("Play it")
        await bo.until(lambda: bo.view.game.floe_done or bo.choices)


async def test_a_turn_is_played_out_though_the_network_is_lost_in_it(tmp_path, arrive):
    async with seated(tmp_path, arrive, guided_table(BEAR_HUNT)) as (ada, bo, relay):
        await ada.press(BEAR, "Play it")
        await bo.until(lambda: bo.view.step_count)
        relay.cut()
        await bo.until(lambda: bo.choices)
        assert (await bo.steps())[-1].kind == "divert"
        ada.forgive_lost_links()


async def test_the_keyboard_alone_wins_in_chinese(tmp_path, arrive):
    async with seated(tmp_path, arrive, guided_table(ALL_BUT_WON), locale="zh-TW") as (ada, bo, _):
        await expect(ada.page.get_by_role("status").filter(has_text="嚮導")).to_contain_text("贏得")
        for key, plans in (("1", 1), ("Escape", 0), ("1", 1)):
            await ada.page.keyboard.press(key)
            await expect(ada.page.locator(".plan")).to_have_count(plans)
        await ada.page.keyboard.press("1")
        await bo.until(lambda: bo.view.result)
        assert bo.view.result.winner == 0


async def test_on_one_screen_each_guided_seat_has_its_own_cards(tmp_path, arrive):
    apart = guided_table(BEAR_HUNT)
    header = apart.table.header
    header = header.with_seat(1, evolve(header.seats[1], holder=header.seats[0].holder))
    shared = evolve(apart, table=evolve(apart.table, header=header))
    async with seated(tmp_path, arrive, shared) as (both, watcher, _):
        await both.press(BEAR, "Play it")
        answers = both.page.locator('[data-idea="shoo"], [data-idea="flee"]')
        await both.use(answers.first)
        sent = int(await both.page.locator(".match").get_attribute("data-revision"))
        await both.press("Play it")
        await watcher.until(lambda: watcher.view.step_count > sent)
        assert (await watcher.steps())[sent].seat == 1


async def test_a_game_against_a_bot_has_the_guide_until_it_is_switched_off(server, arrive):
    ada = await arrive(server, device=SMALL)
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.press("Play against a bot")
    await expect(ada.page.locator(".idea").first).to_be_visible()
    await ada.press("Menu", "Switch the guide off")
    await expect(ada.page.locator(".ideas")).to_have_count(0)
    await ada.follow("?")
    await ada.press("Play against a bot")
    await ada.page.wait_for_selector(".decision.ours")
    await ada.press("Menu")
    await expect(ada.button("Switch the guide on")).to_be_visible()
