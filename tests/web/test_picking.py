"""Picking, dragging and looking: what a finger on the board does, in and out of its turn."""

import pytest
from playwright.async_api import expect

from scripts.browser import DESKTOP, PHONE
from tests.support.node import call, evaluate
from tests.support.positions import record

MOVE = {"step": "move H3 H4", "kind": "move", "at": "H3", "to": "H4"}
TIPS_KNOWN = "localStorage['iceflow.tips'] = 'jagged'"
TAP_EACH = """async (cases) => {
  const { tap } = await import("./board/model/selection.js");
  return cases.map(([choices, held]) => "play" in tap(choices, { origin: "H3", ...held }, "H4"));
}"""


async def test_what_undo_takes_back_is_played_at_once_unless_it_is_dangerous_or_has_two_prices():
    cases = [
        ([MOVE], {}, True),
        ([MOVE | {"kind": "drift"}], {}, True),
        ([MOVE | {"kind": "flee"}], {}, True),
        ([MOVE | {"cost": {"fish": 2}, "tolls": {"H3": 1}}], {}, True),
        ([MOVE | {"kind": "flee"}], {"final": True}, False),
        ([MOVE | {"kind": "divert"}], {}, False),
        ([MOVE | {"exposed": ["H4"]}], {}, False),
        ([MOVE | {"exposed": ["H4"]}], {"target": "H4"}, True),
        ([MOVE | {"airlift": True}], {"target": "H4"}, False),
        ([MOVE, MOVE | {"step": "move H3 G4 H4"}], {}, False),
    ]
    assert await evaluate(TAP_EACH, cases) == [played for _, _, played in cases]


async def test_taps_on_a_shared_place_go_through_its_explorers_from_ones_own():
    game = {"explorers": [["H3"], ["J2"], ["H3"]], "floes": {"H3": {}}}
    assert await call("board/model/selection", "nextLook", game, "H3", 2) == {"at": "H3", "seat": 2}
    assert (await call("board/model/selection", "nextLook", game, "H3", 2, {"seat": 2}))[
        "seat"
    ] == 0
    floe = await call("board/model/selection", "nextLook", game, "H3", 2, {"seat": 0})
    assert floe == {"at": "H3"}
    assert await call("board/model/selection", "nextLook", game, "H3", 2, floe) is None


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
async def test_floes_and_explorers_are_dragged_and_a_vain_drop_draws_why_not(scene, device):
    ada, bo = await scene(record("I4:1 H2:2:1", rucksack=(0, 0)), device=device)
    await ada.drag("I4", "I2")
    await ada.sees(1)
    await ada.drag("J2", "H2")
    await expect(ada.prompt).to_contain_text("Each jagged side costs a rope")
    await expect(ada.page.locator(".course.barred")).to_have_count(1)
    await expect(ada.page.locator('.price.lacking [href="#rope"]')).to_have_count(1)
    cross, *sides = [
        (box := await ada.page.locator(mark).bounding_box())["x"] + box["width"] / 2
        for mark in (".missed", "[data-hex=I2]", "[data-hex=H2]")
    ]
    assert cross == pytest.approx(sum(sides) / 2, abs=1)
    await ada.drag("J2", "I2")
    await ada.sees(2)
    assert [each.step for each in await bo.steps()] == ["drift I4 N", "move J2 I2"]


async def test_whoever_waits_looks_at_anything_and_is_told_the_last_turn(scene):
    steps = ["rotate C5 cw", "end"]
    ada, bo = await scene(record("H7:1 C5:2", "J1 J1 J2 / H7 J8 J8") | {"steps": steps})
    await expect(ada.prompt).to_contain_text("Bo is taking a turn. You are next. Tap any explorer")
    await ada.page.evaluate(TIPS_KNOWN)
    await ada.tap("H7")
    await expect(ada.prompt).to_contain_text("Bo's explorer could reach one place")
    await expect(ada.page.locator('.price [href="#fish"]')).to_have_count(1)
    await expect(ada.page.locator(".veil")).to_have_count(1)
    await ada.tap("J7")
    await expect(ada.prompt).to_contain_text("From H7 to J7 costs 1 fish.")
    await ada.tap("C5")
    await expect(ada.prompt).to_contain_text("The floe on C5 would drift to C4.")

    await bo.play("fish")
    await ada.sees(bo.view.revision)
    await expect(ada.prompt).to_contain_text("The floe on C5")
    await bo.play("drift C5 N")
    await expect(ada.prompt).to_contain_text("Bo went fishing, then drifted C5 to C4.")
    await expect(ada.page.locator(".ring.selected")).to_have_count(0)


async def test_the_floe_that_opens_a_way_west_is_marked_and_a_rivals_is_only_looked_at(scene):
    ada, bo = await scene(record("I4:1 H7:5", "J1 J1 J2 / H7 J8 J8", (0, 0)))
    await ada.page.evaluate(TIPS_KNOWN)
    await expect(ada.page.locator(".ring.lead")).to_have_count(1)
    await ada.tap("I4")
    await expect(ada.prompt).to_contain_text("The gold button opens a way west.")
    await expect(ada.page.locator(".ring.opened")).to_have_count(1)
    await expect(ada.page.locator(".primary.leading")).to_have_attribute("data-step", "drift I4 N")
    await ada.press("Cancel")
    await ada.tap("H7")
    await expect(ada.prompt).to_contain_text("Bo's explorer could reach nothing")
    await ada.tap("H8", "I4")
    await expect(ada.button("Rotate left")).to_be_visible()
    assert bo.view.revision == 0
