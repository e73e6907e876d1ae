import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.terminal.words import Words
from iceflow_protocol.study import ShowLadder
from scripts.browser import PHONE
from tests.bots.test_voyage import three_stars
from tests.support.browser import Guest, Typist
from tests.support.servers import ADA, put_in_store, serve

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.mark.parametrize(("language", "kind"), [("en", Guest), ("zh-Hant", Typist)])
async def test_a_win_shows_its_stars_on_the_map_which_leads_to_any_level_on_any_board(
    tmp_path, arrive, language, kind
):
    t = Words(language)
    await put_in_store(tmp_path, three_stars("2"))
    async with serve(tmp_path) as server, connect(server.url) as referee:
        assert (await referee.ask_club(ShowLadder, None, ("GAME",))).suggested == "3"
        link, tokens = f"?table=GAME&lang={language}", {"GAME": ADA}
        ada = await arrive(server, link, kind, device=SMALL_PHONE, tokens=tokens)
        await expect(ada.page.locator(".debrief")).to_contain_text(t("voyage.earned", count=3))
        onward = ada.button(t("coach.next", level=t("level.3")))
        await expect(onward).to_be_in_viewport(ratio=1)
        await ada.use(ada.page.get_by_role("link", name=t("lobby.voyage")))
        await expect(ada.page.locator(".sea-chart .met")).to_have_count(3)
        await expect(ada.button(t("voyage.play", name=t("bot.Hare")))).to_be_in_viewport(ratio=1)

        await ada.use(ada.page.get_by_role("button", name=t("bot.Fox")))
        await ada.page.get_by_label(t("voyage.board")).select_option("narrows")
        await ada.press(t("voyage.play", name=t("bot.Fox")))
        await expect(ada.page.locator(".players")).to_contain_text(t("bot.Fox"))
        await referee.watch(ada.page.url.partition("table=")[2])
        assert (referee.board.name, referee.view.seats[1].level) == ("narrows", "5")
        await ada.page.close()
