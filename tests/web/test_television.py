"""The TV shows what the room cares about, untouched."""

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import requests

NEXT_ON = "async (all) => (await import('./src/tv/programme.js')).nextOn(...all)"


def listed(code, status="playing", idle=0, attended=True, **more):
    result = {"result": {"reason": "agreed"}} if status == "finished" else {}
    return (
        {"code": code, "status": status, "idle_seconds": idle, "attended": attended} | result | more
    )


DEAD, FAMILY = listed("DEAD", idle=200, attended=False), listed("FAMILY", "open", 90)
OVER = listed("OVER", "finished", rematch="AGAIN")
CASES = [
    ([DEAD], None, 0, None),
    ([DEAD | {"idle_seconds": 5}, FAMILY], DEAD, 0, "FAMILY"),
    ([DEAD], OVER, 99, "OVER"),
    ([listed("AGAIN")], OVER, 3, "OVER"),
    ([listed("OTHER"), listed("AGAIN", idle=9)], OVER, 16, "AGAIN"),
    ([listed("NEW"), listed("ON", idle=60)], listed("ON"), 0, "ON"),
    ([listed("NEW"), listed("ON", idle=900)], listed("ON"), 0, "NEW"),
]


async def test_people_come_before_abandoned_games_and_a_result_has_its_moment(server, arrive):
    page = (await arrive(server)).page
    assert [await page.evaluate(NEXT_ON, list(case[:3])) for case in CASES] == [c[3] for c in CASES]


@pytest.mark.parametrize("ending", [requests.Close, requests.OfferDraw])
async def test_it_leaves_an_abandoned_game_is_not_rewound_and_drops_an_old_code(
    server, arrive, ending
):
    quick = {"quick_start": True, "start_when_full": True}
    async with connect(server.url) as gone:
        await gone.create(2, "Gone", **quick)
        await gone.add_bot()
    television = await arrive(server, "?tv")
    page = television.page
    await page.wait_for_selector(".television")
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", **quick)
        await expect(page.locator(".poster .code")).to_have_text(code)
        await ada.add_bot()
        await expect(page.locator(".join-code .code")).to_have_text(code)
        await television.use(page.locator(".move-list li").nth(2))
        await ada.act(ending)
        await expect(page.locator(".join-code .code")).to_be_empty()
        await expect(television.prompt).not_to_contain_text("Step")
