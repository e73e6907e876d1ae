"""Whatever is to be decided, a small phone shows all of it, large enough to read and to press."""

from pprint import pformat

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from iceflow_server.table import choices_of
from scripts.browser import PHONE
from tests.support.games import TOKENS, new_table
from tests.support.positions import record
from tests.support.scenes import set_table
from tests.support.servers import ADA, BO, put_in_store, serve

SIZES = [(360, 640), (375, 553), (390, 844), (844, 390)]
FAULTS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => each.textContent.trim().slice(0, 30) || each.outerHTML.slice(0, 60);
  const faults = [];
  const check = (fault, list, bad) =>
    faults.push(...list.filter(bad).map((each) => `${fault}: ${name(each)}`));

  const asking = all(".controls .asking button");
  const row = asking.length ? asking : all(".controls button, .controls a");
  const actions = [...row, ...all(".offer button, .top-bar button")];
  const seats = all(".players li, .players .home, .players .you, .rucksack, .clock");
  check("out of view", [...actions, ...seats, ...all(".board, .prompt")], (each) => {
    const { top, left, bottom, right } = box(each);
    return Math.min(top, left) < -0.5 || bottom > innerHeight + 0.5 || right > innerWidth + 0.5;
  });
  // A banner may lie on the top bar's tools, and then takes their taps.
  const free = actions.filter((each) => !(all(".news-flash p").length && each.closest(".top-bar")));
  check("covered", [...free, ...all(".players .home, .players .you")], (each) => {
    const { x, y, width, height } = box(each);
    return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const kept = [...seats, ...all(".board, .top-bar > a, .top-bar > button:last-of-type")];
  check("in the way", all(".notice, .news-flash p"), (notice) =>
    kept.some((each) => meet(box(notice), box(each))));
  check("too small", actions, (each) => Math.min(box(each).width, box(each).height) < 43.5);
  check("in a second row", row, (each) => box(each).top >= box(row[0]).bottom);
  check("cut short", all(".controls .word"), (each) => each.scrollWidth > each.clientWidth);
  check("not as it is spoken", all(".controls [aria-label] .word"), (each) =>
    !each.parentNode.ariaLabel.toLowerCase().includes(each.textContent.toLowerCase()));
  check("tiny", all(".board"), (each) => box(each).width < 220);

  const written = (each) => [...each.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
  check("under 11 px", all(".match *").filter(written), (each) => {
    const { a = 1, b = 0 } = each.getScreenCTM?.() ?? {};
    const px = parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b);
    return box(each).width > 1 && px < 10.995;
  });
  return scrollY || document.documentElement.scrollWidth > innerWidth ? ["scrolls"] : faults;
}"""

RIVALS = " / J6 J6 J7 / J7 J8 J8 / J4 J4 J3"
BOTH = {"rope": 2, "fish": 2}
SEA = [f"{column}{row}" for column in "BCDF" for row in range(4, 10)]


def scene(floes, ours, rucksack=(1, 1), steps="", **position):
    return record(floes, ours + RIVALS, rucksack, rules=2, **position), steps


BEAR = {"F7": {"bear": 1, "fish": 2}}
SCENES = {
    "LADEN": scene("H3:1 G6:9 C2:2", "H3 G6 J2", items={"H3": BOTH, "G6": {"fish": 3}}),
    "PRICE": scene("H4:1 G4:9 E2:2 I2:3", "H4 J2 J2", (2, 1), items={"E2": {"bear": 1}}),
    "DRAWN": scene("H4:1", "H4 J2 J2", steps="draw,floe 9,card 7"),
    "EARLY": scene("H4:1", "H4 J2 J2", steps="rotate H4 cw"),
    "EMPTY": scene(" ".join(f"{at}:{n}" for n, at in enumerate(SEA, 1)), "J2 J2 J3"),
    "BEARS": scene("F7:1 G7:2 D8:3 H6:4 H8:5 D6:6", "G7 J2 J2", (1, 2), "move G7 F7", items=BEAR),
    "LIFTS": scene(
        "B5:1 H3:2 H2:3",
        "B5 J2 J2",
        steps="move J3 I3 H2,divert SW",
        items={"H2": {"bear": 1}},
        turn=3,
        rucksacks=[{}, {}, {}, {"fish": 2}],
    ),
    "WAITS": scene("H4:1", "H4 J2 J2", steps="rotate H4 cw,end"),
    "FINAL": scene("B4:1", "A3 A7 B4"),
}
# A table, what to tap there in turn, what then shows, and how many buttons the row has.
DECISIONS = [
    ("START", "", ".ring.aim", 0),
    ("LADEN", "", "[data-step=fish]", 4),
    ("LADEN", "H3", '[data-step="drift H3 S"]', 6),
    ("LADEN", ".other-half[data-half]", '[data-step="take H3 rope"]', 4),
    ("PRICE", "H4 G4", ".controls .primary", 3),
    ("PRICE", "E2", ".caution", 2),
    ("DRAWN", "", ".in-hand", 2),
    ("DRAWN", "B1", ".controls .primary", 3),
    ("EARLY", "", "[data-step=end]", 3),
    ("EARLY", "[data-step=end]", ".asking", 4),
    ("EMPTY", "B9", "[data-step^=recycle]", 5),
    ("BEARS", "", ".course.chase", 7),
    ("BEARS", "G7", "[data-step^=move]", 3),
    ("LIFTS", "", ".ring.aim", 0),
    ("LIFTS", "J3", "[data-step^=station]", 2),
    ("WAITS", "H4", ".price", 1),
    ("FINAL", "B4 A4", ".controls a", 1),
]


async def faults_at_every_size(page):
    """Begin with the size that the page has: each change of size draws all of it again."""
    found, present = [], tuple(page.viewport_size.values())
    for width, height in sorted(SIZES, key=lambda size: size != present):
        await page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height} {fault}" for fault in await page.evaluate(FAULTS)]
    return found


def stored_tables():
    options = {"board": "diomede", "clock": Clock(3600), "hints": True}
    yield new_table(4, code="START", rules=2, **options)
    for code, (position, steps) in SCENES.items():
        yield set_table(position, steps, code, **options)


def test_the_decisions_that_are_measured_are_of_every_kind():
    offered = (choices_of(change.table.game.position) for change in stored_tables())
    assert {choice.kind for choices in offered for choice in choices} == {
        *("station", "place", "drift", "rotate", "draw", "recycle", "end"),
        *("move", "take", "fish", "divert", "flee", "airlift"),
    }


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
async def test_every_action_of_every_decision_is_in_view(tmp_path, arrive, locale):
    await put_in_store(tmp_path, *stored_tables())
    faults, shown = {}, "START"
    tokens = dict.fromkeys(SCENES, ADA) | {"START": TOKENS[3]}
    async with serve(tmp_path) as server, connect(server.url, token=BO) as bo:
        guest = await arrive(server, "?table=START", device=PHONE, tokens=tokens, locale=locale)
        page = guest.page
        for code, taps, ready, buttons in DECISIONS:
            if code != shown:
                await guest.follow(f"?table={code}")
                shown = code
            await page.wait_for_selector(".players .you" if code == "WAITS" else ".decision.ours")
            for tap in taps.split():
                await (guest.use(page.locator(tap)) if "[" in tap else guest.tap(tap))
            await page.wait_for_selector(ready, state="attached")
            found = await page.locator(".controls button").count()
            faults[code, taps] = await faults_at_every_size(page) + [found] * (found != buttons)

        await guest.follow("?table=BEARS")
        await page.wait_for_selector(".decision.ours")
        await bo.watch("BEARS")
        await bo.act(requests.OfferDraw)
        await page.wait_for_selector(".news-flash p")
        faults["an offer"] = await faults_at_every_size(page)
        await page.close()
    assert not (wrong := [(at, *found) for at, found in faults.items() if found]), pformat(wrong)


# For each step of each lesson: what it says, the hexes to tap, and any button to press after them.
LESSONS = [
    [("Pick the floe on I7", "I7 I5"), ("explorer on J4", "J4 I5"), ("End it", "end")],
    [("rotate it", "G4 rotate"), ("One rope will do", "I5 G4"), ("take this rope", "take")],
    [
        ("pays for a swim", "G4 E5"),
        ("Take the fish", "take"),
        ("draw a new floe", "draw"),
        ("marked sources", "D1 place"),
    ],
    [("you must throw it a fish", "E5 C4")],
    [("bring it a fish", "E5 D4"), ("Throw the fish", "divert")],
    [("Drift your floe", "B2 B4"), ("into the camp", "B4 A4")],
]
MORALS = ["on the ice", "one rucksack", "New ice", "the bear stays", "Keep a fish", "you win!"]


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
async def test_the_tutorial_is_played_to_its_end_with_every_action_in_view(server, arrive, locale):
    guest = await arrive(server, "?tutorial", device=PHONE, locale=locale)
    page, faults = guest.page, {}

    async def measure(told):
        await expect(guest.prompt).to_contain_text(told if locale == "en" else "。")
        faults[told] = await faults_at_every_size(page)

    for number, (steps, moral) in enumerate(zip(LESSONS, MORALS, strict=True), 1):
        await expect(page.locator(".top-bar")).to_contain_text(f"{number} / 6")
        for told, step in steps:
            await page.wait_for_selector('.match[aria-busy="false"] .decision.ours')
            revision = await page.locator(".match").get_attribute("data-revision")
            *taps, last = step.split()
            await guest.tap(*taps)
            await measure(told)
            button = page.locator(f"[data-step^={last}]").first
            await (guest.use(button) if last.islower() else guest.tap(last))
            await expect(page.locator(".match")).not_to_have_attribute("data-revision", revision)
        await measure(moral)
        await guest.use(page.locator(".controls .primary"))
    await page.wait_for_selector(".together")
    assert not (wrong := [(at, *found) for at, found in faults.items() if found]), pformat(wrong)
