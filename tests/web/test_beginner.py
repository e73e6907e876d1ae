"""What a first game teaches, how the board reads, and how a phone calls its owner back."""

import re
from itertools import pairwise

from playwright.async_api import expect

from iceflow_protocol import requests
from tests.support.positions import record

COLOURS = """() => {
  const paint = (look, property) => {
    const mark = document.createElementNS("http://www.w3.org/2000/svg", "path");
    mark.setAttribute("class", look);
    document.querySelector(".hints").append(mark);
    return getComputedStyle(mark)[property];
  };
  const marks = { current: paint("arrows", "stroke") };
  const looks = "ready,aim,onward,faint,lead,aim chase,selected,danger,advised,opened";
  for (const look of looks.split(","))
    marks[look] = paint(`ring ${look}`, "stroke");
  for (const colour of [0, 1, 2, 3]) {
    marks[`ring ${colour}`] = paint(`ring trail colour-${colour}`, "stroke");
    marks[`trail ${colour}`] = paint(`course trail colour-${colour}`, "color");
  }
  const [sea, ice] = ["#deep stop", "#ice stop"].map((stops) =>
    [...document.querySelectorAll(stops)].map((each) => getComputedStyle(each).stopColor));
  sea.push(...[...document.querySelectorAll(".lane")].map((lane) => getComputedStyle(lane).fill));
  return [marks, sea, getComputedStyle(document.querySelector(".beneath .arrows")).stroke, ice];
}"""
BUZZES = "() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; }"


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


async def test_a_floe_shows_its_current_and_every_mark_stands_out_on_the_sea(scene):
    ada, _ = await scene(record("C3:1 H3:2 D5:3", "H3 J1 J2 / J7 J8 J8"))
    arrows = await ada.page.eval_on_selector_all(
        ".beneath",
        """(all) => all.map((floe) => [...floe.querySelectorAll(".arrows")]
             .map((current) => current.getAttribute("d").split("M").length - 1))""",
    )
    board = (await _currents(ada, "C3"), await _currents(ada, "H3"), await _currents(ada, "D5"))
    assert [sorted(each) for each in arrows] == list(board)
    marks, sea, undertow, ice = await ada.page.evaluate(COLOURS)
    faint = [name for name, mark in marks.items() for water in sea if contrast(mark, water) < 3]
    assert (faint, len(sea)) == ([], 2 + 3)
    assert min(contrast(*pair) for pair in pairwise(sea[2:])) > 1.25
    assert min(contrast(undertow, each) for each in ice) >= 3


async def _currents(guest, at):
    words = await guest.page.locator(f"[data-hex={at}]").get_attribute("aria-label")
    return sorted(map(int, re.findall(r"current [\w-]+ (\d)", words)))


async def test_a_first_turn_shows_the_goal_and_each_tip_is_told_once(scene):
    all_the_fish = {"C3": {"fish": 13, "bear": 1}}
    ada, bo = await scene(record("C3:1 H6:2", rules=2, items=all_the_fish))
    await expect(ada.prompt).to_contain_text("Get your three orange explorers into three camps")
    await expect(ada.page.locator(".goal .ring")).to_have_count(2 + 4)
    await ada.tap("H6")
    await expect(ada.prompt).to_contain_text("Drift or rotate it. Each red, jagged side costs")
    await ada.press("Rotate left")
    await expect(ada.prompt).to_contain_text("The supply is out of fish")
    await ada.press("End turn", "Yes")
    await bo.until(lambda: bo.choices)
    for step in ("rotate H6 cw", "end"):
        await bo.play(step)
    await expect(ada.prompt).to_contain_text("A bear is about")
    await expect(ada.page.locator(".goal")).to_have_count(0)

    await ada.page.reload()
    await expect(ada.prompt).to_contain_text("Your turn. No floe opens a way west yet")
    await ada.tap("H6")
    await expect(ada.prompt).to_contain_text("Drift or rotate it")


async def test_a_phone_buzzes_for_its_turn_and_stays_awake_until_told_not_to_or_the_end(scene):
    ada, bo = await scene(record("H6:3", turn=1))
    assert not await ada.page.evaluate("'wakeLock' in navigator")
    await ada.page.evaluate(BUZZES)
    await ada.tap("E1")
    video = ada.page.locator("video")
    await ada.page.wait_for_function("() => document.querySelector('video').currentTime > 0")
    await expect(video).to_be_in_viewport(ratio=1)
    await bo.play("rotate H6 cw")
    await ada.sees(1)
    assert await ada.page.evaluate("buzzes") == 0
    await bo.play("end")
    await ada.page.wait_for_function("() => buzzes === 1")

    await ada.press("Menu")
    await ada.pick("No")
    await expect(video).to_have_count(0)
    await ada.pick("Yes")
    await expect(video).to_have_count(1)
    await bo.act(requests.Resign, 1)
    await expect(video).to_have_count(0)


async def test_a_table_at_rest_animates_nothing(scene):
    ada, bo = await scene(record("H6:3", turn=1), reduced_motion="no-preference")
    for step in ("rotate H6 cw", "end"):
        await bo.play(step)
    await ada.sees(2)
    await ada.page.wait_for_function("() => document.getAnimations().length === 0")
