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

# Far quicker than Playwright's own tap, which waits for two frames first.
MIDDLE = """(control) => {
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Painter:
    """Enters a board as its owner would, a hex or a side at a time, and counts the taps."""

    def __init__(self, guest):
        self.guest, self.page, self.taps, self._chosen = guest, guest.page, 0, {}

    async def tap(self, control):
        self.taps += 1
        await self.page.touchscreen.tap(*await control.evaluate(MIDDLE))

    async def choose(self, **options):
        for group, option in options.items():
            if self._chosen.get(group) != option:
                self._chosen[group] = option
                await self.tap(self.page.get_by_role("radio", name=str(option), exact=True))

    async def paint(self, name, tool, side=None, count=None):
        await self.choose(tool=tool, **({"side": SIDES[side], "count": count} if side else {}))
        await self.tap(self.page.locator(f'[data-hex="{name}"]'))

    async def enter(self, data):
        await self.tap(self.page.get_by_label("Name").first)
        await self.page.keyboard.type(data["name"])
        self.taps += len(data["name"])
        await self._map(data)
        await self.choose(tab="Floes")
        for number, sides in data["floes"].items():
            floe = self.page.locator(f'[aria-label="Floe {number}"]')
            for side in sides:
                await self.tap(floe.locator(f'[aria-label="Jagged on the {SIDES[side]} side"]'))
        await self.choose(tab="Cards")
        for number, card in data["cards"].items():
            drawn = self.page.locator(".card-tray li").nth(int(number) - 1)
            for kind, count in card["items"].items():
                for _ in range(count):
                    await self.tap(drawn.locator(f'[aria-label="{ITEMS[kind]}: one more"]'))
            if "island" in card:
                # One tap opens the list, and one chooses.
                self.taps += 2
                await drawn.locator("select").select_option(card["island"])

    async def _map(self, data):
        for column, lane in data["lanes"].items():
            await self.paint(f"{column}5", "Current", *next(iter(lane["arrows"].items())))
        for name, arrows in data["forks"].items():
            flow = data["lanes"][name[0]]["arrows"]
            for side in SIDES:
                if arrows.get(side) != flow.get(side):
                    await self.paint(name, "Fork", side, arrows.get(side) or flow[side])
        for tool in ("Island", "Camp", "Station"):
            for name in data[f"{tool.lower()}s"]:
                await self.paint(name, tool)


async def saved(guest, label="Save file"):
    await guest.page.wait_for_selector('.soundness[aria-busy="false"]')
    async with guest.page.expect_download() as download:
        await guest.press(label)
    return (await (await download.value).path()).read_bytes()


async def open_file(guest, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    await guest.page.locator("input[type=file]").set_input_files(file)


async def test_chukchi_goes_in_from_a_blank_board_within_300_taps_and_is_played(server, arrive):
    guest = await arrive(server, "?more", device=TABLET)
    painter = Painter(guest)
    await guest.page.wait_for_selector(".pages")
    fetched = "performance.getEntries().filter(({ name }) => name.includes('/editor.')).length"
    assert await guest.page.evaluate(fetched) == 0
    await painter.tap(guest.page.get_by_role("link", name="Board editor"))
    await painter.tap(guest.button("A blank board"))
    await painter.enter(CHUKCHI | {"name": "My box"})
    print(f"It took {painter.taps} taps.")
    assert painter.taps <= 300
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
