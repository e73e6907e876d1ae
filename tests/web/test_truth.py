"""What the page shows is true, and whatever concerns a player reaches them."""

import json

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from scripts.browser import PHONE, having_saved
from tests.support.cases import CASES
from tests.support.positions import record
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, serve

AFLOAT = record("C3:1 B2:2 H6:3", "C3 J1 J2 / J7 J8 J8")
WON = next(c for c in CASES if c["expect"]["winner"] is not None and len(c["record"]["steps"]) > 99)
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { top, bottom, right } = each.getBoundingClientRect();
  return top < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
}).map((each) => each.outerHTML.slice(0, 80))"""


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


async def test_a_win_on_time_and_a_closed_table_are_called_that(server, arrive, table, sit):
    ada = await sit(ADA, device=PHONE)
    await ada.press("Menu", "Close the table", "Yes")
    await expect(ada.page.get_by_role("dialog")).to_have_count(0)
    await expect(ada.page.locator("main")).to_contain_text("The table was closed.")
    await expect(ada.page.locator("main")).not_to_contain_text("drawn")
    async with connect(server.url) as bo, connect(server.url) as cy:
        code = await bo.create(2, "Bo", clock=Clock(1), start_when_full=True, quick_start=True)
        await cy.join(code, "Cy")
        await ada.page.goto(f"{ada.origin}?table={code}")
        await expect(ada.prompt).to_contain_text("Cy wins! Bo ran out of time.")
    await expect(ada.page.locator(".players .time")).to_have_count(1)
    await expect(ada.page.get_by_role("img", name="Chances of winning")).to_have_count(0)
    await ada.press("A step back")
    await expect(ada.page.locator(".players .time")).to_have_count(0)


async def test_a_step_back_after_a_turn_moves_something(server, arrive):
    async with connect(server.url) as other:
        steps = ["rotate H6 cw", "move C3 B2", "end"]
        last_card = record("C3:1 B2:2 H6:3", "C3 J1 J2 / J7 J8 J8", discards=list(range(1, 16)))
        code = await other.import_record(json.dumps(last_card | {"steps": steps}).encode())
    guest = await arrive(server, f"?table={code}", device=PHONE)
    await expect(guest.page.locator(".move-list li")).to_have_count(2)
    await expect(guest.page.locator(".stock li").nth(1)).to_have_text("1card")
    await guest.press("A step back")
    await expect(guest.page.locator('.explorer[data-at="C3"]')).to_have_count(1)


async def test_a_step_back_in_a_long_game_that_is_still_arriving_is_one_step(server, arrive):
    long = record("E4:1") | {"steps": ["rotate E4 cw", "end"] * 2500}
    async with connect(server.url) as other:
        code = await other.import_record(json.dumps(long).encode())
    guest = await arrive(server, "")
    press_at_once = """new MutationObserver((_, observer) => {
      const back = document.querySelector(".rewind button");
      if (back) (observer.disconnect(), back.click());
    }).observe(document, { childList: true, subtree: true })"""
    await guest.page.add_init_script(press_at_once)
    await guest.page.goto(f"{guest.origin}?table={code}")
    await expect(guest.prompt).to_contain_text("Step 499")


async def test_a_hint_for_a_drawn_floe_holds_it_as_advised(scene):
    ada, bo = await scene(AFLOAT)
    await ada.press("Draw a floe")
    await ada.sees(3)
    await ada.press("Hint")
    await expect(ada.page.locator(".advice")).to_contain_text("The coach would place it on")
    advised = (await bo.advice())[0].step
    await expect(ada.page.locator(f'.primary[data-step="{advised}"]')).to_be_visible()
    assert await ada.page.locator(".hints .ring").last.get_attribute("class") == "ring advised"


async def test_a_bear_that_is_sent_to_a_player_comes_into_sight_with_true_words(scene):
    ada, bo = await scene(
        record(
            "H3:1 H2:2 B5:3 B6:4",
            "B5 J1 J2 / H3 J8 J8",
            turn=1,
            items={"H2": {"bear": 1}},
            rucksacks=[{"rope": 2}, {"fish": 1}],
        )
    )
    await ada.tap("J1")
    await ada.press("Zoom in")
    await bo.play("move H3 H2")
    await bo.play("divert SW")
    await expect(ada.prompt).to_contain_text("A bear on B5! You cannot drive it off. Flee")
    await expect(ada.page.locator('[data-hex="B5"]')).to_be_in_viewport(ratio=0.99)


async def test_a_rivals_doings_are_announced_and_chat_is_noticed_even_after_a_reload(scene):
    ada, bo = await scene(record("H6:3", turn=1))
    flash = ada.page.locator(".news-flash[aria-live]")
    await bo.play("rotate H6 cw")
    await bo.undo()
    await expect(flash).to_contain_text("Bo took a step back.")
    await bo.act(requests.Say, "Hello")
    await expect(flash).to_contain_text("Bo says: Hello")
    await ada.page.reload()
    await expect(ada.button("Unread lines of chat: 1")).to_be_in_viewport()
    await ada.press("Unread lines of chat: 1")
    await expect(ada.page.get_by_role("log")).to_be_in_viewport()
    await expect(ada.page.locator(".badge")).to_have_count(0)


async def test_whoever_looks_back_is_shown_their_turn_and_an_offer(scene):
    ada, bo = await scene(record("H6:3", turn=1))
    for step in ("fish", "rotate H6 cw"):
        await bo.play(step)
    await ada.use(ada.page.get_by_text("went fishing"))
    await bo.play("end")
    await bo.act(requests.OfferDraw)
    await expect(ada.prompt).to_contain_text("Your turn! You are looking back.")
    await expect(ada.button("Accept")).to_be_visible()


async def test_a_clock_stands_still_while_the_server_is_not_heard(server, table, arrive):
    async with relay_to(server) as relay:
        bo = await arrive(relay, "", tokens={table: BO})
        await bo.page.clock.install()
        await bo.page.goto(f"{bo.origin}?table={table}")
        await bo.page.wait_for_selector(".clock.running")
        relay.refusing = True
        relay.cut()
        await expect(bo.page.get_by_role("alert")).to_have_text("Reconnecting…")
        shown = await bo.page.locator(".clock.running").text_content()
        await bo.page.clock.fast_forward(120_000)
        await bo.button("Help card").press("Enter")
        await expect(bo.page.locator(".clock.running")).to_have_text(shown)
        await bo.page.close()
        bo.forgive_lost_links()


async def test_the_door_says_what_is_so_of_each_password(tmp_path, arrive):
    async with serve(tmp_path, password="walrus") as server, relay_to(server) as relay:
        guest = await arrive(relay, device=PHONE)
        # Not in the page that is open, which keeps knocking and would use it up.
        await guest.page.add_init_script(having_saved("password", "last week"))
        await guest.page.reload()
        door, field = guest.page.get_by_role("alert"), guest.page.get_by_label("Password")
        await expect(door).to_contain_text("has been changed")
        await field.fill("seal")
        await field.press("Enter")
        await expect(door).to_contain_text("not this server's password")
        relay.swallowing = True
        await field.fill("walrus")
        await field.press("Enter")
        await expect(door).to_have_text("Checking…")
        relay.refusing = True
        relay.cut()
        await expect(door).to_contain_text("does not answer")
        relay.refusing = False
        await guest.page.wait_for_selector(".lobby")
        await guest.page.close()
        guest.forgive_lost_links()


@pytest.mark.parametrize("players", [2, 4])
async def test_a_short_phone_has_the_board_the_players_and_the_buttons_in_sight(
    server, arrive, players
):
    async with connect(server.url, token=ADA) as ada:
        code = await ada.create(players, "Ada", clock=Clock(600), quick_start=True, rules=2)
        for _ in range(players - 1):
            await ada.add_bot()
        await ada.start()
        drift = next(each for each in ada.choices if each.kind == "drift")
    guest = await arrive(server, f"?table={code}", device=phone(360, 560), tokens={code: ADA})
    await guest.page.wait_for_selector(".decision.ours")
    await guest.tap(drift.at)
    await expect(guest.button("Rotate left")).to_be_visible()
    assert (
        await guest.page.evaluate(OUT_OF_SIGHT, ".board, .clock, .rucksack, .controls button") == []
    )


async def test_the_tutorial_fits_a_short_phone_keeps_its_lesson_and_skips(server, arrive):
    guest = await arrive(server, "?tutorial", device=phone(375, 553))
    await guest.press("Skip this lesson")
    await expect(guest.prompt).to_contain_text("Ropes.")
    await guest.page.reload()
    await expect(guest.prompt).to_contain_text("Ropes.")
    await guest.tap("G4")
    await expect(guest.button("Rotate left")).to_be_visible()
    assert await guest.page.evaluate(OUT_OF_SIGHT, ".board, .rucksack, .controls button") == []
    await guest.page.go_back()
    await expect(guest.prompt).to_contain_text("Drift.")


async def test_the_chart_has_turns_a_legend_and_keys_and_a_turning_point_shows_the_board(
    server, arrive
):
    async with connect(server.url) as other:
        code = await other.import_record(json.dumps(WON["record"]).encode())
    guest = await arrive(server, f"?table={code}", device=PHONE)
    await guest.press("Analysis")
    await expect(guest.page.locator(".legend bdi")).to_have_text(WON["record"]["players"])
    assert await guest.page.locator(".chart .tick").count() > 2
    chart = guest.page.locator(".chart")
    await chart.press("Home")
    await chart.press("ArrowRight")
    await expect(chart).to_have_attribute("aria-valuenow", "1")
    await guest.use(guest.page.locator(".analysis button").first)
    await expect(guest.page.locator(".board")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("key", "code"), [("\N{CYRILLIC SMALL LETTER GHE}", "KeyU"), ("u", "KeyF")]
)
async def test_a_shortcut_goes_by_its_letter_or_in_another_script_by_its_place(scene, key, code):
    ada, _ = await scene(AFLOAT)
    await ada.use(ada.page.locator("[data-step=fish]"))
    await ada.sees(1)
    await ada.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    await ada.sees(2)


async def test_a_links_language_is_kept_until_another_is_chosen(server, arrive):
    guest = await arrive(server, "?more&lang=zh-Hant", device=PHONE)
    broken = json.dumps(AFLOAT | {"steps": ["end"]}).encode()
    await guest.page.reload()
    await expect(guest.button("開啟棋譜檔案")).to_be_enabled()
    await guest.page.locator("[type=file]").set_input_files(
        {"name": "a.json", "mimeType": "application/json", "buffer": broken}
    )
    await expect(guest.page.locator(".tables .caution")).to_contain_text("不合規則。")
    await expect(guest.page.locator(".tables .caution")).to_contain_text("浮冰行動")
    await guest.page.goto(guest.origin)
    await guest.press("English")
    await guest.page.reload()
    await expect(guest.button("Play against a bot")).to_be_visible()


async def test_the_longest_name_fits_the_narrowest_phone(server, arrive):
    async with connect(server.url) as other:
        code = await other.create(2, "W" * 24, starter="vote")
        guest = await arrive(server, f"?table={code}", device=phone(320, 568))
        await guest.page.get_by_label("Your name").fill("M" * 24)
        await guest.press("Sit down")
        for ready, then in ((".ballot", ""), (".call", "?more"), (".tables li", "")):
            await guest.page.wait_for_selector(ready)
            assert await guest.page.evaluate("document.documentElement.scrollWidth") == 320, ready
            await guest.page.goto(guest.origin + then)
