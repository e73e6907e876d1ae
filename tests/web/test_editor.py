"""The board editor."""

import json

from playwright.async_api import expect

from iceflow_server import boards
from iceflow_server.engine import Side
from scripts.browser import TABLET
from tests.client.test_catalogues import ENGLISH
from tests.support.boards import LONG_STRAIT, board

CHUKCHI = json.loads(boards.content("chukchi"))
SIDES = {side.name: ENGLISH[f"side.{side.name}"] for side in Side}
ITEMS = {"rope": "Ropes", "fish": "Fish", "bear": "Bears"}

# Each tap lands on whatever is uppermost at its control's middle, and no frame is drawn between.
TAP_ALL = """async (taps) => {
  for (const [selector, label = ""] of taps) {
    const named = (each) => each.textContent.includes(label);
    const control = [...document.querySelectorAll(selector)].find(named);
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await null;
  }
}"""


def taps_for(data):
    """Return what to tap to enter a board: a hex, a side or an item at a time."""
    taps, chosen = [], {}

    def paint(name, tool, side=None, count=None):
        brush = {".tools label": tool}
        if side:
            brush |= {"[name=Direction]": Side[side] + 1, "[name=Arrows]": count}
        for group, value in brush.items():
            if chosen.get(group) != value:
                nth = (f"label:nth-of-type({value}) {group}",)
                taps.append((group, value) if value == tool else nth)
        chosen.update(brush)
        taps.append((f'[data-hex="{name}"]',))

    for column, lane in data["lanes"].items():
        paint(f"{column}5", "Current", *next(iter(lane["arrows"].items())))
    for name, arrows in data["forks"].items():
        flow = data["lanes"][name[0]]["arrows"]
        for side in (each for each in SIDES if arrows.get(each) != flow.get(each)):
            paint(name, "Fork", side, arrows.get(side) or flow[side])
    for tool in ("Island", "Camp", "Station"):
        for name in data[f"{tool.lower()}s"]:
            paint(name, tool)
    taps.append((".editor-head label", "Floes"))
    for number, sides in data["floes"].items():
        for side in sides:
            taps.append((f'[aria-label="Floe {number}"] [aria-label*="the {SIDES[side]} side"]',))
    taps.append((".editor-head label", "Cards"))
    for number, card in data["cards"].items():
        for kind, count in card["items"].items():
            more = f'.card-tray > :nth-child({number}) [aria-label="{ITEMS[kind]}: one more"]'
            taps += [(more,)] * count
    return taps


async def saved(guest, label="Save file"):
    await guest.page.wait_for_selector('.soundness[aria-busy="false"]')
    async with guest.page.expect_download() as download:
        await guest.press(label)
    return (await (await download.value).path()).read_bytes()


async def open_file(guest, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    await guest.page.locator("input[type=file]").set_input_files(file)


async def test_chukchi_goes_in_from_a_blank_board_in_170_taps_and_is_played(server, arrive):
    guest = await arrive(server, "?more", device=TABLET)
    page, taps = guest.page, taps_for(CHUKCHI)
    await page.wait_for_selector(".pages")
    fetched = "performance.getEntries().filter(({ name }) => name.includes('/editor.')).length"
    assert await page.evaluate(fetched) == 0
    await guest.use(page.get_by_role("link", name="Board editor"))
    await guest.press("A blank board")
    await page.wait_for_selector(".fault-list")
    await page.locator(".editor-head .named-field input").fill("My box")
    await page.evaluate(TAP_ALL, taps)
    for card in (15, 16):
        await page.locator(f".card-tray > :nth-child({card}) select").select_option("E5")
    # Two to get here, one to the name and one for each letter, and two for each island's card.
    assert len(taps) + 2 + 1 + len("My box") + 2 * 2 == 170
    wanted = CHUKCHI | {"name": "My box", "islands": {"E5": "Island E5"}}
    assert json.loads(await saved(guest)) == wanted

    await guest.press("Play a bot")
    await expect(guest.page.locator(".match .hex")).to_have_count(90)
    await guest.page.close()


async def test_faults_are_marked_and_undone_by_keyboard_across_a_reload(server, arrive):
    guest = await arrive(server, "?editor&lang=zh-Hant")
    page, large = guest.page, board(name="<b>Mine</b>", notes="x" * 40_000)
    await open_file(guest, b"{")
    await expect(page.locator(".unopened")).to_contain_text("從第 1 行第 2 欄起不是有效的 JSON")
    await open_file(guest, json.dumps(large).encode())
    await guest.pick("島嶼")
    await page.locator('[data-hex="A1"]').focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        await page.keyboard.press(key)

    await page.reload()
    faults = ["A1 不在兩岸之間", "源頭在 B1"]
    await expect(page.locator(".fault-list bdi")).to_contain_text(faults)
    marked = page.locator(".paint-hex.faulty")
    assert await marked.evaluate_all("all => all.map((each) => each.dataset.hex)") == ["A1", "B1"]
    await expect(guest.button("和電腦玩")).to_be_disabled()
    await guest.press("復原", "復原")
    assert json.loads(await saved(guest, "儲存檔案")) == large
    await page.close()


async def test_a_map_that_is_resized_keeps_its_stations_and_sources_at_its_edges(server, arrive):
    guest = await arrive(server, "?editor")
    await open_file(guest, json.dumps(LONG_STRAIT).encode())
    await guest.press("Columns: one more", "Rows: one more")
    larger = boards.read_board(await saved(guest))
    data = json.loads(larger.text)
    assert data["stations"] == [f"N{name[1:]}" for name in LONG_STRAIT["stations"]]
    assert {lane["source"][1:] for lane in data["lanes"].values()} == {"1", "12"}
    await guest.press("Columns: one fewer", "Rows: one fewer")
    assert json.loads(await saved(guest)) == LONG_STRAIT
    await guest.page.close()
