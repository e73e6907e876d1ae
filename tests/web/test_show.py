"""A match as the room sees it: on the TV, on a spectator's phone and on a player's."""

import struct

from playwright.async_api import expect

from iceflow_client import WEB_FOLDER, connect
from iceflow_protocol import requests
from iceflow_protocol.options import Clock
from scripts.browser import FULL_HD, PHONE
from tests.support.moments import SCENES, played, staged
from tests.support.servers import ADA

COUNT_SOUNDS = """() => {
  window.waves = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...all) {
    window.waves.push(this.type);
    start.apply(this, all);
  };
}"""
WATCH_FOR_C4 = """() => new MutationObserver(() => {
  window.wentBack ||= Boolean(document.querySelector(".explorer[data-at=C4]"));
}).observe(document.body, { subtree: true, attributes: true })"""
LOUDEST = """async () => {
  const { perform, SOUNDS } = await import("./synthesiser.js");
  return Promise.all(Object.values(SOUNDS).map(async (voices) => {
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    perform(context, voices);
    return (await context.startRendering()).getChannelData(0).reduce((a, b) => Math.max(a, b));
  }));
}"""


async def box(guest, selector):
    return await guest.page.locator(selector).first.bounding_box()


async def test_a_win_is_announced_cheered_seen_again_and_saved(server, arrive):
    async with staged(server, "win") as players:
        code = players.view.code
        tv = await arrive(server, f"?table={code}&tv", device=FULL_HD)
        sofa = await arrive(server, f"?table={code}&watch", device=PHONE, locale="zh-TW")
        caption = tv.page.locator(".on-air bdi")
        await expect(caption).to_have_text("Ada can win this turn!")
        await expect(sofa.prompt).to_contain_text("Ada 這回合就能獲勝")
        assert await caption.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 48
        assert (await box(tv, ".board"))["height"] > 1070
        await expect(tv.page.locator(".order-of-play bdi")).to_have_text(["Ada", "Bo"])
        await expect(tv.page.locator(".lane span")).to_have_count(12)
        await expect(tv.page.locator(".lane .arrived")).to_have_count(7)

        await sofa.press("喜歡")
        await expect(tv.page.locator(".floating [data-kind=heart]")).to_have_count(1)
        await players.act(requests.Mute)
        await expect(sofa.button("喜歡")).to_be_disabled()

        await sofa.page.evaluate(COUNT_SOUNDS)
        await played(players, SCENES["win"]["steps"])
    await expect(caption).to_have_text("Ada wins!")
    await expect(tv.page.locator(".journey")).to_have_count(3)
    await expect(tv.page.locator(".rostrum bdi")).to_have_text(["Ada", "Grandpa Joe", "美玲", "Bo"])
    await sofa.page.wait_for_function("() => window.waves.length > 0")

    await sofa.page.evaluate(WATCH_FOR_C4)
    await sofa.press(SCENES["win"]["captions"]["zh-Hant"])
    await sofa.page.wait_for_function("() => window.wentBack")
    await expect(sofa.page.locator(".extras .rostrum")).to_be_visible()
    async with sofa.page.expect_download() as saving:
        await sofa.press("儲存圖片")
    picture = (await (await saving.value).path()).read_bytes()
    assert (picture[1:4], struct.unpack("!I", picture[16:20])) == (b"PNG", (1080,))
    assert len(picture) > 100_000
    await expect(sofa.page.locator(".keepsake img")).to_be_visible()
    await expect(tv.page.locator(".awards li").first).to_contain_text("Most swims: 1")
    source = WEB_FOLDER / "src" / "media" / "synthesiser.js"
    await sofa.page.route("**/synthesiser.js", lambda route: route.fulfill(path=source))
    assert all(0.02 < peak < 1 for peak in await sofa.page.evaluate(LOUDEST))


async def test_a_banner_leaves_the_board_to_whoever_must_decide(server, arrive):
    async with staged(server, "bear") as players:
        code = players.view.code
        ada = await arrive(server, f"?table={code}", device=PHONE, tokens={code: ADA})
        await ada.page.wait_for_selector(".decision.ours")
        await ada.page.evaluate("Date.now = ((now) => () => now)(Date.now())")
        await played(players, SCENES["bear"]["steps"])
        for where in (".banner", ".commentary[aria-live]"):
            await expect(ada.page.locator(where)).to_have_text(SCENES["bear"]["captions"]["en"])
        banner = await box(ada, ".banner .told")
        assert banner["y"] + banner["height"] <= (await box(ada, ".players"))["y"]
        await players.undo()
        await expect(ada.page.locator(".banner")).to_be_empty()


async def test_a_player_reacts_clear_of_the_board_is_called_back_and_keeps_a_picture(
    server, arrive
):
    async with connect(server.url, token=ADA) as players:
        quick = {"quick_start": True, "start_when_full": True, "clock": Clock(600, 0)}
        code = await players.create(2, "Ada\uffff", **quick)
        await players.join(code, "Bo", 1)
        ada = await arrive(server, f"?table={code}", device=PHONE, tokens={code: ADA})
        page = ada.page
        await page.wait_for_selector(".decision.ours")
        # A drag is a touch with no click.
        await expect(ada.button("Turn on the sound")).to_be_visible()
        await ada.drag("E2", "E3")
        await expect(ada.button("Turn on the sound")).to_have_count(0)

        for name in ("Send a reaction", "Laugh"):
            await ada.button(name).press("Enter")
        await expect(page.locator(".floating [data-kind=laugh]")).to_have_count(1)
        strip = await box(ada, ".floating")
        assert strip["y"] + strip["height"] <= (await box(ada, ".board"))["y"]

        await page.clock.install()
        await page.keyboard.press("Escape")
        await page.evaluate(COUNT_SOUNDS)
        await page.clock.fast_forward(46_000)
        assert await page.evaluate("window.waves") == ["sine"] * 6
        for paused in (True, False):
            await players.act(requests.Pause, paused=paused)
            await expect(page.locator(".clock.running")).to_have_count(0 if paused else 1)
        await page.clock.run_for(200)
        await page.clock.fast_forward(600_000)
        assert "square" in await page.evaluate("window.waves")

        await players.act(requests.Resign, 1)
    await expect(page.locator(".awards li")).to_have_count(2)
    async with page.expect_download():
        await ada.press("Save a picture")
    await ada.press("Close")
    await page.evaluate("() => { HTMLCanvasElement.prototype.toBlob = (done) => done(null); }")
    await ada.press("Save a picture")
    await expect(page.locator("dialog .souvenir")).to_contain_text("Icebreaker")


async def test_a_draw_shares_one_step_and_a_closed_table_has_no_podium(server, arrive):
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        page = (await arrive(server, f"?table={code}&tv")).page
        await expect(page.locator(".gathering .code")).to_have_text(code)
        await expect(page.locator(".gathered h2")).to_have_text("Room for 1 more")
        await ada.join(code, "Bo", 1)
        await ada.act(requests.OfferDraw)
        await expect(page.locator(".on-air")).to_have_text("The game is drawn.")
        await expect(page.locator(".rostrum li")).to_have_text(["1stAdaBo"])

        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
        await ada.join(code, "Bo", 1)
        await ada.act(requests.Close)
        await page.goto(page.url.partition("?")[0] + f"?table={code}&watch")
        await expect(page.locator(".prompt")).to_have_text("The table was closed.")
        await expect(page.locator(".move-list li")).to_have_text(
            ["Quick start: the explorers and floes were set out at random."]
        )
        await expect(page.locator(".rostrum")).to_have_count(0)
