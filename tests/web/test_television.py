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


QUICK = {"quick_start": True, "start_when_full": True}


@pytest.mark.parametrize("ending", [requests.Close, requests.OfferDraw])
async def test_it_is_not_rewound_and_drops_an_old_code(server, arrive, ending):
    television = await arrive(server, "?tv")
    page = television.page
    async with connect(server.url) as ada:
        code = await ada.create(2, "Ada", **QUICK)
        await expect(page.locator(".poster .code")).to_have_text(code)
        await ada.add_bot()
        await expect(page.locator(".television .join-code .code")).to_have_text(code)
        await television.use(page.locator(".move-list li").nth(2))
        await ada.act(ending)
        await expect(page.locator(".join-code .code")).to_be_empty()
        await expect(television.prompt).not_to_contain_text("Step")


async def test_it_leaves_an_abandoned_game_for_people_and_then_shows_every_game(server, arrive):
    async with connect(server.url) as gone:
        first = await gone.create(2, "Gone", **QUICK)
        await gone.add_bot()
    page = (await arrive(server, "?tv")).page
    await page.wait_for_selector(".television")
    async with connect(server.url) as ada:
        second = await ada.create(2, "Ada", **QUICK)
        await expect(page.locator(".poster .code")).to_have_text(second)
        await ada.add_bot()
        await expect(page.locator(".tile header b")).to_have_text([first, second])
        await ada.act(requests.Resign, ada.seats[0])
        await expect(page.locator(".tile.over")).to_contain_text("Walrus wins!")


def table(code, explorers=("J2", "J2", "A3"), latest=(), **game):
    hexes = {
        name: {"kind": kind, "x": x}
        for name, kind, x in (("A3", "camp", 0), ("C3", "sea", 3), ("J2", "station", 13))
    }
    view = {"code": code, "seats": [{}], "game": {"explorers": [[*explorers]], **game}}
    return {"board": {"hexes": hexes}, "view": view, "latest": [*latest]}


async def test_a_bear_is_enlarged_before_a_near_win_and_keeps_its_moment(server, arrive):
    page = (await arrive(server)).page
    spotlight = "async (all) => (await import('./src/tv/tiling.js')).spotlight(...all)"
    calm, near = table("CALM"), table("NEAR", ("C3", "A3", "A3"))
    driven, met = table("BEAR", latest=[{"kind": "divert"}]), table("BEAR", decision={"at": "C3"})
    lit = {"code": "CALM", "why": "bear", "until": 10}
    for tables, before, now, wanted in (
        ([calm, table("FAR", ("J2", "A3", "A3"))], None, 0, None),
        ([calm, near], None, 0, "NEAR"),
        ([near, driven], None, 0, "BEAR"),
        ([near, met], None, 0, "BEAR"),
        ([calm, near, driven], lit, 9, "CALM"),
        ([calm, near], lit, 11, "NEAR"),
    ):
        assert (await page.evaluate(spotlight, [tables, before, now]) or {}).get("code") == wanted
