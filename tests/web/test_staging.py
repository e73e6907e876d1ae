"""Each step is acted out on the board, and no scene outlasts the truth or gets in anybody's way."""

import json
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol.shapes import unstructure
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from scripts.browser import PHONE
from scripts.strips import FINISH, HOLD, MOTIONS, RECORD
from tests.support.games import new_table, played_on
from tests.support.node import evaluate
from tests.support.servers import ADA

STAGED = ("move", "flee", "take", "airlift", "divert", "drift", "recycle", "place")
EACH_STEP = """async (board, views) => {
  const { laidOut } = await import("./board/motion/layout.js");
  const { scenesOf } = await import("./board/staging/scenes.js");
  const { keyframes } = await import("./board/staging/frames.js");
  const tracks = (node) => [node].flat(Infinity).flatMap((each) => each?.props
    ? [...(each.props.frames ? [each.props.frames] : []), ...tracks(each.props.children)] : []);
  // A browser throws on frames that are out of order, and ignores a pose that is not a number.
  const playable = (scene) => tracks([scene.under, scene.over]).every((frames) =>
    keyframes(frames, scene.ms).every(({ offset, transform }, index, all) =>
      offset >= (all[index - 1]?.offset ?? 0) && !/NaN|undefined/.test(transform)));
  const scenes = (from, { game, latest }) => {
    const before = laidOut(board, from.game, null);
    const after = laidOut(board, game, before);
    return scenesOf({ board, drawings: ["a", "b", "c", "d"], latest, before, after });
  };
  return views.slice(1, -1).map((view, index) => ({
    forwards: scenes(views[index], view)?.map(playable) ?? [],
    backwards: scenes(views[index + 2], view)?.length ?? 0,
  }));
}"""
HEXES_PASSED = """() => {
  const double = document.querySelector(".props.over svg").parentNode;
  const [way] = double.getAnimations();
  return Array.from({ length: 60 }, (_, beat) => {
    way.currentTime = (way.effect.getComputedTiming().endTime * beat) / 60;
    const { x, y } = new DOMPoint().matrixTransform(double.getScreenCTM());
    return document.elementFromPoint(x, y).dataset.hex;
  }).filter((hex, beat, all) => hex !== all[beat - 1]);
}"""
LEFT_MS = """() => [...document.querySelectorAll(".props.under > g")].map((layer) => {
  const [{ effect, currentTime, playbackRate }] = layer.getAnimations();
  return Math.round((effect.getComputedTiming().endTime - currentTime) / playbackRate);
})"""
HIDE = "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })"


@pytest.mark.parametrize(("board", "level"), [("chukchi", "easy"), ("narrows", "normal")])
async def test_every_deed_of_a_game_has_a_scene_and_stepping_back_has_none(board, level):
    first = new_table(4, 1, bot=True, board=board)
    changes = [first, *played_on(first, LEVELS[level].choose, 1)][:250]
    views = [
        {
            "game": unstructure(tables.view_of(each.table).game),
            "latest": [*map(unstructure, each.steps)],
        }
        for each in changes
    ]
    drawing = unstructure(tables.board_view(first.table.game.position.board))
    seen = Counter()
    for change, found in zip(changes[1:], await evaluate(EACH_STEP, drawing, views), strict=False):
        kinds = {played.kind for played in change.steps}
        due = len(kinds & {*STAGED, "card"})
        assert found["forwards"] in ([True] * due, [True] * ("fish" in kinds or due)), change.steps
        assert found["backwards"] <= ("card" in kinds), change.steps
        seen.update(kinds)
    assert all(seen[kind] for kind in ("move", "take", "drift", "place", "card"))


@asynccontextmanager
async def held_still(server, arrive, *, seated):
    """Yield a connection with every seat, and a page whose animations wait to be moved on."""
    async with connect(server.url, token=ADA) as players:
        await players.import_record(json.dumps(RECORD).encode())
        code = await players.branch(0, "Ada", 0)
        await players.join(code, "Bo", 1)
        await players.join(code, "Cy", 2)
        link, tokens = (f"?table={code}", {code: ADA}) if seated else (f"?table={code}&watch", None)
        guest = await arrive(
            server, link, device=PHONE, tokens=tokens, reduced_motion="no-preference"
        )
        await guest.page.evaluate(f"() => {HOLD}")
        await guest.page.wait_for_selector(".staged")

        async def play(*steps):
            for step in steps:
                await players.play(step)
            await guest.sees(players.view.revision)

        yield players, guest, play


async def test_a_walk_follows_its_path_hurries_for_a_tap_and_goes_with_an_undo(server, arrive):
    async with held_still(server, arrive, seated=True) as (players, ada, play):
        page, walker = ada.page, ada.page.locator('.explorer[data-at="A2"]')
        await play(*MOTIONS["walk"])
        assert await page.evaluate(HEXES_PASSED) == ["E3", "D2", "C2", "B2", "A2"]
        await expect(walker).to_be_hidden()
        assert (await page.evaluate(LEFT_MS))[0] > 2000
        await ada.tap("G6")
        await expect(page.locator(".ring.selected")).to_be_attached()
        assert await page.evaluate(LEFT_MS) == [120]
        await players.undo()
        await expect(page.locator('.explorer[data-at="E3"]')).to_be_visible()
        assert await page.evaluate(LEFT_MS) == []

        await play("draw")
        await expect(page.locator(".in-hand .bag")).to_be_attached()
        await expect(page.locator(".props .bag")).to_have_count(0)


async def test_an_onlooker_sees_the_draw_and_quick_steps_leave_nothing_behind(server, arrive):
    async with held_still(server, arrive, seated=False) as (_, sofa, play):
        page = sofa.page
        await play("draw")
        await expect(page.locator(".props .bag")).to_have_count(1)
        await play("place D1 0", "end")
        await page.evaluate(FINISH)

        await play("move C8 C7", "divert SE", "station J4")
        *earlier, lift = await page.evaluate(LEFT_MS)
        assert (len(earlier), max(earlier)) == (2, 650)
        assert lift > 3000
        await page.evaluate(FINISH)
        await expect(page.locator(".props > *")).to_have_count(0)
        await expect(page.locator(".explorer:visible")).to_have_count(9)

        await play("take C7 fish")
        assert len(await page.evaluate(LEFT_MS)) == 1
        await page.evaluate(HIDE, True)
        await play("drift B9 S")
        assert await page.evaluate(LEFT_MS) == []


async def test_under_reduced_motion_no_staging_is_fetched_and_a_fire_still_burns(server, scene):
    ada, _ = await scene(
        RECORD | {"players": ["Ada", "Bo"], "position": two_of(RECORD["position"])}
    )
    await ada.tap("E3", "A2")
    await expect(ada.page.locator('[data-piece="fire A2"] .flame').first).to_be_visible()
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "staging" not in await ada.page.evaluate(fetched)
    assert await ada.page.evaluate("document.getAnimations().length") == 0


def two_of(position):
    return position | {key: position[key][:2] for key in ("explorers", "rucksacks")}
