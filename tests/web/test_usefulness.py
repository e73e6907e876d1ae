"""The board shows one thing at a time, and what it says of that thing is true."""

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from scripts.browser import DESKTOP, PHONE
from tests.support.node import evaluate
from tests.support.positions import record
from tests.support.scenes import set_table
from tests.support.servers import ADA, BO, put_in_store, serve

BEARS_UNDER_PRICES = """() => {
  const boxes = (of) => [...document.querySelectorAll(of)].map((it) => it.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes(".pieces .bear").map((bear) => boxes(".price").some((price) => meet(bear, price)));
}"""
WORDS = """async (game, choices, selection) => {
  const { buttons } = await import("./board/model/selection.js");
  const { instruction, warning } = await import("./table/match/instruction.js");
  const { labelOf } = await import("./table/match/labels.js");
  const table = { view: { seats: [{ name: "Ada" }, { name: "Jo" }] } };
  const deciding = { table, game, choices, picker: { selection } };
  const row = buttons(choices, selection);
  const labels = row.map((each) => labelOf(deciding, each, row));
  return [labels, instruction(deciding), warning(deciding)];
}"""


def game(kind):
    return {"decision": {"seat": 0, "kind": kind}, "explorers": [["G2"], ["F1"]], "floes": {}}


async def test_a_bears_victim_can_tell_the_buttons_apart_and_the_warning_names_its_own():
    way = {"at": "G2", "to": "F1"}
    choices = [
        way | {"kind": "divert", "side": "NW", "cost": {"fish": 1}},
        way | {"kind": "flee", "cost": {"rope": 1}},
        way | {"kind": "flee", "cost": {"fish": 1}, "exposed": ["F1"]},
    ]
    picked = {"origin": "G2", "target": "F1"}
    labels, _, warning = await evaluate(WORDS, game("bear"), choices, picked)
    assert labels == ["At Jo!", "Flee by rope", "Flee by fish"]
    assert [label for label in labels if label in warning] == ["Flee by fish"]


async def test_nobody_is_told_to_drift_a_floe_that_cannot():
    choices = [{"step": spin, "kind": "rotate", "at": "C4", "spin": spin} for spin in ("cw", "ccw")]
    _, instruction, _ = await evaluate(WORDS, game("turn"), choices, {"origin": "C4"})
    assert instruction == "It is blocked, so you can only rotate it."


async def test_a_ridden_floe_shows_its_rider_and_then_itself_and_each_half_is_ticked_off(scene):
    items = {"F4": {"bear": 2, "rope": 1}}
    ada, _ = await scene(record("H4:1 G4:9 F4:2 I4:3", "H4 J1 J1 / J7 J8 J8", (1, 2), items=items))
    page = ada.page
    await ada.tap("H4")
    await expect(page.locator(".halves .in-use")).to_have_attribute("data-half", "explorer")
    await expect(page.locator(".ring.onward").first).to_be_attached()
    await expect(page.locator(".ring.back.faint").first).to_be_attached()
    await expect(page.locator(".ghost, .sign, .ring.opened, [data-step^=rotate]")).to_have_count(0)
    assert await page.evaluate(BEARS_UNDER_PRICES) == [False, False]
    await ada.tap("H4")
    await expect(page.locator(".halves .in-use")).to_have_attribute("data-half", "floe")
    await expect(page.locator(".veil, .ring.onward")).to_have_count(0)
    await ada.press("Rotate left")
    await expect(page.locator(".halves .done")).to_have_attribute("data-half", "floe")
    await expect(page.locator(".halo:visible")).to_have_count(3)


async def test_a_drag_that_is_given_up_plays_nothing(scene):
    ada, bo = await scene(record("I4:1"), device=DESKTOP)
    page = ada.page
    for give_up in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        await page.locator("[data-hex=I4]").hover()
        await page.mouse.down()
        await page.locator("[data-hex=I3]").hover(force=True)
        await page.locator("[data-hex=I2]").hover(force=True)
        await expect(page.locator(".carried .floe-top")).to_have_count(1)
        await give_up()
        await expect(page.locator(".carried .floe-top")).to_have_count(0)
        await page.mouse.up()
    await ada.press("Rotate left")
    await ada.sees(1)
    assert [each.step for each in await bo.steps()] == ["rotate I4 ccw"]


@pytest.fixture
async def three(tmp_path, arrive):
    """Ada on a phone and Bo by a connection, in Bo's turn of a game of three."""
    position = record("I2:1", "J1 J1 J2 / J7 J8 J8 / J4 J4 J5", turn=1)
    await put_in_store(tmp_path, set_table(position))
    async with serve(tmp_path) as server, connect(server.url, token=BO) as bo:
        await bo.watch("TEST")
        ada = await arrive(server, "?table=TEST", device=PHONE, tokens={"TEST": ADA})
        await ada.page.wait_for_selector(".players .you")
        yield ada, bo
        await ada.page.close()


async def test_a_way_lapses_with_its_floe_a_banner_opens_the_chat_and_who_resigns_is_told(three):
    ada, bo = three
    await ada.tap("J1")
    await expect(ada.prompt).to_contain_text("Your explorer could reach")
    await ada.tap("I2")
    await expect(ada.prompt).to_contain_text("From J1 to I2")
    await bo.play("drift I2 N")
    await expect(ada.prompt).to_contain_text("Your explorer could reach")

    await bo.act(requests.Say, "Hello")
    await ada.use(ada.page.locator(".news-flash p", has_text="Hello"))
    await expect(ada.page.locator("dialog .chat")).to_contain_text("Hello")
    await expect(ada.page.locator("dialog input")).to_be_in_viewport()

    await ada.press("Close", "Cancel", "Menu")
    await expect(ada.page.locator("dialog .code")).to_have_text(bo.view.code)
    await ada.press("Resign", "Yes")
    await expect(ada.prompt).to_contain_text("You resigned.")
