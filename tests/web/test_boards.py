"""Boards and tolls in the page."""

import json

from playwright.async_api import expect

from iceflow_client import connect
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.boards import board, shelf
from tests.support.browser import play_out
from tests.support.positions import record
from tests.support.scenes import late_table
from tests.support.servers import ADA, put_in_store, serve, started_table, wire


async def test_a_game_is_begun_and_another_finished_on_a_hosts_own_board(tmp_path, arrive):
    await put_in_store(tmp_path, late_table(["Ada"], bots=1, board="Long Strait"))
    async with serve(tmp_path, shelf=shelf()) as server:
        ada = await arrive(server, device=PHONE, tokens={"TEST": ADA})
        await lobby.gather(ada, None, "Long Strait 13\N{MULTIPLICATION SIGN}11")
        await expect(ada.page.locator(".terms")).to_contain_text("Long Strait")
        async with lobby.arrangements(ada) as dialog:
            pictures = dialog.locator(".board-choice svg:has(polygon)")
            await expect(pictures).to_have_count(len(shelf().offers()[0].values))
        await ada.press("Add a bot", "Start the game")
        await expect(ada.page.locator(".hex")).to_have_count(13 * 11)
        code = ada.page.url.rpartition("=")[2]
        await play_out(server, code, {"Explorer": ada}, until=lambda view: view.revision > 8)

        await ada.follow("?table=TEST")
        await expect(ada.page.locator(".hex")).to_have_count(13 * 11)
        view = await play_out(server, "TEST", {"Ada": ada})
        await expect(ada.prompt).to_contain_text(f"{view.seats[view.result.winner].name} wins!")
        await ada.page.close()


async def test_a_table_offers_no_more_seats_than_a_boards_stations_hold(tmp_path, arrive):
    small = board(name="<b>Duel</b>", stations=["M2", "M4", "M5"])
    (tmp_path / "duel.json").write_text(json.dumps(small))
    async with serve(tmp_path / "data", shelf=shelf(tmp_path)) as server:
        ada = await arrive(server)
        await lobby.gather(ada, None, "<b>Duel</b> 13\N{MULTIPLICATION SIGN}11")
        await expect(ada.page.locator(".company li")).to_have_count(2)
        await ada.page.close()


async def test_a_bear_that_bars_the_way_is_named(server, arrive):
    barred = record(
        "H4:2:2 H3:1 H2:3", "H4 J1 J2 / J7 J8 J8", (1, 0), rules=2, items={"H3": {"bear": 1}}
    )
    async with connect(server.url, token=ADA) as ada:
        await ada.import_record(json.dumps(barred).encode())
        code = await ada.branch(0, "Ada")
        await ada.add_bot()
    guest = await arrive(server, f"?table={code}", tokens={code: ADA})
    await guest.page.wait_for_selector(".decision.ours")
    await guest.pick_up("H4", "explorer")
    await guest.tap("H2")
    await expect(guest.prompt).to_contain_text("A bear on H3 bars the way")


async def test_the_help_card_teaches_the_toll_only_where_there_is_one(server, arrive):
    async with wire(server) as raw:
        for rules, lesson in {1: "passing a bear is free", 2: "throw it a fish"}.items():
            guest = await arrive(server, f"?table={await started_table(raw, rules=rules)}")
            await guest.page.wait_for_selector(".match")
            await guest.press("Help card")
            await expect(guest.page.locator(".help-card")).to_contain_text(lesson)
