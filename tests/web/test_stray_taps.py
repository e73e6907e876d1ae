"""A tap never does what the finger did not mean."""

import json

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.positions import record
from tests.support.relay import relay_to

AFLOAT = record("C3:1 B2:2 H6:3", "C3 J1 J2 / J7 J8 J8")


async def settled(guest):
    """Return once the server has dealt with all that the page has sent."""
    await guest.press("Chat")
    await guest.page.get_by_label("Say something").fill("done")
    await guest.press("Send")
    await expect(guest.page.get_by_role("log")).to_contain_text("done")


async def test_cancelling_twice_accepts_no_draw(scene):
    ada, bo = await scene(AFLOAT)
    await bo.act(requests.OfferDraw)
    await expect(ada.button("Accept")).to_be_visible()
    await ada.tap("H6")
    await ada.double_tap(ada.button("Cancel"), ada.button("Draw a floe").wait_for)
    await settled(ada)
    assert (bo.view.result, bo.view.revision) == (None, 0)
    await ada.press("Accept")
    await expect(ada.page.get_by_role("group", name="Agree to a draw?")).to_be_visible()


async def test_undo_keeps_its_place_and_a_second_tap_undoes_again(scene):
    ada, bo = await scene(AFLOAT)
    await ada.use(ada.page.locator("[data-step=fish]"))
    await ada.sees(1)
    place = await ada.button("Undo").bounding_box()
    await ada.tap("H6")
    await ada.press("Rotate left")
    await ada.sees(2)
    assert await ada.button("Undo").bounding_box() == place
    await ada.double_tap(ada.button("Undo"), lambda: ada.sees(3))
    await ada.sees(4)
    await settled(ada)
    assert bo.view.step_count == 0


async def test_a_button_that_has_come_under_the_finger_ignores_the_second_tap(scene):
    ada, bo = await scene(AFLOAT)
    await ada.tap("H6")
    await ada.double_tap(ada.button("Rotate left"), lambda: ada.sees(1))
    await settled(ada)
    assert [each.kind for each in await bo.steps()] == ["rotate"]


async def test_a_tap_that_is_dropped_as_a_slip_does_not_drop_the_next(scene):
    ada, _ = await scene(AFLOAT)
    await ada.pick_up("C3", "floe")
    arrival, picked = ada.page.locator('[data-hex="C2"]'), ada.page.locator(".ring.selected")
    await ada.double_tap(arrival, lambda: ada.sees(1))
    await expect(picked).to_have_count(0)
    await arrival.tap()
    await expect(picked).to_have_count(1)


async def test_all_of_a_ringed_hex_is_that_hex(scene):
    ada, _ = await scene(AFLOAT)
    await ada.tap("C3")
    box = await ada.page.locator('[data-hex="B2"]').bounding_box()
    await ada.page.touchscreen.tap(box["x"] + box["width"] * 0.55, box["y"] + box["height"] * 0.85)
    await expect(ada.page.locator('.explorer[data-at="B2"]')).to_be_attached()


async def test_sitting_down_twice_seats_one_player(server, arrive):
    async with connect(server.url) as ada:
        bo = await arrive(server, f"?table={await ada.create(4, 'Ada')}", device=PHONE)
        await bo.page.get_by_label("Your name").fill("Bo")
        await bo.double_tap(bo.button("Sit down"), bo.page.locator(".you").wait_for)
        await bo.press("Add a person here")
        await bo.page.get_by_label("Another player").fill("Cy")
        await bo.double_tap(bo.button("Add"), bo.page.get_by_text("Cy", exact=True).wait_for)
        await bo.use(bo.page.locator(".to-chat"))
        await bo.page.get_by_label("Say something").fill("done")
        await bo.press("Send")
        await ada.until(lambda: ada.view.chat_count)
        assert [seat.name for seat in ada.view.seats] == ["Ada", "Bo", "Cy", None]


async def test_playing_on_asks_whose_seat_and_makes_one_table(server, arrive):
    async with connect(server.url) as other:
        code = await other.import_record(json.dumps(AFLOAT | {"steps": ["fish"]}).encode())
        guest = await arrive(server, f"?table={code}", device=PHONE)
        await guest.double_tap(guest.button("Play on from here"), guest.button("Bo").wait_for)
        await guest.double_tap(guest.button("Bo"))
        await expect(guest.page.locator(".seating .explorer")).to_have_count(6)
        (made,) = await other.tables("open")
        assert [seat.name for seat in made.seats] == [None, "Explorer"]
        await other.join(made.code, "Cy")
        await expect(guest.page.locator(".move-list li")).to_have_text(["Ada went fishing"])


async def test_neither_enter_after_a_name_nor_a_tap_while_offline_starts_a_game(server, arrive):
    async with relay_to(server) as relay, connect(server.url) as other:
        guest = await arrive(relay, device=PHONE)
        await expect(guest.button("Play against a bot")).to_be_enabled()
        await guest.page.get_by_label("Your name").press("Enter")
        relay.swallowing = True
        await guest.press("Play against a bot")
        await lobby.further(guest, "rules")
        relay.cut()
        await guest.page.wait_for_selector(".rules figure svg")
        await guest.page.go_back()
        await expect(guest.page.get_by_role("link", name="Return")).to_have_count(1)
        await guest.page.go_back()
        assert len(await other.tables("open") + await other.tables("playing")) == 1
        await guest.press("繁體中文")
        await expect(guest.button("和電腦對戰")).to_be_visible()
        relay.refusing = True
        relay.cut()
        await expect(guest.button("和電腦對戰")).to_be_disabled()
        await guest.page.close()
        guest.forgive_lost_links()


async def test_moving_through_the_ballot_casts_no_vote(server, arrive):
    async with connect(server.url) as bo:
        ada = await arrive(server, f"?table={await bo.create(2, 'Bo', starter='vote')}")
        await ada.press("Sit down")
        await ada.page.locator(".ballot button").first.focus()
        await bo.act(requests.Vote, 0, 0)
        for key in ("ArrowRight", "ArrowLeft", "Tab", "Enter"):
            await ada.page.keyboard.press(key)
        await bo.until(lambda: bo.view.votes)
        assert bo.view.votes == (1, 1)
