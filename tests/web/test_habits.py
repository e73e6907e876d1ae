"""People's habits, and their browsers', do no harm."""

import json

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.terminal.words import Words
from scripts.browser import PHONE
from tests.support.guide import BEAR_HUNT, guided_table
from tests.support.positions import record
from tests.web.test_guide import OUT_OF_SIGHT, seated

# As Chrome does it, to every text that is there and to each that comes.
TRANSLATE = """() => {
  const app = document.getElementById("app");
  function translate() {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
      const font = document.createElement("font");
      font.textContent = `«${text.data}»`;
      text.before(font);
      text.remove();
    }
  }
  new MutationObserver(translate).observe(app, { childList: true, subtree: true });
  translate();
}"""


async def test_a_link_at_the_end_of_a_sentence_opens_its_table(server, arrive):
    async with connect(server.url) as ada:
        code = await ada.create(2)
        await ada.join(code, "Ada")
        guest = await arrive(server, f"?table={code}.", device=PHONE)
        await expect(guest.page.locator("main")).to_contain_text("Ada")
        await guest.page.goto(f"{guest.origin}?table={code.lower()}&watch)。")
        await expect(guest.page).to_have_url(f"{guest.origin}?table={code.lower()}&watch")
        await guest.follow(f"?table={code}，快來")  # noqa: RUF001
        await expect(guest.page.locator("main")).to_contain_text("Ada")


async def test_a_page_that_the_browser_translates_stays_current(server, arrive):
    async with connect(server.url) as ada, connect(server.url) as bo:
        code = await ada.create(2)
        await ada.join(code, "Ada")
        await bo.join(code, "Bo")
        await ada.start()
        watcher = await arrive(server, f"?table={code}&watch", device=PHONE)
        await expect(watcher.prompt).to_contain_text("Bo")
        await watcher.page.evaluate(TRANSLATE)
        for player, following in ((bo, "Ada"), (ada, "Bo"), (bo, "Ada")):
            await player.until(lambda player=player: player.choices)
            await player.play(player.choices[0].step)
            await expect(watcher.prompt.locator("font").first).to_contain_text(following)


async def test_a_file_that_is_no_record_is_refused_in_the_readers_language(server, arrive):
    t, guest = Words("zh-Hant"), await arrive(server, "?more&lang=zh-Hant", device=PHONE)
    files = {
        t("record.not_text"): b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
        t("record.foreign"): b"{}",
        t("record.value", key="players"): json.dumps(record() | {"players": ["A"]}).encode(),
        t("record.value", key="steps[0]"): json.dumps(record() | {"steps": [1]}).encode(),
    }
    for cause, content in files.items():
        await expect(guest.button(t("lobby.import"))).to_be_enabled()
        upload = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        await guest.page.locator("input[type=file]").set_input_files(upload)
        await expect(guest.page.locator(".caution")).to_have_text(
            t("refusal.bad_record", problem=cause)
        )


async def test_text_follows_the_browsers_size_and_the_actions_stay_in_reach(tmp_path, arrive):
    async with seated(tmp_path, arrive, guided_table(BEAR_HUNT)) as (ada, _, _):
        size = "each => parseFloat(getComputedStyle(each).fontSize)"
        usual = await ada.prompt.evaluate(size)
        browser = await ada.page.context.new_cdp_session(ada.page)
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        await ada.use(ada.page.locator(".idea").first)
        assert await ada.prompt.evaluate(size) > 1.15 * usual
        assert await ada.page.evaluate(OUT_OF_SIGHT) == 0
        await ada.page.set_viewport_size({"width": 820, "height": 1180})
        assert await ada.prompt.evaluate(size) >= 1.5 * usual
