"""What must hold of every screen."""

from pathlib import Path

import pytest

from scripts import stage
from scripts.browser import PHONE, SIDEWAYS
from scripts.tour import tour
from tests.support.names import CAST, faults_of_names
from tests.support.servers import BO, started_table, wire

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
HAND_AND_DESK, TVS = [(360, 640), (740, 360), (820, 1180), (1366, 768)], [(1280, 720), (1920, 1080)]
GRAVE = """async () => {
  const grave = ({ impact }) => ["serious", "critical"].includes(impact);
  // A rule has one impact, so the lesser rules would run only to be ignored.
  const lesser = axe._audit.rules.filter((rule) => rule.impact && !grave(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, preload: false, resultTypes: ["violations"] });
  return violations
    .filter(grave)
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
SMALL = """[...document.querySelectorAll("button, a, input")].filter((control) => {
  const { width, height } = (control.closest(".tick") ?? control).getBoundingClientRect();
  return width > 0 && Math.min(width, height) < 43.5;
}).map((control) => control.outerHTML)"""
NOTE_CHANGES = """() => {
  window.changed = new Set();
  const note = ({ target, addedNodes, removedNodes, type }) => {
    for (const node of type === "attributes" ? [target] : [...addedNodes, ...removedNodes]) {
      changed.add(node.dataset?.hex ?? node.dataset?.at ?? target.closest("svg > g")?.classList[0]);
    }
  };
  const all = { subtree: true, childList: true, attributes: true };
  new MutationObserver((list) => list.forEach(note)).observe(document.querySelector(".board"), all);
}"""


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is installed by `npm ci`")
@pytest.mark.parametrize(
    ("device", "language", "look"),
    [(PHONE, "en", "dark"), (SIDEWAYS, "zh-Hant", "light")],
    ids=["upright", "sideways"],
)
async def test_every_screen_is_accessible_with_finger_sized_buttons_and_whole_names_at_any_size(
    arrive, device, language, look
):
    faults = {}
    async with stage.stage(cast=CAST) as scenery:
        page = (await arrive(scenery, device=device, color_scheme=look)).page
        await page.add_init_script(path=AXE)
        async for screen in tour(page, scenery, language):
            width = await page.evaluate("document.documentElement.scrollWidth")
            wide = [f"{width} px wide"] * (width > device["viewport"]["width"])
            faults[screen] = await page.evaluate(GRAVE) + await page.evaluate(SMALL) + wide
            on_a_tv = await page.locator(".studio, .broadcast, .gathered").count()
            faults[screen] += await faults_of_names(page, TVS if on_a_tv else HAND_AND_DESK)
            await page.set_viewport_size(device["viewport"])
        await page.close()
    assert len(faults) > 15
    assert {screen: found for screen, found in faults.items() if found} == {}


async def test_the_first_load_is_under_300_kb_on_the_wire(server, arrive):
    page = (await arrive(server, "?lang=zh-Hant")).page
    await page.wait_for_selector(".together:enabled")
    sizes = await page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 300_000


async def test_a_diff_redraws_only_what_changed(server, arrive):
    async with wire(server) as raw:
        table = await started_table(raw)
        watcher = await arrive(server, f"?table={table}")
        await watcher.sees(0)
        await watcher.page.evaluate(NOTE_CHANGES)
        await raw.ask("play", table=table, token=BO, revision=0, step="station J4")
        await watcher.sees(1)
    assert await watcher.page.evaluate("[...changed].sort()") == ["J4", "hints"]
